//! Heap games.

mod checks;
mod command;
mod survey;
