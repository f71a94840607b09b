//! Computes a claim or record, and gathers the evidence for it.

use lastmove_core::Budget;
use lastmove_core::corners::{Bounds, Game, Goal, Solver};
use lastmove_verify::{Claim, corners};

use super::problem;
use super::question::Question;
use super::reference::{Reference, to_plain};
use super::sample::Sampling;
use crate::Failure;
use crate::ledger::{Evidence, Finding};
use crate::proofs::Proofs;

/// The reference solver answers too, in games of up to this many lines.
pub const REFERENCE_LINES: usize = 6;

/// See [`Study::compute`](crate::Study::compute).
pub fn compute(
    compute: &serde_json::Value,
    wanted: Evidence,
    budget: &Budget,
    proofs: &mut Proofs,
) -> Result<Finding, Failure> {
    let (solver, certified) = (Solver::new(budget), wanted == Evidence::Certified);
    let (mut working, mut cross_checked) = (Vec::new(), true);
    let value = Question::parse(compute)?.answer(&mut |game, goal| {
        let value = solver.value(game, goal)?;
        let fact = problem::sentence(game, value);
        if game.lines() > REFERENCE_LINES {
            cross_checked = false;
        } else if Reference::new(game)?.within(budget, move |it| it.value(goal))? != value {
            return Err(Failure::Refuted(format!("the reference solver denies this: {fact}")));
        }
        if certified {
            certify(&solver, game, value.bounds(), &certificate_name(game, goal), budget, proofs)?;
        } else if wanted == Evidence::Sampled {
            Sampling::FOR_RECORDS.check(&solver, game, value.bounds(), budget)?;
        }
        working.push(fact);
        Ok(value)
    })?;

    let mut methods = vec!["fast solver"];
    methods.extend(cross_checked.then_some("reference solver"));
    // A count of legal moves needs no value, and so has no certificate.
    let certified = certified && !working.is_empty();
    methods.extend(certified.then_some("checker"));
    let evidence = match (certified, cross_checked) {
        (true, _) => Evidence::Certified,
        (false, true) => Evidence::CrossChecked,
        (false, false) if wanted == Evidence::Sampled => Evidence::Sampled,
        (false, false) => Evidence::Computed,
    };
    Ok(Finding { value, evidence, methods, working })
}

/// Has the checker verify these very bounds on this very game.
pub fn certify(
    solver: &Solver,
    game: &Game,
    bounds: Bounds,
    name: &str,
    budget: &Budget,
    proofs: &mut Proofs,
) -> Result<(), Failure> {
    let verified = proofs.prove(name, budget, |file| solver.certify(game, bounds, file))?;
    let needed = claim(game, bounds);
    if *verified.claim() != needed {
        return Err(Failure::Refuted(format!(
            "the certificate {name} proves \"{verified}\", and not \"{needed}\""
        )));
    }
    Ok(())
}

/// What a certificate of these bounds must claim.
pub fn claim(game: &Game, Bounds { at_least, at_most }: Bounds) -> Claim {
    let after = game.after().iter().map(|&line| to_plain(line)).collect();
    Claim::Corners(corners::Claim { lines: game.lines(), rule1: game.rule1(), after, at_least, at_most })
}

/// Such as `6-lines-no-rule1-a1SW`.
fn certificate_name(game: &Game, goal: Goal) -> String {
    let mut parts = vec![format!("{}-lines", game.lines())];
    parts.extend((!game.rule1()).then(|| "no-rule1".into()));
    parts.extend(game.after().iter().map(ToString::to_string));
    parts.extend((goal == Goal::Margin).then(|| "margin".into()));
    parts.join("-")
}
