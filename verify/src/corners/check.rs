//! The checker of strategies.
//!
//! A strategy is a game tree in preorder, with one move at each turn of its owner and every legal move at
//! each turn of the opponent. If all its final positions meet a bound, the owner can force that bound.
//!
//! `Strategy::replay` is the whole check. `split` and `cut` only share the same work among threads.

use std::io::Read;

use rayon::prelude::*;

use super::claim::{Claim, place};
use super::notation::{Arms, Move};
use super::rules::{Colour, Illegal, MAX_LINES, Position};
use crate::Rejection;
use crate::container::read_bytes;

/// A subtree with this many lines to go is one thread's piece of work. It has at most 11 kB.
const PIECE_LINES: usize = 3;
/// So many pieces are held in memory at a time.
const BATCH_PIECES: usize = 1024;

/// What is wrong with a claim or a strategy. Each `after` lists the moves from the empty square.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum Fault {
    #[error("the claim is about a game of {lines} lines, and the limit is {MAX_LINES}")]
    TooManyLines { lines: usize },
    #[error("the claim has no bound: \"at_least\" and \"at_most\" are both null")]
    NoBound,
    #[error("the claim plays {moves} moves in a game of {lines} lines")]
    StartPastEnd { moves: usize, lines: usize },
    #[error("the claim plays {played} {}, which is illegal: {why}", place(after))]
    IllegalStart { after: Vec<Move>, played: Move, why: Illegal },
    #[error("the strategy plays {played} {}, which is illegal: {why}", place(after))]
    IllegalMove { after: Vec<Move>, played: Move, why: Illegal },
    #[error("the strategy plays arms that do not exist {}: their byte is {byte}", place(after))]
    UnknownArms { after: Vec<Move>, byte: u8 },
    #[error("the strategy answers {answered} moves {}, where {legal} are legal", place(after))]
    WrongReplyCount { after: Vec<Move>, answered: usize, legal: usize },
    #[error("{owner:?}'s strategy misses its bound of {bound}: the margin is {margin} {}", place(after))]
    BoundMissed { after: Vec<Move>, owner: Colour, bound: i32, margin: i32 },
}

/// Checks a claim against its proof: Blue's strategy for a lower bound, then Red's for an upper bound.
pub(crate) fn check(claim: &Claim, proof: &mut impl Read) -> Result<(), Rejection> {
    let &Claim { lines, rule1, ref after, at_least, at_most } = claim;
    if lines > MAX_LINES {
        return Err(Fault::TooManyLines { lines }.into());
    }
    if after.len() > lines {
        return Err(Fault::StartPastEnd { moves: after.len(), lines }.into());
    }
    if at_least.is_none() && at_most.is_none() {
        return Err(Fault::NoBound.into());
    }
    let mut start = Game { position: Position::new(rule1), moves: [NO_MOVE; MAX_LINES] };
    for &played in after {
        start = start.play(played).map_err(|why| Fault::IllegalStart { after: start.path(), played, why })?;
    }
    for (owner, bound) in [(Colour::Blue, at_least), (Colour::Red, at_most)] {
        let Some(bound) = bound else { continue };
        let strategy = Strategy { owner, bound, lines };
        let mut batch = Vec::new();
        let rest = strategy.split(&start, proof, &mut batch);
        // The waiting pieces come earlier in the file than any fault that `split` met.
        strategy.replay_batch(&mut batch).and(rest)?;
    }
    Ok(())
}

/// What the first move of a game is written relative to.
const NO_MOVE: Move = Move { column: 0, row: 0, arms: Arms::SW };

/// A position with the moves that led to it.
#[derive(Clone, Copy)]
struct Game {
    position: Position,
    moves: [Move; MAX_LINES],
}

impl Game {
    fn drawn(&self) -> usize {
        self.position.lines().len()
    }

    fn path(&self) -> Vec<Move> {
        self.moves[..self.drawn()].to_vec()
    }

    fn play(&self, played: Move) -> Result<Game, Illegal> {
        let mut next = Game { position: self.position.play(played)?, moves: self.moves };
        next.moves[self.drawn()] = played;
        Ok(next)
    }

