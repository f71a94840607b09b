//! Reference solvers and certificate checkers, written from the definitions.

#![forbid(unsafe_code)]

pub mod corners;
