//! `index.html`: all the results on one page, which needs no other file.
//!
//! The template, its style and its script are in `report/`. The script knows no rules: it shows the
//! data of each [`Widget`].

use minijinja::{Environment, context};
use serde::Serialize;
use serde_json::{Value, json};

use crate::ledger::{Status, Verdict};
use crate::results::Chapter;
use crate::table::{Table, words};

/// A part of the page that the reader can work.
#[derive(Clone, Debug, Serialize)]
pub struct Widget {
    /// The macro in `report/widgets.html` that lays it out, and the function in the script that runs it.
    pub kind: &'static str,
    /// Its heading.
    pub title: String,
    /// All that it shows.
    pub data: Value,
}

/// The page.
pub fn page(chapters: &[Chapter]) -> String {
    let mut templates = Environment::new();
    templates.set_trim_blocks(true);
    templates.set_lstrip_blocks(true);
    templates.set_keep_trailing_newline(true);
    templates.set_undefined_behavior(minijinja::UndefinedBehavior::Strict);
    let sources = [
        ("page.html", include_str!("../report/page.html")),
        ("widgets.html", include_str!("../report/widgets.html")),
    ];
    sources
        .into_iter()
        .try_for_each(|(name, source)| templates.add_template(name, source))
        .expect("they parse");

    let verdicts = || chapters.iter().flat_map(|chapter| &chapter.claims).map(|(_, verdict)| verdict);
    let counted = |status| verdicts().filter(|verdict| verdict.status == status).count();
    let content = context! {
        style => include_str!("../report/page.css"),
        script => include_str!("../report/page.js"),
        version => env!("CARGO_PKG_VERSION"),
        confirmed => counted(Status::Confirmed),
        corrected => counted(Status::Corrected),
        new => counted(Status::New),
        chapters => chapters.iter().map(chapter).collect::<Vec<_>>(),
    };
    templates.get_template("page.html").and_then(|page| page.render(content)).expect("it has what it needs")
}

fn chapter(Chapter { study, claims, records, exhibits, .. }: &Chapter) -> Value {
    let claims = claims.iter().map(|(claim, Verdict { id, status, evidence, value, certificates, .. })| {
        json!({
            "id": id, "source": claim.source, "statement": claim.statement, "note": claim.note,
            "published": claim.published.as_ref().map(words), "found": words(value), "status": status,
            "evidence": evidence, "certificates": certificates, "command": claim.command(),
        })
    });
    let records = records.iter().map(|record| {
        json!({
            "id": record.id, "statement": record.statement, "value": words(&record.value),
            "evidence": record.evidence, "command": record.command, "cost": record.cost,
        })
    });
    let tables = exhibits.tables.iter().map(|Table { name, title, columns, rows }| {
        let rows: Vec<Vec<_>> = rows.iter().map(|row| row.iter().map(words).collect()).collect();
        json!({ "name": name, "title": title, "columns": columns, "rows": rows })
    });
    json!({
        "name": study.name, "title": study.title, "sources": study.ledger().sources,
        "claims": claims.collect::<Vec<_>>(), "records": records.collect::<Vec<_>>(),
        "tables": tables.collect::<Vec<_>>(), "findings": exhibits.findings, "plots": exhibits.plots,
        "figures": exhibits.figures, "widgets": exhibits.widgets,
    })
}
