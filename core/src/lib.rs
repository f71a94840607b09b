//! Fast solvers for combinatorial games.
