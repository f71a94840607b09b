//! `lastmove corners`.

use std::path::PathBuf;

use lastmove_core::Budget;
use lastmove_core::corners::{Game, Goal, Move, Solver, Value};
use serde_json::json;

use super::jobs::{Merge, Split, Work};
use super::play::Play;
use super::problem::{self, Problem, Start};
use super::reference::Reference;
use super::sample::Sampling;
use super::tree::{Node, Visit};
use super::{board, pictures, rules};
use crate::files::Draft;
use crate::ledger::Evidence;
use crate::limits::SolverChoice;
use crate::proofs::CertificateOption;
use crate::{Failure, Output};

/// The notebook draws positions down to this many lines.
const DEFAULT_DEPTH: usize = 4;

/// Sid Sackson's Cutting Corners
#[derive(Debug, clap::Subcommand)]
#[command(after_help = "Example:\n  lastmove corners solve --lines 6 --after a1NW")]
pub enum Command {
    /// Find who wins, and a best move
    #[command(after_help = "Examples:\n  lastmove corners solve --lines 6 --certificate six.cert\n  \
                            lastmove corners solve --lines 8 --no-rule1 --after a1SW --margin")]
    Solve(Solve),
    /// Find who wins after each legal move
    #[command(after_help = "Example:\n  lastmove corners moves --lines 6 --after a1NW --margin")]
    Moves(Moves),
    /// Count the move sequences that finish the game
    #[command(after_help = "Example:\n  lastmove corners count --lines 6")]
    Count(Count),
    /// Draw a position, with its score and its legal moves
    #[command(after_help = "Example:\n  lastmove corners show --after a1NW,a1NE --svg position.svg")]
    Show(Show),
    /// Draw the tree of moves, each position over its verdict
    #[command(after_help = "A tree holds at most 5000 positions.\n\nExamples:\n  \
                            lastmove corners explore --lines 4 --after a1NW --depth 2 --svg replies.svg\n  \
                            lastmove corners explore --lines 6 --pruned --svg search.svg")]
    Explore(Explore),
    /// Play against the solver, with hints and undo
    #[command(after_help = "Example:\n  lastmove corners play --lines 6 --as red")]
    Play(Play),
    /// Try simple rules of play against every opponent
    #[command(after_help = "Example:\n  lastmove corners rules --lines 10")]
    Rules {
        /// Try games of up to this many lines
        #[arg(long, value_name = "N", default_value_t = 10, allow_negative_numbers = true, value_parser = problem::lines)]
        lines: usize,
    },
    /// Turn a search into independent jobs
    #[command(after_help = "Example:\n  lastmove corners split --lines 16 --depth 4 --out sixteen")]
    Split(Split),
    /// Do one job, unless it is done
    #[command(
        after_help = "Example:\n  parallel -a sixteen/pending.txt lastmove corners work sixteen/{} --threads 1"
    )]
    Work(Work),
    /// Put the results together, or list the jobs that are still needed and exit with status 3
    #[command(after_help = "Example:\n  lastmove corners merge sixteen")]
    Merge(Merge),
}

impl Command {
    /// Runs it.
    pub fn run(&self, budget: &Budget, out: &mut Output) -> Result<(), Failure> {
        match self {
            Self::Solve(command) => command.run(budget, out),
            Self::Moves(command) => command.run(budget, out),
            Self::Count(command) => command.run(budget, out),
            Self::Show(command) => command.run(out),
            Self::Explore(command) => command.run(budget, out),
            Self::Play(command) => command.run(budget, out),
            Self::Rules { lines } => out.table(&rules::table(*lines, budget)?),
            Self::Split(command) => command.run(out),
            Self::Work(command) => command.run(budget, out),
            Self::Merge(command) => command.run(out),
        }
    }
}

/// The options of `corners count`, which the other solving commands share.
#[derive(Debug, clap::Args)]
pub struct Count {
    #[command(flatten)]
    problem: Problem,
    /// Which solver answers
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    solver: SolverChoice,
}

impl Count {
    fn run(&self, budget: &Budget, out: &mut Output) -> Result<(), Failure> {
        let game = self.problem.game()?;
        let count = match self.solver {
            SolverChoice::Fast => Solver::new(budget).count(&game)?,
            SolverChoice::Reference => Reference::new(&game)?.within(budget, Reference::count)?,
        };
        let (name, verb) =
            (problem::name(&game), if count == 1 { "sequence finishes" } else { "sequences finish" });
        out.answer(&json!({ "count": count }), format_args!("{count} move {verb} {name}."))
    }
}

/// The options of `corners moves`.
#[derive(Debug, clap::Args)]
pub struct Moves {
    #[command(flatten)]
    shared: Count,
    /// Find the exact margin too: Blue's regions less Red's
    #[arg(long)]
    margin: bool,
}

impl Moves {
    fn question(&self) -> Result<(Game, Goal, SolverChoice), Failure> {
        let goal = if self.margin { Goal::Margin } else { Goal::Outcome };
        Ok((self.shared.problem.game()?, goal, self.shared.solver))
    }

