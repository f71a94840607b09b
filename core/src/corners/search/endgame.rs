//! The last few lines of the search, for all lanes of a batch at once.

use super::{Expect, Halt, REMEMBERED_LINES, Search};
use crate::corners::batch::{Batch, LANES, Lanes, Measure, Step, each_lane, first_lanes};
use crate::corners::table::Key;

impl Search<'_> {
    /// Those of `lanes` in which the player to move can force `lead`.
    pub(super) fn winners(
        &mut self,
        batch: &Batch,
        lanes: Lanes,
        lead: i32,
        expect: Expect,
    ) -> Result<Lanes, Halt> {
        let left = self.end - batch.lines();
        match expect {
            _ if lanes == 0 => Ok(0),
            _ if left == 0 => Ok(lanes & batch.shortfall(self.sweeper.level, lead).not_positive()),
            Expect::Loss if left < REMEMBERED_LINES => self.winners_by_any_move(batch, lanes, lead),
            Expect::Loss => self.winners_remembered(batch, lanes, lead),
            Expect::Win => {
                let mut won = self.winners_by_first_choice(batch, lanes, lead)?;
                if left < REMEMBERED_LINES {
                    return Ok(won | self.winners(batch, lanes & !won, lead, Expect::Loss)?);
                }
                for lane in each_lane(lanes & !won) {
                    won |= Lanes::from(self.search(&batch.position(lane), lead, Expect::Win)?) << lane;
                }
                Ok(won)
            }
        }
    }

    /// The lanes that the most promising move wins. Another move may win the rest.
    fn winners_by_first_choice(&mut self, batch: &Batch, lanes: Lanes, lead: i32) -> Result<Lanes, Halt> {
        let (known, steps) = self.first_choices(batch, lanes, lead);
        Ok(known | self.winners_by(batch, &steps, &mut batch.clone(), lead, Expect::Loss)?)
    }

    /// The lanes that some move wins.
    pub(super) fn winners_by_any_move(
        &mut self,
        batch: &Batch,
        lanes: Lanes,
        lead: i32,
    ) -> Result<Lanes, Halt> {
        // Near the end, most moves can be seen to fall short without being made.
        let bound = match self.end - batch.lines() {
            1 => Some(&Measure::GAIN),
            2 => Some(&Measure::GAIN_AFTER_SHADOW),
            _ => None,
        };
        let mut steps = match bound {
            Some(bound) => {
                self.sweeper.moves_worth(batch, lanes, bound, &batch.shortfall(self.sweeper.level, lead))
            }
            None => self.sweeper.moves(batch, lanes),
        };

        let (mut won, mut done, mut children) = (0, 0, batch.clone());
        while done < steps.len() {
            let chunk = &steps[done..steps.len().min(done + LANES)];
            done += chunk.len();
            let newly_won = self.winners_by(batch, chunk, &mut children, lead, Expect::Win)?;
            if newly_won != 0 {
                won |= newly_won;
                steps.drain(..std::mem::take(&mut done));
                steps.retain(|step| won >> step.lane & 1 == 0);
            }
        }
        Ok(won)
    }

    /// The lanes that one of these steps wins. `expect` is the guess for the opponent.
    fn winners_by(
        &mut self,
        batch: &Batch,
        steps: &[Step],
        children: &mut Batch,
        lead: i32,
        expect: Expect,
    ) -> Result<Lanes, Halt> {
        self.play(batch, steps, children);
        let lanes = first_lanes(steps.len());
        let refuted = self.winners(children, lanes, 1 - lead, expect)?;
        Ok(each_lane(lanes & !refuted).fold(0, |won, child| won | 1 << steps[child].lane))
    }

    /// As [`Self::winners_by_any_move`], but through the table.
    fn winners_remembered(&mut self, batch: &Batch, lanes: Lanes, lead: i32) -> Result<Lanes, Halt> {
        self.check()?;
        let (mut won, mut open) = (0, Vec::with_capacity(LANES));
        for lane in each_lane(lanes) {
            let key = Key::new(&batch.position(lane), self.end - batch.lines());
            match self.shared.table.forces(&key, lead) {
                Some(forced) => won |= Lanes::from(forced) << lane,
                None => open.push((lane, key)),
            }
        }
        won |=
            self.winners_by_any_move(batch, open.iter().fold(0, |lanes, (lane, _)| lanes | 1 << lane), lead)?;
        for (lane, key) in open {
            self.shared.table.record(key, lead, won >> lane & 1 == 1);
        }
        Ok(won)
    }

    pub(super) fn play(&mut self, batch: &Batch, steps: &[Step], children: &mut Batch) {
        self.nodes += steps.len() as u64;
        children.set_after(self.sweeper.level, batch, steps);
    }
}
