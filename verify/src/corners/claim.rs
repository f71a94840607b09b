//! What a certificate of Cutting Corners claims, and how that reads in words.

use std::fmt;

use serde::Deserialize;

use super::notation::Move;

/// Bounds on the margin, which is Blue's regions minus Red's when both play their best for that number.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    /// The game ends at this many lines.
    pub lines: usize,
    /// Whether rule 1 is in force.
    pub rule1: bool,
    /// The moves already played.
    pub after: Vec<Move>,
    /// Blue can force the margin to this or higher.
    // Naming the deserializer makes the field compulsory, though it may be null.
    #[serde(deserialize_with = "Option::deserialize")]
    pub at_least: Option<i32>,
    /// Red can force the margin to this or lower.
    #[serde(deserialize_with = "Option::deserialize")]
    pub at_most: Option<i32>,
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let with = if self.rule1 { "with" } else { "without" };
        let mut game = format!("{}-line game of Cutting Corners, {with} rule 1", self.lines);
        if !self.after.is_empty() {
            game = format!("{game}, {}", place(&self.after));
        }
        // One player's lead is the other's with the sign changed.
        let blue = (self.at_least.map(i64::from), self.at_most.map(i64::from));
        let red = (blue.1.map(|margin| -margin), blue.0.map(|margin| -margin));
        let for_red = matches!(red, (Some(1..), _) | (Some(_), None));
        let (player, other, lead) = if for_red { ("Red", "Blue", red) } else { ("Blue", "Red", blue) };
        let regions = |count| if count == 1 { "1 region".to_owned() } else { format!("{count} regions") };
        match lead {
            (Some(1), None) => write!(f, "{player} wins the {game}"),
            (Some(low @ 2..), None) => write!(f, "{player} wins the {game}, by at least {}", regions(low)),
            (Some(0), None) => write!(f, "{player} can force at least a draw in the {game}"),
            (Some(low), None) => {
                write!(f, "{player} can hold {other} to a lead of at most {} in the {game}", regions(-low))
            }
            (Some(0), Some(0)) => write!(f, "The {game}, is a draw"),
            (Some(low @ 1..), Some(high)) if low == high => {
                write!(f, "{player} wins the {game}, by exactly {}", regions(low))
            }
            (Some(low @ 1..), Some(high)) => {
                write!(f, "{player} wins the {game}, by at least {low} and at most {}", regions(high))
            }
            (Some(low), Some(high)) => {
                write!(
                    f,
                    "Blue's regions minus Red's come to at least {low} and at most {high} in the {game}"
                )
            }
            (None, _) => write!(f, "Nothing is claimed of the {game}"),
        }
    }
}

/// A position in words, by the moves that lead to it.
pub(super) fn place(moves: &[Move]) -> String {
    let moves: Vec<String> = moves.iter().map(Move::to_string).collect();
    if moves.is_empty() { "at the start".to_owned() } else { format!("after {}", moves.join(",")) }
}
