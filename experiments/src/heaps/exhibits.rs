//! The tables and figures among the results.

use lastmove_core::Budget;
use lastmove_core::heaps::{Births, Code, Quotient, Reach, Solver};
use serde_json::json;

use super::journal::Journal;
use super::pictures::{atlas_map, values_plot};
use super::survey;
use super::words::{self, Spelling};
use crate::Failure;
use crate::ledger::Record;

use crate::results::Exhibits;
use crate::table::Table;

/// See [`Study::exhibits`](crate::Study::exhibits).
pub fn all(records: &[Record], budget: &Budget) -> Result<Exhibits, Failure> {
    let (solver, atlas) = (Solver::new(budget), Journal::atlas());
    if let Some(record) =
        records.iter().find(|it| it.compute == Some(json!({ "ask": "atlas" })) && it.value != atlas.census())
    {
        return Err(Failure::Refuted(format!(
            "{} does not describe the atlas, which has {}",
            record.id,
            atlas.census()
        )));
    }
    let code = |text: &str| text.parse::<Code>().map_err(Failure::input);
    let example = solver.quotient(&code("0.123")?, Reach::default())?;
    let kayles = solver.grundy(&code("0.77")?, None)?;
    let kayles = values_plot(kayles.code(), kayles.values().computed().iter().copied());
    let products = Spelling::new(&example).multiplication_table();
    Ok(Exhibits {
        tables: vec![
            elements(&example),
            products,
            births(),
            survey::table("atlas", atlas.rows.values(), atlas.sizes),
        ],
        figures: vec![kayles],
        findings: vec![atlas_finding(&atlas)],
        plots: vec![atlas_map(&atlas)],
        ..Exhibits::default()
    })
}

fn atlas_finding(atlas: &Journal) -> String {
    let census = atlas.census();
    let [games, periods, tame, wild, unknown] =
        ["games", "normal_periods", "tame", "wild", "unknown"].map(|field| &census[field]);
    format!(
        "Of the {games} octal games with up to three digits after the point, {tame} have a tame misère quotient \
         and {wild} a wild one, each certified for every position. The other {unknown} are unknown within the \
         atlas's limits, and have a certified partial quotient. Under normal play, {periods} have a certified \
         period by heap {}.",
        atlas.sizes.values_to
    )
}

fn elements(quotient: &Quotient) -> Table {
    let (spelling, monoid) = (Spelling::new(quotient), quotient.monoid());
    let title = format!("The {}: {}", words::name(quotient), spelling.definition().replace('\n', ", "));
    let mut table = Table::new("elements", &title, &["element", "outcome", "first heaps"]);
    for x in monoid.elements() {
        let heaps = quotient.pretending().computed().iter().enumerate().filter(|&(_, &y)| y == x);
        let heaps: Vec<_> = heaps.map(|(heap, _)| heap).collect();
        table.push([json!(spelling.element(x)), json!(if monoid.is_p(x) { "P" } else { "N" }), json!(heaps)]);
    }
    table
}

fn births() -> Table {
    let Births { normal, misere, misere_day_6_exponent: exponent } = Births::count();
    let mut table =
        Table::new("births", "Different impartial games born by each day", &["day", "normal", "misère"]);
    for (day, normal) in normal.into_iter().enumerate() {
        let bounds = || json!(format!("between 2^{exponent} and 2^{}", exponent + 1));
        table.push([json!(day), json!(normal), misere.get(day).map_or_else(bounds, |count| json!(count))]);
    }
    table
}
