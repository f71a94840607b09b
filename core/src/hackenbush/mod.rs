//! Hackenbush: red-blue, green and red-blue-green.
//!
//! A [`Picture`] is a graph of coloured edges that stands on the ground. Left cuts a blue or green
//! edge, Right a red or green one, and whatever loses its path to the ground falls. Who cannot cut
//! loses. A [`Solver`] finds a picture's [`Value`], and works with values written in braces.

mod blocks;
mod certify;
mod cuts;
mod expression;
mod forms;
mod notation;
mod number;
mod outcome;
mod picture;
mod read;
mod reduce;
mod search;
mod solver;
mod tally;
mod value;

pub use cuts::{Advice, Explanation, Part};
pub use expression::{Evaluation, Expression, ExpressionError};
pub use number::Dyadic;
pub use picture::{Class, Colour, Edge, Picture, Player};
pub use read::ReadError;
pub use solver::{Goal, SolveError, Solver};
pub use value::{Outcome, Value};

/// The most edges in a block that has to be searched.
pub const MAX_BLOCK_EDGES: usize = 119;

/// The longest play of a value that is neither a number nor a nimber, and the deepest nesting of an
/// expression.
pub const MAX_DEPTH: usize = 1000;

/// The longest text of a form in braces, in bytes. Numbers and nimbers print at any length.
pub const MAX_TEXT: usize = 10_000;
