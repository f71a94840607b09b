//! Computes a claim or record, and gathers the evidence for it.

use lastmove_core::heaps::{Births, Code, Element, Play, Quotient, Reach, Solver, Word};
use serde::Deserialize;
use serde_json::{Value, json};

use super::journal::Journal;
use super::words::{self, Summary};
use super::{proof, reference, survey};
use crate::Failure;
use crate::inquiry::Inquiry;

/// The `compute` field of a claim or record.
#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case", deny_unknown_fields)]
enum Question {
    /// These fields of a quotient's summary, which also has `n_positions`.
    Quotient { code: Code, to_heap: Option<usize>, fields: Vec<String> },
    /// The period of the Grundy values.
    Period { code: Code },
    /// Whether a game's quotient is the one presented.
    Presented { code: Code, to_heap: Option<usize>, by: Presented },
    /// The outcome of a misère position, and the heaps after the first winning move.
    Position { code: Code, heaps: Vec<u64> },
    /// Whether a word reduces to an element, in a presentation.
    Equal { words: [String; 2], by: Presented },
    /// Whether the pretending function has the period of the Grundy values.
    SamePeriod { code: Code },
    /// Whether two games with isomorphic quotients give a misère position the same outcome.
    SameOutcome { codes: [Code; 2], heaps: Vec<u64> },
    /// One field of the counts of games by birthday.
    Births { field: String },
    /// How the games of the atlas fall out. Every row must come out as it is stored.
    Atlas,
}

/// A monoid as a paper gives it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Presented {
    generators: Vec<String>,
    relations: Vec<[String; 2]>,
    p_set: Vec<String>,
    /// The elements of the first heaps, from heap 0.
    #[serde(default)]
    pretending: Vec<String>,
}

/// See [`Study::compute`](crate::Study::compute).
pub fn compute(question: &Value, inquiry: &mut Inquiry) -> Result<Value, Failure> {
    Ok(match Question::deserialize(question).map_err(Failure::input)? {
        Question::Quotient { code, to_heap, fields } => {
            let summary = Summary::of(&quotient(&code, to_heap, inquiry)?);
            let mut all = json!(summary);
            all["n_positions"] = json!(summary.order - summary.p_positions);
            fields.iter().map(|field| (field, all[field].clone())).collect()
        }
        Question::Period { code } => json!(period(&code, inquiry)?),
        Question::Presented { code, to_heap, by } => json!(is_presented(&code, to_heap, &by, inquiry)?),
        Question::Position { code, heaps } => position(&code, &heaps, inquiry)?,
        Question::Equal { words, by } => {
            let (_, elements) = by.monoid(&Solver::new(inquiry.budget), &words)?;
            let not = if elements[0] == elements[1] { "" } else { "not " };
            inquiry.found(format!("By the relations, {} is {not}{}", words[0], words[1]));
            json!(elements[0] == elements[1])
        }
        Question::SamePeriod { code } => {
            json!(Some(period(&code, inquiry)?) == Summary::of(&quotient(&code, None, inquiry)?).period)
        }
        Question::SameOutcome { codes: [a, b], heaps } => {
            let [first, second] = [quotient(&a, None, inquiry)?, quotient(&b, None, inquiry)?];
            if first.monoid().tame().is_none() || first.monoid().tame() != second.monoid().tame() {
                return Err(Failure::Refuted("the two games do not have one tame quotient".into()));
            }
            json!(position(&a, &heaps, inquiry)?["outcome"] == position(&b, &heaps, inquiry)?["outcome"])
        }
        Question::Births { field } => {
            let Births { normal, misere, misere_day_6_exponent: exponent } = Births::count();
            inquiry.found(format!("By days 0, 1, 2 and so on, normal play has {normal:?} values"));
            inquiry.found(format!(
                "Misère play has {misere:?} games, and then between 2^{exponent} and twice that"
            ));
            json!({ "normal_day_6": normal[6], "misere": misere, "misere_day_6_exponent": exponent })[field]
                .take()
        }
        Question::Atlas => atlas(inquiry)?,
    })
}

