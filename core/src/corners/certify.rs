//! Writes strategies as certificates, in the format of `docs/certificates.md`.

use std::io::Write;

use rayon::prelude::*;
use serde::Serialize;

use super::batch::{Batch, LANES, Measure, Step, each_lane, first_lanes};
use super::search::{Expect, Search, Shared};
use super::{Arms, Bounds, Game, Move, Position, Side};
use crate::{CertifyError, certificate};

/// A subtree with this many lines left is built in memory, by one thread: a few megabytes at most.
const BUFFERED_LINES: usize = 5;

#[derive(Serialize)]
#[serde(tag = "game", rename = "corners")]
struct Claim<'a> {
    #[serde(flatten)]
    problem: &'a Game,
    #[serde(flatten)]
    bounds: Bounds,
}

pub(super) fn write(
    shared: &Shared,
    game: &Game,
    bounds: Bounds,
    out: impl Write,
) -> Result<(), CertifyError> {
    // No margin comes near this, so a bound beyond it has the same strategies.
    const HUGE: i32 = 1000;
    let strategies = [(Side::Blue, bounds.at_least), (Side::Red, bounds.at_most)].into_iter();
    let strategies: Vec<_> = strategies
        .filter_map(|(owner, bound)| Some((owner, owner.sign() * bound?.clamp(-HUGE, HUGE))))
        .map(|(owner, lead)| Strategy { shared, end: game.lines(), owner, lead })
        .collect();
    for strategy in &strategies {
        strategy.confirm(game.position())?;
    }
    if strategies.is_empty() {
        return Err(CertifyError::FalseClaim);
    }
    let previous = game.after().last().copied().unwrap_or(Move { row: 0, column: 0, arms: Arms::SW });
    certificate::write(out, &Claim { problem: game, bounds }, |out| {
        strategies.iter().try_for_each(|strategy| strategy.stream(game.position(), previous, out))
    })
}

/// How `owner` forces `lead` in the game that ends at `end` lines.
struct Strategy<'a> {
    shared: &'a Shared,
    end: usize,
    owner: Side,
    lead: i32,
}

