//! Computes a claim or record, and gathers the evidence for it.

use lastmove_core::Budget;
use lastmove_core::heaps::{Births, Code, Element, Play, Quotient, Reach, Solver, Word};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::evidence::{certify_period, certify_quotient};
use super::journal::Journal;
use super::notation::{self, Summary};
use super::{reference, survey};
use crate::Failure;
use crate::ledger::{Evidence, Finding};
use crate::proofs::Proofs;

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
    /// The answer to each of some named questions.
    Each { of: Map<String, Value> },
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

/// One claim's computation, and the weakest evidence for any part of it.
struct Inquiry<'a> {
    solver: Solver,
    budget: &'a Budget,
    proofs: &'a mut Proofs,
    certifies: bool,
    evidence: Evidence,
    methods: Vec<&'static str>,
    working: Vec<String>,
}

/// See [`Study::compute`](crate::Study::compute).
pub fn compute(
    compute: &Value,
    wanted: Evidence,
    budget: &Budget,
    proofs: &mut Proofs,
) -> Result<Finding, Failure> {
    let mut inquiry = Inquiry {
        solver: Solver::new(budget),
        budget,
        proofs,
        certifies: wanted == Evidence::Certified,
        evidence: Evidence::Certified,
        methods: vec!["fast solver"],
        working: Vec::new(),
    };
    let value = inquiry.answer(compute)?;
    let Inquiry { evidence, methods, working, .. } = inquiry;
    Ok(Finding { value, evidence, methods, working })
}

