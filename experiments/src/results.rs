//! The results of a run, and the files that show them. Nothing here depends on the machine or the clock.

use std::collections::BTreeMap;

use lastmove_core::Budget;
use serde_json::json;

use crate::ledger::{Claim, Record, Verdict};
use crate::picture::Figure;
use crate::proofs::Proofs;
use crate::report::{self, Widget};
use crate::table::{Table, escape_markdown};
use crate::{Failure, Study};

/// The content of a folder, by path within it. Paths are written with `/`.
pub type Files = BTreeMap<String, Vec<u8>>;

/// A game's own tables and figures.
#[derive(Clone, Debug, Default)]
pub struct Exhibits {
    /// Each is written in every format.
    pub tables: Vec<Table>,
    /// Pictures of the game. Each is written as SVG.
    pub figures: Vec<Figure>,
    /// What the new results say, a paragraph each.
    pub findings: Vec<String>,
    /// Plots of the new results, also written as SVG.
    pub plots: Vec<Figure>,
    /// The parts of the report that the reader can work.
    pub widgets: Vec<Widget>,
}

impl Exhibits {
    /// The figures, and then the plots.
    pub fn pictures(&self) -> impl Iterator<Item = &Figure> {
        self.figures.iter().chain(&self.plots)
    }
}

/// All the results about one game.
#[derive(Debug)]
pub struct Chapter {
    /// The game.
    pub study: &'static Study,
    /// Each claim, with its verdict.
    pub claims: Vec<(Claim, Verdict)>,
    /// The long records, as recorded.
    pub records: Vec<Record>,
    /// The tables of claims, evidence and records, then the game's own tables, and its figures.
    pub exhibits: Exhibits,
    certificates: Files,
}

impl Chapter {
    /// Adds the records, tables and figures to the verdicts, which were reached with these proofs.
    pub fn new(
        study: &'static Study,
        claims: Vec<(Claim, Verdict)>,
        proofs: Proofs,
        budget: &Budget,
    ) -> Result<Self, Failure> {
        let records = study.records();
        let mut exhibits = (study.exhibits)(&records, budget)?;
        let shared =
            [claims_table(study, &claims), evidence_table(study, &claims), records_table(study, &records)];
        exhibits.tables.splice(0..0, shared.into_iter().filter(|table| !table.rows.is_empty()));
        Ok(Self { study, claims, records, exhibits, certificates: proofs.into_files() })
    }

    fn files(&self) -> impl Iterator<Item = (String, Vec<u8>)> {
        let tables = self.exhibits.tables.iter().flat_map(Table::files);
        let figures = self.exhibits.pictures().map(|figure| (figure.file(), figure.svg.clone()));
        let texts = tables.chain(figures).map(|(name, text)| (name, text.into_bytes()));
        texts
            .chain(self.certificates.clone())
            .map(|(name, bytes)| (format!("{}/{name}", self.study.name), bytes))
    }

    fn contents(&self) -> String {
        let Study { name: game, title, .. } = self.study;
        let sources = self.study.ledger().sources.into_iter();
        let sources =
            sources.map(|(key, citation)| format!("Source `{key}`: {}\n\n", escape_markdown(&citation)));
        let tables = self.exhibits.tables.iter().map(|Table { name, title, .. }| {
            let (title, stem) = (escape_markdown(title), format!("{game}/{name}"));
            format!("- [{title}]({stem}.md) ([CSV]({stem}.csv), [JSON]({stem}.json), [LaTeX]({stem}.tex))\n")
        });
        let figures = self.exhibits.pictures();
        let figures =
            figures.map(|it| format!("- Figure: [{}]({game}/{})\n", escape_markdown(&it.title), it.file()));
        let findings = self.exhibits.findings.iter().map(|finding| escape_markdown(finding) + "\n\n");
        format!(
            "\n## {title}\n\n{}",
            sources.chain(findings).chain(tables).chain(figures).collect::<String>()
        )
    }
}

/// Every file of the results folder.
pub fn files(chapters: &[Chapter]) -> Files {
    let index = format!(
        "# Results\n\n`lastmove reproduce` writes this folder, and `lastmove reproduce --check` verifies it. \
         `lastmove check FILE`\nverifies one certificate. Do not edit these files. [The report](index.html) has all of this on one page.\n{}",
        chapters.iter().map(Chapter::contents).collect::<String>()
    );
    let pages = [("README.md", index), ("index.html", report::page(chapters))];
    chapters
        .iter()
        .flat_map(Chapter::files)
        .chain(pages.map(|(name, text)| (name.into(), text.into_bytes())))
        .collect()
}

fn claims_table(study: &Study, claims: &[(Claim, Verdict)]) -> Table {
    let columns = ["id", "statement", "published", "found", "status", "evidence"];
    let mut table = Table::new("claims", &format!("{}: the claims", study.title), &columns);
    for (Claim { id, statement, published, .. }, Verdict { value, status, evidence, .. }) in claims {
        table.push([
            json!(id),
            json!(statement),
            json!(published),
            json!(value),
            json!(status),
            json!(evidence),
        ]);
    }
    table
}

fn evidence_table(study: &Study, claims: &[(Claim, Verdict)]) -> Table {
    let columns = ["id", "source", "found by", "certificates", "command", "note"];
    let mut table = Table::new("evidence", &format!("{}: how each claim is known", study.title), &columns);
    for (claim, Verdict { id, methods, certificates, .. }) in claims {
        let (source, command, note) = (json!(claim.source), json!(claim.command()), json!(claim.note));
        table.push([json!(id), source, json!(methods), json!(certificates), command, note]);
    }
    table
}

fn records_table(study: &Study, records: &[Record]) -> Table {
    let title = format!("{}: long records, which are recomputed only on request", study.title);
    let mut table =
        Table::new("records", &title, &["id", "statement", "value", "evidence", "command", "cost"]);
    for Record { id, statement, value, evidence, command, cost, .. } in records {
        table.push([json!(id), json!(statement), json!(value), json!(evidence), json!(command), json!(cost)]);
    }
    table
}
