//! The best cuts of a red-blue picture.

use std::cmp::Ordering;

use super::Advice;
use crate::hackenbush::blocks::Blocks;
use crate::hackenbush::picture::{vertex_count, without};
use crate::hackenbush::reduce::{Reducer, Top, with_stalks};
use crate::hackenbush::search::{Mask, RedBlue};
use crate::hackenbush::tally::Tally;
use crate::hackenbush::{Colour, Dyadic, Edge, Outcome, Player, SolveError};
use crate::{Budget, Unknown};

/// Equally good cuts in one block.
struct Finalist {
    player: Player,
    cuts: Vec<usize>,
    /// The block's place in the order of reduction and its value after the cut, if a search has found that.
    block: Option<(usize, Tally)>,
}

/// A player, their best cuts, and the value after them.
type Best = (Player, (Vec<usize>, Dyadic));

/// Both players' best cuts among the first `count` edges, found with one table.
fn best_of<M: Mask>(edges: &[Edge], count: usize, budget: &Budget) -> Result<Vec<Best>, Unknown> {
    let (mut search, mut found) = (RedBlue::<M>::new(edges, budget, None), Vec::new());
    for player in Player::BOTH {
        found.extend(search.best_cuts(count, player)?.map(|best| (player, best)));
    }
    Ok(found)
}

impl Reducer<'_> {
    pub(super) fn best_cuts(&mut self, edges: &[Edge], blocks: &Blocks) -> Result<[Advice; 2], SolveError> {
        let is_forest = blocks.iter().all(|block| block.edges.len() == 1);
        let finalists = if is_forest { Vec::new() } else { self.finalists(edges, blocks)? };
        let mut advise = |player| match is_forest {
            true => self.best_cuts_of_forest(edges, blocks, player),
            false => self.best_finalists(edges, blocks, &finalists, player),
        };
        Ok([advise(Player::Left)?, advise(Player::Right)?])
    }

    /// The best cuts within each block. By the colon principle, no other cut there is better for the whole.
    fn finalists(&mut self, edges: &[Edge], blocks: &Blocks) -> Result<Vec<Finalist>, SolveError> {
        let (mut tops, mut finalists) = (vec![Top::default(); vertex_count(edges)], Vec::new());
        for (index, block) in blocks.iter().enumerate() {
            let input = |edge: usize| block.edges[edge] as usize;
            let (own, former) = block.apart(edges);
            let above = || former.iter().map(|&vertex| &tops[vertex as usize]);
            match (own.len() > 1).then(|| with_stalks(&own, above())).flatten() {
                Some(searched) => {
                    let find = if searched.len() <= u64::EDGES { best_of::<u64> } else { best_of::<u128> };
                    for (player, (cuts, leaves)) in find(&searched, own.len(), self.budget)? {
                        let cuts = cuts.into_iter().map(input).collect();
                        finalists.push(Finalist { player, cuts, block: Some((index, Tally::from(&leaves))) });
                    }
                }
                None => finalists.extend((0..own.len()).map(|edge| {
                    let player = if own[edge].colour == Colour::Blue { Player::Left } else { Player::Right };
                    Finalist { player, cuts: vec![input(edge)], block: None }
                })),
            }
            if block.root != 0 {
                self.reduce(edges, block, &mut tops)?;
            }
        }
        Ok(finalists)
    }

    fn best_finalists(
        &mut self,
        edges: &[Edge],
        blocks: &Blocks,
        finalists: &[Finalist],
        player: Player,
    ) -> Result<Advice, SolveError> {
        let (mut best, mut most) = (Vec::new(), None);
        for finalist in finalists.iter().filter(|finalist| finalist.player == player) {
            let leaves = match &finalist.block {
                None => self.number_after(edges, finalist.cuts[0])?,
                Some((changed, number)) => {
                    let mut tops = vec![Top::default(); vertex_count(edges)];
                    for (index, block) in blocks.iter().enumerate() {
                        match index == *changed {
                            true => tops[block.root as usize].number.add(number.clone()),
                            false => self.reduce(edges, block, &mut tops)?,
                        }
                    }
                    Dyadic::from(&tops[0].number)
                }
            };
            let order = most.as_ref().map(|most| leaves.cmp(most));
            if order.is_none_or(|order| Outcome::of_sign(order).first_move_wins(player)) {
                (best, most) = (finalist.cuts.clone(), Some(leaves));
            } else if order == Some(Ordering::Equal) {
                best.extend(&finalist.cuts);
            }
        }
        best.sort_unstable();
        Ok(most.map_or(Advice::NoLegalCut, |leaves| Advice::Best { edges: best, leaves }))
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
        Ok(Advice::Best { leaves: self.number_after(edges, first)?, edges: best })
    }

    fn number_after(&mut self, edges: &[Edge], cut: usize) -> Result<Dyadic, SolveError> {
        Ok(Dyadic::from(&self.picture(&without(edges, cut), Vec::new())?.number))
    }
}
