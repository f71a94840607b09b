//! The cuts of a red-blue picture.

use std::cmp::Ordering;

use rayon::prelude::*;

use super::Advice;
use super::revision::{Revision, Wanted};
use crate::hackenbush::blocks::Blocks;
use crate::hackenbush::picture::{vertex_count, without};
use crate::hackenbush::reduce::{Reducer, Top, with_stalks};
use crate::hackenbush::search::{Mask, RedBlue};
use crate::hackenbush::tally::Tally;
use crate::hackenbush::{Dyadic, Edge, Player, SolveError};
use crate::{Budget, Unknown};

/// A block with fewer edges is searched before another thread could wake.
const SHARED_EDGES: usize = 18;

/// Drops each cut that leaves its player less than another does.
pub(super) fn keep_best(edges: &[Edge], revisions: &mut Vec<Revision>) {
    let [left, right] = Player::BOTH.map(|player| {
        let own = revisions.iter().filter(move |it| player.cuts(edges[it.cut].colour));
        own.map(|it| &it.top.number)
    });
    let best = [left.max(), right.min()];
    let is_best = |it: &Revision| best[edges[it.cut].colour as usize] == Some(&it.top.number);
    let mut kept = Vec::from_iter(revisions.iter().map(is_best)).into_iter();
    revisions.retain(|_| kept.next() == Some(true));
}

/// One of `workers` shares of the wanted cuts among the first `count` edges, found with one table.
fn search_share<M: Mask>(
    (edges, count): (&[Edge], usize),
    wanted: Wanted,
    [worker, workers]: [usize; 2],
    budget: &Budget,
) -> Result<Vec<(usize, Dyadic)>, Unknown> {
    let (mut search, mut found) = (RedBlue::<M>::new(edges, budget, None), Vec::new());
    // The positions after one player's cuts have the most in common, so the players are parted first.
    let teams = workers.min(2);
    for player in Player::BOTH.into_iter().filter(|&player| player as usize % teams == worker % teams) {
        let own: Vec<_> = (0..count).filter(|&edge| player.cuts(edges[edge].colour)).collect();
        let share = own.into_iter().skip(worker / teams).step_by(workers / teams);
        found.extend(match wanted {
            Wanted::Best => search.best_cuts(share.collect(), player)?,
            Wanted::Every => {
                share.map(|cut| Ok((cut, search.value_after(cut)?))).collect::<Result<_, Unknown>>()?
            }
        });
    }
    Ok(found)
}

impl Reducer<'_> {
    pub(super) fn best_cuts(&mut self, edges: &[Edge], blocks: &Blocks) -> Result<[Advice; 2], SolveError> {
        if blocks.iter().all(|block| block.edges.len() == 1) {
            let mut advise = |player| self.best_cuts_of_forest(edges, blocks, player);
            return Ok([advise(Player::Left)?, advise(Player::Right)?]);
        }
        let best = self.revisions(edges, blocks, Wanted::Best)?;
        Ok(Player::BOTH.map(|player| {
            let own: Vec<_> = best.iter().filter(|it| player.cuts(edges[it.cut].colour)).collect();
            own.first().map_or(Advice::NoLegalCut, |first| Advice::Best {
                edges: own.iter().map(|it| it.cut).collect(),
                leaves: Dyadic::from(&first.top.number),
            })
        }))
    }

    /// At least the wanted cuts of a red-blue block, if it has only numbers on it and one search can take it.
    pub(super) fn own_red_blue_cuts(
        &self,
        edges: &[Edge],
        tops: &[Top],
        wanted: Wanted,
    ) -> Result<Option<Vec<Revision>>, Unknown> {
        let has_numbers = tops.iter().all(|top| top.small == Default::default());
        let Some(searched) = with_stalks(edges, tops).filter(|_| has_numbers) else { return Ok(None) };
        let search = if searched.len() <= u64::EDGES { search_share::<u64> } else { search_share::<u128> };
        let workers = if edges.len() < SHARED_EDGES {
            1
        } else {
            (self.budget.threads() & !1).clamp(1, edges.len() / 4 * 2)
        };
        let share = self.budget.clone().with_memory_limit(self.budget.memory() / workers);
        let work = |worker| search((&searched, edges.len()), wanted, [worker, workers], &share);
        let found = match workers {
            1 => work(0)?,
            _ => self
                .budget
                .install(|| (0..workers).into_par_iter().map(work).collect::<Result<Vec<_>, _>>())??
                .concat(),
        };
        Ok(Some(
            found
                .iter()
                .map(|(cut, after)| Revision { cut: *cut, top: Top::of_number(Tally::from(after)) })
                .collect(),
        ))
    }

    /// In a forest, every cut worth considering costs a power of 1/2, so the best are found in linear time.
    ///
    /// Such a cut drops none of the player's own edges. If it drops m of the opponent's, it costs 2^-m where
    /// it is. Each edge below scales that cost by the slope of its formula, which is a power of 1/2 between
    /// two integers.
    fn best_cuts_of_forest(
        &mut self,
        edges: &[Edge],
        blocks: &Blocks,
        player: Player,
    ) -> Result<Advice, SolveError> {
        let vertices = vertex_count(edges);
        let (mut tops, mut carries_own) = (vec![Top::default(); vertices], vec![false; vertices]);
        // For each block: the halvings of its slope, and those of its own cut's cost if that is a candidate.
        let mut halvings = Vec::with_capacity(blocks.iter().len());
        for block in blocks.iter() {
            let edge = edges[block.edges[0] as usize];
            let (root, far) = (block.root as usize, edge.other(block.root) as usize);
            let (above, is_own) = (&tops[far].number, player.cuts(edge.colour));
            // The top's worth to the player, rounded up. The player's cuts move it down from there.
            let ceiling = match player {
                _ if far == root => 0,
                Player::Left => above.floor() + i64::from(above.as_integer().is_none()),
                Player::Right => -above.floor(),
            };
            let is_candidate = is_own && (far == root || !carries_own[far]);
            let slope = if is_own { 1 - ceiling } else { ceiling }.max(0);
            halvings.push((slope, is_candidate.then_some(-ceiling)));
            carries_own[root] |= is_own || carries_own[far];
            self.reduce(edges, block, &mut tops)?;
        }
        let (mut below, mut most, mut best) = (vec![0; vertices], -1, Vec::new());
        for (block, (slope, cost)) in blocks.iter().zip(halvings).rev() {
            let (index, base) = (block.edges[0] as usize, below[block.root as usize]);
            let far = edges[index].other(block.root);
            if far != block.root {
                below[far as usize] = base + slope;
            }
            match cost.map(|cost| (base + cost, (base + cost).cmp(&most))) {
                Some((total, Ordering::Greater)) => (most, best) = (total, vec![index]),
                Some((_, Ordering::Equal)) => best.push(index),
                _ => {}
            }
        }
        best.sort_unstable();
        let Some(&first) = best.first() else { return Ok(Advice::NoLegalCut) };
        let leaves = Dyadic::from(&self.picture(&without(edges, first), Vec::new())?.number);
        Ok(Advice::Best { leaves, edges: best })
    }
}
