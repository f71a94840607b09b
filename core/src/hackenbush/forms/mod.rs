//! Canonical forms of short games, each stored once.
//!
//! A number is stored as an atom, without options. That is sound because nobody needs to move in a number
//! while some other move exists (the number avoidance theorem), and it keeps 10^9 as small as 1.

mod arithmetic;
mod order;
mod simplify;
mod verdicts;

use rustc_hash::FxHashMap;

pub(super) use self::arithmetic::Starred;
use self::order::Bracket;
use self::verdicts::Verdicts;
use super::search::{Meter, map_bytes};
use super::{Dyadic, MAX_DEPTH, Player, SolveError};
use crate::{Budget, Unknown};

/// A game in a [`Forms`]. Games are equal just when their ids are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Id(pub u32);

impl Id {
    pub const ZERO: Self = Self(0);
}

/// Left's options, then Right's.
pub(super) type Options = [Vec<Id>; 2];

/// How a game such as 1/2 + ↑↑ + *3 differs from its number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Uptimal {
    pub ups: i16,
    pub nimber: u16,
}

#[derive(Clone, Copy)]
struct Node {
    bracket: Bracket,
    /// Left's options lie between the first two offsets into `Forms::options`, Right's between the last two.
    offsets: [u32; 3],
    /// The numbers at which play ends if Left starts, and if Right does.
    stops: [Id; 2],
    /// The most moves before a number is reached, so 0 just for a number.
    depth: u16,
    uptimal: Option<Uptimal>,
    /// False while a form is being simplified, and for ever if that changes it.
    is_canonical: bool,
    /// The game on top of an edge of each colour, or 0 until that is needed. No such game is 0.
    raised: [Id; 3],
}

/// What was done to a game, as the key of its remembered result.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Operation {
    Negate,
    Parent(Player),
}

/// The store. After any error it must be dropped.
pub(super) struct Forms<'a> {
    nodes: Vec<Node>,
    options: Vec<Id>,
    numbers: FxHashMap<Id, Dyadic>,
    number_ids: FxHashMap<Dyadic, Id>,
    /// The value of each list of undominated options met so far: their count for Left, then all of them.
    values: FxHashMap<Box<[Id]>, Id>,
    verdicts: Verdicts,
    sums: FxHashMap<[Id; 2], Id>,
    results: FxHashMap<(Operation, Id), Id>,
    nimbers: Vec<Id>,
    /// Bytes in the keys of `values`, and those that a caller has declared.
    pub other_bytes: usize,
    meter: Meter<'a>,
    /// Set when a comparison gave up, after which all comparisons are meaningless.
    stopped: Option<Unknown>,
}

