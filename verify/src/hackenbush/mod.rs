//! Hackenbush, as Berlekamp, Conway and Guy state it in *Winning Ways*.
//!
//! Read [`rules`] for the moves. Both [`mod@reference`], the solver, and [`check`], the checker of
//! certificates, play by them, and both put values into words with [`notation`].

pub mod check;
pub mod claim;
pub mod games;
pub mod notation;
pub mod reference;
pub mod rules;

pub use check::Fault;
pub use claim::{Claim, Method, Value};
pub use games::{Game, Games};
pub use notation::Table;
pub use reference::Solver;
pub use rules::{Colour, Edge, MAX_EDGES, Outcome, Picture, Player, Position};