impl Inquiry<'_> {
    fn answer(&mut self, question: &Value) -> Result<Value, Failure> {
        Ok(match Question::deserialize(question).map_err(Failure::input)? {
            Question::Quotient { code, to_heap, fields } => {
                let summary = Summary::of(&self.quotient(&code, to_heap)?);
                let mut all = json!(summary);
                all["n_positions"] = json!(summary.order - summary.p_positions);
                fields.iter().map(|field| (field, all[field].clone())).collect()
            }
            Question::Period { code } => json!(self.period(&code)?),
            Question::Presented { code, to_heap, by } => json!(self.is_presented(&code, to_heap, &by)?),
            Question::Position { code, heaps } => self.position(&code, &heaps)?,
            Question::Equal { words, by } => {
                let (_, elements) = by.monoid(&self.solver, &words)?;
                let not = if elements[0] == elements[1] { "" } else { "not " };
                self.note(Evidence::Computed, format!("By the relations, {} is {not}{}", words[0], words[1]));
                json!(elements[0] == elements[1])
            }
            Question::SamePeriod { code } => {
                json!(Some(self.period(&code)?) == Summary::of(&self.quotient(&code, None)?).period)
            }
            Question::SameOutcome { codes, heaps } => {
                let [a, b] = [self.quotient(&codes[0], None)?, self.quotient(&codes[1], None)?];
                if a.monoid().tame().is_none() || a.monoid().tame() != b.monoid().tame() {
                    return Err(Failure::Refuted("the two games do not have one tame quotient".into()));
                }
                json!(
                    self.position(&codes[0], &heaps)?["outcome"]
                        == self.position(&codes[1], &heaps)?["outcome"]
                )
            }
            Question::Births { field } => {
                let Births { normal, misere, misere_day_6_exponent: exponent } = Births::count();
                self.note(
                    Evidence::Computed,
                    format!("By days 0, 1, 2 and so on, normal play has {normal:?} values"),
                );
                self.note(
                    Evidence::Computed,
                    format!("Misère play has {misere:?} games, and then between 2^{exponent} and twice that"),
                );
                json!({ "normal_day_6": normal[6], "misere": misere, "misere_day_6_exponent": exponent })
                    [field]
                    .take()
            }
            Question::Atlas => self.atlas()?,
            Question::Each { of } => {
                let answers = of.into_iter().map(|(name, question)| Ok((name, self.answer(&question)?)));
                Value::Object(answers.collect::<Result<_, Failure>>()?)
            }
        })
    }

    fn note(&mut self, evidence: Evidence, fact: String) {
        self.evidence = self.evidence.min(evidence);
        let method = match evidence {
            Evidence::Certified => "checker",
            Evidence::CrossChecked => "reference solver",
            Evidence::Computed | Evidence::Sampled => "fast solver",
        };
        self.methods.extend(Some(method).filter(|method| !self.methods.contains(method)));
        self.working.extend(Some(fact).filter(|fact| !self.working.contains(fact)));
    }

    /// The evidence of a result that has been certified if that was asked for.
    fn as_asked(&self) -> Evidence {
        if self.certifies { Evidence::Certified } else { Evidence::Computed }
    }

    fn quotient(&mut self, code: &Code, to_heap: Option<usize>) -> Result<Quotient, Failure> {
        let quotient = self.solver.quotient(code, Reach { to_heap, max_order: None })?;
        if self.certifies {
            certify_quotient(&quotient, self.budget, self.proofs)?;
        }
        let period = quotient.pretending().period().map(|it| format!("; its period is {}", it.period));
        self.note(self.as_asked(), notation::sentence(&quotient) + &period.unwrap_or_default());
        Ok(quotient)
    }

    fn period(&mut self, code: &Code) -> Result<usize, Failure> {
        let grundy = self.solver.grundy(code, None)?;
        if self.certifies {
            certify_period(&grundy, self.budget, self.proofs)?;
        }
        let period = grundy.values().period().expect("with no last heap, only a period ends the search");
        self.note(self.as_asked(), notation::period_sentence(code, period));
        Ok(period.period)
    }

    fn is_presented(&mut self, code: &Code, to_heap: Option<usize>, by: &Presented) -> Result<bool, Failure> {
        let quotient = self.quotient(code, to_heap)?;
        let (theirs, elements) = by.monoid(&self.solver, &by.pretending)?;
        let pinned: Vec<_> = (0..).map_while(|heap| quotient.element(&[heap])).zip(elements).collect();
        let found = self.solver.isomorphism(quotient.monoid(), &theirs, &pinned)?.is_some();
        let heaps = pinned
            .len()
            .checked_sub(1)
            .map(|last| format!(", and heaps 0 to {last} to their published elements"));
        let (order, some) = (theirs.order(), if found { "an" } else { "no" });
        let fact =
            format!("The relations define a monoid of order {order}, and {some} isomorphism takes P to P");
        self.note(Evidence::Computed, fact + &heaps.unwrap_or_default());
        Ok(found)
    }

    fn position(&mut self, code: &Code, heaps: &[u64]) -> Result<Value, Failure> {
        let solution = self.solver.solve(code, heaps, Play::Misere)?;
        let found = (solution.outcome, solution.winning_move.map(|winning| winning.apply(heaps)));
        let mut fact = format!("In misère {code}, the position {} is {}", notation::position(heaps), found.0);
        fact.extend(
            found.1.as_ref().map(|after| format!(", and moving to {} wins", notation::position(after))),
        );
        if reference::solve(code, heaps, Play::Misere, self.budget)? != found {
            return Err(Failure::Refuted(format!(
                "the reference solver has another answer than this: {fact}"
            )));
        }
        self.note(Evidence::CrossChecked, fact);
        Ok(json!({ "outcome": found.0.to_string(), "winning_move": found.1 }))
    }

    fn atlas(&mut self) -> Result<Value, Failure> {
        let atlas = Journal::atlas();
        let codes: Vec<_> = atlas.rows.keys().cloned().collect();
        survey::run(&codes, atlas.sizes, self.budget, |row| match row == atlas.rows[&row.code] {
            true => Ok(()),
            false => Err(Failure::Refuted(format!("the atlas has another row than {}", json!(row)))),
        })?;
        self.note(Evidence::Certified, format!("All {} rows of the atlas come out as stored", codes.len()));
        Ok(atlas.census())
    }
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
