//! Reference solvers and certificate checkers, written from the definitions.
