//! The top of the game tree, with a verdict on each position.

use lastmove_core::Budget;
use lastmove_core::corners::{Game, Goal, Outcome, Solver, Value};

use super::words;
use crate::Failure;

/// The most positions in a tree, pruned ones included. All moves down to 4 lines make at most 2,853.
pub const MAX_POSITIONS: usize = 5000;

/// Which moves a tree follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    /// Every legal move.
    All,
    /// Those that plain alpha-beta visits when it takes the moves in the canonical order. They depend on
    /// the game alone, and not on how the fast solver searches.
    AlphaBeta,
}

/// A position, and the moves from it.
///
/// ```
/// use lastmove::corners::tree::{Node, Visit};
/// use lastmove_core::{Budget, corners::Game};
///
/// let tree = Node::grow(&Game::new(1, true, &[])?, 1, Visit::AlphaBeta, &Budget::default())?;
/// let pruned = tree.children.iter().map(|child| child.outcome.is_none());
/// assert_eq!(pruned.collect::<Vec<_>>(), [false, true, true]); // Blue's first move already wins.
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Node {
    /// The game from here.
    pub game: Game,
    /// Who wins it; `None` if the move to here was pruned.
    pub outcome: Option<Outcome>,
    /// A node for each legal move; none below the depth, or below a pruned move.
    pub children: Vec<Node>,
}

impl Node {
    /// The tree of the positions with up to `depth` lines.
    pub fn grow(game: &Game, depth: usize, visit: Visit, budget: &Budget) -> Result<Self, Failure> {
        let solver = Solver::new(budget);
        if visit == Visit::All {
            // Its size needs no search, so a tree that is too large is refused before any.
            let mut dry_run = Grower { depth, visit, positions: 1, judge: &|_| Ok(Outcome::Draw) };
            dry_run.grow(game.clone(), -1, 1)?;
        }
        let judge = &|game: &Game| Ok(solver.value(game, Goal::Outcome)?.outcome);
        Grower { depth, visit, positions: 1, judge }.grow(game.clone(), -1, 1)
    }

    /// This node, and then the nodes of each child in turn.
    pub fn preorder(&self) -> Vec<&Self> {
        std::iter::once(self).chain(self.children.iter().flat_map(Self::preorder)).collect()
    }

    /// The verdict, as a sentence without its full stop.
    pub fn title(&self) -> String {
        let judged = |outcome| words::sentence(&self.game, Value { outcome, margin: None });
        self.outcome.map_or_else(|| format!("Pruned: {}", words::name(&self.game)), judged)
    }
}

struct Grower<'a> {
    depth: usize,
    visit: Visit,
    positions: usize,
    judge: &'a dyn Fn(&Game) -> Result<Outcome, Failure>,
}

impl Grower<'_> {
    /// On the way here, the player to move was sure of `alpha`, and the opponent of holding them to `beta`:
    /// 1 is a win for the player to move, 0 a draw and −1 a loss. Once the two meet, no other move matters.
    fn grow(&mut self, game: Game, mut alpha: i32, beta: i32) -> Result<Node, Failure> {
        let moves: Vec<_> =
            if game.after().len() < self.depth { game.children().collect() } else { Vec::new() };
        self.positions += moves.len();
        if self.positions > MAX_POSITIONS {
            let advice =
                if self.visit == Visit::All { "lower --depth, or add --pruned" } else { "lower --depth" };
            return Err(Failure::Input(format!(
                "the tree is past the limit of {MAX_POSITIONS} positions: {advice}"
            )));
        }
        let mut children = Vec::new();
        for (_, child) in moves {
            if self.visit == Visit::AlphaBeta && alpha >= beta {
                children.push(Node { game: child, outcome: None, children: Vec::new() });
                continue;
            }
            let child = self.grow(child, -beta, -alpha)?;
            let worth = child.outcome.expect("it was visited").sign() * game.position().to_move().sign();
            alpha = alpha.max(worth);
            children.push(child);
        }
        Ok(Node { outcome: Some((self.judge)(&game)?), game, children })
    }
}
