//! One search as many independent jobs, and the verdict that their answers add up to.
//!
//! An answer is a fact about one position, whoever found it and in whatever order. The verdict is
//! alpha-beta over the top of the tree with those facts as its leaves, and wherever that lacks a fact,
//! a job asks for it. Guesses choose which jobs to ask for, and never enter the verdict.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::range::Range;
use super::search::{Search, Shared};
use super::value::within_reason;
use super::{Bounds, Game, Goal, Move, Value};
use crate::Budget;

/// A [`Plan`] is refused if it would ask for this many jobs at once, or if one branch suggests that it would.
pub const MAX_JOBS: usize = 100_000;

/// A game to solve in pieces.
///
/// ```
/// use lastmove_core::Budget;
/// use lastmove_core::corners::{Game, Goal, Outcome, Plan, Solver, Stage};
///
/// let plan = Plan { game: Game::new(8, true, &[])?, goal: Goal::Outcome, depth: 3 };
/// let (solver, mut answers) = (Solver::new(&Budget::default()), Vec::new());
/// while let Stage::Waiting(jobs) = plan.stage(&answers)? {
///     for job in jobs {
///         let forced = solver.forces(&job.game, job.lead)?;
///         answers.push((job, forced));
///     }
/// }
/// assert!(matches!(plan.stage(&answers)?, Stage::Solved(value) if value.outcome == Outcome::Red));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// The whole game.
    pub game: Game,
    /// What to find out about it.
    pub goal: Goal,
    /// How many moves further on each job starts.
    pub depth: usize,
}

/// The question whether the player to move can force a lead, for [`super::Solver::forces`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    /// The position, and the length of the game.
    pub game: Game,
    /// The mover's regions less the opponent's.
    pub lead: i32,
}

impl Job {
    /// What the answer says of the margin.
    pub fn bounds(&self, forced: bool) -> Bounds {
        let (mover, lead) = (self.game.position().to_move(), within_reason(self.lead));
        if forced { Bounds::of_lead(mover, lead) } else { Bounds::of_lead(mover.other(), 1 - lead) }
    }
}

/// How far the answers take a plan.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// They establish this value.
    Solved(Value),
    /// These jobs come next. There is at least one.
    Waiting(Vec<Job>),
}

/// Why the answers cannot be put together.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlanError {
    /// The answer at this index is about another game.
    #[error("it answers a job of another game")]
    Foreign(usize),
    /// The answer at this index and an earlier one cannot both be true.
    #[error("it contradicts another answer about the same position")]
    Contradiction(usize),
    /// The plan is too deep.
    #[error("that would take about {MAX_JOBS} jobs or more; choose a smaller depth")]
    TooManyJobs,
}

impl Plan {
    /// The value, if these answers to jobs establish it, or else the jobs to do next.
    pub fn stage(&self, answers: &[(Job, bool)]) -> Result<Stage, PlanError> {
        let shared = Shared::new(&Budget::default().with_memory_limit(0));
        let mut merge = Merge {
            search: Search::new(&shared, self.game.lines()),
            frontier: self.game.after().len().saturating_add(self.depth).min(self.game.lines()),
            facts: BTreeMap::new(),
            jobs: Vec::new(),
        };
        for (index, (Job { game, lead }, forced)) in answers.iter().enumerate() {
            let same_rules = (game.lines(), game.rule1()) == (self.game.lines(), self.game.rule1());
            if !same_rules || !game.after().starts_with(self.game.after()) {
                return Err(PlanError::Foreign(index));
            }
            let (range, lead) = (merge.facts.entry(game.after()).or_insert(Range::ANY), within_reason(*lead));
            if range.forces(lead) == Some(!forced) {
                return Err(PlanError::Contradiction(index));
            }
            range.note(lead, *forced);
        }

        // Facts first: they may have been asked for under other guesses than today's.
        let (mut range, guess) = (Range::of(self.goal), merge.search.likely_lead(self.game.position()));
        let asked = answers.iter().map(|(job, _)| match job.game.position().to_move() {
            mover if mover == self.game.position().to_move() => within_reason(job.lead),
            _ => 1 - within_reason(job.lead),
        });
        for lead in asked.collect::<BTreeSet<_>>() {
            if let (None, Some(forced)) = (range.forces(lead), merge.known(&self.game, lead)) {
                range.note(lead, forced);
            }
        }
        let Some(lead) = range.next_question(guess) else {
            return Ok(Stage::Solved(range.value(&self.game, self.goal)));
        };
        merge.ask(&self.game, lead, lead <= guess, 1)?;
        Ok(Stage::Waiting(merge.jobs))
    }
}

struct Merge<'a> {
    search: Search<'a>,
    /// The number of lines in a job's position.
    frontier: usize,
    /// What is known of the mover's lead after each list of moves.
    facts: BTreeMap<&'a [Move], Range>,
    jobs: Vec<Job>,
}

impl Merge<'_> {
    /// Whether the player to move forces `lead`, if the facts decide it.
    fn known(&self, game: &Game, lead: i32) -> Option<bool> {
        let (moves, range) = self.facts.range(game.after()..).next()?;
        if *moves == game.after() && range.forces(lead).is_some() {
            return range.forces(lead);
        }
        if !moves.starts_with(game.after()) || game.lines_left() == 0 {
            return None;
        }
        let mut all_refuted = true;
        for (_, child) in game.children().filter(|&(line, _)| game.position().needs(line)) {
            match self.known(&child, 1 - lead) {
                Some(false) => return Some(true),
                Some(true) => {}
                None => all_refuted = false,
            }
        }
        all_refuted.then_some(false)
    }

    /// Adds the jobs that would decide an open question, if the guess at its answer is right.
    /// `breadth` is how many such questions there would be, were all branches like the one that led here.
    fn ask(&mut self, game: &Game, lead: i32, likely: bool, breadth: usize) -> Result<(), PlanError> {
        if self.jobs.len().max(breadth) >= MAX_JOBS {
            return Err(PlanError::TooManyJobs);
        }
        if game.after().len() >= self.frontier {
            self.jobs.push(Job { game: game.clone(), lead });
            return Ok(());
        }
        let ranked = self.search.ranked(game.position(), lead).children;
        let children = ranked.iter().map(|&(line, _)| game.play(line).expect("ranked moves are legal"));
        let open: Vec<_> = children.filter(|child| self.known(child, 1 - lead).is_none()).collect();
        // The more guesses have failed, the more are tried at once, so that the rounds stay few.
        let tries = if likely { (ranked.len() - open.len()).max(1) } else { open.len() };
        open.iter().take(tries).try_for_each(|child| self.ask(child, 1 - lead, !likely, breadth * tries))
    }
}
