//! Cutting Corners.

mod checks;
mod command;
