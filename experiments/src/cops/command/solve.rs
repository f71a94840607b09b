//! `lastmove cops solve`.

use std::fmt;
use std::path::PathBuf;

use lastmove_core::Budget;
use lastmove_core::cops::{Capture, Chase, Cops, Graph, Name, Solver, Vertex};
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::input::Input;
use crate::cops::{pictures, reference, words};
use crate::files::Draft;
use crate::ledger::Evidence;
use crate::limits::SolverChoice;
use crate::proofs::CertificateOption;
use crate::watch::supervise;
use crate::{Failure, Output};

/// The options of `cops solve`.
#[derive(Debug, clap::Args)]
pub struct Solve {
    #[command(flatten)]
    input: Input,
    /// Play this many cops [default: the fewest who win]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    cops: Option<usize>,
    /// Show a game in which both sides play their best
    #[arg(long)]
    chase: bool,
    /// Draw the graph with its corner ranks, and that game
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Which solver answers
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    solver: SolverChoice,
    #[command(flatten)]
    certificate: CertificateOption,
}

impl Solve {
    pub fn run(&self, budget: &Budget, out: &mut Output) -> Result<(), Failure> {
        if self.solver == SolverChoice::Reference && (self.chase || self.svg.is_some()) {
            return Err(Failure::input(
                "only the fast solver plays out a chase, so leave out --solver reference",
            ));
        }
        let (solver, cops) = (Solver::new(budget), Cops::from(self.cops));
        let mut graphs = self.input.open()?;
        let (certificate, svg) = (self.certificate.begin()?, Draft::begin_if(&self.svg)?);
        let mut solved = 0;
        if certificate.is_some() || svg.is_some() {
            let graph = graphs.only(if svg.is_some() { "--svg" } else { "--certificate" })?;
            svg.iter().try_for_each(|_| pictures::check_size(&graph))?;
            self.answer(std::slice::from_ref(&graph), &solver, budget, &mut |it| out.answer(&it, &it))?;
            if let Some(draft) = svg {
                let (capture, chase) = (solver.solve(&graph, cops)?, solver.chase(&graph, cops)?);
                let title = format!("{}: {}", words::size(&graph), words::result(cops, capture.as_ref()));
                draft.finish_with(pictures::draw(
                    &graph,
                    &solver.structure(&graph)?,
                    chase.as_ref(),
                    &title,
                )?)?;
            }
            // Only the fast solver writes tables, whichever solver found the answer.
            certificate.map_or(Ok(()), |draft| draft.finish_by(|file| solver.certify(&graph, cops, file)))?;
            solved = 1;
        }
        while let Some(batch) = graphs.batch()? {
            self.answer(&batch, &solver, budget, &mut |answer| out.answer(&answer, &answer))?;
            solved += batch.len();
            out.flush()?;
        }
        let credit = self.certificate.credit(self.solver);
        out.remark(if solved == 0 { graphs.emptiness() } else { credit })
    }

    /// Passes on the answers in order, up to the first that is unknown.
    fn answer(
        &self,
        graphs: &[Graph],
        solver: &Solver,
        budget: &Budget,
        print: &mut dyn FnMut(Answer) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let cops = Cops::from(self.cops);
        let captures = match self.solver {
            SolverChoice::Fast => solver.solve_each(graphs, cops),
            SolverChoice::Reference => {
                let graphs = graphs.to_vec();
                supervise(budget, move || {
                    graphs.iter().map(|graph| Ok(reference::solve(graph, cops))).collect()
                })?
            }
        };
        for (graph, capture) in graphs.iter().zip(captures) {
            let capture = capture?;
            let chase = if self.chase && capture.is_some() { solver.chase(graph, cops)? } else { None };
            print(Answer { graph, cops, capture, chase })?;
        }
        Ok(())
    }
}

/// The result on one graph.
struct Answer<'a> {
    graph: &'a Graph,
    cops: Cops,
    capture: Option<Capture>,
    chase: Option<Chase>,
}

impl fmt::Display for Answer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { graph, cops, capture, chase } = self;
        let cops = if graph.vertex_count() == 0 { Cops::Fewest } else { *cops };
        write!(f, "{}: {}", words::size(graph), words::result(cops, capture.as_ref()))?;
        if let Some(capture) = capture {
            write!(f, ", starting on {}", words::names(graph, &capture.start))?;
        }
        f.write_str(".")?;
        for (round, (cops, robber)) in chase.iter().flat_map(Chase::positions).enumerate() {
            let caught = if cops.contains(&robber) { ", caught" } else { "" };
            let when = if round == 0 { "start".into() } else { format!("round {round}") };
            write!(f, "\n  {when}: {}{caught}", words::position(graph, cops, robber))?;
        }
        Ok(())
    }
}

impl Serialize for Answer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct Position<'a> {
            cops: Names<'a>,
            robber: Name<'a>,
        }
        let (graph, capture) = (self.graph, self.capture.as_ref());
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("vertices", &graph.vertex_count())?;
        map.serialize_entry("edges", &graph.edge_count())?;
        match self.cops {
            Cops::Fewest => map.serialize_entry("cop_number", &capture.map(|capture| capture.cops))?,
            Cops::Exactly(cops) => {
                map.serialize_entry("cops", &cops)?;
                map.serialize_entry("cops_win", &capture.is_some())?;
            }
        }
        map.serialize_entry("capture_time", &capture.map(|capture| capture.time))?;
        map.serialize_entry("start", &capture.map(|capture| Names(graph, &capture.start)))?;
        if let Some(chase) = &self.chase {
            let position = |(cops, robber)| Position { cops: Names(graph, cops), robber: graph.name(robber) };
            map.serialize_entry("chase", &Vec::from_iter(chase.positions().map(position)))?;
        }
        map.serialize_entry("evidence", &Evidence::Computed)?;
        map.end()
    }
}

/// Vertices, as a list of their names.
pub struct Names<'a>(pub &'a Graph, pub &'a [Vertex]);

impl Serialize for Names<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.1.iter().map(|&v| self.0.name(v)))
    }
}
