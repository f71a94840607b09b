//! Octal heap games: their commands, claims, cross-checks, tables and pictures.

mod cases;
pub mod checks;
mod claims;
pub mod command;

pub mod exhibits;
mod explain;
mod export;
mod journal;
pub mod pictures;
mod proof;
mod reference;
mod survey;
mod words;

use lastmove_core::Budget;
use lastmove_core::heaps::{Code, Reach, Solver};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Failure, Study};

/// What `reproduce` and `audit` know of these games.
pub const STUDY: Study = Study {
    name: "heaps",
    title: "Heap games",
    claims: include_str!("../../data/heaps/claims.json"),
    records: include_str!("../../data/heaps/records.json"),
    signatures: include_str!("../../data/heaps/signatures.json"),
    compute: claims::compute,
    exhibits: exhibits::all,
    checks: checks::all,
    search,
};

/// The `search` field of a signature.
#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case", deny_unknown_fields)]
enum Search {
    Values { code: Code, to_heap: Option<usize> },
    Quotient { code: Code, to_heap: Option<usize> },
    Genus { code: Code, heap: u64 },
}

fn search(search: &Value, budget: &Budget) -> Result<(Value, u64), Failure> {
    let solver = Solver::new(budget);
    let answer = match Search::deserialize(search).map_err(Failure::input)? {
        Search::Values { code, to_heap } => {
            let grundy = solver.grundy(&code, to_heap)?;
            let sum: u64 = grundy.values().computed().iter().map(|&value| u64::from(value)).sum();
            json!({ "period": grundy.values().period().map(|it| it.period), "sum": sum })
        }
        Search::Quotient { code, to_heap } => {
            json!(words::Summary::of(&solver.quotient(&code, Reach { to_heap, max_order: None })?))
        }
        Search::Genus { code, heap } => json!(solver.genus(&code, &[heap])?.to_string()),
    };
    Ok((answer, solver.steps()))
}

impl<T> From<lastmove_core::heaps::Partial<T>> for Failure {
    fn from(partial: lastmove_core::heaps::Partial<T>) -> Self {
        partial.why.into()
    }
}
