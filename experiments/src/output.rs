//! Answers on standard output, and progress on a terminal.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::thread;
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use lastmove_core::Budget;
use serde::Serialize;

use crate::table::Table;
use crate::{Failure, words};

/// Where a command prints: in words, or one JSON object a line.
///
/// A terminal gets each answer at once. A pipe or a file gets them in blocks, and at [`Output::flush`].
#[derive(Debug)]
pub struct Output {
    json: bool,
    sink: BufWriter<Stdout>,
    terminal: bool,
    outlive_reader: bool,
    spinner: Option<ProgressBar>,
}

impl Output {
    pub(crate) fn new(json: bool, budget: &Budget) -> Self {
        Self {
            json,
            sink: BufWriter::new(io::stdout()),
            terminal: io::stdout().is_terminal(),
            outlive_reader: false,
            spinner: io::stderr().is_terminal().then(|| spinner(budget.clone())),
        }
    }

    /// Whether `--json` was given. Ask only where one form is costly to make.
    pub fn is_json(&self) -> bool {
        self.json
    }

    /// Prints one answer, in whichever form was asked for.
    pub fn answer(&mut self, json: &impl Serialize, words: impl Display) -> Result<(), Failure> {
        if self.json { self.data(json) } else { self.remark(words) }
    }

    /// Prints a line for people, and nothing under `--json`.
    pub fn remark(&mut self, words: impl Display) -> Result<(), Failure> {
        if self.json { Ok(()) } else { self.line(words) }
    }

    /// Prints a line under `--json`, and nothing for people.
    pub fn data(&mut self, json: &impl Serialize) -> Result<(), Failure> {
        if self.json {
            self.line(serde_json::to_string(json).expect("answers have string keys"))
        } else {
            Ok(())
        }
    }

    /// Prints a table: as Markdown, or one object a row.
    pub fn table(&mut self, table: &Table) -> Result<(), Failure> {
        self.remark(table.markdown().trim_end())?;
        table.objects().try_for_each(|row| self.data(&row))
    }

    /// Prints a line as it is, with or without `--json`.
    pub fn line(&mut self, text: impl Display) -> Result<(), Failure> {
        let written = match &self.spinner {
            _ if !self.terminal => writeln!(self.sink, "{text}"),
            None => writeln!(self.sink, "{text}").and_then(|()| self.sink.flush()),
            Some(bar) => bar.suspend(|| writeln!(self.sink, "{text}").and_then(|()| self.sink.flush())),
        };
        self.settle(written)
    }

    /// Prints a message on standard error. Whatever it quotes cannot steer a terminal.
    pub fn warn(&self, message: impl Display) {
        // If standard error is closed, there is nobody left to tell.
        let lines: Vec<_> = message.to_string().split('\n').map(words::inert).collect();
        self.without_progress(|| drop(writeln!(io::stderr(), "{}", lines.join("\n"))));
    }

    /// Hides the progress while `wait` runs, as while a person types.
    pub fn without_progress<T>(&self, wait: impl FnOnce() -> T) -> T {
        match &self.spinner {
            Some(bar) => bar.suspend(wait),
            None => wait(),
        }
    }

    /// Passes on what has been printed so far.
    pub fn flush(&mut self) -> Result<(), Failure> {
        let flushed = self.sink.flush();
        self.settle(flushed)
    }

    /// Goes on after the pipe is closed. For commands whose exit status is a verdict: were they to end
    /// quietly, the status 0 would vouch for what was never checked.
    pub fn outlive_reader(&mut self) {
        self.outlive_reader = true;
    }

    fn settle(&self, written: io::Result<()>) -> Result<(), Failure> {
        match written {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Failure::Input(format!("cannot write to standard output: {error}")))
            }
            Err(_) if !self.outlive_reader => Err(Failure::ClosedPipe),
            _ => Ok(()),
        }
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.spinner.iter().for_each(ProgressBar::finish_and_clear);
    }
}

/// Shows the time and the steps spent, once a run has lasted long enough to wonder about.
fn spinner(budget: Budget) -> ProgressBar {
    let bar = ProgressBar::new_spinner().with_style(ProgressStyle::with_template("").expect("it is empty"));
    let shown = bar.clone();
    // Without a thread to spare, the run merely shows no progress.
    let _ = thread::Builder::new().spawn(move || {
        thread::sleep(Duration::from_millis(500));
        shown.set_style(
            ProgressStyle::with_template("{spinner} {elapsed_precise} {msg}").expect("it is valid"),
        );
        while !shown.is_finished() {
            let steps = budget.progress().steps();
            shown.set_message(if steps == 0 {
                String::new()
            } else {
                format!("{} steps  {}", HumanCount(steps), budget.progress().stage())
            });
            shown.tick();
            thread::sleep(Duration::from_millis(200));
        }
    });
    bar
}
