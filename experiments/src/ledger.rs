//! Claims and long records, and the verdict on each. `docs/claims.md` defines their files.

use std::collections::BTreeMap;
use std::fmt;

use lastmove_core::Budget;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::inquiry::Inquiry;
use crate::proofs::Proofs;
use crate::{Failure, Study};

/// One game's claims.
#[derive(Clone, Debug, Deserialize)]
pub struct Ledger {
    /// The citation of each source, by its key.
    pub sources: BTreeMap<String, String>,
    /// The claims, in their sources' order.
    pub claims: Vec<Claim>,
}

/// A statement that is quick to recompute.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    /// The game's name, a dash, and a label such as a section number.
    pub id: String,
    /// The name of the test and the snapshot that lock it.
    pub test: String,
    /// A key of [`Ledger::sources`].
    pub source: String,
    /// The claim in words.
    pub statement: String,
    /// The value in the source. A new claim has none.
    pub published: Option<Value>,
    /// Our value, where the source has another or none.
    pub ours: Option<Value>,
    /// What we inferred, or how the source goes wrong.
    pub note: Option<String>,
    /// How to compute it, in terms that the game defines.
    pub compute: Value,
}

/// A result that takes too long to recompute on every run.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    /// The game's name, a dash, and a label.
    pub id: String,
    /// The result in words.
    pub statement: String,
    /// The value found.
    pub value: Value,
    /// The command that found it.
    pub command: String,
    /// What that took, and on which machine.
    pub cost: String,
    /// How it is known.
    pub evidence: Evidence,
    /// How `reproduce --long` computes it. Without this, only the command does.
    pub compute: Option<Value>,
}

/// How a result is known, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Evidence {
    /// One solver says so.
    Computed,
    /// A random sample of its cases, or of its proof, was checked.
    Sampled,
    /// The fast and the reference solver agree on it.
    CrossChecked,
    /// The checker verified certificates that establish all of it.
    Certified,
}

/// How a claim fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// We find the published value.
    Confirmed,
    /// The source is wrong, and we find the ledger's correction.
    Corrected,
    /// Nothing is published, and we find the ledger's value.
    New,
    /// We find something else, or the evidence does not hold.
    Failed,
}

impl fmt::Display for Evidence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// A computed value, set against the ledger.
#[derive(Clone, Debug, Serialize)]
pub struct Verdict {
    /// The id of the claim or record.
    pub id: String,
    /// How it fared.
    pub status: Status,
    /// How the value is known.
    pub evidence: Evidence,
    /// The value found; null if the solvers or the certificates did not hold together.
    pub value: Value,
    /// What ran for any part of it, such as "reference solver".
    pub methods: Vec<&'static str>,
    /// The facts from which the value follows.
    pub working: Vec<String>,
    /// The certificates that were verified for it, as paths within the game's folder of results.
    pub certificates: Vec<String>,
    /// Why it failed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub problem: Option<String>,
}

impl Claim {
    /// The command that recomputes it.
    pub fn command(&self) -> String {
        format!("lastmove reproduce --only {}", self.id)
    }

    /// The value that a run has to find, and the status that this earns.
    pub fn expected(&self) -> (&Value, Status) {
        match (&self.published, &self.ours) {
            (Some(published), None) => (published, Status::Confirmed),
            (Some(published), Some(ours)) if published != ours => (ours, Status::Corrected),
            (None, Some(ours)) => (ours, Status::New),
            _ => panic!("{} needs a published value, or ours, or two that differ", self.id),
        }
    }

    /// Computes it, with the strongest evidence that its game can gather.
    pub fn judge(&self, study: &Study, budget: &Budget, proofs: &mut Proofs) -> Result<Verdict, Failure> {
        let inquiry = Inquiry::new(Evidence::Certified, budget, proofs);
        let verdict = Verdict::reach(&self.id, study, &self.compute, self.expected(), inquiry)?;
        Ok(Verdict { certificates: proofs.take_used(), ..verdict })
    }
}

impl Record {
    /// Recomputes it, if it says how, and asks for the evidence that it records.
    pub fn judge(&self, study: &Study, budget: &Budget) -> Result<Option<Verdict>, Failure> {
        let Some(compute) = &self.compute else { return Ok(None) };
        let mut proofs = Proofs::unkept();
        let inquiry = Inquiry::new(self.evidence, budget, &mut proofs);
        Verdict::reach(&self.id, study, compute, (&self.value, Status::New), inquiry).map(Some)
    }
}

impl Verdict {
    fn reach(
        id: &str,
        study: &Study,
        question: &Value,
        (expected, earned): (&Value, Status),
        mut inquiry: Inquiry,
    ) -> Result<Self, Failure> {
        let (value, evidence, problem) = match inquiry.answer(study, question) {
            Ok(value) => {
                let problem = (value != *expected).then(|| format!("expected {expected}, found {value}"));
                (value, inquiry.evidence(), problem)
            }
            Err(Failure::Refuted(problem)) => (Value::Null, Evidence::Computed, Some(problem)),
            Err(other) => return Err(other),
        };
        let status = if problem.is_some() { Status::Failed } else { earned };
        let (methods, working) = (inquiry.methods(), inquiry.working());
        Ok(Self {
            id: id.into(),
            status,
            evidence,
            value,
            methods,
            working,
            certificates: Vec::new(),
            problem,
        })
    }
}
