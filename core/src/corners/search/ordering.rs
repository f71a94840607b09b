//! Which move to try first. Nothing here can change an answer.
//!
//! The best move to try is not the strongest but the one with the cheapest proof. It should have some
//! lead to spare, since a move that fails is dear to refute, and beyond that it should leave few
//! replies, since each needs a proof of its own. Merits and costs are logarithms of work, times 64.

use std::cmp::Reverse;

use super::Search;
use super::forecast::{PARTS, Prospect};
use super::queue::{HOPEFUL, Queue};
use crate::corners::batch::{Crowd, Measure, Step};
use crate::corners::{Move, Position};

/// From this many lines left, a choice matters enough to look ahead when it is close.
const CLOSE_LOOK_LINES: usize = 7;
/// From this many, always, and deeply.
const DEEP_LOOK_LINES: usize = 11;

/// The moves of one position, best first.
pub(in crate::corners) struct Ranking {
    /// Each move and the position that it makes. Of two mirror images, only one is here.
    pub children: Vec<(Move, Position)>,
    /// How many of them might well force the lead.
    pub hopeful: usize,
}

impl Prospect {
    /// How far it falls short of a lead that is safe by any measure, squared.
    fn risk(self, lead: i32) -> i32 {
        (PARTS * (lead + 8) - self.forecast).clamp(0, 40 * PARTS).pow(2) / PARTS.pow(2)
    }

    fn merit(self, crowd: &Crowd, lead: i32) -> i16 {
        let spare = (self.forecast - PARTS * lead).clamp(-8000, 8000);
        if spare < -5 * PARTS / 2 {
            return HOPEFUL + spare as i16;
        }
        (3 * spare / PARTS - 5 * self.risk(lead) - 38 * self.replies / (crowd.lines() as i32 + 1)) as i16
    }
}

impl Search<'_> {
    /// All moves of a crowd, by merit.
    pub(super) fn queue(&mut self, crowd: &Crowd, lead: i32) -> Queue {
        let steps = self.kernels.moves(crowd);
        let merits =
            self.prospects(crowd, &steps).iter().map(|prospect| prospect.merit(crowd, lead)).collect();
        Queue::new(steps, merits)
    }

    /// For each member, the step most likely to force `lead` cheaply.
    pub(super) fn first_choices(&mut self, crowd: &Crowd, lead: i32) -> Vec<Step> {
        match self.left(crowd) {
            ..=3 => self.kernels.strong_moves(crowd),
            _ => self.queue(crowd, lead).take_best(crowd.len()),
        }
    }

    /// Orders the moves of one position, with the more care the more lines are left.
    pub fn ranked(&mut self, position: &Position, lead: i32) -> Ranking {
        let crowd = &Crowd::of(position);
        let mut steps = self.kernels.moves(crowd);
        steps.retain(|step| position.needs(step.line()));
        let mut moves: Vec<_> = steps.iter().copied().zip(self.prospects(crowd, &steps)).collect();
        moves.sort_by_key(|(_, prospect)| Reverse(prospect.merit(crowd, lead)));

        let (left, spare) = (self.left(crowd), moves[0].1.forecast - PARTS * lead);
        let deep = left >= DEEP_LOOK_LINES;
        if spare > -5 * PARTS && (deep || left >= CLOSE_LOOK_LINES && spare < 6 * PARTS) {
            self.look_ahead(crowd, first(&mut moves, 8), lead, 3, 2);
            if deep {
                let finalists = first(&mut moves, (left - 7).min(8));
                self.look_ahead(crowd, finalists, lead, (left - 7).min(8), 3);
                let hopeful = count_hopeful(crowd, finalists, lead);
                finalists[..hopeful].sort_by_cached_key(|&(step, prospect)| {
                    self.proof_cost(crowd, step, lead) + prospect.risk(lead) / 2
                });
            }
        }

        let steps: Vec<_> = moves.iter().map(|&(step, _)| step).collect();
        let children =
            steps.iter().map(|step| step.line()).zip(self.kernels.children(crowd, &steps)).collect();
        Ranking { children, hopeful: count_hopeful(crowd, &moves, lead) }
    }

    /// Blends a deeper forecast into each prospect, and sorts them again.
    fn look_ahead(
        &mut self,
        crowd: &Crowd,
        moves: &mut [(Step, Prospect)],
        lead: i32,
        depth: usize,
        width: usize,
    ) {
        let steps: Vec<_> = moves.iter().map(|&(step, _)| step).collect();
        for ((_, prospect), deeper) in moves.iter_mut().zip(self.forecasts(crowd, &steps, depth, width)) {
            prospect.forecast = (prospect.forecast + 2 * i32::from(deeper)) / 3;
        }
        moves.sort_by_key(|(_, prospect)| Reverse(prospect.merit(crowd, lead)));
    }

    /// The cost of the proof after `step`, from an even sample of its branches.
    fn proof_cost(&mut self, crowd: &Crowd, step: Step, lead: i32) -> i32 {
        /// What a position at the foot of the proof costs, in moves that have to be tried there.
        const FOOT: f32 = 8.0;

        let samples = 64 << ((self.left(crowd) - DEEP_LOOK_LINES) / 2).min(4);
        let (mut size, mut theirs) = (1.0, self.kernels.play(crowd, &[step]));
        while self.left(&theirs) > 2 {
            let replies = self.kernels.moves(&theirs);
            size *= replies.len() as f32 / theirs.len() as f32;
            let count = replies.len().min(samples);
            let sample: Vec<_> =
                (0..count).map(|at| replies[(2 * at + 1) * replies.len() / (2 * count)]).collect();
            let ours = self.kernels.play(&theirs, &sample);
            let choices = self.first_choices(&ours, lead);
            let next = self.kernels.play(&ours, &choices);
            self.kernels.recycle(ours);
            self.kernels.recycle(std::mem::replace(&mut theirs, next));
        }
        let gain = if self.left(&theirs) == 2 { &Measure::GAIN_AFTER_SHADOW } else { &Measure::GAIN };
        let tried = self.kernels.moves_that_might_reach(&theirs, gain, 1 - lead).len();
        size *= FOOT + tried as f32 / theirs.len() as f32;
        self.kernels.recycle(theirs);
        // The bits of a float are close to its logarithm, and unlike `ln` are the same everywhere.
        ((size.to_bits() >> 15) * 44 / 256) as i32
    }
}

fn first<T>(items: &mut [T], count: usize) -> &mut [T] {
    let count = count.min(items.len());
    &mut items[..count]
}

fn count_hopeful(crowd: &Crowd, moves: &[(Step, Prospect)], lead: i32) -> usize {
    moves.iter().take_while(|(_, prospect)| prospect.merit(crowd, lead) >= HOPEFUL).count()
}
