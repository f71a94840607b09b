//! The fast solver's certificates against the checker.

use lastmove_core::Budget;
use lastmove_core::hackenbush::{Goal, Outcome, Solver};
use serde_json::json;

use crate::hackenbush::cases::Case;
use crate::hackenbush::proof;
use crate::harness::{Fault, agree, restated, verified};

/// Each certificate proves just what the solver found, and its proof passes for no other answer.
pub fn only_truth_passes(case: &Case, budget: &Budget) -> Result<(), Fault> {
    [Goal::Value, Goal::Outcome].into_iter().try_for_each(|goal| prove(case, goal, budget))
}

/// The same for the outcome alone: the proof of a large mixed picture's value can take minutes.
pub fn only_the_winner_passes(case: &Case, budget: &Budget) -> Result<(), Fault> {
    prove(case, Goal::Outcome, budget)
}

fn prove(case: &Case, goal: Goal, budget: &Budget) -> Result<(), Fault> {
    let (picture, solver) = (&case.0, Solver::new(budget));
    let value = (goal == Goal::Value).then(|| solver.value(picture)).transpose()?;
    let outcome = solver.outcome(picture)?;
    let command = || case.command(if value.is_some() { "" } else { "--outcome-only" });
    let file = verified(&proof::of(&solver, picture, outcome, value.as_ref()), command)?;

    let outcomes = ["L", "R", "N", "P"].into_iter().filter(|&other| other != outcome.to_string());
    let mut lies: Vec<_> = outcomes.map(|other| ("outcome", json!(other))).collect();
    // No case has so many edges. The table is that of 0.
    lies.push(("value", json!("1000")));
    lies.extend((outcome != Outcome::Previous).then(|| ("value", json!([[[], []]]))));
    lies.into_iter().try_for_each(|(field, lie)| {
        let passes = lastmove_verify::check(&restated(&file, [(field, lie.clone())])[..]).is_ok();
        agree(&format!("whether the proof passes for the {field} {lie}"), passes, false, command)
    })
}
