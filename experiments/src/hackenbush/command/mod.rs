//! `lastmove hackenbush`.

mod eval;
mod explain;
mod input;
mod solve;

use std::path::PathBuf;

use lastmove_core::Budget;
use lastmove_core::hackenbush::Value;
use serde_json::{Value as Json, json};

pub use self::eval::Eval;
pub use self::solve::Solve;
use super::pictures;
use crate::files::Draft;
use crate::{Failure, Output};

/// Hackenbush: red-blue, green and red-blue-green
#[derive(Debug, clap::Subcommand)]
#[command(after_help = "Example:\n  lastmove hackenbush solve BRR+RB --moves")]
pub enum Command {
    /// Find a picture's value, who wins, and what to cut
    #[command(
        after_help = "A file has an edge a line, as in \"0 1 B\": two vertices, and B, R, G or the colour's \
                            word.\n\nExamples:\n  lastmove hackenbush solve BRR+RB --moves --svg stalks.svg\n  \
                            lastmove hackenbush solve picture.csv --ground floor --certificate picture.cert"
    )]
    Solve(Solve),
    /// Work out a form in braces, a sum or a comparison
    #[command(after_help = "Examples:\n  lastmove hackenbush eval '{1/4|1}'\n  \
                            lastmove hackenbush eval '{0|*} + *2 > 0'")]
    Eval(Eval),
}

impl Command {
    /// Runs it.
    pub fn run(&self, budget: &Budget, out: &mut Output) -> Result<(), Failure> {
        match self {
            Self::Solve(command) => command.run(budget, out),
            Self::Eval(command) => command.run(budget, out),
        }
    }
}

/// The further ways in which both commands can show a value.
#[derive(Debug, clap::Args)]
struct Showing {
    /// List the value's subgames under names, which stays short where braces do not
    #[arg(long)]
    subgames: bool,
    /// Draw the number tree, with the path to the value, in this file
    #[arg(long, value_name = "FILE")]
    number_tree: Option<PathBuf>,
}

impl Showing {
    fn is_asked(&self) -> bool {
        self.subgames || self.number_tree.is_some()
    }

    /// Starts the number tree's file. Call this before the search.
    fn begin(&self) -> Result<Option<Draft>, Failure> {
        Draft::begin_if(&self.number_tree)
    }

    /// Finishes the number tree, and adds the subgames or an offer of them to the answer.
    fn add(&self, value: &Value, tree: Option<Draft>, answer: &mut Answer) -> Result<(), Failure> {
        if let Some(draft) = tree {
            draft.finish_with(pictures::number_tree(value)?)?;
        }
        if self.subgames {
            let table = value.named_subgames();
            answer.lines.extend(table.iter().map(|(name, form)| format!("  {name} = {form}")));
            answer.lines.extend(table.last().map(|(name, _)| format!("The value is {name}.")));
            answer.json["subgames"] = table.into_iter().map(|(name, form)| (name, json!(form))).collect();
        } else if answer.json["value"].is_null() {
            answer.lines.push("--subgames lists it, with a name for each subgame.".into());
        }
        Ok(())
    }
}

/// An answer in both its forms. It serialises as its JSON.
#[derive(serde::Serialize)]
struct Answer<'a> {
    #[serde(flatten)]
    json: Json,
    #[serde(skip)]
    lines: Vec<String>,
    #[serde(flatten)]
    explained: Option<explain::Rows<'a>>,
}

impl Answer<'_> {
    fn new(json: Json, line: String) -> Self {
        Self { json, lines: vec![line], explained: None }
    }

    fn print(self, out: &mut Output) -> Result<(), Failure> {
        if out.is_json() {
            return out.data(&self);
        }
        let explained = self.explained.iter().flat_map(explain::Rows::lines);
        self.lines.into_iter().chain(explained).try_for_each(|line| out.remark(line))
    }
}
