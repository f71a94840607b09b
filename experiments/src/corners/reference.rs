//! The reference solver, asked and answering in the fast solver's terms. Moves pass between the two as
//! text, so each reads them by its own notation.

use lastmove_core::corners::{Game, Goal, Move, Regions, Solution, Value};
use lastmove_core::{Budget, Unknown};
use lastmove_verify::corners as plain;
use rayon::prelude::*;

use crate::Failure;
use crate::watch::supervise;

/// With so few lines left, a thread's share would cost more to hand over than to do.
const UNSHARED_LINES: usize = 3;

/// A game under the reference rules.
///
/// ```
/// use lastmove::corners::reference::Reference;
/// use lastmove_core::corners::{Game, Goal};
///
/// assert_eq!(Reference::new(&Game::new(4, true, &[])?)?.value(Goal::Margin).margin, Some(-2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Reference {
    /// The paper as it stands.
    pub position: plain::Position,
    solver: plain::Solver,
    lines_left: usize,
}

impl Reference {
    /// Replays a game. This fails only if the two statements of the rules disagree.
    pub fn new(game: &Game) -> Result<Self, Failure> {
        let refuse = |why| {
            let game = super::words::name(game);
            Failure::Refuted(format!("the reference rules do not allow {game}: {why}"))
        };
        let play = |position: plain::Position, &line| position.play(to_plain(line));
        let position = game.after().iter().try_fold(plain::Position::new(game.rule1()), play);
        let solver = plain::Solver::new(game.lines()).map_err(refuse)?;
        Ok(Self { position: position.map_err(refuse)?, solver, lines_left: game.lines_left() })
    }

    /// Asks a question under a budget. The other methods know of no limits.
    pub fn within<T: Send + 'static>(
        self,
        budget: &Budget,
        question: impl FnOnce(&Self) -> T + Send + 'static,
    ) -> Result<T, Unknown> {
        let threads = budget.clone();
        supervise(budget, move || threads.install(move || question(&self)))?
    }

    /// Each legal move, in the canonical order, with the game that it leaves.
    pub fn children(&self) -> Vec<(Move, Self)> {
        let Some(lines_left) = self.lines_left.checked_sub(1) else { return Vec::new() };
        let play =
            |line| Self { position: self.position.play(line).expect("it is legal"), lines_left, ..*self };
        self.position.legal_moves().map(|line| (from_plain(line), play(line))).collect()
    }

    /// The legal moves; none once the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.lines_left == 0 { Vec::new() } else { self.position.legal_moves().map(from_plain).collect() }
    }

    /// Who holds how many regions.
    pub fn regions(&self) -> Regions {
        let plain::Score { blue, red, neutral } = self.position.score();
        Regions { blue: blue as u32, red: red as u32, neutral: neutral as u32 }
    }

    /// What the game is worth.
    pub fn value(&self, goal: Goal) -> Value {
        Value::new(self.margin(), goal)
    }

    /// The value, and the first move that keeps the margin.
    pub fn solve(&self, goal: Goal) -> Solution {
        let best = self.best();
        let margin = best.map_or_else(|| self.margin(), |(_, margin)| margin);
        Solution { value: Value::new(margin, goal), best_move: best.map(|(line, _)| line) }
    }

    /// Every legal move, with the value of the game after it.
    pub fn moves(&self, goal: Goal) -> Vec<(Move, Value)> {
        self.margins().into_iter().map(|(line, margin)| (line, Value::new(margin, goal))).collect()
    }

    /// The number of move sequences that finish the game.
    pub fn count(&self) -> u128 {
        if self.lines_left <= UNSHARED_LINES {
            return self.solver.count(&self.position).into();
        }
        self.children().par_iter().map(|(_, child)| child.count()).sum()
    }

    fn margin(&self) -> i32 {
        if self.lines_left <= UNSHARED_LINES {
            return self.solver.margin(&self.position);
        }
        self.best().expect("a legal move always exists").1
    }

    fn margins(&self) -> Vec<(Move, i32)> {
        self.children().par_iter().map(|(line, child)| (*line, child.margin())).collect()
    }

    fn best(&self) -> Option<(Move, i32)> {
        let sign = if self.position.mover() == plain::Colour::Blue { 1 } else { -1 };
        self.margins().into_iter().min_by_key(|(_, margin)| -sign * margin)
    }
}

/// A move as the reference rules read it.
pub fn to_plain(line: Move) -> plain::Move {
    line.to_string().parse().expect("both solvers use the documented notation")
}

/// A move as the fast solver reads it.
pub fn from_plain(line: plain::Move) -> Move {
    line.to_string().parse().expect("both solvers use the documented notation")
}
