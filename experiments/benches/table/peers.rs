//! The programs that we are timed against. `docs/performance.md` says what each must take and print.

use std::path::{self, PathBuf};
use std::process::Command;
use std::time::Duration;

use serde_json::Value;

use crate::Result;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Peer {
    Corners,
    Cops,
    MisereSolver,
    Ogsolve,
    Hackenbush,
    Cgsuite,
}

/// Where they are. Cargo runs a benchmark in its crate's folder, so give whole paths.
#[derive(clap::Args)]
pub struct Peers {
    /// The yardstick of Cutting Corners
    #[arg(long, value_name = "PROGRAM")]
    corners: Option<PathBuf>,
    /// The yardstick of Cops and Robbers
    #[arg(long, value_name = "PROGRAM")]
    cops: Option<PathBuf>,
    /// MisereSolver's compiled classes
    #[arg(long, value_name = "CLASSPATH")]
    misere_solver: Option<PathBuf>,
    /// ogsolve
    #[arg(long, value_name = "PROGRAM")]
    ogsolve: Option<PathBuf>,
    /// The yardstick of Hackenbush
    #[arg(long, value_name = "PROGRAM")]
    hackenbush: Option<PathBuf>,
    /// A program that finds a picture's canonical form with CGSuite's kernel
    #[arg(long, value_name = "PROGRAM")]
    cgsuite: Option<PathBuf>,
}

impl Peers {
    /// The start of the peer's command, if it was given.
    pub fn command(&self, peer: Peer) -> Result<Option<Command>> {
        let paths =
            [&self.corners, &self.cops, &self.misere_solver, &self.ogsolve, &self.hackenbush, &self.cgsuite];
        let Some(path) = paths[peer as usize].as_ref().map(path::absolute).transpose()? else {
            return Ok(None);
        };
        if peer != Peer::MisereSolver {
            return Ok(Some(Command::new(path)));
        }
        let mut java = Command::new("java");
        java.arg("-cp").arg(path).arg("org.cgsuite.core.misere.solver.CommandLineInterface");
        Ok(Some(java))
    }
}

impl Peer {
    pub fn name(self) -> &'static str {
        ["alpha-beta", "retrograde analysis", "MisereSolver", "ogsolve", "plain search", "CGSuite"]
            [self as usize]
    }

    /// When it is stopped. The plain search of Hackenbush would fill the memory.
    pub fn patience(self) -> Duration {
        Duration::from_secs(if self == Self::Hackenbush { 20 } else { 300 })
    }

    /// Whether it printed the answers that we gave. CGSuite writes forms in its own way, and is not compared.
    pub fn agrees(self, ours: &[Value], printed: &str) -> bool {
        let (first, words) = (&ours[0], Vec::from_iter(printed.split_whitespace()));
        let times = || words.iter().skip(2).step_by(3).map(|time| time.parse::<u64>().ok());
        match self {
            Self::Corners => first["outcome"] == printed.trim(),
            Self::Cops if first["graphs"].is_number() => first["cop_win"] == times().flatten().count(),
            Self::Cops => times().eq(ours.iter().map(|answer| answer["capture_time"].as_u64())),
            Self::MisereSolver => {
                let last = printed.lines().rfind(|line| line.starts_with("|Q|"));
                last == Some(&format!("|Q| = {}; |P| = {}", first["order"], first["p_positions"]))
            }
            Self::Ogsolve => match first["working"][1].as_str() {
                Some(line) => {
                    printed.contains(&(line.replace("  heap", "nimber of").replace(" has value", ":") + " "))
                }
                None => printed
                    .contains(&format!("length {} and pre-period {}\n", first["period"], first["preperiod"])),
            },
            Self::Hackenbush => {
                words
                    == [first["outcome"].as_str().unwrap_or_default(), first["value"].as_str().unwrap_or("-")]
            }
            Self::Cgsuite => true,
        }
    }
}
