//! Computes a claim or record, and gathers the evidence for it.

use lastmove_core::corners::{Goal, Solver};
use serde_json::Value;

use super::question::Question;
use super::reference::Reference;
use super::sample::Sampling;
use super::{proof, words};
use crate::Failure;
use crate::inquiry::Inquiry;

/// The reference solver answers too, in games of up to this many lines.
pub const REFERENCE_LINES: usize = 6;

/// See [`Study::compute`](crate::Study::compute).
pub fn compute(question: &Value, inquiry: &mut Inquiry) -> Result<Value, Failure> {
    let (budget, solver) = (inquiry.budget, Solver::new(inquiry.budget));
    Question::parse(question)?.answer(&mut |game, goal| {
        let value = solver.value(game, goal)?;
        let suffix = if goal == Goal::Margin { "-margin" } else { "" };
        inquiry.found(words::sentence(game, value));
        if game.lines() <= REFERENCE_LINES {
            inquiry.cross_check(Reference::new(game)?.within(budget, move |it| it.value(goal))? == value)?;
        }
        inquiry.certify(&proof::of(&solver, game, value.bounds(), suffix))?;
        inquiry.sample(|| Sampling::FOR_RECORDS.check(&solver, game, value.bounds(), budget))?;
        Ok(value)
    })
}
