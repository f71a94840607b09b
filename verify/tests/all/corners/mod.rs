//! Cutting Corners.

mod builder;
mod pieces;
mod properties;
mod rules;
mod spoiled;
mod wording;

use lastmove_verify::corners::{Move, Position};

fn moves(text: &str) -> Vec<Move> {
    text.split_terminator(',').map(|name| name.parse().unwrap()).collect()
}

fn position(rule1: bool, moves: &[Move]) -> Position {
    moves.iter().fold(Position::new(rule1), |position, &m| position.play(m).unwrap())
}

/// The move that runs beside the last line, inside one arm and outside the other.
fn beside(last: Move) -> Move {
    let Move { column, row, arms } = last;
    Move { column: column + u8::from(arms.east()), row: row + u8::from(!arms.north()), arms }
}

/// A game in which every line runs beside the one before.
fn long_game(lines: usize) -> Vec<Move> {
    std::iter::successors("a1SE".parse().ok(), |&m| Some(beside(m))).take(lines).collect()
}
