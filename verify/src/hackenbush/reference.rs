//! The reference solver: it plays every cut of every position, and uses no theorem about Hackenbush.

use std::collections::HashMap;

use super::games::{Game, Games};
use super::rules::{Outcome, Picture, Player, Position, members};

/// Solves the positions of one picture.
///
/// ```
/// use lastmove_verify::hackenbush::{Colour::*, Outcome, Picture, Solver};
///
/// let picture = Picture::new(&[(0, 1, Blue), (1, 2, Red)]).unwrap();
/// let mut solver = Solver::new(&picture);
/// let value = solver.value(picture.start());
/// assert_eq!(solver.games.table(value).text().unwrap(), "1/2");
/// assert_eq!(solver.outcome(picture.start()), Outcome::L);
/// ```
#[derive(Debug)]
pub struct Solver<'a> {
    /// Where the values are kept.
    pub games: Games,
    picture: &'a Picture,
    values: HashMap<Position, Game>,
    wins: HashMap<(Position, Player), bool>,
}

impl<'a> Solver<'a> {
    /// A solver that knows nothing yet.
    pub fn new(picture: &'a Picture) -> Self {
        Solver { games: Games::default(), picture, values: HashMap::new(), wins: HashMap::new() }
    }

    /// The game whose options are the values after each player's cuts.
    pub fn value(&mut self, position: Position) -> Game {
        if let Some(&known) = self.values.get(&position) {
            return known;
        }
        let options = Player::BOTH.map(|player| {
            let cuts = members(self.picture.cuts(position, player));
            cuts.map(|edge| self.value(self.picture.cut(position, edge))).collect()
        });
        let value = self.games.make(options);
        self.values.insert(position, value);
        value
    }

    /// The player to move wins if some cut leaves the opponent a loss.
    pub fn wins(&mut self, position: Position, player: Player) -> bool {
        if let Some(&known) = self.wins.get(&(position, player)) {
            return known;
        }
        let mut cuts = members(self.picture.cuts(position, player));
        let wins = cuts.any(|edge| !self.wins(self.picture.cut(position, edge), player.opponent()));
        self.wins.insert((position, player), wins);
        wins
    }

    /// Who wins, found by play alone and not from the value.
    pub fn outcome(&mut self, position: Position) -> Outcome {
        Outcome::new(self.wins(position, Player::Left), self.wins(position, Player::Right))
    }
}
