//! The paper as it stands.

use fearless_simd::Level;

use super::batch::{Crowd, Kernels, Step};
use super::{MAX_LINES, Move, Regions, Side};

/// The lines drawn so far, and whether rule 1 is in force.
///
/// Only the order of the corners is kept, not the order of play: two games that end in the same
/// picture have equal positions.
///
/// ```
/// use lastmove_core::corners::{Move, Position};
///
/// let position = Position::after(true, &Move::parse_list("a1NW")?)?;
/// assert_eq!((position.regions().blue, position.legal_moves().len()), (2, 6));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// The lines, packed as `batch` describes, and then zeros.
    pub(super) by_row: [i8; MAX_LINES],
    pub(super) by_column: [i8; MAX_LINES],
    pub(super) lines: u8,
    pub(super) rule1: bool,
}

/// A move that cannot be made, the reason, and the moves that can.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number}, {line}, is illegal: {fault}{}", alternatives(.legal))]
pub struct IllegalMove {
    /// Its place in the game, counted from 1.
    pub number: usize,
    /// The move.
    pub line: Move,
    /// What is wrong with it.
    pub fault: Fault,
    /// The legal moves.
    pub legal: Vec<Move>,
}

fn alternatives(legal: &[Move]) -> String {
    let names: Vec<_> = legal.iter().map(Move::to_string).collect();
    if names.is_empty() { String::new() } else { format!("; the legal moves are {}", names.join(", ")) }
}

/// Why a move is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// The paper already holds [`MAX_LINES`] lines.
    #[error("it is past the limit of {MAX_LINES} lines")]
    Full,
    /// There is no such cell.
    #[error("its corner is off the paper, which is {cells} by {cells} cells")]
    OffThePaper {
        /// The number of columns, and of rows.
        cells: usize,
    },
    /// It meets only its own colour.
    #[error("rule 1 says that it must touch a side or cross a line of the other colour")]
    Rule1,
    /// It has the wrong number of crossings.
    #[error("rule 2 says that its crossings with the lines already drawn must number exactly {needed}")]
    Rule2 {
        /// The number of lines on the paper.
        needed: usize,
    },
}

impl Position {
    /// The position after these moves on an empty square.
    pub fn after(rule1: bool, moves: &[Move]) -> Result<Self, IllegalMove> {
        moves.iter().try_fold(Self { rule1, ..Self::default() }, |position, &line| position.play(line))
    }

    /// The position one move on.
    pub fn play(&self, line: Move) -> Result<Self, IllegalMove> {
        let (legal, lines) = (self.legal_moves(), self.lines());
        let fault = if lines == MAX_LINES {
            Fault::Full
        } else if legal.contains(&line) {
            return Ok(Kernels::new(Level::new()).children(&Crowd::of(self), &[Step::new(0, line)])[0]);
        } else if usize::from(line.row.max(line.column)) > lines {
            Fault::OffThePaper { cells: lines + 1 }
        } else if (Self { rule1: false, ..*self }).legal_moves().contains(&line) {
            Fault::Rule1
        } else {
            Fault::Rule2 { needed: lines }
        };
        let legal = if fault == Fault::Full { Vec::new() } else { legal };
        Err(IllegalMove { number: lines + 1, line, fault, legal })
    }

    /// The moves that the rules allow, in sorted order. There is always one.
    pub fn legal_moves(&self) -> Vec<Move> {
        let steps = Kernels::new(Level::new()).moves(&Crowd::of(self));
        let mut moves: Vec<_> = steps.into_iter().map(Step::line).collect();
        moves.sort_unstable();
        moves
    }

    /// Who holds how many regions, were the game to end now.
    pub fn regions(&self) -> Regions {
        let (blue, red) = Crowd::of(self).regions(Level::new());
        // Line number k has k - 1 crossings, and so makes k more regions.
        let lines = u32::from(self.lines);
        Regions { blue, red, neutral: 1 + lines * (lines + 1) / 2 - blue - red }
    }

    /// The number of lines drawn.
    pub fn lines(&self) -> usize {
        self.lines.into()
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Side {
        Side::to_move_after(self.lines())
    }

    /// The image in the diagonal from south-west to north-east, which has the same value.
    pub fn mirrored(&self) -> Self {
        Self { by_row: self.by_column, by_column: self.by_row, ..*self }
    }

    /// Is `line` needed in a search? Where the position is its own mirror image, only one of each pair
    /// of mirror-image moves is.
    pub(super) fn needs(&self, line: Move) -> bool {
        line <= line.mirrored() || *self != self.mirrored()
    }
}
