//! Proof by play: strategies for the picture G and, to show that G = V, for the second player in G - V.

use std::collections::HashSet;
use std::io::Read;

use super::{Fault, MAX_PLAYED_EDGES, MAX_POSITIONS, read_number};
use crate::Rejection;
use crate::hackenbush::rules::members;
use crate::hackenbush::{Claim, Edge, Picture, Player, Position, Table, Value};

/// A position of the picture, minus the game in this row of the table. Row 0 has no options, so it is 0.
type Difference = (Position, usize);

struct Replay<'a, R> {
    picture: &'a Picture,
    rows: &'a [[Vec<usize>; 2]],
    lost: HashSet<(u128, usize, Player)>,
    proof: &'a mut R,
}

pub(super) fn check(claim: &Claim, edges: &[Edge], proof: &mut impl Read) -> Result<(), Rejection> {
    let picture =
        Picture::new(edges).filter(|_| edges.len() <= MAX_PLAYED_EDGES).ok_or(Fault::TooManyEdges)?;
    let rows = match &claim.value {
        None => &[Default::default()][..],
        Some(Value::Form(Table(rows))) => rows,
        Some(Value::Text(_)) => return Err(Fault::WrongMethod.into()),
    };
    // Rows that refer only backwards make every play finite, and a bound on its length spares the stack.
    let mut lengths: Vec<usize> = Vec::new();
    for row in rows {
        let length =
            row.iter().flatten().try_fold(0, |most, &option| Some(most.max(lengths.get(option)? + 1)));
        lengths.push(length.filter(|&length| length <= edges.len()).ok_or(Fault::BadTable)?);
    }
    let last = rows.len().checked_sub(1).ok_or(Fault::BadTable)?;

    let mut replay = Replay { picture: &picture, rows, lost: HashSet::new(), proof };
    for player in Player::BOTH {
        match claim.outcome.first_move_wins(player) {
            true => replay.wins((picture.start(), 0), player)?,
            false => replay.loses((picture.start(), 0), player)?,
        }
    }
    if claim.value.is_some() {
        Player::BOTH.into_iter().try_for_each(|player| replay.loses((picture.start(), last), player))?;
    }
    Ok(())
}

impl<R: Read> Replay<'_, R> {
    /// The player's move with this index: first the cuts, then the opponent's options in the row.
    fn play(&self, (position, row): Difference, player: Player, index: usize) -> Option<Difference> {
        let cuts = self.picture.cuts(position, player);
        match index.checked_sub(cuts.count_ones() as usize) {
            None => Some((self.picture.cut(position, members(cuts).nth(index)?), row)),
            Some(option) => Some((position, *self.rows[row][player.opponent() as usize].get(option)?)),
        }
    }

    /// The proof names a move, and shows that the opponent then loses.
    fn wins(&mut self, game: Difference, player: Player) -> Result<(), Rejection> {
        let index = read_number(self.proof)?;
        let after = usize::try_from(index).ok().and_then(|index| self.play(game, player, index));
        let after = after.ok_or_else(|| {
            let moves = (0..).map_while(|index| self.play(game, player, index)).count();
            Fault::NoSuchMove { index, moves, standing: members(game.0.edges).collect() }
        })?;
        self.loses(after, player.opponent())
    }

    /// The proof shows, the first time only, that the opponent wins after each move.
    fn loses(&mut self, game: Difference, player: Player) -> Result<(), Rejection> {
        if self.lost.len() == MAX_POSITIONS {
            return Err(Fault::TooManyPositions.into());
        }
        // No play returns to a position, so noting it before its proof ends cannot close a circle.
        if self.lost.insert((game.0.edges, game.1, player)) {
            let mut index = 0;
            while let Some(after) = self.play(game, player, index) {
                self.wins(after, player.opponent())?;
                index += 1;
            }
        }
        Ok(())
    }
}