fn quotient(code: &Code, to_heap: Option<usize>, inquiry: &mut Inquiry) -> Result<Quotient, Failure> {
    let quotient = Solver::new(inquiry.budget).quotient(code, Reach { to_heap, max_order: None })?;
    let period = quotient.pretending().period().map(|it| format!("; its period is {}", it.period));
    let fact = words::sentence(&quotient) + &period.unwrap_or_default();
    inquiry.found(fact).certify(&proof::of_quotient(&quotient))?;
    Ok(quotient)
}

fn period(code: &Code, inquiry: &mut Inquiry) -> Result<usize, Failure> {
    let grundy = Solver::new(inquiry.budget).grundy(code, None)?;
    let found = grundy.values().period().zip(proof::of_period(&grundy));
    let (period, proof) = found.expect("with no last heap, only a period ends the search");
    inquiry.found(words::period_sentence(code, period)).certify(&proof)?;
    Ok(period.period)
}

fn is_presented(
    code: &Code,
    to_heap: Option<usize>,
    by: &Presented,
    inquiry: &mut Inquiry,
) -> Result<bool, Failure> {
    let (quotient, solver) = (quotient(code, to_heap, inquiry)?, Solver::new(inquiry.budget));
    let (theirs, elements) = by.monoid(&solver, &by.pretending)?;
    let pinned: Vec<_> = (0..).map_while(|heap| quotient.element(&[heap])).zip(elements).collect();
    let found = solver.isomorphism(quotient.monoid(), &theirs, &pinned)?.is_some();
    let heaps = pinned
        .len()
        .checked_sub(1)
        .map(|last| format!(", and heaps 0 to {last} to their published elements"));
    let (order, some) = (theirs.order(), if found { "an" } else { "no" });
    let fact = format!("The relations define a monoid of order {order}, and {some} isomorphism takes P to P");
    inquiry.found(fact + &heaps.unwrap_or_default());
    Ok(found)
}

fn position(code: &Code, heaps: &[u64], inquiry: &mut Inquiry) -> Result<Value, Failure> {
    let solution = Solver::new(inquiry.budget).solve(code, heaps, Play::Misere)?;
    let found = (solution.outcome, solution.winning_move.map(|winning| winning.apply(heaps)));
    let mut fact = format!("In misère {code}, the position {} is {}", words::position(heaps), found.0);
    fact.extend(found.1.as_ref().map(|after| format!(", and moving to {} wins", words::position(after))));
    let agrees = reference::solve(code, heaps, Play::Misere, inquiry.budget)? == found;
    inquiry.found(fact).cross_check(agrees)?;
    Ok(json!({ "outcome": found.0.to_string(), "winning_move": found.1 }))
}

fn atlas(inquiry: &mut Inquiry) -> Result<Value, Failure> {
    let atlas = Journal::atlas();
    let codes: Vec<_> = atlas.rows.keys().cloned().collect();
    survey::run(&codes, atlas.sizes, inquiry.budget, |row| match row == atlas.rows[&row.code] {
        true => Ok(()),
        false => Err(Failure::Refuted(format!("the atlas has another row than {}", json!(row)))),
    })?;
    inquiry.found(format!("All {} rows of the atlas come out as stored", codes.len())).certified();
    Ok(atlas.census())
}

impl Presented {
    /// The monoid, and the elements of some words.
    fn monoid(
        &self,
        solver: &Solver,
        words: &[String],
    ) -> Result<(lastmove_core::heaps::Monoid, Vec<Element>), Failure> {
        let word = |text: &String| {
            Word::parse(text, &self.generators)
                .ok_or_else(|| Failure::Input(format!("{text:?} is not a word")))
        };
        let relations = self.relations.iter().map(|[left, right]| Ok((word(left)?, word(right)?)));
        let relations: Vec<_> = relations.collect::<Result<_, Failure>>()?;
        let p_set: Vec<_> = self.p_set.iter().map(word).collect::<Result<_, _>>()?;
        let presented = solver.presented(self.generators.len(), &relations, &p_set)?;
        let (monoid, generators) =
            presented.ok_or_else(|| Failure::Refuted("the presented monoid is infinite".into()))?;
        let element = |text| {
            let factors =
                generators.iter().zip(word(text)?.0).flat_map(|(&x, copies)| (0..copies).map(move |_| x));
            Ok(factors.fold(0, |product, x| monoid.product(x, product)))
        };
        let elements = words.iter().map(element).collect::<Result<_, Failure>>()?;
        Ok((monoid, elements))
    }
}
