//! The reference solver: minimax over every move, with no pruning, table or symmetry.

use std::cmp::Ordering;

use super::notation::Move;
use super::readings::Reading;
use super::rules::{Colour, Illegal, MAX_LINES, Position};

/// Who wins with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Blue ends with more regions.
    Blue,
    /// They end with equally many.
    Draw,
    /// Red ends with more regions.
    Red,
}

impl Outcome {
    /// The outcome that a margin means: its sign.
    pub fn of_margin(margin: i32) -> Outcome {
        match margin.cmp(&0) {
            Ordering::Greater => Outcome::Blue,
            Ordering::Equal => Outcome::Draw,
            Ordering::Less => Outcome::Red,
        }
    }
}

/// Solves the game that ends at a given number of lines. A position with that many, or more, is final.
///
/// ```
/// use lastmove_verify::corners::{Outcome, Position, Solver};
///
/// let (solver, start) = (Solver::new(4)?, Position::new(true));
/// assert_eq!(solver.outcome(&start), Outcome::Red);
/// assert_eq!(solver.margin(&start), -2);
/// assert_eq!(solver.count(&start), 1888);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    lines: usize,
    reading: Reading,
}

impl Solver {
    /// A solver for the game of so many lines, which may not exceed [`MAX_LINES`].
    pub fn new(lines: usize) -> Result<Solver, Illegal> {
        if lines > MAX_LINES {
            return Err(Illegal::TooManyLines);
        }
        Ok(Solver { lines, reading: Reading::Straight })
    }

    /// The same solver, scoring by another reading of "side".
    pub fn with_reading(self, reading: Reading) -> Solver {
        Solver { reading, ..self }
    }

    /// Blue's regions minus Red's at the end, when Blue plays to raise that number and Red to lower it.
    pub fn margin(&self, position: &Position) -> i32 {
        if self.is_over(position) {
            return self.reading.score(position).margin();
        }
        let margins = successors(position).map(|(_, next)| self.margin(&next));
        let best = match position.mover() {
            Colour::Blue => margins.max(),
            Colour::Red => margins.min(),
        };
        best.expect("a line can always run beside the last one and cross it once")
    }

    /// Who wins.
    pub fn outcome(&self, position: &Position) -> Outcome {
        Outcome::of_margin(self.margin(position))
    }

    /// Each legal move, in the canonical order, with the margin after it. Empty once the game is over.
    pub fn move_margins(&self, position: &Position) -> Vec<(Move, i32)> {
        if self.is_over(position) {
            return Vec::new();
        }
        successors(position).map(|(m, next)| (m, self.margin(&next))).collect()
    }

    /// The number of move sequences from here to the end of the game.
    pub fn count(&self, position: &Position) -> u64 {
        if self.is_over(position) {
            return 1;
        }
        successors(position).map(|(_, next)| self.count(&next)).sum()
    }

    fn is_over(&self, position: &Position) -> bool {
        position.lines().len() >= self.lines
    }
}

fn successors(position: &Position) -> impl Iterator<Item = (Move, Position)> {
    position.legal_moves().map(|m| (m, position.play(m).expect("the move is legal")))
}
