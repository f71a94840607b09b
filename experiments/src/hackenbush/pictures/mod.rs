//! Drawings of a position and of the number tree.

mod layout;
mod number_tree;
mod scene;

pub use number_tree::{MAX_DRAWN_STEPS, number_tree};
pub use scene::{MAX_DRAWN_EDGES, Scene};

/// Either player's edges: lighter than red, as red is lighter than blue.
const GREEN: &str = "#7ccf7c";
