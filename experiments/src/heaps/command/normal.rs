//! `heaps period` and `heaps values`.

use std::path::PathBuf;

use lastmove_core::heaps::{Code, Solver};
use lastmove_core::{Budget, Unknown};
use serde_json::json;

use super::{CODE, last_heap, so_far};
use crate::files::Draft;
use crate::heaps::{pictures, words};
use crate::ledger::Evidence;
use crate::limits::SolverChoice;
use crate::proofs::CertificateOption;
use crate::{Failure, Output};

/// `period` lists the values too, if there are no more than this.
const MAX_SHOWN: usize = 300;

/// The last heap that `values` lists.
const MAX_LISTED: usize = 100_000_000;

/// The options of `heaps period`.
#[derive(Debug, clap::Args)]
pub struct Period {
    #[arg(help = CODE)]
    code: Code,
    #[command(flatten)]
    certificate: CertificateOption,
}

impl Period {
    pub(super) fn run(&self, budget: &Budget, out: &mut Output) -> Result<(), Failure> {
        let (code, draft) = (&self.code, self.certificate.begin()?);
        let (grundy, ended) = so_far(Solver::new(budget).grundy(code, None));
        let values = grundy.values();
        let (period, to_heap, largest) =
            (values.period(), values.last_heap(), values.essential().iter().max().unwrap_or(&0));
        let json = json!({
            "period": period.map(|it| it.period), "preperiod": period.map(|it| it.preperiod),
            "code": code, "to_heap": to_heap, "largest_value": largest, "evidence": Evidence::Computed,
        });
        let Some(period) = period else {
            out.answer(
                &json,
                format_args!(
                    "No period of {code} is proved. Its values to heap {to_heap} are at most {largest}."
                ),
            )?;
            out.flush()?;
            return Ok(ended?);
        };
        draft.map_or(Ok(()), |draft| draft.finish_by(|file| grundy.certify(file)))?;
        out.answer(&json, format_args!("{}.", words::period_sentence(code, period)))?;
        if values.essential().len() <= MAX_SHOWN {
            out.remark(words::grid(values, |value| value.to_string()))?;
        }
        out.remark(format_args!(
            "The heaps to {to_heap} prove it, by the Guy–Smith theorem. The largest value is {largest}."
        ))?;
        out.remark(self.certificate.credit(SolverChoice::Fast))
    }
}

/// The options of `heaps values`.
#[derive(Debug, clap::Args)]
pub struct Values {
    #[arg(help = CODE)]
    code: Code,
    /// The last heap
    #[arg(long, value_name = "N", default_value_t = 99, allow_negative_numbers = true, value_parser = last_heap)]
    to_heap: usize,
    /// Print an OEIS b-file: a heap and its value on each line
    #[arg(long)]
    b_file: bool,
    /// Write a plot to this file, and print no list
    #[arg(long, value_name = "FILE", conflicts_with = "b_file")]
    svg: Option<PathBuf>,
}

impl Values {
    pub(super) fn run(&self, budget: &Budget, out: &mut Output) -> Result<(), Failure> {
        if self.to_heap > MAX_LISTED {
            return Err(Failure::Input(format!(
                "--to-heap is at most {MAX_LISTED}; `heaps solve --explain` gives the value of a larger heap"
            )));
        }
        if self.b_file && out.is_json() {
            return Err(Failure::input("give --b-file or --json, not both"));
        }
        let draft = Draft::begin_if(&self.svg)?;
        let (grundy, ended) = so_far(Solver::new(budget).grundy(&self.code, Some(self.to_heap)));
        let values = (0..=self.to_heap as u64).map_while(|heap| grundy.values().get(heap));
        let period = grundy.values().period();
        if let (Some(draft), Some(path)) = (draft, &self.svg) {
            draft.finish_with(pictures::values_plot(&self.code, values).svg)?;
            out.answer(
                &json!({ "code": self.code, "svg": path.to_string_lossy() }),
                format_args!("The plot is in {}.", path.display()),
            )?;
        } else if out.is_json() {
            // The list, and its text as that grows.
            if period.is_some() && self.to_heap * 12 > budget.memory() {
                return Err(Unknown::Memory.into());
            }
            out.data(&List { code: &self.code, values: values.collect(), evidence: Evidence::Computed })?;
        } else if self.b_file {
            values.enumerate().try_for_each(|(heap, value)| out.line(format_args!("{heap} {value}")))?;
        } else {
            let width = grundy.values().essential().iter().max().unwrap_or(&0).to_string().len();
            let (length, mut cells) =
                (words::row_length(period), values.map(|value| value.to_string()).peekable());
            let mut first = 0;
            while cells.peek().is_some() {
                out.line(words::row(first, &cells.by_ref().take(length).collect::<Vec<_>>(), width))?;
                first += length as u64;
            }
        }
        out.flush()?;
        Ok(ended?)
    }
}

#[derive(serde::Serialize)]
struct List<'a> {
    code: &'a Code,
    values: Vec<u16>,
    evidence: Evidence,
}
