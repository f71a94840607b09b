//! `lastmove audit`: what to run after changing a solver.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use lastmove_core::Budget;
use serde::Serialize;

use crate::harness::{Disagreement, Effort, Tally};
use crate::proofs::Proofs;
use crate::signatures::{self, Signature};
use crate::{Failure, Output, Study};

const DEFAULT_TIME: Duration = Duration::from_secs(30);

const AFTER_HELP: &str = "\
Here --time-limit is the time to spend on cross-checks, 30 seconds unless it is given.

Examples:
  lastmove audit --seed 7 --time-limit 60
  lastmove audit --only corners --record experiments/data";

/// Cross-check the fast solvers, and say whether results changed or only the search did
#[derive(Debug, Default, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Audit {
    /// Fixes the random cases
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Audit only these games
    #[arg(long, value_name = "GAME", num_args = 1.., value_delimiter = ',')]
    only: Vec<String>,
    /// If no result changed, write the search signatures to this data folder
    #[arg(long, value_name = "FOLDER")]
    record: Option<PathBuf>,
}

/// The outcome for one variant of a game, or for its claims, or for its signatures.
#[derive(Debug, Serialize)]
struct Section {
    game: &'static str,
    variant: &'static str,
    cases: u64,
    disagreements: usize,
    checks: Vec<Tally>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    changed_searches: Vec<String>,
}

impl Audit {
    /// Runs the command on these games.
    pub fn run(&self, studies: &[Study], budget: &Budget, out: &mut Output) -> Result<(), Failure> {
        out.outlive_reader();
        let names: Vec<_> = studies.iter().map(|study| study.name).collect();
        if let Some(name) = self.only.iter().find(|name| !names.contains(&name.as_str())) {
            return Err(Failure::Input(format!(
                "--only does not know {name:?}; it takes {}",
                names.join(", ")
            )));
        }
        let wanted = |study: &&Study| self.only.is_empty() || self.only.iter().any(|name| name == study.name);
        let studies: Vec<_> = studies.iter().filter(wanted).collect();
        let drafts =
            self.record.iter().flat_map(|data| studies.iter().map(|study| signatures::draft(study, data)));
        let drafts = drafts.collect::<Result<Vec<_>, _>>()?;

        // The time limit decides how many cases are started. It cuts none of them short.
        let end = Instant::now() + budget.time_left().unwrap_or(DEFAULT_TIME);
        let budget = &budget.clone().with_time_limit(Duration::MAX);
        let (mut sections, mut measured) = (Vec::new(), Vec::new());
        for (done, study) in studies.iter().enumerate() {
            let (own_end, fresh) = (share(end, studies.len() - done), signatures::measure(study, budget)?);
            let mut own = vec![claims(study, budget)?, searches(study, &fresh)];
            own.extend(cross_checks(study, self.seed, own_end, budget)?);
            own.iter().try_for_each(|section| section.print(out))?;
            sections.extend(own);
            measured.push(fresh);
        }

        let cases: u64 = sections.iter().map(|section| section.cases).sum();
        let disagreements: usize = sections.iter().map(|section| section.disagreements).sum();
        if disagreements > 0 {
            let seed = self.seed;
            return Err(Failure::Refuted(format!(
                "results changed: {disagreements} checks failed with --seed {seed}"
            )));
        }
        let mut verdict = format!("\nNo result changed in {cases} cases with --seed {}.", self.seed);
        if sections.iter().all(|section| section.changed_searches.is_empty()) {
            verdict += " The search did not change either.";
        } else if drafts.is_empty() {
            verdict += " Only the search did. If you meant that, add --record experiments/data.";
        } else {
            verdict += " Only the search did, and its new signatures are recorded.";
        }
        for (draft, fresh) in drafts.into_iter().zip(&measured) {
            draft.finish_with(signatures::text(fresh))?;
        }
        out.remark(verdict)
    }
}

/// The end of the first of `parts` equal shares of the time until `end`.
fn share(end: Instant, parts: usize) -> Instant {
    let now = Instant::now();
    now + end.saturating_duration_since(now) / parts as u32
}

/// Recomputes each claim, with fresh certificates.
fn claims(study: &Study, budget: &Budget) -> Result<Section, Failure> {
    let (claims, mut proofs, mut tallies) = (study.ledger().claims, Proofs::fresh(), Vec::new());
    for claim in claims {
        let problem = claim.judge(study, budget, &mut proofs)?.problem;
        let disagreement = problem.map(|what| Disagreement { what, command: Some(claim.command()) });
        tallies.push(Tally { check: claim.id, cases: 1, exhaustive: true, disagreement });
    }
    Ok(Section::new(study, "claims", tallies))
}

