//! The searches, for blocks that no formula settles. A position is the mask of its standing edges.

mod board;
mod duel;
mod jungle;
mod ordering;
mod red_blue;

use std::collections::HashMap;

pub(super) use self::board::{Board, Mask, edges_of};
pub(super) use self::duel::Duel;
pub(super) use self::jungle::Jungle;
pub(super) use self::red_blue::{Fact, RedBlue, Rule};
use crate::{Budget, Unknown};

/// Counts steps, and looks at the budget once in a while.
pub(super) struct Meter<'a> {
    budget: &'a Budget,
    unreported: u64,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        Self { budget, unreported: 0 }
    }

    /// Returns whether it looked, so that the caller can weigh its tables just as seldom.
    #[inline]
    pub fn step(&mut self) -> Result<bool, Unknown> {
        self.unreported += 1;
        if self.unreported < 1024 {
            return Ok(false);
        }
        self.budget.progress().advance(std::mem::take(&mut self.unreported));
        self.budget.check().map(|()| true)
    }

    pub fn memory(&self) -> usize {
        self.budget.memory()
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.budget.progress().advance(self.unreported);
    }
}

/// The bytes in a map's own table.
pub(super) fn map_bytes<K, V, S>(map: &HashMap<K, V, S>) -> usize {
    map.capacity() * 8 / 7 * (size_of::<(K, V)>() + 1)
}

/// Keeps a table of positions within `limit` bytes, even while it doubles, by forgetting the smaller half
/// of them when it is nearly full. They are the quickest to search again.
fn make_room<M: Mask, V>(table: &mut rustc_hash::FxHashMap<M, V>, limit: usize) {
    if 3 * map_bytes(table) > limit && table.len() + 4096 > table.capacity() {
        let sizes: usize = table.keys().map(|key| key.count_ones() as usize).sum();
        let mean = (sizes / table.len().max(1)) as u32;
        // Refilling, unlike removal in place, leaves no tombstones that would force the table to grow.
        let kept: Vec<_> = table.drain().filter(|(key, _)| key.count_ones() > mean).collect();
        let room = table.capacity() / 2;
        table.extend(kept.into_iter().take(room));
    }
}
