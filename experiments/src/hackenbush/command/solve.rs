//! `lastmove hackenbush solve`.

use std::path::PathBuf;

use lastmove_core::Budget;
use lastmove_core::hackenbush::{Goal, MAX_TEXT, Outcome, Picture, Player, SolveError, Solver, Value};
use serde_json::json;

use super::explain::Rows;
use super::input::Input;
use super::{Answer, Showing};
use crate::files::Draft;
use crate::hackenbush::pictures::Scene;
use crate::hackenbush::reference::{Cuts, Reference};
use crate::hackenbush::words;
use crate::ledger::Evidence;
use crate::limits::SolverChoice;
use crate::proofs::CertificateOption;
use crate::watch::supervise;
use crate::{Failure, Output};

/// The options of `hackenbush solve`.
#[derive(Debug, clap::Args)]
pub struct Solve {
    #[command(flatten)]
    input: Input,
    /// Find only who wins, which can be far quicker
    #[arg(long, conflicts_with_all = ["explain", "svg", "subgames", "number_tree"])]
    outcome_only: bool,
    /// Name each player's best cuts or, if there is green, winning cuts
    #[arg(long)]
    moves: bool,
    /// Give each part's value, and the value after each cut
    #[arg(long)]
    explain: bool,
    /// Draw the picture, with its values and a best cut for each player, in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    showing: Showing,
    #[command(flatten)]
    certificate: CertificateOption,
    /// Which solver answers
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    solver: SolverChoice,
}

impl Solve {
    pub(super) fn run(&self, budget: &Budget, out: &mut Output) -> Result<(), Failure> {
        let (picture, solver) = (self.input.read(budget, out)?, Solver::new(budget));
        let certificate = self.certificate.begin()?;
        let mut answer = match self.solver {
            SolverChoice::Fast => self.by_fast_solver(&picture, &solver)?,
            SolverChoice::Reference => self.by_reference(&picture, budget)?,
        };
        // Only the fast solver writes proofs, whichever solver found the answer.
        let goal = if self.outcome_only { Goal::Outcome } else { Goal::Value };
        certificate.map_or(Ok(()), |draft| draft.finish_by(|file| solver.certify(&picture, goal, file)))?;
        answer.json["evidence"] = json!(Evidence::Computed);
        answer.print(out)?;
        out.remark(self.certificate.credit(self.solver))
    }

    fn by_fast_solver<'a>(&self, picture: &'a Picture, solver: &Solver) -> Result<Answer<'a>, Failure> {
        let tree = self.showing.begin()?;
        let draft = Draft::begin_if(&self.svg)?;
        let scene = draft.is_some().then(|| Scene::new(picture, true, solver)).transpose()?;
        let value = match &scene {
            _ if self.outcome_only => None,
            Some(scene) => Some(scene.value.clone()),
            None => Some(solver.value(picture).map_err(suggest_outcome_only)?),
        };
        let outcome = value.as_ref().map_or_else(|| solver.outcome(picture), |value| Ok(value.outcome()))?;
        let mut answer = summary(picture, outcome, value.as_ref().map(Value::text));
        if let Some(value) = &value {
            self.showing.add(value, tree, &mut answer)?;
        }
        if self.moves {
            let known = scene.as_ref().and_then(|scene| scene.advice.clone());
            let advice = known.map_or_else(|| solver.moves(picture), Ok)?;
            add_moves(&mut answer, picture, outcome, &advice.each_ref().map(Cuts::from));
        }
        if self.explain {
            answer.explained = Some(Rows { picture, explanation: solver.explain(picture)? });
        }
        draft.zip(scene).map_or(Ok(()), |(draft, scene)| draft.finish_with(scene.svg()))?;
        Ok(answer)
    }

    fn by_reference(&self, picture: &Picture, budget: &Budget) -> Result<Answer<'static>, Failure> {
        if self.explain || self.svg.is_some() || self.showing.is_asked() {
            return Err(Failure::input(
                "--explain, --subgames, --svg and --number-tree need the fast solver",
            ));
        }
        let (reference, outcome_only, moves) = (Reference::new(picture)?, self.outcome_only, self.moves);
        let (outcome, value, moves) = supervise(budget, move || {
            let mut session = reference.session();
            let value = (!outcome_only).then(|| session.value());
            (session.outcome(), value, moves.then(|| Player::BOTH.map(|player| session.moves(player))))
        })?;
        let mut answer = summary(picture, outcome, value);
        moves.iter().for_each(|moves| add_moves(&mut answer, picture, outcome, moves));
        Ok(answer)
    }
}

fn suggest_outcome_only(error: SolveError) -> Failure {
    match error {
        SolveError::Unknown(why) => why.into(),
        limit => Failure::Input(format!("{limit}; --outcome-only may still find the winner")),
    }
}

/// `value` is absent if it was not asked for, and empty if its text is too long.
fn summary(picture: &Picture, outcome: Outcome, value: Option<Option<String>>) -> Answer<'static> {
    let (class, winner) = (words::class(picture.class()), words::winner(outcome));
    let mut json = json!({ "outcome": outcome.to_string() });
    let line = match &value {
        None => format!("{winner}."),
        Some(Some(text)) => format!("The value of this {class} picture is {text}. {winner}."),
        Some(None) => {
            format!("The value of this {class} picture takes over {MAX_TEXT} characters. {winner}.")
        }
    };
    if let Some(text) = value {
        json["value"] = json!(text);
    }
    json["class"] = json!(class);
    Answer::new(json, line)
}

fn add_moves(answer: &mut Answer, picture: &Picture, outcome: Outcome, moves: &[Cuts; 2]) {
    for (player, cuts) in Player::BOTH.into_iter().zip(moves) {
        let wins = outcome.first_move_wins(player);
        answer.json["moves"][player.to_string().to_lowercase()] = cuts.json(picture, wins);
        answer.lines.push(cuts.sentence(picture, player, wins));
    }
}
