//! Hackenbush.

mod checks;
mod command;
mod expressions;
mod sizes;
mod temptations;

use lastmove_core::Budget;
use lastmove_core::hackenbush::Solver;

fn solver() -> Solver {
    Solver::new(&Budget::default())
}
