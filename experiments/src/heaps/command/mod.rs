//! `lastmove heaps`.

mod normal;
mod position;
mod quotient;
mod survey;

use lastmove_core::heaps::Partial;
use lastmove_core::{Budget, Unknown};

use crate::{Failure, Output};

/// The help of every argument that names a game.
const CODE: &str =
    "The game: a code such as 0.77, a name such as kayles, or a subtraction set such as '{2,3,7}'";

/// Octal games on heaps, under normal and misère play
#[derive(Debug, clap::Subcommand)]
#[command(after_help = "Example:\n  lastmove heaps quotient 0.123")]
pub enum Command {
    /// Find who wins a sum of heaps, and a winning move
    #[command(after_help = "Examples:\n  lastmove heaps solve 0.123 1 3 4 8 9 21 --misere --explain\n  \
                            lastmove heaps solve kayles 10^18 5")]
    Solve(position::Solve),
    /// Find and prove the period of the Grundy values
    #[command(after_help = "Example:\n  lastmove heaps period 0.16 --certificate period.cert")]
    Period(normal::Period),
    /// List or plot the Grundy values
    #[command(after_help = "Examples:\n  lastmove heaps values officers --to-heap 10000 --b-file\n  \
                            lastmove heaps values 0.56 --to-heap 400000 --svg values.svg")]
    Values(normal::Values),
    /// Find and prove the misère quotient
    #[command(after_help = "Examples:\n  lastmove heaps quotient 0.123 --table --gap quotient.g\n  \
                            lastmove heaps quotient 0.07 --to-heap 33 --certificate dawson.cert")]
    Quotient(quotient::Quotient),
    /// Tell whether two games have the same misère quotient
    #[command(after_help = "Example:\n  lastmove heaps isomorphic kayles 0.44")]
    Isomorphic(quotient::Isomorphic),
    /// Find the genus symbol of a heap, or of a sum of heaps
    #[command(after_help = "Example:\n  lastmove heaps genus kayles 5")]
    Genus(position::Genus),
    /// Solve and check a range of codes, into a table
    #[command(after_help = "Example:\n  lastmove heaps survey 0.00 0.77 --out survey.jsonl --csv survey.csv")]
    Survey(survey::Survey),
}

impl Command {
    /// Runs it.
    pub fn run(&self, budget: &Budget, out: &mut Output) -> Result<(), Failure> {
        match self {
            Self::Solve(command) => command.run(budget, out),
            Self::Period(command) => command.run(budget, out),
            Self::Values(command) => command.run(budget, out),
            Self::Quotient(command) => command.run(budget, out),
            Self::Isomorphic(command) => command.run(budget, out),
            Self::Genus(command) => command.run(budget, out),
            Self::Survey(command) => command.run(budget, out),
        }
    }
}

/// A result as far as it goes, and what stopped it if it is not all that was asked for.
fn so_far<T>(result: Result<T, Partial<T>>) -> (T, Result<(), Unknown>) {
    result.map_or_else(|partial| (*partial.so_far, Err(partial.why)), |whole| (whole, Ok(())))
}

/// A number of tokens, as in 1000000, 1_000_000, 10^6 or 1e6.
fn tokens(text: &str) -> Result<u64, String> {
    let plain = text.trim().replace('_', "").to_lowercase();
    let number = |digits: &str| match digits.bytes().all(|byte| byte.is_ascii_digit()) && !digits.is_empty() {
        true => Ok(digits.parse::<u64>().ok()),
        false => Err(format!("{text:?} is not a whole number of tokens, such as 21 or 10^18")),
    };
    let power = |base: Option<u64>, exponent: Option<u64>| base?.checked_pow(exponent?.try_into().ok()?);
    let size = match (plain.split_once('^'), plain.split_once('e')) {
        (Some((base, exponent)), _) => power(number(base)?, number(exponent)?),
        (_, Some((factor, exponent))) => {
            number(factor)?.zip(power(Some(10), number(exponent)?)).and_then(|(a, b)| a.checked_mul(b))
        }
        _ => number(&plain)?,
    };
    size.ok_or_else(|| format!("a heap has at most {} tokens", u64::MAX))
}

/// The value of `--to-heap`.
fn last_heap(text: &str) -> Result<usize, String> {
    Ok(usize::try_from(tokens(text)?).unwrap_or(usize::MAX))
}
