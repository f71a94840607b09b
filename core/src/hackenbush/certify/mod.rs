//! Certificates, in the format of `docs/certificates/hackenbush.md`.

mod play;
mod reduction;

use std::io::Write;

use serde_json::json;

pub(super) use self::reduction::Step;
use super::blocks::{Block, Blocks};
use super::reduce::Reducer;
use super::{Class, Goal, Outcome, Picture, SolveError};
use crate::{CertifyError, certificate};

/// Pictures of up to this many edges are proved by plain play, which rests on no theorem.
const SMALL: usize = 14;
const MAX_CLAIM_BYTES: usize = 64 * 1024;

impl From<SolveError> for CertifyError {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Unknown(why) => why.into(),
            limit => Self::TooLarge(limit.to_string()),
        }
    }
}

pub(super) fn write(
    mut reducer: Reducer,
    picture: &Picture,
    goal: Goal,
    out: impl Write,
) -> Result<(), CertifyError> {
    let standing: Vec<u32> = picture.standing().into_iter().map(|edge| edge as u32).collect();
    let (edges, _) = Block { root: 0, edges: &standing }.apart(&picture.edges);
    let rows = standing.iter().map(|&edge| {
        let edge = picture.edges[edge as usize];
        let [u, v] = edge.ends.map(|end| picture.names.name(end));
        (u, v, edge.colour.letter())
    });
    let mut claim =
        json!({ "game": "hackenbush", "ground": picture.names.name(0), "edges": rows.collect::<Vec<_>>() });
    fits(&claim)?;

    let (class, mut proof) = (Class::of(edges.iter().copied()), Vec::new());
    let mut by_theorems = None;
    if edges.len() > SMALL && (class != Class::Mixed || goal == Goal::Outcome) {
        reducer.steps = (class != Class::Green).then(Vec::new);
        by_theorems = if class == Class::Green || goal == Goal::Value {
            let value = reducer.value(&edges)?;
            Some((value.outcome(), json!(value.text().filter(|_| goal == Goal::Value))))
        } else {
            let mountain = Blocks::mountain(&edges);
            let outcome = reducer.sign(&edges, &mountain)?;
            (class == Class::RedBlue || outcome != Outcome::Previous).then_some((outcome, json!(null)))
        };
    }
    let steps = reducer.steps.take();
    let (method, (outcome, value)) = match (by_theorems, steps) {
        (Some(found), Some(steps)) => {
            reduction::write(&steps, &mut proof);
            ("reduction", found)
        }
        (Some(found), None) => ("fusion", found),
        (None, _) => ("play", play::write(&mut reducer, &edges, goal, &mut proof)?),
    };
    (claim["outcome"], claim["value"], claim["method"]) = (json!(outcome.to_string()), value, json!(method));
    fits(&claim)?;
    certificate::write(out, &claim, |out| Ok(out.write_all(&proof)?))
}

fn fits(claim: &serde_json::Value) -> Result<(), SolveError> {
    if claim.to_string().len() > MAX_CLAIM_BYTES { Err(SolveError::LongClaim) } else { Ok(()) }
}

/// Appends a number, seven bits to a byte from the lowest, with the top bit set in all bytes but the last.
fn push_number(proof: &mut Vec<u8>, mut number: u128) {
    while number >= 0x80 {
        proof.push(number as u8 | 0x80);
        number >>= 7;
    }
    proof.push(number as u8);
}
