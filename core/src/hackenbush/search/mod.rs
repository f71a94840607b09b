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

/// A step is a position searched or a form made.
pub(super) type Meter<'a> = crate::meter::Meter<'a, 1024>;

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
