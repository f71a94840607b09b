//! Cutting Corners.

mod checks;
mod command;
mod ledger;
