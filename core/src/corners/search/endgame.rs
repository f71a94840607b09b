//! The last few lines of the search, a crowd of positions at a time.
//!
//! Most moves fall to the opponent's first choice of answer. Those that do not are gathered into new
//! crowds for a closer look, so that the vector lanes stay full at every stage.

use super::queue::Queue;
use super::{Halt, Search};
use crate::corners::batch::{Crowd, Measure, Step};
use crate::corners::table::Key;

/// With fewer lines left, looking a position up would cost too large a share of searching it.
const REMEMBERED_LINES: usize = 4;

/// For each member of a crowd, a step by which its player to move forces the lead, if one is known.
pub(in crate::corners) type Wins = Vec<Option<Step>>;

impl Search<'_> {
    /// Decides every member: one that is left without a step cannot force `lead`.
    pub(super) fn wins(&mut self, crowd: &Crowd, lead: i32) -> Result<Wins, Halt> {
        let mut wins = vec![None; crowd.len()];
        // With one or two lines left, most moves can be seen to fall short without being made.
        let steps = match self.left(crowd) {
            1 => {
                let steps = self.kernels.moves_that_might_reach(crowd, &Measure::GAIN, lead);
                self.try_steps(crowd, &steps, lead, &mut wins)?;
                return Ok(wins);
            }
            2 => self.kernels.moves_that_might_reach(crowd, &Measure::GAIN_AFTER_SHADOW, lead),
            _ => {
                self.check()?;
                let mut queue = self.queue(crowd, lead);
                self.try_in_turn(crowd, &mut queue, lead, &mut wins)?;
                queue.into_rest(&wins)
            }
        };
        let doubtful = self.unrefuted(crowd, &steps, lead)?;
        let leads = self.kernels.leads_after(crowd, &doubtful);
        self.try_in_turn(crowd, &mut Queue::new(doubtful, leads), lead, &mut wins)?;
        Ok(wins)
    }

    /// Searches the hopeful steps of a queue, each member's best first, until it has a win.
    fn try_in_turn(
        &mut self,
        crowd: &Crowd,
        queue: &mut Queue,
        lead: i32,
        wins: &mut Wins,
    ) -> Result<(), Halt> {
        while let Some(steps) = queue.next_round(wins) {
            self.try_steps(crowd, &steps, lead, wins)?;
        }
        Ok(())
    }

    /// The steps that the opponent's first choice of answer does not refute.
    fn unrefuted(&mut self, crowd: &Crowd, steps: &[Step], lead: i32) -> Result<Vec<Step>, Halt> {
        let mut doubtful = Vec::new();
        for steps in steps.chunks(Crowd::CAPACITY) {
            let children = self.kernels.play(crowd, steps);
            let (choices, mut answers) = (self.first_choices(&children, 1 - lead), vec![None; steps.len()]);
            self.try_steps(&children, &choices, 1 - lead, &mut answers)?;
            self.kernels.recycle(children);
            doubtful.extend(
                steps.iter().zip(answers).filter(|(_, answer)| answer.is_none()).map(|(&step, _)| step),
            );
        }
        Ok(doubtful)
    }

    /// Searches each step in full, and notes those that force `lead`.
    fn try_steps(&mut self, crowd: &Crowd, steps: &[Step], lead: i32, wins: &mut Wins) -> Result<(), Halt> {
        for steps in steps.chunks(Crowd::CAPACITY) {
            let forcing = match self.left(crowd) - 1 {
                0 => self
                    .kernels
                    .leads_after(crowd, steps)
                    .iter()
                    .map(|&last| i32::from(last) >= lead)
                    .collect(),
                REMEMBERED_LINES.. => self.forcing_through_table(crowd, steps, lead)?,
                _ => self.forcing(crowd, steps, lead)?,
            };
            for (&step, _) in steps.iter().zip(forcing).filter(|&(_, forces)| forces) {
                wins[step.member()] = Some(step);
            }
        }
        Ok(())
    }

    /// Whether each step forces `lead`.
    fn forcing(&mut self, crowd: &Crowd, steps: &[Step], lead: i32) -> Result<Vec<bool>, Halt> {
        let children = self.kernels.play(crowd, steps);
        let answers = self.wins(&children, 1 - lead)?;
        self.kernels.recycle(children);
        Ok(answers.iter().map(Option::is_none).collect())
    }

    fn forcing_through_table(&mut self, crowd: &Crowd, steps: &[Step], lead: i32) -> Result<Vec<bool>, Halt> {
        let (table, left) = (&self.shared.table, self.left(crowd) - 1);
        let keys: Vec<_> =
            self.kernels.children(crowd, steps).iter().map(|child| Key::new(child, left)).collect();
        let answered: Vec<_> = keys.iter().map(|key| table.forces(key, 1 - lead)).collect();
        let mut forcing: Vec<_> = answered.iter().map(|&answered| answered == Some(false)).collect();
        let open: Vec<_> = (0..steps.len()).filter(|&place| answered[place].is_none()).collect();
        if !open.is_empty() {
            let steps: Vec<_> = open.iter().map(|&place| steps[place]).collect();
            for (place, forces) in open.into_iter().zip(self.forcing(crowd, &steps, lead)?) {
                table.record(keys[place], 1 - lead, !forces);
                forcing[place] = forces;
            }
        }
        Ok(forcing)
    }
}
