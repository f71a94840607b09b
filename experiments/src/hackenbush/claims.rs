//! Computes a claim or record, and gathers the evidence for it.

use std::io;

use lastmove_core::Budget;
use lastmove_core::hackenbush::{CertifyError, Colour, Goal, Picture, Player, SolveError, Solver, Value};
use lastmove_verify::Claim;
use lastmove_verify::hackenbush::Player as PlainPlayer;
use serde_json::{Map, Value as Json, json};

use super::question::{self, Drawn, Question};
use super::reference::{self, Cuts, Reference};
use super::{cases, tweedledum, words};
use crate::Failure;
use crate::ledger::{Evidence, Finding};
use crate::proofs::Proofs;

/// The reference solver answers too, for pictures of up to this many edges.
const REFERENCE_EDGES: usize = 16;

struct Inquiry<'a> {
    solver: Solver,
    budget: &'a Budget,
    /// Absent if no certificates are wanted.
    proofs: Option<&'a mut Proofs>,
    /// The weakest evidence for any part so far.
    evidence: Evidence,
    is_cross_checked: bool,
    working: Vec<String>,
}

/// See [`Study::compute`](crate::Study::compute).
pub fn compute(
    compute: &Json,
    wanted: Evidence,
    budget: &Budget,
    proofs: &mut Proofs,
) -> Result<Finding, Failure> {
    let mut inquiry = Inquiry {
        solver: Solver::new(budget),
        budget,
        proofs: (wanted == Evidence::Certified).then_some(proofs),
        evidence: Evidence::Certified,
        is_cross_checked: true,
        working: Vec::new(),
    };
    let value = inquiry.answer(Question::parse(compute)?)?;
    let mut methods = vec!["fast solver"];
    methods.extend(inquiry.is_cross_checked.then_some("reference solver"));
    methods.extend((inquiry.evidence == Evidence::Certified).then_some("checker"));
    Ok(Finding { value, evidence: inquiry.evidence, methods, working: inquiry.working })
}

