//! The facts behind a claim, and how well each is known.

use std::collections::BTreeSet;

use lastmove_core::Budget;
use serde_json::{Map, Value};

use crate::ledger::Evidence;
use crate::proofs::{Proof, Proofs};
use crate::{Failure, Study};

/// What can vouch for a fact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Method {
    Fast,
    Reference,
    Sample,
    Checker,
}

#[derive(Debug)]
struct Fact {
    words: String,
    methods: BTreeSet<Method>,
}

impl Fact {
    fn evidence(&self) -> Evidence {
        let has = |method| self.methods.contains(&method);
        match () {
            _ if has(Method::Checker) => Evidence::Certified,
            _ if has(Method::Fast) && has(Method::Reference) => Evidence::CrossChecked,
            _ if has(Method::Sample) => Evidence::Sampled,
            _ => Evidence::Computed,
        }
    }
}

/// The computing of one claim or record. A game states each fact that it finds, and then what confirms it.
/// The claim is only as well known as its weakest fact.
///
/// ```
/// use lastmove::{inquiry::Inquiry, ledger::Evidence, proofs::Proofs};
///
/// let (budget, mut proofs) = (lastmove_core::Budget::default(), Proofs::fresh());
/// let mut inquiry = Inquiry::new(Evidence::Certified, &budget, &mut proofs);
/// inquiry.found("2 + 2 = 4".into()).cross_check(2 + 2 == 4)?;
/// assert_eq!(inquiry.evidence(), Evidence::CrossChecked);
/// inquiry.found("3 + 3 = 6".into());
/// assert_eq!(inquiry.evidence(), Evidence::Computed);
/// # Ok::<(), lastmove::Failure>(())
/// ```
#[derive(Debug)]
pub struct Inquiry<'a> {
    /// What the solvers may spend.
    pub budget: &'a Budget,
    wanted: Evidence,
    proofs: &'a mut Proofs,
    facts: Vec<Fact>,
}

impl<'a> Inquiry<'a> {
    /// An inquiry that goes to no trouble for stronger evidence than is `wanted`.
    pub fn new(wanted: Evidence, budget: &'a Budget, proofs: &'a mut Proofs) -> Self {
        Self { budget, wanted, proofs, facts: Vec::new() }
    }

    /// Carries out the `compute` field of a claim or record.
    pub fn answer(&mut self, study: &Study, question: &Value) -> Result<Value, Failure> {
        let Some(parts) = parts(question) else { return (study.compute)(question, self) };
        parts.iter().map(|(name, part)| Ok((name, self.answer(study, part)?))).collect()
    }

    /// States what the fast solver has found.
    pub fn found(&mut self, words: String) -> &mut Self {
        self.facts.push(Fact { words, methods: [Method::Fast].into() });
        self
    }

    /// States what follows at once from the facts before it, and so is as well known as the weakest of them.
    pub fn concluded(&mut self, words: String) -> &mut Self {
        let weakest = self.facts.iter().min_by_key(|fact| fact.evidence());
        let methods = weakest.map_or([Method::Fast].into(), |fact| fact.methods.clone());
        self.facts.push(Fact { words, methods });
        self
    }

    /// States what follows from the reference rules, where the fast solver has no opinion.
    pub fn found_by_reference(&mut self, words: String) {
        self.facts.push(Fact { words, methods: [Method::Reference].into() });
    }

    /// Fails unless the reference solver `agrees` with the last fact.
    pub fn cross_check(&mut self, agrees: bool) -> Result<&mut Self, Failure> {
        if !agrees {
            return Err(Failure::Refuted(format!("the reference solver denies this: {}", self.last().words)));
        }
        Ok(self.cross_checked())
    }

    /// Notes that the solvers were compared on the way to the last fact, and would have failed there.
    pub fn cross_checked(&mut self) -> &mut Self {
        self.last().methods.insert(Method::Reference);
        self
    }

    /// Has the checker verify the last fact, if a certificate is wanted.
    pub fn certify(&mut self, proof: &Proof) -> Result<&mut Self, Failure> {
        if self.wanted == Evidence::Certified {
            self.proofs.verify(proof, self.budget)?;
            self.certified();
        }
        Ok(self)
    }

    /// Notes that the checker verified all of the last fact on the way to it.
    pub fn certified(&mut self) {
        self.last().methods.insert(Method::Checker);
    }

    /// Runs a check of random parts of the last fact's proof, if that is what is wanted.
    pub fn sample(&mut self, check: impl FnOnce() -> Result<(), Failure>) -> Result<(), Failure> {
        if self.wanted == Evidence::Sampled {
            check()?;
            self.last().methods.insert(Method::Sample);
        }
        Ok(())
    }

    fn last(&mut self) -> &mut Fact {
        self.facts.last_mut().expect("a fact is stated before it is confirmed")
    }

    /// The evidence for the weakest fact.
    pub fn evidence(&self) -> Evidence {
        self.facts.iter().map(Fact::evidence).min().unwrap_or(Evidence::Computed)
    }

    /// What ran for any of the facts.
    pub fn methods(&self) -> Vec<&'static str> {
        let methods: BTreeSet<_> = self.facts.iter().flat_map(|fact| &fact.methods).collect();
        let name = |method: &Method| match method {
            Method::Fast => "fast solver",
            Method::Reference => "reference solver",
            Method::Sample => "checker, on a sample",
            Method::Checker => "checker",
        };
        methods.into_iter().map(name).collect()
    }

    /// The facts, each once.
    pub fn working(&self) -> Vec<String> {
        let mut seen = BTreeSet::new();
        self.facts.iter().map(|fact| &fact.words).filter(|&words| seen.insert(words)).cloned().collect()
    }
}

/// The named questions of `{"ask": "each", "of": …}`, which every game takes.
pub fn parts(question: &Value) -> Option<&Map<String, Value>> {
    question["of"].as_object().filter(|_| question["ask"] == "each")
}

/// The game's own questions that a question consists of.
pub fn leaves(question: &Value) -> Vec<&Value> {
    parts(question).map_or(vec![question], |parts| parts.values().flat_map(leaves).collect())
}