impl Strategy<'_> {
    /// Fails unless there is such a strategy.
    fn confirm(&self, position: &Position) -> Result<(), CertifyError> {
        let holds = self.on_the_pool(|search| {
            Ok(if position.to_move() == self.owner {
                search.forces(position, self.lead, Expect::Win)?
            } else {
                !search.forces(position, 1 - self.lead, Expect::Loss)?
            })
        })?;
        if holds { Ok(()) } else { Err(CertifyError::FalseClaim) }
    }

    fn on_the_pool<T: Send>(
        &self,
        job: impl FnOnce(&mut Search) -> Result<T, CertifyError> + Send,
    ) -> Result<T, CertifyError> {
        self.shared.budget.install(|| job(&mut Search::new(self.shared, self.end)))?
    }

    /// Writes the top of the tree from the caller's thread, while the pool builds the subtrees.
    fn stream(&self, position: &Position, previous: Move, out: &mut dyn Write) -> Result<(), CertifyError> {
        let (left, mut bytes) = (self.end - position.lines(), Vec::new());
        if left <= BUFFERED_LINES {
            self.on_the_pool(|search| self.subtree(search, position, previous, &mut bytes))?;
            return Ok(out.write_all(&bytes)?);
        }
        let children = self.on_the_pool(|search| self.node(search, position, previous, &mut bytes))?;
        out.write_all(&bytes)?;
        if left > BUFFERED_LINES + 1 {
            return children.iter().try_for_each(|(line, child)| self.stream(child, *line, out));
        }
        let build = |(line, child): &(Move, Position)| {
            let mut bytes = Vec::new();
            self.subtree(&mut Search::new(self.shared, self.end), child, *line, &mut bytes).map(|()| bytes)
        };
        let subtrees: Vec<_> = self.on_the_pool(|_| children.par_iter().map(build).collect())?;
        Ok(subtrees.iter().try_for_each(|bytes| out.write_all(bytes))?)
    }

    fn subtree(
        &self,
        search: &mut Search,
        position: &Position,
        previous: Move,
        out: &mut Vec<u8>,
    ) -> Result<(), CertifyError> {
        match (self.end - position.lines(), position.to_move() == self.owner) {
            (0, _) => Ok(()),
            (1, false) => {
                let replies = search.sweeper.count_moves(&Batch::of(position))[0];
                out.extend(replies.to_le_bytes());
                Ok(())
            }
            (2, false) => self.last_two_lines(search, position, out),
            _ => {
                let children = self.node(search, position, previous, out)?;
                children.iter().try_for_each(|(line, child)| self.subtree(search, child, *line, out))
            }
        }
    }

    /// Writes one node, the owner's move or the number of the opponent's, and returns its children.
    fn node(
        &self,
        search: &mut Search,
        position: &Position,
        previous: Move,
        out: &mut Vec<u8>,
    ) -> Result<Vec<(Move, Position)>, CertifyError> {
        if position.to_move() == self.owner {
            let (line, child) = search.forcing_move(position, self.lead)?.ok_or(CertifyError::FalseClaim)?;
            out.extend(encode(line, previous));
            return Ok(vec![(line, child)]);
        }
        let batch = Batch::of(position);
        Ok(batch.children(search.sweeper.level, &replies(search, &batch, out)))
    }

    /// The bulk of a certificate: each last move of the opponent, and the answer. A shadow is the
    /// first choice, because it is written the same way everywhere.
    fn last_two_lines(
        &self,
        search: &mut Search,
        position: &Position,
        out: &mut Vec<u8>,
    ) -> Result<(), CertifyError> {
        let (batch, level) = (Batch::of(position), search.sweeper.level);
        let (mut children, mut ends) = (batch.clone(), batch.clone());
        for chunk in replies(search, &batch, out).chunks(LANES) {
            children.set_after(level, &batch, chunk);
            let mut answers = [None; LANES];
            let mut open = first_lanes(chunk.len());
            for attempt in 0..3 {
                let steps = match attempt {
                    _ if open == 0 => break,
                    0 | 1 => each_lane(open)
                        .map(|lane| Step::new(lane, shadow(chunk[lane].line(), attempt)))
                        .collect(),
                    _ => search.sweeper.best_moves(&children, open, &Measure::OWN_WALLS),
                };
                ends.set_after(level, &children, &steps);
                for (step, score) in steps.iter().zip(ends.scores(level)) {
                    if self.owner.sign() * i32::from(score) >= self.lead {
                        answers[usize::from(step.lane)] = Some(step.line());
                        open &= !(1 << step.lane);
                    }
                }
            }
            for (lane, reply) in chunk.iter().enumerate() {
                match answers[lane] {
                    Some(line) => out.extend(encode(line, reply.line())),
                    None => self.subtree(search, &children.position(lane), reply.line(), out)?,
                }
            }
        }
        Ok(())
    }
}

/// Writes the number of moves in the first lane, and returns them in sorted order.
fn replies(search: &mut Search, batch: &Batch, out: &mut Vec<u8>) -> Vec<Step> {
    let mut steps = search.sweeper.moves(batch, 1);
    steps.sort_unstable_by_key(|step| step.line());
    out.extend((steps.len() as u16).to_le_bytes());
    steps
}

/// The move that runs beside `line`, just drawn, and crosses it once: south of it if `side` is 0, else north.
fn shadow(line: Move, side: u8) -> Move {
    let eastward = if line.arms.north() == line.arms.east() { 1 - side } else { side };
    Move { row: line.row + side, column: line.column + eastward, arms: line.arms }
}

fn encode(line: Move, previous: Move) -> [u8; 3] {
    [
        line.column.wrapping_sub(previous.column),
        line.row.wrapping_sub(previous.row),
        line.arms as u8 ^ previous.arms as u8,
    ]
}