impl Inquiry<'_> {
    fn answer(&mut self, question: Question) -> Result<Json, Failure> {
        match question {
            Question::Value { picture } => Ok(json!(self.value(&picture.0)?.to_string())),
            Question::Outcome { picture } => Ok(json!(self.value(&picture.0)?.outcome().to_string())),
            Question::After { picture, cut } => self.after(&picture.0, cut),
            Question::Best { picture } => self.best(&picture.0),
            Question::Braces { left, right } => self.braces([left, right]),
            Question::Tweedledum { half } => self.tweedledum(&half.0.beside(&half.0.swapped())),
            Question::Signs { edges } => self.signs(edges),
            Question::Each { of } => {
                let answer = |(name, part): (String, Json)| Ok((name, self.answer(Question::parse(&part)?)?));
                of.into_iter().map(answer).collect::<Result<Map<_, _>, _>>().map(Json::Object)
            }
        }
    }

    /// Notes a fact on which the reference rules were consulted, and which has no certificate.
    fn cross_checked(&mut self, agrees: bool, fact: String) -> Result<(), Failure> {
        self.evidence = self.evidence.min(Evidence::CrossChecked);
        self.note(agrees, fact)
    }

    fn note(&mut self, agrees: bool, fact: String) -> Result<(), Failure> {
        if !agrees {
            return Err(Failure::Refuted(format!("the reference solver denies this: {fact}")));
        }
        self.working.push(fact);
        Ok(())
    }

    fn value(&mut self, picture: &Picture) -> Result<Value, Failure> {
        let (value, rows) = (self.solver.value(picture)?, listing(picture));
        let is_small = picture.edges().len() <= REFERENCE_EDGES;
        self.is_cross_checked &= is_small;
        let agrees = !is_small || Reference::new(picture)?.session().value() == value.text();
        self.note(agrees, format!("{rows} is worth {value}. {}.", words::winner(value.outcome())))?;
        let Some(proofs) = &mut self.proofs else {
            self.evidence =
                self.evidence.min(if is_small { Evidence::CrossChecked } else { Evidence::Computed });
            return Ok(value);
        };
        let mut sum = flate2::Crc::new();
        sum.update(rows.as_bytes());
        let name = format!("{}-edges-{:08x}", picture.standing().len(), sum.sum());
        let verified = proofs.prove(&name, self.budget, |file| {
            self.solver.certify(picture, Goal::Value, file).map_err(|error| match error {
                CertifyError::Write(error) => error,
                CertifyError::Solve(SolveError::Unknown(why)) => why.into(),
                CertifyError::Solve(limit) => io::Error::other(limit).into(),
            })
        })?;
        match verified.claim() {
            Claim::Hackenbush(claim)
                if reference::is_about(claim, picture)
                    && claim.value_text().is_some_and(|text| text == value.to_string())
                    && reference::outcome(claim.outcome) == value.outcome() =>
            {
                Ok(value)
            }
            _ => Err(Failure::Refuted(format!(
                "the certificate {name} proves \"{verified}\", and not that {rows} is worth {value}"
            ))),
        }
    }

    fn after(&mut self, picture: &Picture, cut: usize) -> Result<Json, Failure> {
        let colour =
            picture.edges().get(cut).ok_or(Failure::Input(format!("there is no edge {cut}")))?.colour;
        let next = if colour == Colour::Red { Player::Left } else { Player::Right };
        let after = picture.after(cut);
        let standing = after.standing();
        let replies = standing.iter().filter(|&&edge| next.cuts(after.edges()[edge].colour)).count();
        let rules = Reference::new(picture)?.picture;
        let position = rules.cut(rules.start(), cut);
        let counts = [position.edges, rules.cuts(position, reference::player(next))].map(u128::count_ones);
        let (rows, edge, left) = (listing(picture), words::edge(picture, cut), standing.len());
        let fact =
            format!("In {rows}, cutting {edge} leaves {left} standing, of which {next} may cut {replies}.");
        self.cross_checked(counts == [left as u32, replies as u32], fact)?;
        Ok(json!({ "edges": left, "replies": replies }))
    }

    /// Every cut's value is certified, and so the best is.
    fn best(&mut self, picture: &Picture) -> Result<Json, Failure> {
        let (advice, reference) = (self.solver.moves(picture)?, Reference::new(picture)?);
        let mut best = Map::new();
        for player in Player::BOTH {
            let mut numbers = Vec::new();
            for cut in picture.standing().into_iter().filter(|&cut| player.cuts(picture.edges()[cut].colour))
            {
                numbers.extend(self.value(&picture.after(cut))?.as_number().cloned());
            }
            let most = if player == Player::Left { numbers.iter().max() } else { numbers.iter().min() };
            let cuts = Cuts::from(&advice[player as usize]);
            let agrees =
                cuts == reference.session().moves(player) && cuts.leaves == most.map(ToString::to_string);
            let wins = self.solver.outcome(picture)?.first_move_wins(player);
            self.note(agrees, cuts.sentence(picture, player, wins))?;
            best.insert(player.to_string().to_lowercase(), json!(cuts.leaves));
        }
        Ok(Json::Object(best))
    }

    fn braces(&mut self, options: [Vec<Drawn>; 2]) -> Result<Json, Failure> {
        let (form, value) = question::braces(&options, &self.solver)?;
        let mut all = Picture::new([]);
        let mut add = |option: &Drawn| {
            let before = all.edges().len();
            all = all.beside(&option.0);
            (before..all.edges().len()).collect()
        };
        let parts = options.map(|side| side.iter().map(&mut add).collect());
        let agrees = Reference::new(&all)?.session().braces(parts) == value.text();
        self.cross_checked(agrees, format!("{form} = {value}"))?;
        Ok(json!(value.to_string()))
    }

    fn tweedledum(&mut self, picture: &Picture) -> Result<Json, Failure> {
        let value = self.value(picture)?;
        let tweedledum::Tournament { positions, unanswered } = tweedledum::play(picture)?;
        self.working.push(format!(
            "Under the reference rules, every first player meets one of {positions} positions against the copying \
             strategy, and {unanswered} of the cuts there go unanswered."
        ));
        // Only the value has a certificate. That this very strategy wins is known from playing it out.
        self.evidence = self.evidence.min(Evidence::CrossChecked);
        let rules = Reference::new(picture)?.picture;
        let edges = PlainPlayer::BOTH.map(|player| rules.cuts(rules.start(), player).count_ones());
        Ok(json!({ "edges": edges, "value": value.to_string(), "copying wins": unanswered == 0 }))
    }

    fn signs(&mut self, edges: usize) -> Result<Json, Failure> {
        let (cases, mut exceptions) = (cases::every(&[Colour::Blue, Colour::Red], edges), 0);
        for picture in cases.iter().map(|case| &case.0) {
            let sign = self.solver.value(picture)?.as_number().map(|number| number.sign());
            let outcome = Reference::new(picture)?.session().outcome();
            let wins = Player::BOTH.map(|player| outcome.first_move_wins(player));
            exceptions += usize::from(sign.is_none_or(|sign| wins != [sign.is_gt(), sign.is_lt()]));
        }
        let fact =
            format!("{} pictures were played out, and the sign misnames {exceptions} winners.", cases.len());
        self.cross_checked(true, fact)?;
        Ok(json!(exceptions))
    }
}

/// The standing edges, as the ledger writes them.
fn listing(picture: &Picture) -> String {
    let rows = words::rows(picture);
    format!("[{}]", picture.standing().iter().map(|&edge| &rows[edge][..]).collect::<Vec<_>>().join(", "))
}
