//! Values and outcomes, as users get them.

use std::cmp::Ordering;
use std::fmt;

use rustc_hash::FxHashMap;

use super::forms::{Forms, Id, Starred};
use super::{Dyadic, Player, SolveError};

/// Who wins with best play. It displays as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// `L`: Left wins, whoever starts. The value is positive.
    Left,
    /// `R`: Right wins, whoever starts. The value is negative.
    Right,
    /// `N`: the player who starts wins. The value is confused with 0.
    Next,
    /// `P`: the player who starts loses. The value is 0.
    Previous,
}

impl Outcome {
    /// Whether this player wins when moving first.
    pub fn first_move_wins(self, player: Player) -> bool {
        self == Self::Next || self == [Self::Left, Self::Right][player as usize]
    }

    pub(super) fn from_first_move_wins(wins: [bool; 2]) -> Self {
        match wins {
            [true, false] => Self::Left,
            [false, true] => Self::Right,
            [true, true] => Self::Next,
            [false, false] => Self::Previous,
        }
    }

    pub(super) fn of_sign(sign: Ordering) -> Self {
        Self::from_first_move_wins([sign.is_gt(), sign.is_lt()])
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["L", "R", "N", "P"][*self as usize])
    }
}

/// A game within a canonical form.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Subgame {
    /// A number, plus ups, plus a nimber: a game with a short name.
    Named { number: Dyadic, ups: i32, nimber: u32 },
    /// Left's and Right's options, as rising indices of earlier subgames.
    Braces([Vec<usize>; 2]),
}

/// The exact value of a game: its canonical form. Two games are equal just when their values are.
///
/// It displays as its [text](Value::text), or as a note that the text is too long.
///
/// ```
/// use lastmove_core::Budget;
/// use lastmove_core::hackenbush::{Outcome, Picture, Solver};
///
/// let value = Solver::new(&Budget::default()).value(&Picture::stalks("GB+G")?)?;
/// assert_eq!((value.to_string(), value.outcome(), value.as_number()), ("^".into(), Outcome::Left, None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Value {
    /// In an order that depends only on the game, with the game itself last.
    pub(super) subgames: Vec<Subgame>,
    outcome: Outcome,
}

impl Value {
    /// Who wins.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The value, if it is a number.
    pub fn as_number(&self) -> Option<&Dyadic> {
        match &self.subgames[..] {
            [Subgame::Named { number, ups: 0, nimber: 0 }] => Some(number),
            _ => None,
        }
    }

    /// The n of *n, if the value is a nimber.
    pub fn as_nimber(&self) -> Option<u32> {
        match &self.subgames[..] {
            [Subgame::Named { number, ups: 0, nimber }] if number.sign().is_eq() => Some(*nimber),
            _ => None,
        }
    }

    /// Roughly how much memory it takes.
    pub(super) fn bytes(&self) -> usize {
        let heap = |subgame: &Subgame| match subgame {
            Subgame::Named { number, .. } => number.numerator().bits() as usize / 8,
            Subgame::Braces([left, right]) => size_of_val(&left[..]) + size_of_val(&right[..]),
        };
        self.subgames.iter().map(|subgame| 2 * size_of::<Subgame>() + heap(subgame)).sum()
    }

    /// Copies a game out of its store.
    pub(super) fn new(forms: &mut Forms, game: Starred) -> Result<Self, SolveError> {
        if let Some(named) = named(forms, game) {
            let outcome = forms.compare_starred(game, Starred::default())?;
            return Ok(Self { subgames: vec![named], outcome });
        }
        let game = forms.join(game)?;
        let mut layers = Vec::new();
        gather(forms, game, &mut FxHashMap::default(), &mut layers);

        let (mut subgames, mut indices) = (Vec::new(), FxHashMap::<Id, usize>::default());
        for layer in layers {
            let braces = |form| {
                Subgame::Braces(Player::BOTH.map(|player| {
                    let mut side: Vec<_> = forms.options(form, player).iter().map(|id| indices[id]).collect();
                    side.sort_unstable();
                    side
                }))
            };
            let describe = |form| named(forms, Starred { form, nimber: 0 }).unwrap_or_else(|| braces(form));
            let mut layer: Vec<_> = layer.into_iter().map(|form| (describe(form), form)).collect();
            layer.sort_by_cached_key(|(subgame, _)| match subgame {
                Subgame::Named { number, ups, nimber } => {
                    (Some((number.clone(), ups.abs(), *ups, *nimber)), <[Vec<_>; 2]>::default())
                }
                Subgame::Braces(options) => (None, options.clone()),
            });
            for (subgame, form) in layer {
                indices.insert(form, subgames.len());
                subgames.push(subgame);
            }
        }
        Ok(Self { subgames, outcome: forms.outcome(game) })
    }
}

fn named(forms: &Forms, game: Starred) -> Option<Subgame> {
    let small = forms.uptimal(game.form)?;
    let nimber = u32::from(small.nimber) ^ game.nimber;
    Some(Subgame::Named { number: forms.stop(game.form).clone(), ups: small.ups.into(), nimber })
}

/// Files the game and its subgames by how deeply their braces nest, and returns the game's layer.
fn gather(forms: &Forms, game: Id, heights: &mut FxHashMap<Id, usize>, layers: &mut Vec<Vec<Id>>) -> usize {
    if let Some(&height) = heights.get(&game) {
        return height;
    }
    let mut height = 0;
    if forms.uptimal(game).is_none() {
        for &option in Player::BOTH.iter().flat_map(|&player| forms.options(game, player)) {
            height = height.max(gather(forms, option, heights, layers) + 1);
        }
    }
    layers.resize_with(layers.len().max(height + 1), Vec::new);
    layers[height].push(game);
    heights.insert(game, height);
    height
}
