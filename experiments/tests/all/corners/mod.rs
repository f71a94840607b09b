//! Cutting Corners.

mod checks;
mod command;
mod jobs;
mod ledger;
mod play;
