//! Guesses at how a game will end. Nothing here can change an answer.

use std::cmp::Reverse;

use super::Search;
use super::queue::Queue;
use crate::corners::batch::{Crowd, Step};
use crate::corners::{Move, Position};

/// Forecasts are in this many parts to a region.
pub(super) const PARTS: i32 = 16;

/// What a step seems to lead to.
#[derive(Clone, Copy)]
pub(super) struct Prospect {
    /// The final lead of the player who makes it, in parts.
    pub forecast: i32,
    /// The number of replies, or 0 if they were not counted.
    pub replies: i32,
}

/// What the best choice of line number `line` usually adds to its maker's lead, in parts.
fn usual_gain(line: usize) -> i32 {
    2 * PARTS + 7 * PARTS / 8 * line as i32
}

impl Search<'_> {
    /// Judges each step by the position that it makes: its score, what the later lines usually add,
    /// and its *tilt*.
    ///
    /// The tilt is the excess of their own walls that the opponent's replies meet, on average. A line
    /// gains most where it meets its own colour, and the tilt changes slowly, so it tells on every
    /// line still to come, by about half a region each.
    pub(super) fn prospects(&mut self, crowd: &Crowd, steps: &[Step]) -> Vec<Prospect> {
        /// The best of many moves has had luck, which does not last.
        const CAUTION: i32 = 5 * PARTS / 4;
        const TILTED_LINES: usize = 8;

        let swing = (crowd.lines() + 2..=self.end).rev().fold(0, |later, line| -usual_gain(line) - later);
        let scored = |lead| Prospect { forecast: PARTS * i32::from(lead) + swing, replies: 0 };
        let mut prospects: Vec<_> = self.kernels.leads_after(crowd, steps).into_iter().map(scored).collect();
        if self.left(crowd) >= self.surveyed_lines {
            let weight = PARTS / 2 * (self.left(crowd) - 1).min(TILTED_LINES) as i32;
            for (prospect, replies) in prospects.iter_mut().zip(self.kernels.replies_after(crowd, steps)) {
                prospect.replies = replies.count.into();
                prospect.forecast -= CAUTION + weight * i32::from(replies.own_walls) / prospect.replies;
            }
        }
        prospects
    }

    /// For each step, the final lead that it seems to bring, in parts. It follows the `width` best
    /// looking moves of either player, `depth` lines deep.
    pub(super) fn forecasts(
        &mut self,
        crowd: &Crowd,
        steps: &[Step],
        depth: usize,
        width: usize,
    ) -> Vec<i16> {
        if depth == 0 || self.left(crowd) == 1 {
            return self.prospects(crowd, steps).iter().map(|prospect| prospect.forecast as i16).collect();
        }
        let mut forecasts = Vec::with_capacity(steps.len());
        for steps in steps.chunks(Crowd::CAPACITY / 4) {
            let children = self.kernels.play(crowd, steps);
            let mut answers = self.kernels.moves(&children);
            let mut theirs = self.forecasts(&children, &answers, 0, width);
            if depth > 1 && self.left(&children) > 1 {
                let mut queue = Queue::new(answers, theirs);
                answers = (0..width).flat_map(|_| queue.take_best(steps.len())).collect();
                theirs = self.forecasts(&children, &answers, depth - 1, width);
            }
            let mut ours = vec![i16::MAX; steps.len()];
            for (answer, theirs) in answers.iter().zip(theirs) {
                ours[answer.member()] = ours[answer.member()].min(-theirs);
            }
            forecasts.extend(ours);
            self.kernels.recycle(children);
        }
        forecasts
    }

    /// The strongest looking move, and the final lead in regions that it seems to bring.
    pub fn outlook(&mut self, position: &Position) -> (Move, i32) {
        let crowd = Crowd::of(position);
        let steps = self.kernels.moves(&crowd);
        let forecasts = self.forecasts(&crowd, &steps, self.left(&crowd).saturating_sub(4).min(6), 2);
        let best =
            steps.iter().zip(forecasts).max_by_key(|&(step, forecast)| (forecast, Reverse(step.line())));
        let (step, forecast) = best.expect("there is always a legal move");
        (step.line(), (i32::from(forecast) + PARTS / 2).div_euclid(PARTS))
    }

    /// A guess at the best lead that the player to move can force.
    pub fn likely_lead(&mut self, position: &Position) -> i32 {
        match position.lines() == self.end {
            true => self.kernels.leads(&Crowd::of(position))[0].into(),
            false => self.outlook(position).1,
        }
    }
}
