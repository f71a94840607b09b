//! A game as it is given on the command line, and as it is named in print.

use lastmove_core::corners::{Game, Goal, MAX_LINES, Move, Outcome, Value};

use crate::Failure;

/// The options that describe a position.
#[derive(Debug, clap::Args)]
pub struct Start {
    /// Drop rule 1: a line need not meet the other colour
    #[arg(long)]
    no_rule1: bool,
    /// The moves already made, such as a1NW,a1NE
    #[arg(long, value_name = "MOVES", num_args = 1..)]
    after: Vec<String>,
}

impl Start {
    /// The longest game that starts so.
    pub fn game(&self) -> Result<Game, Failure> {
        self.ending_at(MAX_LINES)
    }

    fn ending_at(&self, lines: usize) -> Result<Game, Failure> {
        let after = Move::parse_list(&self.after.join(","));
        let after = after.map_err(|error| Failure::Input(format!("in --after, {error}")))?;
        Game::new(lines, !self.no_rule1, &after).map_err(Failure::input)
    }
}

/// The options that describe a game.
#[derive(Debug, clap::Args)]
pub struct Problem {
    /// The game ends at this many lines, 25 at most
    #[arg(long, value_name = "N", default_value_t = 6, allow_negative_numbers = true, value_parser = lines)]
    lines: usize,
    #[command(flatten)]
    start: Start,
}

impl Problem {
    /// The game, if its moves are legal.
    pub fn game(&self) -> Result<Game, Failure> {
        self.start.ending_at(self.lines)
    }
}

/// The game of this length after these moves, as they are typed.
pub fn game(lines: usize, rule1: bool, after: &str) -> Result<Game, Failure> {
    Game::new(lines, rule1, &Move::parse_list(after).map_err(Failure::input)?).map_err(Failure::input)
}

/// Reads a number of lines.
pub fn lines(text: &str) -> Result<usize, String> {
    let lines = text.trim().parse().ok().filter(|&lines| lines <= MAX_LINES);
    lines.ok_or_else(|| format!("give a whole number of lines, up to the limit of {MAX_LINES}"))
}

/// The options that give this position, each with a space before it.
pub fn start_options(game: &Game) -> String {
    let rule = if game.rule1() { "" } else { " --no-rule1" };
    let after = if game.after().is_empty() { "" } else { " --after " };
    format!("{rule}{after}{}", Move::join(game.after()))
}

/// The command that asks `verb` of this game.
pub fn command(verb: &str, game: &Game, goal: Goal) -> String {
    let margin = if goal == Goal::Margin { " --margin" } else { "" };
    format!("lastmove corners {verb} --lines {}{}{margin}", game.lines(), start_options(game))
}

/// Such as "the 6-line game without rule 1 after a1SW".
pub fn name(game: &Game) -> String {
    let rule = if game.rule1() { "" } else { " without rule 1" };
    let after = if game.after().is_empty() { "" } else { " after " };
    format!("the {}-line game{rule}{after}{}", game.lines(), Move::join(game.after()))
}

/// Such as "Red wins by 2".
pub fn verdict(value: Value) -> String {
    let by = value.margin.map_or(String::new(), |margin| format!(" by {}", margin.abs()));
    match value.outcome {
        Outcome::Blue => format!("Blue wins{by}"),
        Outcome::Red => format!("Red wins{by}"),
        Outcome::Draw => "Draw".into(),
    }
}

/// Such as "Red wins by 2 in the 6-line game".
pub fn sentence(game: &Game, value: Value) -> String {
    let link = if value.margin.is_some() || value.outcome == Outcome::Draw { " in" } else { "" };
    format!("{}{link} {}", verdict(value), name(game))
}
