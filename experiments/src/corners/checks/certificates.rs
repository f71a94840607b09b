//! Solves, certifies and checks. The true margin passes, and no false claim does.

use lastmove_core::corners::{Bounds, Game, Goal, Solver};
use lastmove_core::{Budget, CertifyError};
use lastmove_verify::{Rejection, corners::Fault::BoundMissed};
use serde_json::json;

use crate::corners::cases::Case;
use crate::corners::{proof, words::command};
use crate::harness::{Fault, agree, restated, verified};

/// The checker verifies the outcome and the margin. The solver refuses to certify a margin that is one
/// better for either player, and the checker refuses the best strategy when it is restated as that.
pub fn only_truth_passes(case: &Case, budgets: &[Budget]) -> Result<(), Fault> {
    let (game, solver) = (case.game()?, Solver::new(&budgets[0]));
    let mut margin = 0;
    for goal in [Goal::Outcome, Goal::Margin] {
        let value = solver.value(&game, goal)?;
        certificate(&solver, &game, value.bounds(), goal)?;
        margin = value.margin.unwrap_or(margin);
    }
    let blue = |margin| Bounds { at_least: Some(margin), at_most: None };
    let red = |margin| Bounds { at_least: None, at_most: Some(margin) };
    for (best, too_good) in [(blue(margin), blue(margin + 1)), (red(margin), red(margin - 1))] {
        let shown = || command("solve", &game, Goal::Margin);
        let refused = match solver.certify(&game, too_good, std::io::sink()) {
            Err(CertifyError::Unknown(why)) => return Err(why.into()),
            result => matches!(result, Err(CertifyError::FalseClaim)),
        };
        agree(&format!("the solver refuses {too_good:?}"), refused, true, shown)?;

        let lie = [("at_least", json!(too_good.at_least)), ("at_most", json!(too_good.at_most))];
        let forged = restated(&certificate(&solver, &game, best, Goal::Margin)?, lie);
        let missed =
            matches!(lastmove_verify::check(&forged[..]), Err(Rejection::Corners(BoundMissed { .. })));
        agree(&format!("the checker finds that {too_good:?} is missed"), missed, true, shown)?;
    }
    Ok(())
}

/// The verified certificate of bounds that the solver itself has found.
pub fn certificate(solver: &Solver, game: &Game, bounds: Bounds, goal: Goal) -> Result<Vec<u8>, Fault> {
    verified(&proof::of(solver, game, bounds, ""), || command("solve", game, goal))
}
