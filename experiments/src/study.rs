//! What a game gives to `reproduce` and `audit`.

use lastmove_core::Budget;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::Failure;
use crate::harness::Check;
use crate::inquiry::Inquiry;
use crate::ledger::{Ledger, Record};
use crate::results::Exhibits;
use crate::signatures::Signature;

/// The version of the files in `data/`.
pub(crate) const DATA_VERSION: u32 = 1;

/// The answer of a search, and its number of steps.
type Searched = (Value, u64);

/// One game's data, and the four things that only it knows how to do.
#[derive(Debug)]
pub struct Study {
    /// Its subcommand, and its folder in `data/` and among the results.
    pub name: &'static str,
    /// Its name in print.
    pub title: &'static str,
    /// The text of its `claims.json`.
    pub claims: &'static str,
    /// The text of its `records.json`.
    pub records: &'static str,
    /// The text of its `signatures.json`.
    pub signatures: &'static str,
    /// Answers the `compute` field of a claim or record, and states the facts behind the answer.
    pub compute: fn(&Value, &mut Inquiry) -> Result<Value, Failure>,
    /// Makes its own tables and figures, given its long records.
    pub exhibits: fn(&[Record], &Budget) -> Result<Exhibits, Failure>,
    /// Lists its cross-checks. They run their solvers under this budget.
    pub checks: fn(&Budget) -> Vec<Check>,
    /// Runs the `search` field of a signature, and gives its answer and its number of steps.
    pub search: fn(&Value, &Budget) -> Result<Searched, Failure>,
}

impl Study {
    /// Its claims and their sources.
    pub fn ledger(&self) -> Ledger {
        serde_json::from_value(self.data(self.claims)).expect("claims.json has the documented fields")
    }

    /// Its long records.
    pub fn records(&self) -> Vec<Record> {
        self.list(self.records, "records")
    }

    /// Its search signatures, as recorded.
    pub fn signatures(&self) -> Vec<Signature> {
        self.list(self.signatures, "signatures")
    }

    fn list<T: DeserializeOwned>(&self, text: &str, field: &str) -> Vec<T> {
        serde_json::from_value(self.data(text)[field].take())
            .unwrap_or_else(|error| panic!("data/{}/{field}.json: {error}", self.name))
    }

    /// The data is compiled in and the tests read all of it, so a fault here is a bug, not bad input.
    fn data(&self, text: &str) -> Value {
        let data: Value = serde_json::from_str(text).expect("the files in data/ are JSON");
        assert_eq!(data["version"], DATA_VERSION, "a file in data/{} has another version", self.name);
        data
    }
}
