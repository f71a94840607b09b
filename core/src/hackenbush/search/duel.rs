//! The search for the winner of a picture with green edges, which needs no values.

use num_traits::{Signed, Zero};
use rustc_hash::FxHashMap;

use super::board::Survey;
use super::ordering::Agenda;
use super::{Board, Mask, Meter, edges_of, make_room};
use crate::hackenbush::{Colour, Edge, Outcome, Player};
use crate::{Budget, Unknown};

pub(in crate::hackenbush) struct Duel<'a, M> {
    board: Board<M>,
    survey: Survey<M>,
    agenda: Agenda<M>,
    /// For a position and the player to move, whether that player wins.
    table: FxHashMap<M, bool>,
    meter: Meter<'a>,
    /// How many more positions to search before giving up with [`Unknown::Time`].
    pub patience: u64,
}

impl<'a, M: Mask> Duel<'a, M> {
    pub fn new(edges: &[Edge], budget: &'a Budget) -> Self {
        let (board, table, meter) = (Board::new(edges), FxHashMap::default(), Meter::new(budget));
        Self { board, survey: Survey::new(), agenda: Agenda::new(), table, meter, patience: u64::MAX }
    }

    pub fn outcome(&mut self) -> Result<Outcome, Unknown> {
        let all = self.board.all();
        Ok(Outcome::from_first_move_wins([self.wins(all, Player::Left)?, self.wins(all, Player::Right)?]))
    }

    /// Whether the player wins this position moving first.
    pub fn wins(&mut self, mask: M, player: Player) -> Result<bool, Unknown> {
        self.at_a_glance(mask)
            .map_or_else(|| self.search(mask, player), |found| Ok(found.first_move_wins(player)))
    }

    fn search(&mut self, mask: M, player: Player) -> Result<bool, Unknown> {
        if let Some(&known) = self.table.get(&mask.key(player as u8)) {
            return Ok(known);
        }
        self.patience = self.patience.checked_sub(1).ok_or(Unknown::Time)?;
        if self.meter.spend(1)? {
            make_room(&mut self.table, self.meter.budget.memory());
        }
        let first = self.agenda.cuts.len();
        let wins = self.play(mask, player, first);
        self.agenda.cuts.truncate(first);
        self.table.insert(mask.key(player as u8), wins?);
        wins
    }

    fn play(&mut self, mask: M, player: Player, first: usize) -> Result<bool, Unknown> {
        let (opponent, green) = (player.opponent(), self.board.coloured(Colour::Green));
        let own = mask & self.board.cuts(player);
        self.survey.visit(&self.board, mask, 0);
        for edge in edges_of(own) {
            let after = self.survey.after(edge);
            let dropped = mask ^ after ^ M::edge(edge);
            // Cutting a dropped edge instead would keep this one, and an edge of one's own colour is a gain.
            if !green.has(edge) && !(dropped & own).is_zero() {
                continue;
            }
            let known = self.table.get(&after.key(opponent as u8)).copied();
            match known.or_else(|| self.at_a_glance(after).map(|found| found.first_move_wins(opponent))) {
                Some(false) => return Ok(true),
                Some(true) => {}
                None => {
                    let promise = 300 * ((dropped & !own).size() + i32::from(green.has(edge)))
                        + 700 * i32::from(self.board.at(0).has(edge));
                    self.agenda.push(player as usize, edge, after, promise);
                }
            }
        }
        self.agenda.sort(first);
        for index in first..self.agenda.cuts.len() {
            if !self.search(self.agenda.cuts[index].after, opponent)? {
                self.agenda.reward(player as usize, first, index);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The outcome, if the rules in [`crate::hackenbush::outcome`] and the bounds from counting give it.
    fn at_a_glance(&self, mut mask: M) -> Option<Outcome> {
        let mut feet = self.board.at(0);
        loop {
            let mountain = self.board.standing(mask & !self.board.coloured(Colour::Green), feet);
            let sunk = if mountain.is_zero() {
                match (mask & feet).size() {
                    0 => return Some(Outcome::Previous),
                    1 => return Some(Outcome::Next),
                    2 => mask & feet,
                    _ => return None,
                }
            } else {
                match self.board.bounds(mountain, feet) {
                    [left, _] if left.is_positive() => return Some(Outcome::Left),
                    [_, right] if right.is_positive() => return Some(Outcome::Right),
                    [left, right] if left.is_zero() && right.is_zero() => mountain,
                    _ => return None,
                }
            };
            (mask, feet) = (mask ^ sunk, feet | self.board.around(sunk));
        }
    }
}