/// A signature's answer is a result. Its steps are only the search.
fn searches(study: &Study, measured: &[Signature]) -> Section {
    let (mut tallies, mut changed_searches) = (Vec::new(), Vec::new());
    for (old, Signature { search, answer, steps }) in study.signatures().iter().zip(measured) {
        let what = format!("found {answer}, recorded {}", old.answer);
        let differs = !old.answer.is_null() && old.answer != *answer;
        let disagreement = differs.then_some(Disagreement { what, command: None });
        tallies.push(Tally { check: search.to_string(), cases: 1, exhaustive: true, disagreement });
        if old.steps != *steps {
            changed_searches.push(format!("{search} takes {steps} steps, not {}", old.steps));
        }
    }
    Section { changed_searches, ..Section::new(study, "signatures", tallies) }
}

/// The exhaustive checks get up to two thirds of the time, and the sampled ones share the rest.
fn cross_checks(study: &Study, seed: u64, end: Instant, budget: &Budget) -> Result<Vec<Section>, Failure> {
    let (sampled, exhaustive): (Vec<_>, Vec<_>) =
        (study.checks)(budget).into_iter().partition(|it| it.sampled);
    let exhaustive_end = end - end.saturating_duration_since(Instant::now()) / 3;
    let mut variants = BTreeMap::<_, Vec<_>>::new();
    for (checks, end) in [(exhaustive, exhaustive_end), (sampled, end)] {
        for (done, check) in checks.iter().enumerate() {
            let effort = Effort::Until(if check.sampled { share(end, checks.len() - done) } else { end });
            variants.entry(check.variant).or_default().push(check.run(seed, effort, budget)?);
            budget.check()?;
        }
    }
    Ok(variants.into_iter().map(|(variant, tallies)| Section::new(study, variant, tallies)).collect())
}

impl Section {
    fn new(study: &Study, variant: &'static str, checks: Vec<Tally>) -> Self {
        let cases = checks.iter().map(|tally| tally.cases).sum();
        let disagreements = checks.iter().filter(|tally| tally.disagreement.is_some()).count();
        Self { game: study.name, variant, cases, disagreements, checks, changed_searches: Vec::new() }
    }

    fn print(&self, out: &mut Output) -> Result<(), Failure> {
        let Self { game, variant, cases, disagreements, .. } = self;
        out.answer(self, format_args!("{game}, {variant}: {cases} cases, {disagreements} disagreements"))?;
        for Tally { check, cases, exhaustive, disagreement } in &self.checks {
            match disagreement {
                Some(found) => out.remark(format_args!("  FAILED {check}: {found}"))?,
                None if !exhaustive => out.remark(format_args!("  {check}: {cases} of its cases"))?,
                None if *cases > 1 => out.remark(format_args!("  {check}: all {cases} cases"))?,
                None => {}
            }
        }
        self.changed_searches.iter().try_for_each(|change| out.remark(format_args!("  {change}")))?;
        out.flush()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::harness::{Check, agree};

    /// A game whose solver always says 1, in 10 steps.
    const TOY: Study = Study {
        name: "toy",
        title: "Toy",
        claims: r#"{"version":1,"sources":{},"claims":[]}"#,
        records: r#"{"version":1,"records":[]}"#,
        signatures: r#"{"version":1,"signatures":[{"search":0,"answer":1,"steps":9}]}"#,
        compute: |_, _| Ok(json!(1)),
        exhibits: |_, _| Ok(Default::default()),
        checks: |_| Vec::new(),
        search: |_, _| Ok((json!(1), 10)),
    };

    /// The exit status, and the signatures if they were recorded.
    fn audit(study: Study) -> (u8, Option<String>) {
        let (data, budget) = (tempfile::tempdir().unwrap(), Budget::default());
        std::fs::create_dir(data.path().join("toy")).unwrap();
        let audit = Audit { record: Some(data.path().into()), ..Audit::default() };
        let result = audit.run(&[study], &budget, &mut Output::new(true, &budget));
        let recorded = std::fs::read_to_string(data.path().join("toy/signatures.json")).ok();
        (result.err().map_or(0, |failure| failure.exit_status()), recorded)
    }

    #[test]
    fn a_change_of_search_alone_passes_and_is_recorded() {
        let measured = signatures::measure(&TOY, &Budget::default()).unwrap();
        assert_eq!(searches(&TOY, &measured).changed_searches, ["0 takes 10 steps, not 9"]);
        let (status, recorded) = audit(TOY);
        assert!(status == 0 && recorded.unwrap().contains(r#""steps":10"#));
    }

    #[test]
    fn a_changed_answer_claim_or_cross_check_fails_and_records_nothing() {
        let claims = r#"{"version":1,"sources":{},"claims":[
            {"id":"toy-1","test":"","source":"","statement":"","published":2,"compute":0}]}"#;
        let checks =
            |_: &Budget| vec![Check::every("", "", || vec![1], |&one| agree("", one, 2, String::new))];
        let changed = Study { search: |_, _| Ok((json!(2), 9)), ..TOY };
        for study in [changed, Study { claims, ..TOY }, Study { checks, ..TOY }] {
            assert_eq!(audit(study), (1, None));
        }
    }
}
