//! Moves, and how they are written.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The two directions in which a line leaves its corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Arms {
    /// South and west.
    SW,
    /// North and west.
    NW,
    /// South and east.
    SE,
    /// North and east.
    NE,
}

impl Arms {
    /// All four. The index of each has bit 0 set for north and bit 1 for east.
    pub const ALL: [Self; 4] = [Self::SW, Self::NW, Self::SE, Self::NE];

    /// Does the upright arm run north?
    pub fn north(self) -> bool {
        matches!(self, Self::NW | Self::NE)
    }

    /// Does the level arm run east?
    pub fn east(self) -> bool {
        matches!(self, Self::SE | Self::NE)
    }

    /// The image in the diagonal from south-west to north-east.
    pub fn mirrored(self) -> Self {
        match self {
            Self::NW => Self::SE,
            Self::SE => Self::NW,
            same => same,
        }
    }
}

/// A new line: the cell that holds its corner, and its arms.
///
/// The `k` lines on the paper cut it into `k + 1` columns and as many rows. Moves sort by row, then
/// column, then arms.
///
/// ```
/// use lastmove_core::corners::{Arms, Move};
///
/// let line: Move = "c2se".parse()?;
/// assert_eq!(line, Move { column: 2, row: 1, arms: Arms::SE });
/// assert_eq!(line.to_string(), "c2SE");
/// # Ok::<(), lastmove_core::corners::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Move {
    /// Counted from 0 in the south; written from `1`.
    pub row: u8,
    /// Counted from 0 in the west; written from `a`.
    pub column: u8,
    /// Where the line goes from its corner.
    pub arms: Arms,
}

/// Text that is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{word:?} is not a move: {reason} (a move looks like a1NW or c12SE)")]
pub struct NotationError {
    word: String,
    reason: &'static str,
}

impl Move {
    /// The two moves that run beside this line, once it is drawn, and cross it at its bend. Both are legal.
    pub(super) fn shadows(self) -> [Self; 2] {
        [0, 1].map(|north| {
            let east = if self.arms.north() == self.arms.east() { 1 - north } else { north };
            Self { row: self.row + north, column: self.column + east, arms: self.arms }
        })
    }

    /// Reads moves in any letter case, separated by commas, semicolons or white space.
    ///
    /// ```
    /// use lastmove_core::corners::Move;
    ///
    /// assert_eq!(Move::parse_list("a1NW, A1ne").map(|moves| moves.len()), Ok(2));
    /// ```
    pub fn parse_list(text: &str) -> Result<Vec<Self>, NotationError> {
        let words = text.split(|c: char| c == ',' || c == ';' || c.is_whitespace());
        words.filter(|word| !word.is_empty()).map(str::parse).collect()
    }

    /// Writes moves as [`Move::parse_list`] reads them, with commas between.
    pub fn join(moves: &[Self]) -> String {
        moves.iter().map(Self::to_string).collect::<Vec<_>>().join(",")
    }

    /// The image in the diagonal from south-west to north-east, which keeps each border's colour.
    pub fn mirrored(self) -> Self {
        Self { row: self.column, column: self.row, arms: self.arms.mirrored() }
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(word: &str) -> Result<Self, NotationError> {
        let refuse = |reason| NotationError { word: word.chars().take(40).collect(), reason };
        let upper = word.to_ascii_uppercase();
        let Some(&letter @ b'A'..=b'Z') = upper.as_bytes().first() else {
            return Err(refuse("it must start with a column letter"));
        };
        let rest = &upper[1..];
        let (digits, arms) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        let Ok(row @ 1..=26) = digits.parse::<u8>() else {
            return Err(refuse("a row number from 1 to 26 must follow the column letter"));
        };
        let arms = match arms {
            "SW" => Arms::SW,
            "NW" => Arms::NW,
            "SE" => Arms::SE,
            "NE" => Arms::NE,
            _ => return Err(refuse("it must end in NW, NE, SW or SE")),
        };
        Ok(Self { row: row - 1, column: letter - b'A', arms })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = ('a'..='z').nth(self.column.into()).unwrap_or('?');
        f.pad(&format!("{letter}{}{:?}", u16::from(self.row) + 1, self.arms))
    }
}

impl From<Move> for String {
    fn from(line: Move) -> Self {
        line.to_string()
    }
}

impl TryFrom<String> for Move {
    type Error = NotationError;

    fn try_from(word: String) -> Result<Self, NotationError> {
        word.parse()
    }
}
