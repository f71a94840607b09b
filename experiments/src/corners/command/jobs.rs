//! `lastmove corners split`, `work` and `merge`: a plan, its jobs and their results as files in a folder.
//!
//! `docs/clusters.md` has the recipes and defines the files.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Instant;

use lastmove_core::Budget;
use lastmove_core::corners::{Goal, Job, Move, Plan, PlanError, Solver, Stage};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::input::{self, Problem};
use crate::corners::sample::Sampling;
use crate::corners::words;
use crate::files::{self, Draft};
use crate::ledger::Evidence;
use crate::{Failure, Output};

const VERSION: u32 = 1;
/// None of these files comes near this size.
const MAX_BYTES: u64 = 1 << 16;

const PLAN: &str = "plan.json";
const PENDING: &str = "pending.txt";
const JOBS: &str = "jobs";
const RESULT: &str = "result";

/// The content of a result file.
#[derive(Debug, Serialize, Deserialize)]
struct Answer {
    #[serde(flatten)]
    job: Job,
    forced: bool,
    /// How many subtrees of the proof were certified.
    sampled: usize,
    positions: u64,
    seconds: f64,
}

/// The options of `corners split`.
#[derive(Debug, clap::Args)]
pub struct Split {
    #[command(flatten)]
    problem: Problem,
    /// Find the exact margin too
    #[arg(long)]
    margin: bool,
    /// Start each job this many moves further on; two more make about ten times the jobs
    #[arg(long, value_name = "MOVES", default_value_t = 4, allow_negative_numbers = true, value_parser = input::lines)]
    depth: usize,
    /// The folder for the jobs
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
}

impl Split {
    pub(super) fn run(&self, out: &mut Output) -> Result<(), Failure> {
        let goal = if self.margin { Goal::Margin } else { Goal::Outcome };
        let plan = Plan { game: self.problem.game()?, goal, depth: self.depth };
        let path = self.out.join(PLAN);
        if path.exists() {
            if read::<Plan>(&path)? != plan {
                return Err(Failure::Input(format!("{} holds another plan", self.out.display())));
            }
        } else if fs::read_dir(&self.out).is_ok_and(|mut entries| entries.next().is_some()) {
            return Err(Failure::Input(format!("{} is not empty, and holds no plan", self.out.display())));
        } else {
            plan.stage(&[]).map_err(Failure::input)?;
            fs::create_dir_all(&self.out).map_err(|error| Failure::file("make", &self.out, error))?;
            files::write(&path, text(&plan))?;
        }
        merge(&self.out, out).map(drop)
    }
}

/// The options of `corners work`.
#[derive(Debug, clap::Args)]
pub struct Work {
    /// A job file; the result goes beside it
    job: PathBuf,
    #[command(flatten)]
    sampling: Sampling,
}

impl Work {
    pub(super) fn run(&self, budget: &Budget, out: &mut Output) -> Result<(), Failure> {
        let (job, path) = (read::<Job>(&self.job)?, self.job.with_extension(RESULT));
        let answer = match read::<Answer>(&path) {
            Ok(done) if done.job == job && done.sampled >= self.sampling.subtrees() => done,
            _ => {
                let draft = Draft::begin(&path)?;
                let answer = self.answer(job, budget)?;
                draft.finish_with(text(&answer))?;
                answer
            }
        };
        let Answer { job: Job { game, lead }, forced, .. } = &answer;
        let (mover, can) = (game.position().to_move(), if *forced { "can" } else { "cannot" });
        out.answer(&answer, format_args!("{mover} {can} force a lead of {lead} in {}.", words::name(game)))
    }

    fn answer(&self, job: Job, budget: &Budget) -> Result<Answer, Failure> {
        let (solver, start) = (Solver::new(budget), Instant::now());
        let forced = solver.forces(&job.game, job.lead)?;
        let (positions, seconds) = (solver.steps(), start.elapsed().as_secs_f64());
        self.sampling.check(&solver, &job.game, job.bounds(forced), budget)?;
        Ok(Answer { job, forced, sampled: self.sampling.subtrees(), positions, seconds })
    }
}

/// The options of `corners merge`.
#[derive(Debug, clap::Args)]
pub struct Merge {
    /// The folder that `split` made
    folder: PathBuf,
}

