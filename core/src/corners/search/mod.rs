//! Alpha-beta with a null window: can the player to move force a given lead?
//!
//! A position is won if some move leaves one where the opponent cannot force `1 - lead`. Every
//! answer is exact. Guesses, about who is winning and which move is best, decide only the order of
//! the work.
//!
//! Far from the end, this file takes one position at a time, and shares its moves among the
//! threads. `endgame` does the last few lines, 64 positions at a time.

mod endgame;
mod ordering;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::batch::{Batch, Sweeper};
use super::table::{Key, Table};
use super::{Move, Position};
use crate::{Budget, Unknown};

/// With this many lines left or fewer, a position's moves are searched in batches, on one thread.
const BATCHED_LINES: usize = 6;
/// With fewer lines left, looking a position up would cost too large a share of searching it.
const REMEMBERED_LINES: usize = 4;
/// How many moves of a player who is expected to win get a search of their own before the rest share one.
const FAVOURITES: usize = 3;

/// A guess at whether the player to move will force the lead.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Expect {
    /// Probably with the first move tried.
    Win,
    /// Probably with none, so all must be searched.
    Loss,
}

/// Why a search stopped without an answer.
#[derive(Clone, Copy)]
enum Halt {
    Unknown(Unknown),
    /// Another thread has settled a position nearer the root.
    Needless,
}

/// A position whose moves are shared among threads, and whether one of them has already won it.
struct Fork<'a> {
    won: AtomicBool,
    parent: Option<&'a Fork<'a>>,
}

/// What all searches of one solver share.
pub(super) struct Shared {
    pub budget: Budget,
    pub table: Table,
    pub nodes: AtomicU64,
}

/// One thread's search of a game that ends at `end` lines.
pub(super) struct Search<'a> {
    shared: &'a Shared,
    end: usize,
    fork: Option<&'a Fork<'a>>,
    pub sweeper: Sweeper,
    /// Positions made and not yet reported.
    nodes: u64,
}

impl<'a> Search<'a> {
    pub fn new(shared: &'a Shared, end: usize) -> Self {
        Self { shared, end, fork: None, sweeper: Sweeper::new(shared.budget.instructions().level), nodes: 0 }
    }

    /// Can the player to move force a lead of `lead` regions or more?
    pub fn forces(&mut self, position: &Position, lead: i32, expect: Expect) -> Result<bool, Unknown> {
        self.search(position, lead, expect).map_err(|halt| match halt {
            Halt::Unknown(why) => why,
            Halt::Needless => unreachable!("only a search below a fork can be needless"),
        })
    }

    /// The first move that forces `lead`, in an order that depends on nothing but the problem.
    pub fn forcing_move(
        &mut self,
        position: &Position,
        lead: i32,
    ) -> Result<Option<(Move, Position)>, Unknown> {
        for (line, child) in self.ranked(position, lead, Expect::Win) {
            if !self.forces(&child, 1 - lead, Expect::Loss)? {
                return Ok(Some((line, child)));
            }
        }
        Ok(None)
    }

    fn search(&mut self, position: &Position, lead: i32, expect: Expect) -> Result<bool, Halt> {
        self.check()?;
        let left = self.end - position.lines();
        if left < REMEMBERED_LINES {
            return Ok(self.winners(&Batch::of(position), 1, lead, expect)? != 0);
        }
        let key = Key::new(position, left);
        if let Some(forced) = self.shared.table.forces(&key, lead) {
            return Ok(forced);
        }
        let forced = self.expand(position, lead, expect)?;
        self.shared.table.record(key, lead, forced);
        Ok(forced)
    }

    fn expand(&mut self, position: &Position, lead: i32, expect: Expect) -> Result<bool, Halt> {
        let left = self.end - position.lines();
        let children = self.ranked(position, lead, expect);
        let known_loss =
            |child| self.shared.table.forces(&Key::new(child, left - 1), 1 - lead) == Some(false);
        if left > REMEMBERED_LINES && children.iter().any(|(_, child)| known_loss(child)) {
            return Ok(true);
        }

        let favourites = if expect == Expect::Win { FAVOURITES.min(children.len()) } else { 0 };
        for (_, child) in &children[..favourites] {
            if !self.search(child, 1 - lead, Expect::Loss)? {
                return Ok(true);
            }
        }
        if left <= BATCHED_LINES {
            return Ok(self.winners_by_any_move(&Batch::of(position), 1, lead)? != 0);
        }

        // The threads take the other moves from one queue, best first.
        let fork = Fork { won: AtomicBool::new(false), parent: self.fork };
        let (shared, end) = (self.shared, self.end);
        let halted = children[favourites..].iter().par_bridge().try_for_each(|(_, child)| {
            let mut search = Search::new(shared, end);
            search.fork = Some(&fork);
            if search.search(child, 1 - lead, Expect::Win)? {
                return Ok(());
            }
            fork.won.store(true, Relaxed);
            Err(Halt::Needless)
        });
        if fork.won.into_inner() { Ok(true) } else { halted.map(|()| false) }
    }

    fn check(&mut self) -> Result<(), Halt> {
        self.report();
        if std::iter::successors(self.fork, |fork| fork.parent).any(|fork| fork.won.load(Relaxed)) {
            return Err(Halt::Needless);
        }
        self.shared.budget.check().map_err(Halt::Unknown)
    }

    fn report(&mut self) {
        let nodes = std::mem::take(&mut self.nodes);
        self.shared.nodes.fetch_add(nodes, Relaxed);
        self.shared.budget.progress().advance(nodes);
    }
}

impl Drop for Search<'_> {
    fn drop(&mut self) {
        self.report();
    }
}
