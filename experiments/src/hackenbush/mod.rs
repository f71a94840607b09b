//! Hackenbush: its commands, claims, cross-checks, tables and pictures.

pub mod cases;
pub mod checks;
mod claims;
pub mod command;
mod exhibits;
pub mod pictures;
mod proof;
mod question;
pub mod reference;
pub mod tweedledum;
mod words;

use lastmove_core::Budget;
use lastmove_core::hackenbush::{SolveError, Solver};
use serde::Deserialize;
use serde_json::{Value, json};

use self::question::Question;
use crate::{Failure, Study};

/// What `reproduce` and `audit` know of the game.
pub const STUDY: Study = Study {
    name: "hackenbush",
    title: "Hackenbush",
    claims: include_str!("../../data/hackenbush/claims.json"),
    records: include_str!("../../data/hackenbush/records.json"),
    signatures: include_str!("../../data/hackenbush/signatures.json"),
    compute: claims::compute,
    exhibits: exhibits::all,
    checks: checks::all,
    search,
};

fn search(search: &Value, budget: &Budget) -> Result<(Value, u64), Failure> {
    let solver = Solver::new(budget);
    let answer = match Question::deserialize(search).map_err(Failure::input)? {
        Question::Value { picture } => solver.value(&picture.0)?.to_string(),
        Question::Outcome { picture } => solver.outcome(&picture.0)?.to_string(),
        _ => return Err(Failure::input("a signature asks for a value or an outcome")),
    };
    Ok((json!(answer), solver.steps()))
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Unknown(why) => why.into(),
            limit => Self::input(limit),
        }
    }
}
