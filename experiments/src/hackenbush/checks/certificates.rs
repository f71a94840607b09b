//! The fast solver's certificates against the checker.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use lastmove_core::Budget;
use lastmove_core::hackenbush::{CertifyError, Goal, Outcome, SolveError, Solver};
use lastmove_verify::{Claim, check};
use serde_json::{Value, json};

use crate::hackenbush::cases::Case;
use crate::hackenbush::reference;
use crate::harness::{Fault, agree};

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
    let (outcome, option) = (solver.outcome(picture)?, if value.is_some() { "" } else { "--outcome-only " });
    let command = || case.command(&format!("{option}--certificate case.cert && lastmove check case.cert"));
    let mut file = Vec::new();
    solver.certify(picture, goal, &mut file).map_err(|error| match error {
        CertifyError::Solve(SolveError::Unknown(why)) => why.into(),
        other => Fault::new(other.to_string(), command()),
    })?;
    let verified = check(&file[..]).map_err(|why| Fault::new(why.to_string(), command()))?;
    let proved = match verified.claim() {
        Claim::Hackenbush(claim) if reference::is_about(claim, picture) => {
            Some((reference::outcome(claim.outcome), claim.value_text()))
        }
        _ => None,
    };
    agree("the claim", proved, Some((outcome, value.and_then(|value| value.text()))), command)?;

    let outcomes = ["L", "R", "N", "P"].into_iter().filter(|&other| other != outcome.to_string());
    let mut lies: Vec<_> = outcomes.map(|other| ("outcome", json!(other))).collect();
    // No case has so many edges. The table is that of 0.
    lies.push(("value", json!("1000")));
    lies.extend((outcome != Outcome::Previous).then(|| ("value", json!([[[], []]]))));
    lies.into_iter().try_for_each(|(field, lie)| {
        let passes = check(&restated(&file, field, lie.clone())[..]).is_ok();
        agree(&format!("whether the proof passes for the {field} {lie}"), passes, false, command)
    })
}

/// The same proof under a claim with one field changed.
fn restated(file: &[u8], field: &str, value: Value) -> Vec<u8> {
    let mut unpacked = Vec::new();
    GzDecoder::new(file).read_to_end(&mut unpacked).expect("the checker has read it");
    let lines: Vec<_> = unpacked.splitn(3, |&byte| byte == b'\n').collect();
    let mut claim: Value = serde_json::from_slice(lines[1]).expect("the checker has read it");
    claim[field] = value;
    let mut packer = GzEncoder::new(Vec::new(), Compression::none());
    let written = packer.write_all(&[lines[0], claim.to_string().as_bytes(), lines[2]].join(&b'\n'));
    written.and_then(|()| packer.finish()).expect("it writes to memory")
}
