//! The proof by plain play: winning strategies for the picture, and for the picture minus its value.

use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::json;

use super::{MAX_CLAIM_BYTES, push_number};
use crate::hackenbush::forms::{Forms, Id, Options};
use crate::hackenbush::reduce::Reducer;
use crate::hackenbush::search::{Board, Duel, edges_of};
use crate::hackenbush::{Edge, Goal, MAX_BLOCK_EDGES, Outcome, Player, SolveError};

/// The edges that stand, and the row of the subgame that is subtracted. Row 0 is the game 0.
type Position = (u128, usize);

struct Writer<'a, 'b> {
    board: Board<u128>,
    duel: Duel<'b, u128>,
    forms: &'a mut Forms<'b>,
    /// Each subgame of the value, and the rows of its options.
    rows: Vec<(Id, [Vec<usize>; 2])>,
    /// The value of every position, if the value is to be proved.
    values: FxHashMap<u128, Id>,
    proved_lost: FxHashSet<(Position, Player)>,
    proof: &'a mut Vec<u8>,
}

/// Writes the strategies, and returns the outcome and the claim's `value`.
pub(super) fn write(
    reducer: &mut Reducer,
    edges: &[Edge],
    goal: Goal,
    proof: &mut Vec<u8>,
) -> Result<(Outcome, serde_json::Value), SolveError> {
    if edges.len() > MAX_BLOCK_EDGES {
        return Err(SolveError::LargeProof);
    }
    let mut writer = Writer {
        board: Board::new(edges),
        duel: Duel::new(edges, reducer.budget),
        forms: &mut reducer.forms,
        rows: vec![(Id::ZERO, Default::default())],
        values: FxHashMap::default(),
        proved_lost: FxHashSet::default(),
        proof,
    };
    let all = writer.board.all();
    let value = if goal == Goal::Value { Some(writer.value(all)?) } else { None };
    let row = value.map(|value| writer.row(value, &mut FxHashMap::from_iter([(Id::ZERO, 0)]))).transpose()?;

    let mut wins = [false; 2];
    for player in Player::BOTH {
        wins[player as usize] = writer.wins((all, 0), player)?;
        if wins[player as usize] { writer.win((all, 0), player)? } else { writer.loss((all, 0), player)? }
    }
    let outcome = Outcome::from_first_move_wins(wins);
    let Some(row) = row else { return Ok((outcome, json!(null))) };
    Player::BOTH.into_iter().try_for_each(|player| writer.loss((all, row), player))?;
    Ok((outcome, writer.rows.iter().map(|(_, options)| json!(options)).collect()))
}

impl Writer<'_, '_> {
    fn after(&self, mask: u128, edge: usize) -> u128 {
        self.board.standing(mask & !(1 << edge), self.board.at(0))
    }

    fn value(&mut self, mask: u128) -> Result<Id, SolveError> {
        if let Some(&known) = self.values.get(&mask) {
            return Ok(known);
        }
        let mut options = Options::default();
        for player in Player::BOTH {
            for edge in edges_of(mask & self.board.cuts(player)) {
                options[player as usize].push(self.value(self.after(mask, edge))?);
            }
        }
        let value = self.forms.make(options)?;
        self.forms.other_bytes += 2 * size_of::<(u128, Id)>();
        self.values.insert(mask, value);
        Ok(value)
    }

    /// Lists a game after its subgames, and returns its row.
    fn row(&mut self, game: Id, known: &mut FxHashMap<Id, usize>) -> Result<usize, SolveError> {
        if let Some(&row) = known.get(&game) {
            return Ok(row);
        }
        let mut options = <[Vec<usize>; 2]>::default();
        for player in Player::BOTH {
            let side = &mut options[player as usize];
            while let Some(option) = self.forms.play(game, player, side.len()) {
                side.push(self.row(option, known)?);
            }
        }
        if self.rows.len() * "[[0],[0]],".len() > MAX_CLAIM_BYTES {
            return Err(SolveError::LongClaim);
        }
        known.insert(game, self.rows.len());
        self.rows.push((game, options));
        Ok(self.rows.len() - 1)
    }

    /// The player's moves in the format's order: cuts, then the opponent's options in the subgame.
    fn moves(&self, (mask, row): Position, player: Player) -> Vec<Position> {
        let cuts = edges_of(mask & self.board.cuts(player)).map(|edge| (self.after(mask, edge), row));
        cuts.chain(self.rows[row].1[player.opponent() as usize].iter().map(|&row| (mask, row))).collect()
    }

    fn wins(&mut self, (mask, row): Position, player: Player) -> Result<bool, SolveError> {
        Ok(match self.values.get(&mask) {
            Some(&value) => self.forms.compare(value, self.rows[row].0)?.first_move_wins(player),
            None => self.duel.wins(mask, player)?,
        })
    }

    /// Names a winning move. One into a position that is already proved is free; else the smallest is best.
    fn win(&mut self, position: Position, player: Player) -> Result<(), SolveError> {
        let mut moves: Vec<_> = self.moves(position, player).into_iter().enumerate().collect();
        let is_proved = |after| self.proved_lost.contains(&(after, player.opponent()));
        moves.sort_by_cached_key(|&(_, after)| (!is_proved(after), after.0.count_ones()));
        for (index, after) in moves {
            if !self.wins(after, player.opponent())? {
                push_number(self.proof, index as u128);
                return self.loss(after, player.opponent());
            }
        }
        unreachable!("a won position has a winning move")
    }

    fn loss(&mut self, position: Position, player: Player) -> Result<(), SolveError> {
        if self.proved_lost.insert((position, player)) {
            let moves = self.moves(position, player);
            self.forms.other_bytes += 2 * size_of::<(Position, Player)>() + moves.len();
            self.forms.step()?;
            moves.into_iter().try_for_each(|after| self.win(after, player.opponent()))?;
        }
        Ok(())
    }
}