impl Merge {
    pub(super) fn run(&self, out: &mut Output) -> Result<(), Failure> {
        out.outlive_reader();
        if merge(&self.folder, out)? { Ok(()) } else { Err(Failure::Unfinished) }
    }
}

/// Lists the jobs that are left and prints the verdict, if there is one. Says whether there is.
fn merge(folder: &Path, out: &mut Output) -> Result<bool, Failure> {
    let plan: Plan = read(&folder.join(PLAN))?;
    let (paths, answers) = results(&folder.join(JOBS), out)?;
    let facts: Vec<_> = answers.iter().map(|answer| (answer.job.clone(), answer.forced)).collect();
    let stage = plan.stage(&facts).map_err(|error| match error {
        PlanError::Foreign(index) => Failure::file("use", &paths[index], error),
        PlanError::Contradiction(index) => Failure::Refuted(format!("{}: {error}", paths[index].display())),
        PlanError::TooManyJobs => Failure::input(error),
    })?;

    let pending = folder.join(PENDING);
    match stage {
        Stage::Waiting(jobs) => {
            let names = jobs.iter().map(|job| issue(folder, job)).collect::<Result<String, _>>()?;
            files::write(&pending, names)?;
            let words = format!("Jobs to do, listed in {}: {}.", pending.display(), jobs.len());
            out.answer(&json!({ "outcome": null, "pending": jobs.len() }), words).map(|()| false)
        }
        Stage::Solved(value) => {
            files::write(&pending, "")?;
            let sampled: usize = answers.iter().map(|answer| answer.sampled).sum();
            let all_sampled = answers.iter().all(|answer| answer.sampled > 0);
            let evidence = if all_sampled { Evidence::Sampled } else { Evidence::Computed };
            let seconds: f64 = answers.iter().map(|answer| answer.seconds).sum();
            let positions = answers.iter().map(|answer| answer.positions).fold(0, u64::saturating_add);
            let json = json!({
                "outcome": value.outcome, "margin": value.margin, "pending": 0, "evidence": evidence,
                "results": answers.len(), "sampled": sampled, "positions": positions, "seconds": seconds,
            });
            out.answer(&json, format_args!("{}.", words::sentence(&plan.game, value)))?;
            let results = answers.len();
            out.remark(format_args!(
                "Evidence: {evidence}. Results: {results}, in {seconds:.1} s of search. Subtrees certified: {sampled}."
            ))
            .map(|()| true)
        }
    }
}

/// The result files that can be read, in order of name. The others count as missing.
fn results(jobs: &Path, out: &Output) -> Result<(Vec<PathBuf>, Vec<Answer>), Failure> {
    let list = || {
        fs::create_dir_all(jobs)?;
        fs::read_dir(jobs)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()
    };
    let mut paths = list().map_err(|error| Failure::file("read", jobs, error))?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == RESULT));
    paths.sort();
    let readable = |path: PathBuf| {
        let answer = read(&path).map_err(|why| out.warn(format_args!("lastmove: ignoring a result: {why}")));
        Some((path, answer.ok()?))
    };
    Ok(paths.into_iter().filter_map(readable).unzip())
}

/// Writes a job's file, unless it is there, and gives its line in the list of pending jobs.
fn issue(folder: &Path, job: &Job) -> Result<String, Failure> {
    let name =
        format!("{JOBS}/after-{}.lead{}.job", Move::join(job.game.after()).replace(',', "-"), job.lead);
    let path = folder.join(&name);
    if read::<Job>(&path).ok().as_ref() != Some(job) {
        files::write(&path, text(job))?;
    }
    Ok(name + "\n")
}

fn text(content: &impl Serialize) -> String {
    let mut json = json!(content);
    json["version"] = json!(VERSION);
    format!("{json}\n")
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<T, Failure> {
    let bad = |cause: &dyn std::fmt::Display| Failure::file("read", path, cause);
    if fs::metadata(path).is_ok_and(|file| file.len() > MAX_BYTES) {
        return Err(bad(&format_args!("a plan, a job or a result has at most {MAX_BYTES} bytes")));
    }
    let file = io::BufReader::new(files::open_text(path)?.take(MAX_BYTES));
    let json: serde_json::Value = serde_json::from_reader(file).map_err(|error| bad(&error))?;
    if json["version"] != VERSION {
        return Err(bad(&format_args!(
            "its version is {}, and this release reads {VERSION}",
            json["version"]
        )));
    }
    T::deserialize(json).map_err(|error| bad(&error))
}
