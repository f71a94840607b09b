//! Sums, negatives, and one edge underneath a game.

use super::{Forms, Id, Operation, Options};
use crate::hackenbush::tally::Tally;
use crate::hackenbush::{Colour, Dyadic, MAX_DEPTH, Outcome, Player, SolveError};

/// A game plus a nimber that is kept apart, because the form of *n has n^2 options in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::hackenbush) struct Starred {
    pub form: Id,
    pub nimber: u32,
}

impl Starred {
    pub fn nimber(nimber: u32) -> Self {
        Self { form: Id::ZERO, nimber }
    }
}

impl Forms<'_> {
    pub fn nimber(&mut self, nimber: u32) -> Result<Id, SolveError> {
        if nimber as usize > MAX_DEPTH {
            return Err(SolveError::TooDeep);
        }
        while self.nimbers.len() <= nimber as usize {
            let next = self.make_canonical([self.nimbers.clone(), self.nimbers.clone()])?;
            self.nimbers.push(next);
        }
        Ok(self.nimbers[nimber as usize])
    }

    /// So many ups.
    pub fn ups(&mut self, count: u32) -> Result<Id, SolveError> {
        let mut game = self.nimber(count % 2)?;
        let star = self.nimber(1)?;
        for _ in 0..count {
            // Each round adds ↑*.
            let left = if game == Id::ZERO { vec![Id::ZERO, star] } else { vec![Id::ZERO] };
            game = self.make_canonical([left, vec![game]])?;
        }
        Ok(game)
    }

    #[inline]
    pub fn add(&mut self, a: Id, b: Id) -> Result<Id, SolveError> {
        if a.min(b) == Id::ZERO { Ok(a.max(b)) } else { self.add_in_order([a.min(b), a.max(b)]) }
    }

    fn add_in_order(&mut self, key @ [a, b]: [Id; 2]) -> Result<Id, SolveError> {
        if let Some(&known) = self.sums.get(&key) {
            return Ok(known);
        }
        let sum = match (self.as_nimber(a), self.as_nimber(b)) {
            (Some(a), Some(b)) => self.nimber(a ^ b)?,
            _ if self.is_number(a) && self.is_number(b) => self.number(self.stop(a) + self.stop(b)),
            _ => {
                let mut options = self.map_options(a, |forms, option| forms.add(option, b))?;
                let more = self.map_options(b, |forms, option| forms.add(a, option))?;
                options.iter_mut().zip(more).for_each(|(side, more)| side.extend(more));
                // Adding a number only translates a canonical form.
                let is_translation = self.is_number(a) || self.is_number(b);
                if is_translation { self.make_canonical(options)? } else { self.make(options)? }
            }
        };
        self.sums.insert(key, sum);
        Ok(sum)
    }

    pub fn negate(&mut self, game: Id) -> Result<Id, SolveError> {
        if let Some(&known) = self.results.get(&(Operation::Negate, game)) {
            return Ok(known);
        }
        let negative = if self.is_number(game) {
            self.number(-self.stop(game).clone())
        } else {
            let [left, right] = self.map_options(game, Self::negate)?;
            self.make_canonical([right, left])?
        };
        self.results.insert((Operation::Negate, game), negative);
        Ok(negative)
    }

    /// The value of one edge with `top` standing on it.
    #[inline]
    pub fn raise(&mut self, colour: Colour, top: Id) -> Result<Id, SolveError> {
        if self.node(top).raised[colour as usize] == Id::ZERO {
            self.nodes[top.0 as usize].raised[colour as usize] = self.raise_afresh(colour, top)?;
        }
        Ok(self.node(top).raised[colour as usize])
    }

    /// An edge underneath keeps every comparison between tops, so the raised options stay canonical. The cut
    /// of a green edge is confused with all of them. That of a coloured edge is dominated, unless the top is
    /// a number.
    fn raise_afresh(&mut self, colour: Colour, top: Id) -> Result<Id, SolveError> {
        let owner = Player::BOTH.into_iter().find(|player| player.colour() == colour);
        match owner {
            Some(owner) if self.is_number(top) => {
                let mut tally = Tally::from(self.stop(top));
                tally.raise(owner);
                Ok(self.number(Dyadic::from(&tally)))
            }
            None if self.birthday(top) >= MAX_DEPTH as u64 => Err(SolveError::TooDeep),
            _ => {
                let mut options = Options::default();
                for player in Player::BOTH {
                    let side = &mut options[player as usize];
                    while let Some(option) = self.play(top, player, side.len()) {
                        side.push(self.raise(colour, option)?);
                    }
                    side.extend(owner.is_none().then_some(Id::ZERO));
                }
                self.make_canonical(options)
            }
        }
    }

    fn map_options(
        &mut self,
        game: Id,
        mut map: impl FnMut(&mut Self, Id) -> Result<Id, SolveError>,
    ) -> Result<Options, SolveError> {
        let mut mapped = Options::default();
        for player in Player::BOTH {
            for option in self.span(game, player) {
                mapped[player as usize].push(map(self, self.options[option])?);
            }
        }
        Ok(mapped)
    }

    /// The game, as a nimber apart if it is one.
    pub fn split(&self, form: Id) -> Starred {
        self.as_nimber(form).map_or(Starred { form, nimber: 0 }, Starred::nimber)
    }

    pub fn join(&mut self, game: Starred) -> Result<Id, SolveError> {
        let nimber = self.nimber(game.nimber)?;
        self.add(game.form, nimber)
    }

    #[inline]
    pub fn add_starred(&mut self, a: Starred, b: Starred) -> Result<Starred, SolveError> {
        let form = self.add(a.form, b.form)?;
        let sum = self.split(form);
        Ok(Starred { nimber: sum.nimber ^ a.nimber ^ b.nimber, ..sum })
    }

    /// The outcome of `a` - `b`.
    pub fn compare_starred(&mut self, a: Starred, b: Starred) -> Result<Outcome, SolveError> {
        // A nimber acts as any other does that is larger than all those within the two forms.
        let remote = u32::from(self.node(a.form).depth + self.node(b.form).depth + 1).next_power_of_two();
        let a = self.join(Starred { nimber: (a.nimber ^ b.nimber).min(remote), ..a })?;
        Ok(self.compare(a, b.form)?)
    }
}
