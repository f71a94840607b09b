//! The certificate that a result should have.

use lastmove_core::hackenbush::{Goal, Outcome, Picture, Solver, Value};
use lastmove_verify::{Claim, hackenbush as plain};

use super::reference::{self, colour};
use super::words;
use crate::proofs::Proof;

/// Of a picture's outcome, and of its value if that is given.
pub fn of<'a>(
    solver: &'a Solver,
    picture: &'a Picture,
    outcome: Outcome,
    value: Option<&Value>,
) -> Proof<'a> {
    let mut sum = flate2::Crc::new();
    sum.update(words::listing(picture).as_bytes());
    let (goal, needed) = (if value.is_some() { Goal::Value } else { Goal::Outcome }, value.map(Value::text));
    let fits = move |claim: &Claim| {
        let Claim::Hackenbush(claim) = claim else { return false };
        let value = claim.value.as_ref().map(|_| claim.value_text());
        is_about(claim, picture) && reference::outcome(claim.outcome) == outcome && value == needed
    };
    Proof {
        name: format!("{}-edges-{:08x}", picture.standing().len(), sum.sum()),
        write: Box::new(move |file| solver.certify(picture, goal, file)),
        fits: Box::new(fits),
    }
}

/// Whether a claim is about just the standing edges of this picture.
fn is_about(claim: &plain::Claim, picture: &Picture) -> bool {
    let name = |end| picture.names().name(end).to_owned();
    let edges = picture.standing().into_iter().map(|index| picture.edges()[index]);
    let rows = edges.map(|edge| (name(edge.ends[0]), name(edge.ends[1]), colour(edge.colour)));
    claim.ground == name(0) && rows.eq(claim.edges.iter().cloned())
}
