//! Cutting Corners: its commands, claims, cross-checks, tables and pictures.

pub mod cases;
pub mod checks;
mod claims;
pub mod command;
pub mod exhibits;

mod known;
pub mod pictures;
mod proof;
pub mod question;
pub mod reference;
pub mod rules;
mod sample;
pub mod tree;
mod widgets;
mod words;

use lastmove_core::Budget;
use lastmove_core::corners::{Game, Goal, Solver};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Failure, Study};

/// What `reproduce` and `audit` know of the game.
pub const STUDY: Study = Study {
    name: "corners",
    title: "Cutting Corners",
    claims: include_str!("../../data/corners/claims.json"),
    records: include_str!("../../data/corners/records.json"),
    signatures: include_str!("../../data/corners/signatures.json"),
    compute: claims::compute,
    exhibits: exhibits::all,
    checks: checks::all,
    search,
};

/// The `search` field of a signature.
#[derive(Deserialize)]
struct Search {
    #[serde(flatten)]
    game: Game,
    goal: Goal,
}

fn search(search: &Value, budget: &Budget) -> Result<(Value, u64), Failure> {
    let Search { game, goal } = Search::deserialize(search).map_err(Failure::input)?;
    let solver = Solver::new(budget);
    let value = solver.value(&game, goal)?;
    Ok((json!(value), solver.steps()))
}
