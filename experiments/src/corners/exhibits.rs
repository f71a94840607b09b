//! The game's own tables and figures.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use lastmove_core::Budget;
use lastmove_core::corners::{Game, Goal, Move, Solver, Value};
use lastmove_verify::corners::{Colour, Position, Reading};
use serde_json::{Value as Json, json};

use super::claims::REFERENCE_LINES;
use super::question::Question;
use super::reference::Reference;
use super::tree::{Node, Visit};
use super::{STUDY, pictures, problem};
use crate::Failure;
use crate::ledger::Record;
use crate::picture::Figure;
use crate::plot::{Mark, Plot};
use crate::results::Exhibits;
use crate::table::Table;

/// Every run computes the margins of the starts up to this many lines. Longer games come from the records.
const QUICK_LINES: usize = 9;
/// The same for the replies to each opening.
const QUICK_REPLY_LINES: usize = 8;

/// The name, rule 1 and the moves of each start that is followed from length to length.
const STARTS: [(&str, bool, &str); 3] =
    [("with rule 1", true, ""), ("without rule 1", false, ""), ("forbidden opening", false, "a1SW")];
/// Rule 1 and the move of each opening. `a1SE` is the mirror image of the first.
const OPENINGS: [(bool, &str); 3] = [(true, "a1NW"), (true, "a1NE"), (false, "a1SW")];

/// See [`Study::exhibits`](crate::Study::exhibits).
pub fn all(records: &[Record], budget: &Budget) -> Result<Exhibits, Failure> {
    let known = Known::gather(records, budget)?;
    let mut figures = trees(budget)?;
    figures.push(known.plot());
    Ok(Exhibits { tables: vec![known.margins(), known.replies()?, sides(budget)?], figures })
}

fn game(lines: usize, rule1: bool, after: &str) -> Result<Game, Failure> {
    Game::new(lines, rule1, &Move::parse_list(after).map_err(Failure::input)?).map_err(Failure::input)
}

/// The notebook's pictures.
fn trees(budget: &Budget) -> Result<Vec<Figure>, Failure> {
    let trees = [
        ("forbidden-opening", "1.6: the forbidden opening draws", 6, false, "a1SW", 2, Visit::All),
        ("six-lines", "2.6: alpha-beta on Sackson's game", 6, true, "", 2, Visit::AlphaBeta),
        ("four-line-replies", "3.1: Red's replies in the 4-line game", 4, true, "a1NW", 2, Visit::All),
        ("henles-reply", "3.2: Blue's moves after Henle's reply", 6, true, "a1NW,a2NE", 3, Visit::All),
        (
            "holding-the-draw",
            "3.3: Red's two ways to hold the draw",
            6,
            true,
            "a1NW,a2NE,a2SE",
            4,
            Visit::All,
        ),
        ("winning-move", "3.4: the winning move", 6, true, "a1NW", 2, Visit::All),
    ];
    let draw = |(name, title, lines, rule1, after, depth, visit): (&str, _, _, _, _, _, _)| {
        let svg = pictures::tree(&Node::grow(&game(lines, rule1, after)?, depth, visit, budget)?)?;
        Ok(Figure { name: name.into(), title: format!("Section {title}"), svg })
    };
    trees.into_iter().map(draw).collect()
}

/// Values of games, by rule 1 and the moves made, and then by length.
#[derive(Default)]
struct Known(BTreeMap<(bool, String), BTreeMap<usize, Value>>);

impl Known {
    fn gather(records: &[Record], budget: &Budget) -> Result<Self, Failure> {
        let (mut known, solver, mut games) = (Self::default(), Solver::new(budget), Vec::new());
        for (_, rule1, after) in STARTS {
            (1..=QUICK_LINES).try_for_each(|lines| game(lines, rule1, after).map(|it| games.push(it)))?;
        }
        for (rule1, opening) in OPENINGS {
            for lines in 2..=QUICK_REPLY_LINES {
                games.extend(game(lines, rule1, opening)?.children().map(|(_, child)| child));
            }
        }
        games.iter().try_for_each(|game| known.learn(game, solver.value(game, Goal::Margin)?))?;
        for record in records {
            let Some(compute) = &record.compute else { continue };
            let facts = Question::parse(compute)?.facts(&record.value)?;
            facts.into_iter().try_for_each(|(game, value)| known.learn(&game, value))?;
        }
        Ok(known)
    }

    fn learn(&mut self, game: &Game, new: Value) -> Result<(), Failure> {
        let lengths = self.0.entry((game.rule1(), Move::join(game.after()))).or_default();
        let old = lengths.entry(game.lines()).or_insert(new);
        if old.outcome != new.outcome || old.margin.zip(new.margin).is_some_and(|(old, new)| old != new) {
            let (old, new) = (problem::verdict(*old), problem::sentence(game, new));
            return Err(Failure::Refuted(format!(
                "a record says \"{new}\", and another result says \"{old}\""
            )));
        }
        old.margin = old.margin.or(new.margin);
        Ok(())
    }

    fn get(&self, rule1: bool, after: &str, lines: usize) -> Option<Value> {
        self.0.get(&(rule1, after.into()))?.get(&lines).copied()
    }

