//! The steps of a crowd's members, handed out best first for each member.

use super::endgame::Wins;
use crate::corners::batch::Step;

/// A step of less merit than this is unlikely to win, and is not worth a search of its own.
pub(super) const HOPEFUL: i16 = -16_000;
/// The merit of a step that has been handed out.
const TAKEN: i16 = i16::MIN;

pub(super) struct Queue {
    steps: Vec<Step>,
    merits: Vec<i16>,
    round: u32,
}

impl Queue {
    pub fn new(steps: Vec<Step>, merits: Vec<i16>) -> Self {
        debug_assert!(!merits.contains(&TAKEN));
        Self { steps, merits, round: 0 }
    }

    /// For each member without a win, its best hopeful steps: one at first, and more as rounds go by.
    pub fn next_round(&mut self, wins: &Wins) -> Option<Vec<Step>> {
        let count = 1 << (self.round / 2);
        self.round += 1;
        let open = |member: usize| wins[member].is_none();
        if self.steps.is_empty() || !(0..wins.len()).any(open) {
            return None;
        }
        let passes = (0..count).map(|_| self.take(wins.len(), HOPEFUL, open));
        let steps: Vec<_> = passes.take_while(|steps| !steps.is_empty()).flatten().collect();
        (!steps.is_empty()).then_some(steps)
    }

    /// The best step that each member has left, hopeful or not.
    pub fn take_best(&mut self, members: usize) -> Vec<Step> {
        self.take(members, TAKEN + 1, |_| true)
    }

    /// The steps not yet taken, of the members without a win.
    pub fn into_rest(self, wins: &Wins) -> Vec<Step> {
        let (mut steps, mut merits) = (self.steps, self.merits.into_iter());
        steps.retain(|step| merits.next() != Some(TAKEN) && wins[step.member()].is_none());
        steps
    }

    fn take(&mut self, members: usize, least: i16, wanted: impl Fn(usize) -> bool) -> Vec<Step> {
        // The merit, and below it the place, turned over so that the first of equals is the greatest.
        let mut best = vec![i64::MIN; members];
        for (place, (step, &merit)) in self.steps.iter().zip(&self.merits).enumerate() {
            if merit >= least {
                let best = &mut best[step.member()];
                *best = (*best).max(i64::from(merit) << 32 | i64::from(!(place as u32)));
            }
        }
        let best = best.into_iter().enumerate().filter(|&(member, best)| best != i64::MIN && wanted(member));
        let take = |(_, best): (usize, i64)| {
            let place = !(best as u32) as usize;
            self.merits[place] = TAKEN;
            self.steps[place]
        };
        best.map(take).collect()
    }
}
