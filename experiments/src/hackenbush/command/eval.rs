//! `lastmove hackenbush eval`.

use std::path::Path;

use lastmove_core::Budget;
use lastmove_core::hackenbush::{Evaluation, Expression, Outcome, Solver};
use serde_json::json;

use super::{Answer, Showing, input};
use crate::ledger::Evidence;
use crate::{Failure, Output};

/// The options of `hackenbush eval`.
#[derive(Debug, clap::Args)]
pub struct Eval {
    /// Games such as 3/4, *2, ^, 1v* and {0,*|0}, joined by + and -, and perhaps one of < <= = != >= > ||;
    /// or - for standard input
    #[arg(allow_hyphen_values = true)]
    expression: String,
    #[command(flatten)]
    showing: Showing,
}

impl Eval {
    pub(super) fn run(&self, budget: &Budget, out: &mut Output) -> Result<(), Failure> {
        let text =
            if self.expression == "-" { &input::text(Path::new("-"), budget)? } else { &self.expression };
        let expression: Expression = text.parse().map_err(Failure::input)?;
        let tree = self.showing.begin()?;
        match Solver::new(budget).evaluate(&expression)? {
            Evaluation::Value(value) => {
                let json = json!({ "value": value.text(), "outcome": value.outcome().to_string(), "evidence": Evidence::Computed });
                let mut answer = Answer::new(json, value.to_string());
                self.showing.add(&value, tree, &mut answer)?;
                answer.print(out)
            }
            Evaluation::Comparison { .. } if self.showing.is_asked() => {
                Err(Failure::input("--subgames and --number-tree show a value, and a comparison has none"))
            }
            Evaluation::Comparison { holds, difference } => {
                let (relation, words) = match difference {
                    Outcome::Left => (">", "greater than"),
                    Outcome::Right => ("<", "less than"),
                    Outcome::Previous => ("=", "equal to"),
                    Outcome::Next => ("||", "confused with"),
                };
                let verdict = if holds { "True" } else { "False" };
                out.answer(
                    &json!({ "holds": holds, "relation": relation, "evidence": Evidence::Computed }),
                    format_args!("{verdict}: the first game is {words} the second."),
                )
            }
        }
    }
}
