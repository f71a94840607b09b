//! The certificate that a result should have.

use lastmove_core::corners::{Bounds, Game, Solver};
use lastmove_verify::{Claim, corners};

use super::reference::to_plain;
use crate::proofs::Proof;

/// Of these bounds on the margin. Its name is such as `6-lines-no-rule1-a1SW`, and then the `suffix`.
pub fn of<'a>(solver: &'a Solver, game: &'a Game, bounds: Bounds, suffix: &str) -> Proof<'a> {
    let (Bounds { at_least, at_most }, lines, rule1) = (bounds, game.lines(), game.rule1());
    let after = game.after().iter().map(|&line| to_plain(line)).collect();
    let needed = Claim::Corners(corners::Claim { lines, rule1, after, at_least, at_most });
    let moves: String = game.after().iter().map(|line| format!("-{line}")).collect();
    Proof {
        name: format!("{lines}-lines{}{moves}{suffix}", if rule1 { "" } else { "-no-rule1" }),
        write: Box::new(move |file| solver.certify(game, bounds, file)),
        fits: Box::new(move |claim| *claim == needed),
    }
}
