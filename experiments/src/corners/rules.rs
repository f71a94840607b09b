//! The search for a simple rule by which the last mover wins at every length.

use lastmove_core::Budget;
use lastmove_core::corners::{Game, Rule, Solver};
use serde_json::json;

use crate::Failure;
use crate::table::Table;

/// The rules that are tried.
fn candidates() -> impl Iterator<Item = Rule> {
    let alone = [(0, 1, 0), (0, 0, 1)];
    let tilted = [(1, 0), (2, 1), (1, 1), (2, 3), (1, 2), (2, 5), (1, 3), (1, 4), (1, 6)];
    let tilted = tilted.map(|(regions, tilt)| (regions, tilt, 0));
    let thrifty = [(8, 0, 1), (8, 16, 1), (8, 24, 1)];
    let weights = alone.into_iter().chain(tilted).chain(thrifty);
    std::iter::once(Rule::Shadow).chain(weights.map(|(regions, tilt, replies)| Rule::Weigh {
        regions,
        tilt,
        replies,
    }))
}

/// For each rule, the shortest game of up to `lines` lines that it fails to win, for either player.
///
/// ```
/// let table = lastmove::corners::rules::table(4, &lastmove_core::Budget::default())?;
/// assert_eq!(table.rows[0][0], "shadow");
/// # Ok::<(), lastmove::Failure>(())
/// ```
pub fn table(lines: usize, budget: &Budget) -> Result<Table, Failure> {
    let title =
        format!("The shortest game, up to {lines} lines, that the last mover fails to win by each rule");
    let mut table = Table::new("rules", &title, &["rule", "as Blue", "as Red"]);
    let solver = Solver::new(budget);
    for rule in candidates() {
        let first_failure = |shortest: usize| {
            for length in (shortest..=lines).step_by(2) {
                if !solver.wins_by(rule, &Game::new(length, true, &[]).map_err(Failure::input)?)? {
                    return Ok(json!(length));
                }
            }
            Ok::<_, Failure>(json!("none"))
        };
        table.push([json!(rule.to_string()), first_failure(1)?, first_failure(2)?]);
    }
    Ok(table)
}
