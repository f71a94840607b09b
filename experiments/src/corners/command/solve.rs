//! `lastmove corners solve`, `moves` and `count`.

use lastmove_core::Budget;
use lastmove_core::corners::{Game, Goal, Move, Solver, Value};
use serde_json::json;

use super::input::Problem;
use crate::corners::reference::Reference;
use crate::corners::sample::Sampling;
use crate::corners::words;
use crate::ledger::Evidence;
use crate::limits::SolverChoice;
use crate::proofs::CertificateOption;
use crate::{Failure, Output};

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
    pub(super) fn run(&self, budget: &Budget, out: &mut Output) -> Result<(), Failure> {
        let game = self.problem.game()?;
        let count = match self.solver {
            SolverChoice::Fast => Solver::new(budget).count(&game)?,
            SolverChoice::Reference => Reference::new(&game)?.within(budget, Reference::count)?,
        };
        let (name, verb) =
            (words::name(&game), if count == 1 { "sequence finishes" } else { "sequences finish" });
        out.answer(
            &json!({ "count": count, "evidence": Evidence::Computed }),
            format_args!("{count} move {verb} {name}."),
        )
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

    pub(super) fn run(&self, budget: &Budget, out: &mut Output) -> Result<(), Failure> {
        let (game, goal, choice) = self.question()?;
        let moves = match choice {
            SolverChoice::Fast => Solver::new(budget).moves(&game, goal)?,
            SolverChoice::Reference => Reference::new(&game)?.within(budget, move |it| it.moves(goal))?,
        };
        let entries: Vec<_> = moves.iter().map(|&(line, value)| Reply { line, value }).collect();
        out.data(&json!({ "moves": entries, "evidence": Evidence::Computed }))?;
        if moves.is_empty() {
            return out.remark(format_args!("No moves are left in {}.", words::name(&game)));
        }
        out.remark(format_args!("{}'s moves in {}:", game.position().to_move(), words::name(&game)))?;
        for (line, value) in moves {
            out.remark(format_args!("  {line:<6} {}", words::verdict(value)))?;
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
    pub(super) fn run(&self, budget: &Budget, out: &mut Output) -> Result<(), Failure> {
        let (game, goal, choice) = self.shared.question()?;
        let draft = self.certificate.begin()?;
        let solver = Solver::new(budget);
        let solution = match choice {
            SolverChoice::Fast => solver.solve(&game, goal)?,
            SolverChoice::Reference => Reference::new(&game)?.within(budget, move |it| it.solve(goal))?,
        };
        // Only the fast solver writes strategies, whichever solver found the value.
        draft.map_or(Ok(()), |draft| {
            draft.finish_by(|file| solver.certify(&game, solution.value.bounds(), file))
        })?;
        self.sampling.check(&solver, &game, solution.value.bounds(), budget)?;
        let sampled = self.sampling.subtrees();

        let mut json = json!(solution);
        json["evidence"] = json!(if sampled > 0 { Evidence::Sampled } else { Evidence::Computed });
        out.answer(&json, format_args!("{}.", words::sentence(&game, solution.value)))?;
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
        out.remark(self.certificate.credit(choice))
    }
}
