//! Which move to try first.

use std::cmp::Reverse;

use super::{Expect, REMEMBERED_LINES, Search};
use crate::corners::batch::{Batch, LANES, Lanes, Measure, Step, each_lane};
use crate::corners::table::Key;
use crate::corners::{Move, Position};

#[derive(Clone, Copy)]
struct Rated {
    step: Step,
    merit: i32,
}

impl Search<'_> {
    fn rate(&mut self, batch: &Batch, steps: &[Step], lead: i32, expect: Expect) -> Vec<Rated> {
        let (level, left) = (self.sweeper.level, self.end - batch.lines());
        let mut children = batch.clone();
        let mut rated = Vec::with_capacity(steps.len());
        let lambda = if expect == Expect::Loss || left < 4 {
            0
        } else if left < 7 {
            5
        } else {
            6
        };
        for chunk in steps.chunks(LANES) {
            self.play(batch, chunk, &mut children);
            let (scores, replies) = (children.scores(level), self.sweeper.count_moves(&children));
            rated.extend(chunk.iter().enumerate().map(|(lane, &step)| {
                let ahead = batch.to_move().sign() * i32::from(scores[lane]) - lead;
                Rated { step, merit: 16 * ahead - lambda * i32::from(replies[lane]) }
            }));
        }
        rated
    }

    pub(super) fn ranked(&mut self, position: &Position, lead: i32, expect: Expect) -> Vec<(Move, Position)> {
        let batch = Batch::of(position);
        let steps = self.sweeper.moves(&batch, 1);
        let mut rated = self.rate(&batch, &steps, lead, expect);
        rated.sort_by_key(|rated| Reverse(rated.merit));
        let steps: Vec<_> = rated.iter().map(|rated| rated.step).collect();
        let mut children = batch.children(self.sweeper.level, &steps);
        if *position == position.mirrored() {
            children.retain(|(line, _)| *line <= line.mirrored());
        }
        children
    }

    pub(super) fn first_choices(&mut self, batch: &Batch, lanes: Lanes, lead: i32) -> (Lanes, Vec<Step>) {
        let left = self.end - batch.lines();
        if left < REMEMBERED_LINES {
            let m = &Measure::OWN_WALLS;
            return (0, self.sweeper.best_moves(batch, lanes, m));
        }
        let steps = self.sweeper.moves(batch, lanes);
        let rated = self.rate(batch, &steps, lead, Expect::Win);
        let mut best = [Rated { step: Step::default(), merit: i32::MIN }; LANES];
        for rated in &rated {
            let best = &mut best[usize::from(rated.step.lane)];
            if rated.merit > best.merit {
                *best = *rated;
            }
        }
        let mut known = 0;
        if left > REMEMBERED_LINES {
            let near: Vec<_> = rated
                .iter()
                .filter(|r| r.merit + 16 > best[usize::from(r.step.lane)].merit)
                .map(|r| r.step)
                .collect();
            for (step, (_, child)) in near.iter().zip(batch.children(self.sweeper.level, &near)) {
                if known >> step.lane & 1 == 0
                    && self.shared.table.forces(&Key::new(&child, left - 1), 1 - lead) == Some(false)
                {
                    known |= 1 << step.lane;
                }
            }
        }
        (known, each_lane(lanes & !known).map(|lane| best[lane].step).collect())
    }
}

impl Search<'_> {
    pub fn strongest_looking_move(&mut self, position: &Position) -> Move {
        self.ranked(position, 0, Expect::Loss)[0].0
    }

    /// The lead of the player to move if both now play greedily.
    pub fn guess_lead(&mut self, position: &Position) -> i32 {
        let mut last = *position;
        while last.lines() < self.end {
            last = self.ranked(&last, 0, Expect::Loss)[0].1;
        }
        position.to_move().sign() * i32::from(Batch::of(&last).scores(self.sweeper.level)[0])
    }
}
