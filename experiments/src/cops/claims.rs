//! Computes a claim, and gathers the evidence for it.

use lastmove_core::Budget;
use lastmove_core::cops::{Cops, Family, Graph, Reader, Solver};
use lastmove_verify::cops::strategies;
use rayon::prelude::*;
use serde::Deserialize;
use serde_json::{Value, json};

use super::reference::{self, to_plain};
use super::theorems::{self, Theorem};
use super::{small, words};
use crate::Failure;
use crate::ledger::{Evidence, Finding};
use crate::proofs::Proofs;

/// The `compute` field of a claim.
#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case", deny_unknown_fields)]
enum Question {
    /// Whether it holds on all these graphs.
    Holds { theorem: Theorem, on: Graphs },
    /// On how many it holds.
    Count { theorem: Theorem, on: Graphs },
    /// One cop's capture time, or "never". The certificate gets this name.
    CaptureTime { graph6: String, name: String },
    /// The longest game of the mod-4 strategy on H(n), for each start of the robber from 2 on.
    ModFourGames { n: u32 },
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Graphs {
    /// All graphs with a number of vertices in this range.
    All(usize, usize),
    /// H(n) for each n in this range.
    H(u32, u32),
    Graph6(Vec<String>),
}

impl Graphs {
    fn list(&self) -> Result<Vec<Graph>, Failure> {
        match *self {
            Self::All(_, most) if most > small::MAX_VERTICES => {
                Err(Failure::input("too many graphs to list"))
            }
            Self::All(least, most) => Ok((least..=most).flat_map(small::graphs).collect()),
            Self::H(least, most) => {
                (least..=most).map(|n| Family::H(n).graph().map_err(Failure::input)).collect()
            }
            Self::Graph6(ref lines) => lines.iter().map(|line| parse(line)).collect(),
        }
    }
}

fn parse(graph6: &str) -> Result<Graph, Failure> {
    let first = Reader::new(graph6.as_bytes(), None).next();
    first.ok_or_else(|| Failure::input("a claim names no graph"))?.map_err(Failure::input)
}

/// See [`Study::compute`](crate::Study::compute).
pub fn compute(
    compute: &Value,
    wanted: Evidence,
    budget: &Budget,
    proofs: &mut Proofs,
) -> Result<Finding, Failure> {
    let solver = Solver::new(budget);
    let question = Question::deserialize(compute).map_err(Failure::input)?;
    let mut finding = Finding {
        value: Value::Null,
        evidence: Evidence::CrossChecked,
        methods: vec!["fast solver", "reference solver"],
        working: Vec::new(),
    };
    let by_definitions_alone = |finding: &mut Finding| {
        (finding.evidence, finding.methods) = (Evidence::Computed, vec!["reference rules"]);
    };
    match &question {
        Question::Holds { theorem, on } | Question::Count { theorem, on } => {
            let graphs = on.list()?;
            let judge = || graphs.par_iter().map(|graph| theorem.holds(&solver, graph)).collect();
            let verdicts: Result<Vec<_>, _> = budget.install(judge)?;
            let verdicts = verdicts?;
            let count = |verdict| verdicts.iter().filter(|&&it| it == Some(verdict)).count();
            let (holding, failing) = (count(true), count(false));
            finding
                .working
                .push(format!("{} tried: it holds on {holding}, and fails on {failing}", graphs.len()));
            let is_count = matches!(question, Question::Count { .. });
            finding.value = if is_count { json!(holding) } else { json!(holding > 0 && failing == 0) };
            let examples = graphs.iter().zip(&verdicts).filter(|&(_, &verdict)| verdict == Some(is_count));
            let label = if is_count { "example" } else { "counterexample" };
            let small_ones = examples.filter(|(graph, _)| graph.vertex_count() <= 11).take(10);
            finding.working.extend(small_ones.map(|(graph, _)| format!("{label}: {}", graph.graph6())));
            if !theorem.is_cross_checked() {
                by_definitions_alone(&mut finding);
            }
        }
        Question::CaptureTime { graph6, name } => {
            let (graph, cops) = (parse(graph6)?, Cops::Exactly(1));
            finding.value = theorems::capture_time(&solver, &graph)?.map_or(json!("never"), Value::from);
            let capture = solver.solve(&graph, cops)?;
            finding.working.push(format!("{graph6}: {}", words::result(cops, capture.as_ref())));
            if wanted == Evidence::Certified {
                let verified = proofs.prove(name, budget, |file| solver.certify(&graph, cops, file))?;
                if !reference::is_claim_of(verified.claim(), &graph, cops, capture.as_ref()) {
                    let needed = &finding.working[0];
                    return Err(Failure::Refuted(format!(
                        "the certificate {name} proves \"{verified}\", and not \"{needed}\""
                    )));
                }
                finding.evidence = Evidence::Certified;
                finding.methods.push("checker");
            }
        }
        &Question::ModFourGames { n } => {
            let graph = to_plain(&Family::H(n).graph().map_err(Failure::input)?);
            let games = graph.vertices().skip(1).map(|robber| strategies::mod_four(&graph, [robber], 4).ok());
            finding.value = games.collect();
            finding.working.push(format!("the longest game for each start of the robber from 2 to {n}"));
            by_definitions_alone(&mut finding);
        }
    }
    Ok(finding)
}
