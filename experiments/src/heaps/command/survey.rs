//! `heaps survey`.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use lastmove_core::Budget;

use crate::files::{self, Draft};
use crate::heaps::journal::Journal;
use crate::heaps::survey::{self, Sizes};
use crate::{Failure, Output};

/// The least time between two savings of the file.
const SAVING: Duration = Duration::from_secs(1);

/// The options of `heaps survey`.
#[derive(Debug, clap::Args)]
pub struct Survey {
    /// The first code, such as 0.00
    first: String,
    /// The last code, such as 0.77. The longer of the two sets the number of digits
    last: String,
    /// Keep the finished games in this file, and skip those that it already has
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Write the table to this file too, as CSV
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    sizes: Sizes,
}

impl Survey {
    pub(super) fn run(&self, budget: &Budget, out: &mut Output) -> Result<(), Failure> {
        let codes = survey::range(&self.first, &self.last)?;
        let place = |path: &Option<PathBuf>| {
            path.as_ref().and_then(|it| it.canonicalize().or(std::path::absolute(it)).ok())
        };
        if self.out.is_some() && place(&self.out) == place(&self.csv) {
            return Err(Failure::input("--out and --csv need different files"));
        }
        let csv = Draft::begin_if(&self.csv)?;
        let earlier = self.out.as_deref().map(|path| self.resume(path, budget)).transpose()?.flatten();
        let mut journal = earlier.unwrap_or(Journal { sizes: self.sizes, rows: Default::default() });
        let save =
            |journal: &Journal| self.out.iter().try_for_each(|path| files::write(path, journal.text()));
        save(&journal)?;

        let left: Vec<_> = codes.iter().filter(|code| !journal.rows.contains_key(code)).cloned().collect();
        let mut due = Instant::now() + SAVING;
        let ended = survey::run(&left, self.sizes, budget, |row| {
            journal.rows.insert(row.code.clone(), row);
            let now = Instant::now();
            if now >= due {
                save(&journal)?;
                // However long the file grows, saving it stays a small part of the run.
                due = Instant::now() + SAVING.max(20 * now.elapsed());
            }
            Ok(())
        });
        save(&journal)?;

        let table =
            survey::table("survey", codes.iter().filter_map(|code| journal.rows.get(code)), self.sizes);
        csv.map_or(Ok(()), |draft| draft.finish_with(table.csv()))?;
        out.table(&table)?;
        out.remark(format_args!(
            "\n{} of {} games are done. {}.",
            table.rows.len(),
            codes.len(),
            table.title
        ))?;
        out.flush()?;
        ended
    }

    /// What an earlier run has left in this file.
    fn resume(&self, path: &Path, budget: &Budget) -> Result<Option<Journal>, Failure> {
        let text =
            if path.is_file() { files::read_text(path, budget.memory() / 4, budget)? } else { String::new() };
        if text.is_empty() {
            return Ok(None);
        }
        let journal = Journal::parse(&text).map_err(|why| Failure::file("resume", path, why))?;
        let Sizes { to_heap, max_order, values_to } = journal.sizes;
        if journal.sizes != self.sizes {
            let why = format!(
                "it was made with --to-heap {to_heap} --max-order {max_order} --values-to {values_to}"
            );
            return Err(Failure::file("resume", path, why));
        }
        Ok(Some(journal))
    }
}
