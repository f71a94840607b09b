//! Computes a claim, and gathers the evidence for it.

use lastmove_core::cops::{Cops, Family, Graph, Reader, Solver};
use lastmove_verify::cops::strategies;
use rayon::prelude::*;
use serde::Deserialize;
use serde_json::{Value, json};

use super::reference::to_plain;
use super::theorems::{self, Theorem};
use super::{proof, small, words};
use crate::Failure;
use crate::inquiry::Inquiry;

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
pub fn compute(question: &Value, inquiry: &mut Inquiry) -> Result<Value, Failure> {
    let solver = Solver::new(inquiry.budget);
    Ok(match Question::deserialize(question).map_err(Failure::input)? {
        Question::Holds { theorem, on } => {
            let [holding, failing] = tally(theorem, &on.list()?, false, &solver, inquiry)?;
            json!(holding > 0 && failing == 0)
        }
        Question::Count { theorem, on } => json!(tally(theorem, &on.list()?, true, &solver, inquiry)?[0]),
        Question::CaptureTime { graph6, name } => {
            let (graph, cops) = (parse(&graph6)?, Cops::Exactly(1));
            let (time, capture) = (theorems::capture_time(&solver, &graph)?, solver.solve(&graph, cops)?);
            let fact = format!("{graph6}: {}", words::result(cops, capture.as_ref()));
            inquiry.found(fact).cross_checked().certify(&proof::of(
                &name,
                &solver,
                &graph,
                cops,
                capture.as_ref(),
            ))?;
            time.map_or(json!("never"), Value::from)
        }
        Question::ModFourGames { n } => {
            let graph = to_plain(&Family::H(n).graph().map_err(Failure::input)?);
            inquiry
                .found_by_reference(format!("the longest game for each start of the robber from 2 to {n}"));
            graph.vertices().skip(1).map(|robber| strategies::mod_four(&graph, [robber], 4).ok()).collect()
        }
    })
}

/// On how many graphs the theorem holds, and on how many it fails. It lists a few with the `shown` verdict.
fn tally(
    theorem: Theorem,
    graphs: &[Graph],
    shown: bool,
    solver: &Solver,
    inquiry: &mut Inquiry,
) -> Result<[usize; 2], Failure> {
    let judge = || graphs.par_iter().map(|graph| theorem.holds(solver, graph)).collect::<Result<Vec<_>, _>>();
    let verdicts = inquiry.budget.install(judge)??;
    let with = |verdict| graphs.iter().zip(&verdicts).filter(move |&(_, &it)| it == Some(verdict));
    let [holding, failing] = [true, false].map(|verdict| with(verdict).count());
    let label = if shown { "example" } else { "counterexample" };
    let examples = with(shown).filter(|(graph, _)| graph.vertex_count() <= 11).take(10);
    let summary = format!("{} tried: it holds on {holding}, and fails on {failing}", graphs.len());
    for fact in [summary].into_iter().chain(examples.map(|(graph, _)| format!("{label}: {}", graph.graph6())))
    {
        if theorem.is_cross_checked() {
            inquiry.found(fact).cross_checked();
        } else {
            inquiry.found_by_reference(fact);
        }
    }
    Ok([holding, failing])
}
