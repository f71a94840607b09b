//! `heaps solve` and `heaps genus`.

use lastmove_core::Budget;
use lastmove_core::heaps::{Code, MAX_SEARCHED_HEAP, Outcome, Play, Solver};
use serde_json::json;

use super::{CODE, tokens};
use crate::heaps::{explain, reference, words};
use crate::ledger::Evidence;
use crate::limits::SolverChoice;
use crate::{Failure, Output};

/// A game and a sum of heaps.
#[derive(Debug, clap::Args)]
struct Position {
    #[arg(help = CODE)]
    code: Code,
    /// The sizes of the heaps, such as 1 4 10^18
    #[arg(value_name = "HEAP", allow_negative_numbers = true)]
    heaps: Vec<String>,
}

impl Position {
    fn heaps(&self) -> Result<Vec<u64>, Failure> {
        let mut heaps = Vec::new();
        for text in &self.heaps {
            let groups: Vec<_> = text.split(',').collect();
            if groups.len() > 1 && groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3) {
                return Err(Failure::Input(format!(
                    "{text} could be one heap or several: leave out the commas, or put spaces for them"
                )));
            }
            // Only a sum has a plus between two numbers: in 1e+6 it belongs to the exponent.
            for size in text.replace("e+", "e").split([',', '+', ' ']).filter(|size| !size.is_empty()) {
                heaps.push(
                    tokens(size).map_err(|why| Failure::Input(format!("heap {}: {why}", heaps.len() + 1)))?,
                );
            }
        }
        Ok(heaps)
    }
}

/// The options of `heaps solve`.
#[derive(Debug, clap::Args)]
pub struct Solve {
    #[command(flatten)]
    position: Position,
    /// Let the player who cannot move win
    #[arg(long, alias = "misère")]
    misere: bool,
    /// Show the working: each heap's value or element, their sum or product, and the verdict
    #[arg(long)]
    explain: bool,
    /// Which solver answers
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    solver: SolverChoice,
}

impl Solve {
    pub(super) fn run(&self, budget: &Budget, out: &mut Output) -> Result<(), Failure> {
        let (code, heaps) = (&self.position.code, self.position.heaps()?);
        let (play, convention) =
            if self.misere { (Play::Misere, "misère") } else { (Play::Normal, "normal") };
        let (outcome, after, working) = match self.solver {
            SolverChoice::Reference if self.explain => {
                return Err(Failure::input(
                    "--explain needs the fast solver: the reference solver only searches",
                ));
            }
            SolverChoice::Reference => {
                let (outcome, after) = reference::solve(code, &heaps, play, budget)?;
                (outcome, after, None)
            }
            SolverChoice::Fast => {
                let solution = Solver::new(budget).solve(code, &heaps, play)?;
                let working = self.explain.then(|| explain::working(&solution, &heaps).join("\n"));
                (solution.outcome, solution.winning_move.map(|winning| winning.apply(&heaps)), working)
            }
        };

        let mut json =
            json!({ "outcome": outcome.to_string(), "winning_move": after, "evidence": Evidence::Computed });
        if let Some(working) = working {
            json["working"] = json!(working.lines().collect::<Vec<_>>());
            out.remark(format_args!("{working}\n"))?;
        }
        let fate = if outcome == Outcome::N { "wins" } else { "loses" };
        let position = words::position(&heaps);
        out.answer(
            &json,
            format_args!(
                "In {code} under {convention} play, the player to move {fate} with {position} ({outcome})."
            ),
        )?;
        match after {
            Some(after) => out.remark(format_args!("A winning move leaves {}.", words::position(&after)))?,
            None if outcome == Outcome::N => {
                out.remark("There is no move, so that player has already won.")?
            }
            None => {}
        }
        out.remark(self.solver.credit())
    }
}

/// The options of `heaps genus`.
#[derive(Debug, clap::Args)]
#[command(mut_arg("heaps", |heaps| heaps.required(true)))]
pub struct Genus {
    #[command(flatten)]
    position: Position,
}

impl Genus {
    pub(super) fn run(&self, budget: &Budget, out: &mut Output) -> Result<(), Failure> {
        let (code, heaps) = (&self.position.code, self.position.heaps()?);
        if let Some(heap) = heaps.iter().find(|&&heap| heap > MAX_SEARCHED_HEAP) {
            return Err(Failure::Input(format!(
                "a genus is found by search, for heaps up to {MAX_SEARCHED_HEAP}, and not {heap}"
            )));
        }
        let genus = Solver::new(budget).genus(code, &heaps)?;
        let json = json!({
            "genus": genus.to_string(), "grundy": genus.grundy(), "exponents": genus.exponents(), "evidence": Evidence::Computed,
        });
        out.answer(&json, format_args!("In {code}, the genus of {} is {genus}.", words::position(&heaps)))?;
        out.remark(SolverChoice::Fast.credit())
    }
}