    /// The move that three bytes stand for. They give its difference from the previous move.
    fn decode(&self, [column, row, byte]: [u8; 3]) -> Result<Move, Fault> {
        let previous = self.moves[..self.drawn()].last().unwrap_or(&NO_MOVE);
        let arms = Arms::ALL.get(usize::from(byte ^ previous.arms as u8));
        let &arms = arms.ok_or_else(|| Fault::UnknownArms { after: self.path(), byte })?;
        Ok(Move { column: previous.column.wrapping_add(column), row: previous.row.wrapping_add(row), arms })
    }
}

/// A subtree's bytes, with the game that it continues.
type Piece = (Game, Vec<u8>);

/// What one strategy has to achieve.
struct Strategy {
    owner: Colour,
    bound: i32,
    lines: usize,
}

impl Strategy {
    /// Reads one node, and calls `descend` after each move that the strategy must cover there.
    fn branch<R: Read>(
        &self,
        game: &Game,
        proof: &mut R,
        mut descend: impl FnMut(&Game, &mut R) -> Result<(), Rejection>,
    ) -> Result<(), Rejection> {
        let play =
            |played| game.play(played).map_err(|why| Fault::IllegalMove { after: game.path(), played, why });
        if game.position.mover() == self.owner {
            return descend(&play(game.decode(read_bytes(proof)?)?)?, proof);
        }
        let answered = usize::from(u16::from_le_bytes(read_bytes(proof)?));
        let mut legal = Vec::with_capacity(128);
        game.position.legal_moves().for_each(|reply| legal.push(reply));
        if answered != legal.len() {
            return Err(Fault::WrongReplyCount { after: game.path(), answered, legal: legal.len() }.into());
        }
        legal.into_iter().try_for_each(|reply| descend(&play(reply)?, proof))
    }

    /// Checks a subtree, down to the score of each final position.
    fn replay(&self, game: &Game, proof: &mut &[u8]) -> Result<(), Rejection> {
        let &Strategy { owner, bound, lines } = self;
        if game.drawn() < lines {
            return self.branch(game, proof, |next, proof| self.replay(next, proof));
        }
        let margin = game.position.score().margin();
        match owner {
            Colour::Blue if margin >= bound => Ok(()),
            Colour::Red if margin <= bound => Ok(()),
            _ => Err(Fault::BoundMissed { after: game.path(), owner, bound, margin }.into()),
        }
    }

    /// Checks and empties a batch. Of several faults it reports the first, whichever thread met it.
    fn replay_batch(&self, batch: &mut Vec<Piece>) -> Result<(), Rejection> {
        let fault = |(game, bytes): Piece| self.replay(&game, &mut &bytes[..]).err();
        batch.par_drain(..).find_map_first(fault).map_or(Ok(()), Err)
    }

    /// Checks the top of a subtree, and adds the pieces below it to the batch, which it checks when full.
    fn split(&self, game: &Game, proof: &mut impl Read, batch: &mut Vec<Piece>) -> Result<(), Rejection> {
        if self.lines - game.drawn() > PIECE_LINES {
            return self.branch(game, proof, |next, proof| self.split(next, proof, batch));
        }
        let mut bytes = Vec::new();
        self.cut(game.drawn(), game.position.mover() == self.owner, proof, &mut bytes)?;
        batch.push((*game, bytes));
        if batch.len() < BATCH_PIECES { Ok(()) } else { self.replay_batch(batch) }
    }

    /// Copies a subtree, going by its counts alone. At a count that no position could have, it stops and
    /// returns false: the piece stays small, and `replay` will reject it and name the place.
    fn cut(
        &self,
        drawn: usize,
        own: bool,
        proof: &mut impl Read,
        bytes: &mut Vec<u8>,
    ) -> Result<bool, Rejection> {
        if drawn == self.lines {
            return Ok(true);
        }
        let children = if own {
            bytes.extend(read_bytes::<3>(proof)?);
            1
        } else {
            let count = read_bytes(proof)?;
            bytes.extend(count);
            usize::from(u16::from_le_bytes(count))
        };
        if children > 4 * (drawn + 1).pow(2) {
            return Ok(false);
        }
        for _ in 0..children {
            if !self.cut(drawn + 1, !own, proof, bytes)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
