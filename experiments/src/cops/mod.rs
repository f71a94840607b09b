//! Cops and Robbers: its commands, claims, cross-checks, tables and pictures.

pub mod cases;
pub mod checks;
mod claims;
pub mod command;
pub mod exhibits;
pub mod pictures;
mod proof;
pub mod reference;
pub mod small;
mod theorems;
mod words;

use lastmove_core::Budget;
use lastmove_core::cops::Solver;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Failure, Study};

/// What `reproduce` and `audit` know of the game.
pub const STUDY: Study = Study {
    name: "cops",
    title: "Cops and Robbers",
    claims: include_str!("../../data/cops/claims.json"),
    records: include_str!("../../data/cops/records.json"),
    signatures: include_str!("../../data/cops/signatures.json"),
    compute: claims::compute,
    exhibits: exhibits::all,
    checks: checks::all,
    search,
};

/// The `search` field of a signature.
#[derive(Deserialize)]
struct Search {
    family: command::Member,
    cops: Option<usize>,
}

fn search(search: &Value, budget: &Budget) -> Result<(Value, u64), Failure> {
    let Search { family, cops } = Search::deserialize(search).map_err(Failure::input)?;
    let solver = Solver::new(budget);
    let capture = solver.solve(&family.graph()?, cops.into())?;
    Ok((json!(capture.map(|it| json!({ "cops": it.cops, "capture_time": it.time }))), solver.steps()))
}
