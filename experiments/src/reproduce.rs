//! `lastmove reproduce`.

use std::path::PathBuf;

use lastmove_core::Budget;
use serde_json::{Value, json};

use crate::folder::Folder;
use crate::ledger::{Claim, Record, Status, Verdict};
use crate::proofs::Proofs;
use crate::results::{self, Chapter};
use crate::{Failure, Output, STUDIES, Study};

const EXAMPLES: &str = "\
Examples:
  lastmove reproduce
  lastmove reproduce --check
  lastmove reproduce --only corners-2.6
  lastmove reproduce --only corners --long";

/// Recompute the published claims, and write their tables, figures and certificates
#[derive(Debug, Default, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Reproduce {
    /// The folder of results. Files that this command did not write are left alone
    #[arg(long, value_name = "FOLDER", default_value = "paper-results")]
    out: PathBuf,
    /// Write nothing: compare the folder with a fresh run, and verify its certificates
    #[arg(long)]
    check: bool,
    /// Take only these claims, sources or games, and write nothing
    #[arg(long, value_name = "ID", num_args = 1.., value_delimiter = ',')]
    only: Vec<String>,
    /// Recompute long records too: those named, or else all, which can take hours
    #[arg(long, value_name = "ID", num_args = 0.., value_delimiter = ',')]
    long: Option<Vec<String>>,
}

impl Reproduce {
    /// The same as `--only name`.
    pub fn only(name: &str) -> Self {
        Self { only: vec![name.into()], ..Self::default() }
    }

    /// Runs the command.
    pub fn run(&self, budget: &Budget, out: &mut Output) -> Result<(), Failure> {
        out.outlive_reader();
        self.refuse_unknown_names()?;
        if self.check && !self.out.is_dir() {
            return Err(Failure::file("check", &self.out, "there is no such folder; `reproduce` writes it"));
        }
        let folder = self.only.is_empty().then(|| Folder::open(&self.out)).transpose()?;
        if let (Some(folder), false) = (&folder, self.check) {
            folder.prepare()?;
        }

        let (mut chapters, mut failed) = (Vec::new(), Vec::new());
        for study in STUDIES {
            let stored = || Proofs::stored(self.out.join(study.name));
            let mut proofs = if self.check { stored() } else { Proofs::fresh() };
            let claims = self.claims(study, budget, &mut proofs, out)?;
            let records = self.records(study, budget, out)?;
            let verdicts = claims.iter().map(|(_, verdict)| verdict).chain(&records);
            failed.extend(verdicts.filter(|it| it.status == Status::Failed).map(|it| it.id.clone()));
            if folder.is_some() && failed.is_empty() {
                chapters.push(Chapter::new(study, claims, proofs, budget)?);
            }
        }
        if !failed.is_empty() {
            let unwritten = if folder.is_some() && !self.check { "; nothing was written" } else { "" };
            return Err(Failure::Refuted(format!("not reproduced: {}{unwritten}", failed.join(", "))));
        }
        budget.check()?;
        folder.map_or(Ok(()), |folder| self.settle(&folder, &chapters, out))
    }

    /// Writes the folder, or compares it.
    fn settle(&self, folder: &Folder, chapters: &[Chapter], out: &mut Output) -> Result<(), Failure> {
        let (files, place) = (results::files(chapters), self.out.display());
        let claims: usize = chapters.iter().map(|chapter| chapter.claims.len()).sum();
        if !self.check {
            folder.write(&files)?;
            return out
                .remark(format_args!("\nAll {claims} claims are reproduced. The results are in {place}."));
        }
        let mut verified = Vec::new();
        for Chapter { study, claims, .. } in chapters {
            let names = claims.iter().flat_map(|(_, verdict)| &verdict.certificates);
            verified.extend(names.map(|name| format!("{}/{name}", study.name)));
        }
        let differences = folder.differences(&files, &verified)?;
        if !differences.is_empty() {
            return Err(Failure::Refuted(format!(
                "the folder is not up to date:\n  {}",
                differences.join("\n  ")
            )));
        }
        out.remark(format_args!(
            "\nAll {claims} claims are reproduced, {place} agrees, and its certificates hold."
        ))
    }

    fn claims(
        &self,
        study: &Study,
        budget: &Budget,
        proofs: &mut Proofs,
        out: &mut Output,
    ) -> Result<Vec<(Claim, Verdict)>, Failure> {
        let mut judged = Vec::new();
        for claim in study.ledger().claims {
            if self.takes(&[study.name, &claim.source, &claim.id]) {
                let verdict = claim.judge(study, budget, proofs)?;
                self.print(&verdict, &claim.statement, claim.published.as_ref(), out)?;
                judged.push((claim, verdict));
            }
        }
        Ok(judged)
    }

    fn records(&self, study: &Study, budget: &Budget, out: &mut Output) -> Result<Vec<Verdict>, Failure> {
        let mut verdicts = Vec::new();
        for record in study.records() {
            let Record { id, statement, value, evidence, command, .. } = &record;
            let named = self.long.iter().flatten().any(|name| name == id || name == study.name);
            if !named && !self.takes(&[study.name, id]) {
                continue;
            }
            let asked = named || self.long.as_ref().is_some_and(Vec::is_empty);
            if asked && let Some(verdict) = record.judge(study, budget)? {
                self.print(&verdict, statement, None, out)?;
                verdicts.push(verdict);
                continue;
            }
            let how = if record.compute.is_some() { format!("--long {id}") } else { command.clone() };
            let json = json!({
                "id": id, "status": Status::New, "evidence": evidence, "value": value,
                "statement": statement, "recomputed": false,
            });
            let words = row(id, "recorded", &evidence.to_string(), statement);
            out.answer(&json, format_args!("{words} Not recomputed; `{how}` does that."))?;
        }
        Ok(verdicts)
    }

    fn print(
        &self,
        verdict: &Verdict,
        statement: &str,
        published: Option<&Value>,
        out: &mut Output,
    ) -> Result<(), Failure> {
        let mut json = json!(verdict);
        json["statement"] = json!(statement);
        json["published"] = json!(published);
        json["recomputed"] = json!(true);
        let Verdict { id, status, evidence, working, problem, .. } = verdict;
        out.answer(&json, row(id, &status.to_string(), &evidence.to_string(), statement))?;
        let working = working.iter().filter(|_| self.only.contains(id));
        working.chain(problem).try_for_each(|line| out.remark(format_args!("    {line}")))?;
        out.flush()
    }

    fn takes(&self, names: &[&str]) -> bool {
        self.only.is_empty() || self.only.iter().any(|name| names.contains(&name.as_str()))
    }

    fn refuse_unknown_names(&self) -> Result<(), Failure> {
        let (mut records, mut others) = (Vec::new(), Vec::new());
        for study in STUDIES {
            let ledger = study.ledger();
            records.push(study.name.to_owned());
            records.extend(study.records().into_iter().map(|record| record.id));
            others.extend(ledger.sources.into_keys().chain(ledger.claims.into_iter().map(|claim| claim.id)));
        }
        let refuse = |option: &str, given: &[String], known: &[String]| {
            let Some(name) = given.iter().find(|name| !known.contains(name)) else { return Ok(()) };
            Err(Failure::Input(format!("{option} does not know {name:?}; it takes {}", known.join(", "))))
        };
        refuse("--long", self.long.as_deref().unwrap_or_default(), &records)?;
        refuse("--only", &self.only, &[records, others].concat())
    }
}

fn row(id: &str, status: &str, evidence: &str, statement: &str) -> String {
    format!("{id:<18} {status:<9}  {evidence:<13}  {statement}")
}