impl<'a> Forms<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        let mut forms = Self {
            nodes: Vec::new(),
            options: Vec::new(),
            numbers: FxHashMap::default(),
            number_ids: FxHashMap::default(),
            values: FxHashMap::default(),
            verdicts: Verdicts::new(),
            sums: FxHashMap::default(),
            results: FxHashMap::default(),
            nimbers: vec![Id::ZERO],
            other_bytes: 0,
            meter: Meter::new(budget),
            stopped: None,
        };
        forms.number(Dyadic::default());
        forms
    }

    pub fn number(&mut self, number: Dyadic) -> Id {
        *self.number_ids.entry(number).or_insert_with_key(|number| {
            let id = Id(self.nodes.len() as u32);
            let (bracket, uptimal) = (Bracket::of_number(number.sign()), Some(Uptimal::default()));
            self.nodes.push(Node {
                bracket,
                offsets: [0; 3],
                stops: [id; 2],
                depth: 0,
                uptimal,
                is_canonical: true,
                raised: [Id::ZERO; 3],
            });
            self.numbers.insert(id, number.clone());
            self.other_bytes += 64 + number.numerator().bits() as usize / 4;
            id
        })
    }

    fn node(&self, id: Id) -> &Node {
        &self.nodes[id.0 as usize]
    }

    pub fn is_number(&self, id: Id) -> bool {
        self.node(id).depth == 0
    }

    /// The number at which play ends if Left starts. A picture's value is infinitesimally close to it.
    pub fn stop(&self, id: Id) -> &Dyadic {
        &self.numbers[&self.node(id).stops[0]]
    }

    /// What the game adds to its stop, if that is only ups and a nimber.
    pub fn uptimal(&self, id: Id) -> Option<Uptimal> {
        self.node(id).uptimal
    }

    pub fn as_nimber(&self, id: Id) -> Option<u32> {
        let node = self.node(id);
        node.uptimal
            .filter(|small| small.ups == 0 && node.stops[0] == Id::ZERO)
            .map(|small| small.nimber.into())
    }

    /// The length of the longest play of a game that is infinitesimally close to a number.
    pub fn birthday(&self, id: Id) -> u64 {
        self.stop(id).birthday().saturating_add(self.node(id).depth.into())
    }

    fn span(&self, id: Id, player: Player) -> std::ops::Range<usize> {
        let offsets = &self.node(id).offsets;
        offsets[player as usize] as usize..offsets[player as usize + 1] as usize
    }

    /// The player's options, of which a number has none.
    pub fn options(&self, id: Id, player: Player) -> &[Id] {
        &self.options[self.span(id, player)]
    }

    /// The player's option with this index, counting the one that a number has in the number tree.
    pub fn play(&mut self, id: Id, player: Player, index: usize) -> Option<Id> {
        if !self.is_number(id) {
            return self.options(id, player).get(index).copied();
        }
        if index > 0 || id == Id::ZERO {
            return None;
        }
        let key = (Operation::Parent(player), id);
        let parent = self.results.get(&key).copied().unwrap_or_else(|| {
            let parent = self.stop(id).option(player).map_or(id, |parent| self.number(parent));
            self.results.insert(key, parent);
            parent
        });
        (parent != id).then_some(parent)
    }

    /// Stores a form that is not a number.
    fn push(&mut self, options: &Options) -> Id {
        let start = self.options.len();
        options.iter().for_each(|side| self.options.extend(side));
        let offsets = [start, start + options[0].len(), self.options.len()].map(|offset| offset as u32);
        let stops = Player::BOTH.map(|player| self.best_stop(options, player).unwrap_or_default());
        let depth = options.iter().flatten().map(|&option| self.node(option).depth + 1).max().unwrap_or(0);
        let bracket = Bracket::of_options(options, |option| self.node(option).bracket);
        self.nodes.push(Node {
            bracket,
            offsets,
            stops,
            depth,
            uptimal: None,
            is_canonical: false,
            raised: [Id::ZERO; 3],
        });
        Id(self.nodes.len() as u32 - 1)
    }

    /// The best number that the player can stop at by moving to one of these options.
    fn best_stop(&self, options: &Options, player: Player) -> Option<Id> {
        let stops = options[player as usize].iter().map(|&id| self.node(id).stops[1 - player as usize]);
        let order = |a: &Id, b: &Id| self.order_of_numbers(*a, *b);
        if player == Player::Left { stops.max_by(order) } else { stops.min_by(order) }
    }

    /// Accepts a stored form as canonical.
    fn accept(&mut self, id: Id) -> Result<Id, SolveError> {
        if usize::from(self.node(id).depth) > MAX_DEPTH {
            return Err(SolveError::TooDeep);
        }
        self.nodes[id.0 as usize].uptimal = self.recognise(id);
        self.nodes[id.0 as usize].is_canonical = true;
        Ok(id)
    }

    /// Reads ups and a nimber off a canonical form. Beside a number x, which every option shares:
    /// *n = {0, ..., *(n-1) | the same}, ↑* = {0, * | 0}, and otherwise {0 | G} = G + ↑*.
    fn recognise(&self, id: Id) -> Option<Uptimal> {
        let x = self.node(id).stops[0];
        let small = |option: Id| self.uptimal(option).filter(|_| self.node(option).stops[0] == x);
        let [left, right] = Player::BOTH.map(|player| self.options(id, player));
        let is_below = |count: usize, option: &Id| {
            small(*option).is_some_and(|small| small.ups == 0 && usize::from(small.nimber) < count)
        };
        if left == right && left.iter().all(|option| is_below(left.len(), option)) {
            return Some(Uptimal { ups: 0, nimber: left.len() as u16 });
        }
        [(left, right, 1), (right, left, -1)].into_iter().find_map(|(own, other, up)| match (own, other) {
            ([_, _], &[only]) if only == x && own.iter().all(|option| is_below(2, option)) => {
                Some(Uptimal { ups: up, nimber: 1 })
            }
            (&[only], &[rest]) if only == x => small(rest)
                .filter(|rest| rest.ups * up >= 0)
                .map(|rest| Uptimal { ups: rest.ups + up, nimber: rest.nimber ^ 1 }),
            _ => None,
        })
    }

    /// Counts a step, and now and then checks the budget. Tables double, so half of it is kept free.
    pub fn step(&mut self) -> Result<(), Unknown> {
        if let Some(why) = self.stopped {
            return Err(why);
        }
        if self.meter.spend(1)? {
            let lasting = self.nodes.len() * size_of::<Node>()
                + self.options.len() * size_of::<Id>()
                + self.other_bytes
                + map_bytes(&self.values)
                + map_bytes(&self.sums)
                + map_bytes(&self.results)
                + 2 * map_bytes(&self.numbers);
            let room = self.meter.budget.memory() / 2;
            if lasting > room || self.options.len().max(self.nodes.len()) > Verdicts::IDS / 2 {
                return Err(Unknown::Memory);
            }
            self.verdicts.fit(room - lasting);
        }
        Ok(())
    }
}
