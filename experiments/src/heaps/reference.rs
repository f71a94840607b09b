//! The reference solver, asked in the fast solver's terms.

use lastmove_core::Budget;
use lastmove_core::heaps::{Code, Outcome, Play};
use lastmove_verify::heaps as plain;

use crate::Failure;
use crate::watch::supervise;

/// The most tokens in a position for the reference solver, whose recursion goes as deep as a play is long.
const MAX_TOKENS: u64 = 10_000;

/// The same rules, as `lastmove-verify` reads them from their text.
pub fn to_plain(code: &Code) -> plain::Code {
    code.to_string().parse().expect("both crates read the usual form of a code")
}

pub fn solver(code: &Code, play: Play) -> plain::Solver {
    plain::Solver::new(
        to_plain(code),
        if play == Play::Misere { plain::Play::Misere } else { plain::Play::Normal },
    )
}

/// Heaps that are known to be small.
pub fn sizes(heaps: &[u64]) -> Vec<usize> {
    heaps.iter().map(|&heap| heap as usize).collect()
}

/// The outcome, and the heaps after a winning move.
pub fn solve(
    code: &Code,
    heaps: &[u64],
    play: Play,
    budget: &Budget,
) -> Result<(Outcome, Option<Vec<u64>>), Failure> {
    if heaps.iter().fold(0u64, |tokens, &heap| tokens.saturating_add(heap)) > MAX_TOKENS {
        return Err(Failure::Input(format!("the reference solver takes at most {MAX_TOKENS} tokens in all")));
    }
    let (mut solver, heaps) = (solver(code, play), sizes(heaps));
    let (wins, after) = supervise(budget, move || (solver.mover_wins(&heaps), solver.winning_move(&heaps)))?;
    let after = after.map(|heaps| heaps.into_iter().map(|heap| heap as u64).collect());
    Ok((if wins { Outcome::N } else { Outcome::P }, after))
}
