//! From any options to the canonical form.

use super::{Forms, Id, Options};
use crate::hackenbush::{Dyadic, Player, SolveError};

impl Forms<'_> {
    /// The game with these options.
    pub fn make(&mut self, mut options: Options) -> Result<Id, SolveError> {
        for player in Player::BOTH {
            let side = &mut options[player as usize];
            // The brackets remove most options, and so spare most of the costly comparisons.
            drop_dominated(side, |a, b| self.plainly_prefers(player, a, b));
            drop_dominated(side, |a, b| self.prefers(player, a, b));
            side.sort_unstable();
        }
        self.remember(options, Self::simplify)
    }

    /// The game with these options, which are known to be canonical and not those of a number.
    pub(super) fn make_canonical(&mut self, mut options: Options) -> Result<Id, SolveError> {
        options.iter_mut().for_each(|side| side.sort_unstable());
        self.remember(options, |forms, options| {
            let id = forms.push(&options);
            forms.accept(id)
        })
    }

    fn remember(
        &mut self,
        options: Options,
        find: impl FnOnce(&mut Self, Options) -> Result<Id, SolveError>,
    ) -> Result<Id, SolveError> {
        self.step()?;
        let key = [&[Id(options[0].len() as u32)][..], &options[0], &options[1]].concat();
        if let Some(&known) = self.values.get(&key[..]) {
            return Ok(known);
        }
        let value = find(self, options)?;
        self.other_bytes += 16 + size_of_val(&key[..]);
        self.values.insert(key.into(), value);
        self.stopped.map_or(Ok(value), |why| Err(why.into()))
    }

    /// Bypasses the reversible options of a form that has no dominated ones.
    ///
    /// The form is stored first so that it can be compared, and is left unreachable if it changes. An option
    /// that reverses through a number is just dropped: that number's own option would be dominated.
    fn simplify(&mut self, options: Options) -> Result<Id, SolveError> {
        if let Some(number) = self.fitting_number(&options) {
            return Ok(number);
        }
        let game = self.push(&options);
        let (mut simpler, mut has_changed) = (Options::default(), false);
        for player in Player::BOTH {
            for &option in &options[player as usize] {
                let mut replies = self.span(option, player.opponent());
                match replies.find(|&reply| self.prefers(player, game, self.options[reply])) {
                    Some(reply) => {
                        simpler[player as usize].extend(self.options(self.options[reply], player));
                        has_changed = true;
                    }
                    None => simpler[player as usize].push(option),
                }
            }
        }
        if has_changed { self.make(simpler) } else { self.accept(game) }
    }

    /// The simplicity rule: the simplest number that no Left option is >= and no Right option is <=.
    fn fitting_number(&mut self, options: &Options) -> Option<Id> {
        let bounds = Player::BOTH.map(|player| {
            let stop = self.best_stop(options, player)?;
            Some((stop, !options[player as usize].iter().any(|&option| self.prefers(player, option, stop))))
        });
        if let [Some((low, low_fits)), Some((high, high_fits))] = bounds
            && low == high
        {
            return (low_fits && high_fits).then_some(low);
        }
        let [low, high] = bounds.map(|bound| bound.map(|(stop, fits)| (&self.numbers[&stop], fits)));
        Dyadic::simplest(low, high).map(|number| self.number(number))
    }
}

/// Drops each option to which another is found to be preferable or equal.
fn drop_dominated(options: &mut Vec<Id>, mut prefers: impl FnMut(Id, Id) -> bool) {
    let mut kept = 0;
    for next in 0..options.len() {
        let option = options[next];
        if options[..kept].iter().any(|&other| prefers(other, option)) {
            continue;
        }
        let mut index = 0;
        while index < kept {
            if prefers(option, options[index]) {
                kept -= 1;
                options[index] = options[kept];
            } else {
                index += 1;
            }
        }
        options[kept] = option;
        kept += 1;
    }
    options.truncate(kept);
}