    /// From `moves` lines to the longest known game in which so many moves were made.
    fn lengths(&self, moves: RangeInclusive<usize>) -> RangeInclusive<usize> {
        let starts =
            self.0.iter().filter(|((_, after), _)| moves.contains(&after.split_terminator(',').count()));
        *moves.end()..=starts.flat_map(|(_, lengths)| lengths.keys().copied()).max().unwrap_or(0)
    }

    fn margins(&self) -> Table {
        let title = format!(
            "Winners, and margins as Blue's regions less Red's: computed up to {QUICK_LINES} lines, then as recorded"
        );
        let mut table = Table::new("margins", &title, &["lines"]);
        table
            .columns
            .extend(STARTS.iter().flat_map(|(name, ..)| [name.to_string(), format!("margin, {name}")]));
        for lines in self.lengths(0..=1) {
            let values = STARTS.map(|(_, rule1, after)| self.get(rule1, after, lines));
            let cells = values.map(|it| [json!(it.map(|it| it.outcome)), json!(it.and_then(|it| it.margin))]);
            table.push([json!(lines)].into_iter().chain(cells.into_iter().flatten()));
        }
        table
    }

    fn replies(&self) -> Result<Table, Failure> {
        let title = format!(
            "The margin, or else the winner, after each reply to each opening, by the number of lines: computed up \
             to {QUICK_REPLY_LINES}, then as recorded"
        );
        let mut table = Table::new("replies", &title, &["rule 1", "opening", "reply"]);
        table.columns.extend(self.lengths(2..=2).map(|lines| lines.to_string()));
        for (rule1, opening) in OPENINGS {
            for reply in game(2, rule1, opening)?.legal_moves() {
                let cell = |lines| match self.get(rule1, &format!("{opening},{reply}"), lines) {
                    Some(Value { margin: Some(margin), .. }) => json!(margin),
                    value => json!(value.map(|value| value.outcome)),
                };
                let names = [json!(rule1), json!(opening), json!(reply)];
                table.push(names.into_iter().chain(self.lengths(2..=2).map(cell)));
            }
        }
        Ok(table)
    }

    fn plot(&self) -> Figure {
        let mut plot = Plot::new("Lines in the game", "Blue's regions less Red's");
        for ((name, rule1, after), mark) in STARTS.iter().zip([Mark::Line, Mark::Line, Mark::Scatter]) {
            let point = |lines| Some((lines as f64, self.get(*rule1, after, lines)?.margin?.into()));
            plot = plot.with(mark, name, self.lengths(0..=1).filter_map(point));
        }
        plot.figure("margins", "The margin under best play, against the length of the game")
    }
}

/// Whether each claim about games of up to 6 lines holds under each reading of "side".
///
/// ```
/// let table = lastmove::corners::exhibits::sides(&lastmove_core::Budget::default())?;
/// assert!(table.rows.iter().all(|row| row[1] == "holds")); // Our own reading.
/// # Ok::<(), lastmove::Failure>(())
/// ```
pub fn sides(budget: &Budget) -> Result<Table, Failure> {
    let title = format!("The claims up to {REFERENCE_LINES} lines, under each reading of a side");
    let mut table =
        Table::new("sides", &title, &["id", "straight piece (ours)", "connected piece", "whole line"]);
    for claim in STUDY.ledger().claims {
        let question = Question::parse(&claim.compute)?;
        if question.lines()? > REFERENCE_LINES {
            continue;
        }
        let mut row = vec![json!(claim.id)];
        for reading in Reading::ALL {
            budget.check()?;
            let found = question.answer(&mut |game, goal| value_under(reading, game, goal))?;
            row.push(compare(&found, claim.expected().0));
        }
        table.push(row);
    }
    Ok(table)
}

fn compare(found: &Json, expected: &Json) -> Json {
    json!(if found == expected {
        "holds".into()
    } else {
        format!("fails; found: {}", crate::table::words(found))
    })
}

/// The value of a game under the reference rules, scored by some reading. Unlike the reference solver it
/// prunes, which keeps `reproduce` quick; the tests hold the two to each other.
///
/// ```
/// use lastmove_core::corners::{Game, Goal, Move, Outcome};
/// use lastmove_verify::corners::Reading;
///
/// let game = Game::new(6, true, &Move::parse_list("a1NW,b2NW")?)?;
/// let value = lastmove::corners::exhibits::value_under(Reading::WholeLine, &game, Goal::Outcome)?;
/// assert_eq!(value.outcome, Outcome::Draw);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn value_under(reading: Reading, game: &Game, goal: Goal) -> Result<Value, Failure> {
    /// The mover's lead, held within `alpha` and `beta`.
    fn lead(reading: Reading, position: &Position, left: usize, mut alpha: i32, beta: i32) -> i32 {
        if left == 0 {
            let sign = if position.mover() == Colour::Blue { 1 } else { -1 };
            return (sign * reading.score(position).margin()).clamp(alpha, beta);
        }
        for line in position.legal_moves() {
            alpha = -lead(reading, &position.play(line).expect("it is legal"), left - 1, -beta, -alpha);
            if alpha == beta {
                break;
            }
        }
        alpha
    }
    let bound = if goal == Goal::Outcome { 1 } else { i32::MAX };
    let lead = lead(reading, &Reference::new(game)?.position, game.lines_left(), -bound, bound);
    Ok(Value::new(lead * game.position().to_move().sign(), goal))
}
