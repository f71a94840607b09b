//! Drawings of a position and of the number tree.

mod layout;
mod number_tree;
mod scene;

pub use number_tree::{MAX_DRAWN_STEPS, number_tree};
pub use scene::{MAX_DRAWN_EDGES, Scene};

/// Either player's edges: lighter than red, as red is lighter than blue.
const GREEN: &str = "#7ccf7c";

/// A text cut down to so many characters, with an ellipsis, and without any that XML forbids.
fn shortened(text: &str, most: usize) -> String {
    let is_banned = |next: char| next.is_control() || matches!(next, '\u{fffe}' | '\u{ffff}');
    let kept = text.chars().take(most).map(|next| if is_banned(next) { ' ' } else { next });
    kept.chain(text.chars().nth(most).map(|_| '…')).collect()
}
