//! The command line, and how a run starts and ends.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;
use lastmove_core::Budget;
use serde_json::json;

use crate::audit::Audit;
use crate::limits::Limits;
use crate::reproduce::Reproduce;
use crate::{Failure, Output, STUDIES, files, proofs, watch};

const AFTER_HELP: &str = "\
Examples:
  lastmove corners solve --lines 6
  lastmove reproduce --check

Exit status:
  0    answered, verified, or in agreement
  1    a certificate is rejected, a claim is not reproduced, or the solvers disagree
  2    bad usage or input
  3    out of time or memory: the answer is unknown
  130  interrupted";

/// Solves combinatorial games, proves its answers and reproduces published claims
#[derive(Debug, Parser)]
#[command(name = "lastmove", version, after_help = AFTER_HELP)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    common: Common,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Sid Sackson's Cutting Corners
    #[command(subcommand)]
    Corners(crate::corners::command::Command),
    /// Cops and Robbers on graphs
    #[command(subcommand)]
    Cops(crate::cops::command::Command),
    /// Octal games on heaps, under normal and misère play
    #[command(subcommand)]
    Heaps(crate::heaps::command::Command),
    /// Hackenbush: red-blue, green and red-blue-green
    #[command(subcommand)]
    Hackenbush(crate::hackenbush::command::Command),
    /// Check a certificate of any game, and print what it proves
    #[command(after_help = "Example:\n  lastmove check paper-results/corners/certificates/6-lines.cert")]
    Check {
        /// The file, or - for standard input
        certificate: PathBuf,
    },
    Reproduce(Reproduce),
    Audit(Audit),
    /// Print the script that completes commands in a shell
    #[command(after_help = "Example:\n  source <(lastmove completions bash)")]
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: Shell,
    },
}

#[derive(Debug, Args)]
#[group(skip)]
struct Common {
    /// Print one JSON object a line
    #[arg(long, global = true, display_order = 100)]
    json: bool,
    #[command(flatten)]
    limits: Limits,
}

/// The whole of the `lastmove` binary.
pub fn main() -> ExitCode {
    let Cli { command, common } = Cli::parse();
    common.run(|budget, out| match command {
        Command::Corners(command) => command.run(budget, out),
        Command::Cops(command) => command.run(budget, out),
        Command::Heaps(command) => command.run(budget, out),
        Command::Hackenbush(command) => command.run(budget, out),
        Command::Check { certificate } => check(&certificate, budget, out),
        Command::Reproduce(reproduce) => reproduce.run(budget, out),
        Command::Audit(audit) => audit.run(STUDIES, budget, out),
        Command::Completions { shell } => completions(shell, out),
    })
}

/// The whole of an experiment's binary, which takes only `--json` and the limits.
pub fn experiment(
    name: &'static str,
    about: &'static str,
    job: impl FnOnce(&Budget, &mut Output) -> Result<(), Failure>,
) -> ExitCode {
    let command = Common::augment_args(clap::Command::new(name)).about(about);
    let command = command.version(env!("CARGO_PKG_VERSION")).after_help(format!("Example:\n  {name} --json"));
    Common::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit()).run(job)
}

impl Common {
    fn run(&self, job: impl FnOnce(&Budget, &mut Output) -> Result<(), Failure>) -> ExitCode {
        let budget = self.limits.budget();
        watch::stop_on_interrupt(budget.clone());
        watch::guard_memory(budget.clone());
        let mut out = Output::new(self.json, &budget);
        let result = job(&budget, &mut out);
        if let Err(Failure::Unknown(why)) = &result {
            // The failure that matters is already in hand.
            let _ = out.data(&json!({ "unknown": why.to_string() }));
        }
        match result.and(out.flush()) {
            Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
            Err(failure) => {
                out.warn(format_args!("lastmove: {failure}"));
                failure.exit_status().into()
            }
        }
    }
}

fn completions(shell: Shell, out: &mut Output) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "lastmove", &mut script);
    out.line(String::from_utf8_lossy(&script).trim_end())
}

fn check(path: &Path, budget: &Budget, out: &mut Output) -> Result<(), Failure> {
    out.outlive_reader();
    match proofs::check(files::open(path)?, path, budget) {
        Ok(claim) => out.answer(
            &json!({ "verified": true, "claim": claim.to_string() }),
            format_args!("Verified: {claim}."),
        ),
        Err(Failure::Refuted(reason)) => {
            out.data(&json!({ "verified": false, "reason": reason }))?;
            Err(Failure::Refuted(reason))
        }
        Err(other) => Err(other),
    }
}
