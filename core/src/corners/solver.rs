//! The questions that users ask, put to the search as "can the player to move force this lead?".

use std::io::Write;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::batch::{Batch, LANES, Lanes, Sweeper, each_lane, first_lanes};
use super::search::{Expect, Search, Shared};
use super::table::Table;
use super::{Bounds, Game, Goal, Move, Solution, Value, certify};
use crate::{Budget, CertifyError, Unknown};

/// The fast solver. It remembers positions from one question to the next.
///
/// Values, best moves and certificates depend only on the question: not on the threads, the
/// instruction set, the memory or what was asked before.
///
/// ```
/// use lastmove_core::Budget;
/// use lastmove_core::corners::{Game, Goal, Move, Outcome, Solver};
///
/// let game = Game::new(6, true, &Move::parse_list("a1NW")?)?;
/// let solution = Solver::new(&Budget::default()).solve(&game, Goal::Outcome)?;
/// assert_eq!(solution.value.outcome, Outcome::Red);
/// assert_eq!(solution.best_move, Some("a1NE".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    shared: Shared,
}

impl Solver {
    /// A solver that keeps within `budget`. Its table grows as needed, to at most three quarters of
    /// the memory limit; a smaller table only makes it slower.
    pub fn new(budget: &Budget) -> Self {
        let table = Table::new(budget.memory() / 4 * 3);
        Self { shared: Shared { budget: budget.clone(), table, nodes: AtomicU64::new(0) } }
    }

    /// What the game is worth under best play.
    pub fn value(&self, game: &Game, goal: Goal) -> Result<Value, Unknown> {
        self.run(game, |search| Ok(value(game, lead(search, game, goal)?, goal)))
    }

    /// The value, and a move that keeps it.
    pub fn solve(&self, game: &Game, goal: Goal) -> Result<Solution, Unknown> {
        self.run(game, |search| {
            let lead = lead(search, game, goal)?;
            let best_move = if game.lines_left() == 0 {
                None
            } else if goal == Goal::Outcome && lead < 0 {
                Some(search.strongest_looking_move(game.position()))
            } else {
                search.forcing_move(game.position(), lead)?.map(|(line, _)| line)
            };
            Ok(Solution { value: value(game, lead, goal), best_move })
        })
    }

    /// Every legal move, in sorted order, with the value of the game after it.
    ///
    /// ```
    /// # use lastmove_core::{Budget, corners::*};
    /// let game = Game::new(4, true, &Move::parse_list("a1NW")?)?;
    /// let replies = Solver::new(&Budget::default()).moves(&game, Goal::Outcome)?;
    /// assert_eq!(replies.iter().filter(|(_, value)| value.outcome == Outcome::Red).count(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves(&self, game: &Game, goal: Goal) -> Result<Vec<(Move, Value)>, Unknown> {
        game.children().map(|(line, child)| Ok((line, self.value(&child, goal)?))).collect()
    }

    /// The number of move sequences that finish the game.
    ///
    /// ```
    /// # use lastmove_core::{Budget, corners::*};
    /// assert_eq!(Solver::new(&Budget::default()).count(&Game::new(6, true, &[])?)?, 617_292);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count(&self, game: &Game) -> Result<u128, Unknown> {
        let budget = &self.shared.budget;
        budget.install(|| count(budget, &Batch::of(game.position()), 1, game.lines_left()))?
    }

    /// Writes a certificate that the margin lies within `bounds`: a strategy for each bound.
    ///
    /// ```
    /// # use lastmove_core::{Budget, corners::*};
    /// let (game, solver) = (Game::new(6, true, &[])?, Solver::new(&Budget::default()));
    /// let mut certificate = Vec::new();
    /// solver.certify(&game, solver.value(&game, Goal::Outcome)?.bounds(), &mut certificate)?;
    /// assert!(certificate.len() < 2000);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn certify(&self, game: &Game, bounds: Bounds, out: impl Write) -> Result<(), CertifyError> {
        certify::write(&self.shared, game, bounds, out)
    }

    /// How many positions this solver has made. On one thread the figure is repeatable, and the same
    /// on every processor, so it serves as a signature of the search.
    pub fn nodes(&self) -> u64 {
        self.shared.nodes.load(Relaxed)
    }

    fn run<T: Send>(
        &self,
        game: &Game,
        job: impl FnOnce(&mut Search) -> Result<T, Unknown> + Send,
    ) -> Result<T, Unknown> {
        self.shared.budget.install(|| job(&mut Search::new(&self.shared, game.lines())))?
    }
}

fn value(game: &Game, lead: i32, goal: Goal) -> Value {
    Value::new(lead * game.position().to_move().sign(), goal)
}

/// The best lead that the player to move can force; under [`Goal::Outcome`], only its sign.
///
/// A search is the cheaper the further its threshold lies from the truth, so stepping towards the
/// truth costs little more than the two searches on either side of it, which no method avoids.
fn lead(search: &mut Search, game: &Game, goal: Goal) -> Result<i32, Unknown> {
    let position = game.position();
    let (mut low, mut high) = match goal {
        Goal::Outcome => (-1, 1),
        Goal::Margin => (i32::MIN, i32::MAX),
    };
    let guess = search.guess_lead(position);
    let mut target = guess;
    while low < high {
        target = target.clamp(low + 1, high);
        let expect = if target <= guess { Expect::Win } else { Expect::Loss };
        if search.forces(position, target, expect)? { low = target } else { high = target - 1 }
    }
    Ok(low)
}

fn count(budget: &Budget, batch: &Batch, lanes: Lanes, left: usize) -> Result<u128, Unknown> {
    let mut sweeper = Sweeper::new(budget.instructions().level);
    if left == 0 {
        return Ok(lanes.count_ones().into());
    }
    if left == 1 {
        let counts = sweeper.count_moves(batch);
        return Ok(each_lane(lanes).map(|lane| u128::from(counts[lane])).sum());
    }
    budget.check()?;
    let steps = sweeper.moves(batch, lanes);
    budget.progress().advance(steps.len() as u64);
    let below = steps.par_chunks(LANES).map_with(batch.clone(), |children, chunk| {
        children.set_after(sweeper.level, batch, chunk);
        count(budget, children, first_lanes(chunk.len()), left - 1)
    });
    below.sum()
}
