//! Simple rules of play for the last mover, tried against every opponent.

use std::cmp::Ordering;
use std::fmt;

use rayon::prelude::*;

use super::batch::{Crowd, Step};
use super::search::{Search, Shared};
use super::{Game, Move};
use crate::Unknown;

/// A way to choose a move without searching. Of equal moves it takes the first in sorted order, and
/// for the last line of the game it always takes the one that scores best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Run beside the opponent's last line and cross it once, on the side that scores better. With no
    /// line to follow, take the move that scores best.
    Shadow,
    /// Take the move with the highest weighted sum.
    Weigh {
        /// For each region of lead after the move.
        regions: u8,
        /// Against the *tilt* that it leaves: the mean, over the legal replies, of the lines of its own
        /// colour that a reply crosses less the other lines. A border counts half a line.
        tilt: u8,
        /// Against each legal reply.
        replies: u8,
    },
}

/// Prints `shadow`, or a sum such as `regions - 3 tilt`.
impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Weigh { regions, tilt, replies } = *self else { return f.pad("shadow") };
        let terms = [("", regions, "regions"), ("- ", tilt, "tilt"), ("- ", replies, "replies")];
        let terms = terms.into_iter().filter_map(|(sign, weight, name)| match weight {
            0 => None,
            1 => Some(format!("{sign}{name}")),
            _ => Some(format!("{sign}{weight} {name}")),
        });
        f.pad(&terms.collect::<Vec<_>>().join(" "))
    }
}

impl Rule {
    /// Does the last mover win `game` by this rule, whatever the opponent does?
    pub(super) fn wins(self, shared: &Shared, game: &Game) -> Result<bool, Unknown> {
        let previous = game.after().last().copied();
        self.wins_all(shared, game.lines(), &Crowd::of(game.position()), previous.as_slice())
    }

    fn wins_all(
        self,
        shared: &Shared,
        end: usize,
        crowd: &Crowd,
        previous: &[Move],
    ) -> Result<bool, Unknown> {
        shared.budget.check()?;
        let (mut search, left) = (Search::new(shared, end), end - crowd.lines());
        let steps = match left {
            0 => return Ok(search.kernels.leads(crowd).iter().all(|&lead| lead < 0)),
            1 => return Ok(search.forcing_steps(crowd, 1)?.iter().all(Option::is_some)),
            2 => return Ok(search.forcing_steps(crowd, 0)?.iter().all(Option::is_none)),
            _ if left.is_multiple_of(2) => search.kernels.moves(crowd),
            _ => self.choices(&mut search, crowd, previous),
        };
        let below = steps.par_chunks(Crowd::CAPACITY).map(|steps| {
            let children = Search::new(shared, end).kernels.play(crowd, steps);
            self.wins_all(shared, end, &children, &steps.iter().map(|step| step.line()).collect::<Vec<_>>())
        });
        below.find_any(|won| *won != Ok(true)).unwrap_or(Ok(true))
    }

    /// The rule's move for each member.
    fn choices(self, search: &mut Search, crowd: &Crowd, previous: &[Move]) -> Vec<Step> {
        let (steps, [regions, tilt, replies]) = match self {
            Self::Weigh { regions, tilt, replies } => (search.kernels.moves(crowd), [regions, tilt, replies]),
            Self::Shadow if previous.is_empty() => (search.kernels.moves(crowd), [1, 0, 0]),
            Self::Shadow => {
                let shadows =
                    |(member, line): (usize, &Move)| line.shadows().map(|line| Step::new(member, line));
                (previous.iter().enumerate().flat_map(shadows).collect(), [1, 0, 0])
            }
        };
        let [regions, tilt, replies] = [regions, tilt, replies].map(i64::from);
        let outcomes = search
            .kernels
            .leads_after(crowd, &steps)
            .into_iter()
            .zip(search.kernels.replies_after(crowd, &steps));
        // Each sum is a fraction, so that equal moves are seen to be equal.
        let mut best: Vec<Option<(i64, i64, Step)>> = vec![None; crowd.len()];
        for (&step, (lead, left)) in steps.iter().zip(outcomes) {
            let count = i64::from(left.count);
            let sum =
                (regions * i64::from(lead) - replies * count) * count - tilt * i64::from(left.own_walls);
            let beats = |(old_sum, old_count, old): (i64, i64, Step)| {
                (sum * old_count).cmp(&(old_sum * count)).then_with(|| old.line().cmp(&step.line()))
                    == Ordering::Greater
            };
            if best[step.member()].is_none_or(beats) {
                best[step.member()] = Some((sum, count, step));
            }
        }
        best.into_iter().flatten().map(|(.., step)| step).collect()
    }
}