    fn run(&self, budget: &Budget, out: &mut Output) -> Result<(), Failure> {
        let (game, goal, choice) = self.question()?;
        let moves = match choice {
            SolverChoice::Fast => Solver::new(budget).moves(&game, goal)?,
            SolverChoice::Reference => Reference::new(&game)?.within(budget, move |it| it.moves(goal))?,
        };
        let entries: Vec<_> = moves.iter().map(|&(line, value)| Reply { line, value }).collect();
        out.data(&json!({ "moves": entries, "evidence": "computed" }))?;
        if moves.is_empty() {
            return out.remark(format_args!("No moves are left in {}.", problem::name(&game)));
        }
        out.remark(format_args!("{}'s moves in {}:", game.position().to_move(), problem::name(&game)))?;
        for (line, value) in moves {
            out.remark(format_args!("  {line:<6} {}", problem::verdict(value)))?;
        }
        out.remark(choice.credit())
    }
}

#[derive(serde::Serialize)]
struct Reply {
    #[serde(rename = "move")]
    line: Move,
    #[serde(flatten)]
    value: Value,
}

/// The options of `corners solve`.
#[derive(Debug, clap::Args)]
pub struct Solve {
    #[command(flatten)]
    shared: Moves,
    #[command(flatten)]
    certificate: CertificateOption,
    #[command(flatten)]
    sampling: Sampling,
}

impl Solve {
    fn run(&self, budget: &Budget, out: &mut Output) -> Result<(), Failure> {
        let (game, goal, choice) = self.shared.question()?;
        let draft = self.certificate.begin()?;
        let solver = Solver::new(budget);
        let solution = match choice {
            SolverChoice::Fast => solver.solve(&game, goal)?,
            SolverChoice::Reference => Reference::new(&game)?.within(budget, move |it| it.solve(goal))?,
        };
        // Only the fast solver writes strategies, whichever solver found the value.
        if let Some(mut draft) = draft {
            solver.certify(&game, solution.value.bounds(), &mut draft)?;
            draft.finish()?;
        }
        self.sampling.check(&solver, &game, solution.value.bounds(), budget)?;
        let sampled = self.sampling.subtrees();

        let mut json = json!(solution);
        json["evidence"] = json!(if sampled > 0 { Evidence::Sampled } else { Evidence::Computed });
        out.answer(&json, format_args!("{}.", problem::sentence(&game, solution.value)))?;
        let mover = game.position().to_move();
        let hopeless = goal == Goal::Outcome && solution.value.outcome.sign() == -mover.sign();
        out.remark(match solution.best_move {
            None => "The game is over.".into(),
            Some(line) if hopeless => format!("Every move of {mover}'s loses, such as {line}."),
            Some(line) => format!("A best move for {mover} is {line}."),
        })?;
        if sampled > 0 {
            out.remark(format_args!(
                "Sampled: the checker verified {sampled} random subtrees of each strategy."
            ))?;
        }
        out.remark(self.certificate.credit().as_deref().unwrap_or(choice.credit()))
    }
}

/// The options of `corners show`.
#[derive(Debug, clap::Args)]
pub struct Show {
    #[command(flatten)]
    start: Start,
    /// Write the picture to this file too
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

impl Show {
    fn run(&self, out: &mut Output) -> Result<(), Failure> {
        let game = self.start.game()?;
        if let Some(path) = &self.svg {
            crate::files::write(path, pictures::position(&game)?)?;
        }
        let (regions, legal) = (game.position().regions(), game.legal_moves());
        out.data(
            &json!({ "blue": regions.blue, "red": regions.red, "neutral": regions.neutral, "legal": legal }),
        )?;
        out.remark(board::text(&Reference::new(&game)?.position))?;
        out.remark(board::score(regions))?;
        if legal.is_empty() {
            return out.remark("The paper is full.");
        }
        out.remark(format_args!(
            "{} may play {}.",
            game.position().to_move(),
            Move::join(&legal).replace(',', ", ")
        ))
    }
}

/// The options of `corners explore`.
#[derive(Debug, clap::Args)]
pub struct Explore {
    #[command(flatten)]
    problem: Problem,
    /// Draw positions with up to this many lines [default: 4, or one more than --after has]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = problem::lines)]
    depth: Option<usize>,
    /// Follow only the moves that alpha-beta visits, and mark the others as pruned
    #[arg(long)]
    pruned: bool,
    /// Write the picture to this file, and print no outline
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

impl Explore {
    fn run(&self, budget: &Budget, out: &mut Output) -> Result<(), Failure> {
        let game = self.problem.game()?;
        let drawn = game.after().len();
        let depth = self.depth.unwrap_or(DEFAULT_DEPTH.max(drawn + 1));
        if depth < drawn {
            return Err(Failure::Input(format!(
                "--depth {depth} counts all lines, and --after already has {drawn}"
            )));
        }
        let draft = self.svg.as_deref().map(Draft::begin).transpose()?;
        let tree = Node::grow(&game, depth, if self.pruned { Visit::AlphaBeta } else { Visit::All }, budget)?;
        if let Some(draft) = draft {
            draft.finish_with(pictures::tree(&tree)?)?;
        }

        let nodes = tree.preorder();
        for Node { game, outcome, .. } in &nodes {
            out.data(&json!({ "after": game.after(), "outcome": outcome, "pruned": outcome.is_none() }))?;
            if self.svg.is_none() {
                let line = game.after().last().map_or("start".into(), Move::to_string);
                let verdict = outcome.map_or("pruned".into(), |outcome| outcome.to_string());
                out.remark(format_args!(
                    "{:indent$}{line} {verdict}",
                    "",
                    indent = 2 * (game.after().len() - drawn)
                ))?;
            }
        }
        let Some(path) = &self.svg else { return Ok(()) };
        out.remark(format_args!("{}. Positions drawn in {}: {}.", tree.title(), path.display(), nodes.len()))
    }
}
