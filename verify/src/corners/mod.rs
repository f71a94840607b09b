//! Cutting Corners, as Michalik states it in *The Winning Move for Cutting Corners* (2022).
//!
//! Read [`rules`] for the moves, [`regions`] for the score and [`mod@reference`] for the solver.

pub mod notation;
pub mod readings;
pub mod reference;
pub mod regions;
pub mod rules;

pub use notation::{Arms, Move, ParseMoveError};
pub use readings::Reading;
pub use reference::{Outcome, Solver};
pub use regions::{Cell, Region, Score};
pub use rules::{Colour, Illegal, Line, MAX_LINES, Position};
