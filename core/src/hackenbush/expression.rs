//! Expressions such as `{0|*} + *2 > 0`: reading them, and working them out.

use std::str::FromStr;

use num_bigint::BigInt;

use super::forms::{Forms, Options, Starred};
use super::{Dyadic, MAX_DEPTH, Outcome, SolveError, Value};

/// Why a text is not an expression.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("character {place}: {cause}")]
pub struct ExpressionError {
    /// The character at fault, counted from 1.
    pub place: usize,
    /// What is wrong there.
    pub cause: String,
}

/// A game, or a comparison of two.
///
/// A game is a sum or difference of terms. A term is a name such as `-3/4`, `*2` or `1^^*`, a form
/// `{left options|right options}`, a game in round brackets, or a term with a sign before it. A comparison is
/// one of `<`, `<=`, `=`, `!=`, `>=`, `>` and `||`, which says that the games are confused.
///
/// ```
/// use lastmove_core::hackenbush::Expression;
///
/// assert!("{0, * | 0} - ^* = 0".parse::<Expression>().is_ok());
/// assert_eq!("{1/3|}".parse::<Expression>().unwrap_err().place, 4);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expression {
    /// In postfix order, so that neither working it out nor dropping it recurses.
    steps: Vec<Step>,
    /// For a comparison, the outcomes of the difference that make it true.
    accepts: Option<&'static [Outcome]>,
}

/// What an [`Expression`] comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Evaluation {
    /// The value of a game.
    Value(Value),
    /// The verdict on a comparison.
    Comparison {
        /// Whether it is true as written.
        holds: bool,
        /// The outcome of the first game minus the second: [`Outcome::Left`] if the first is greater.
        difference: Outcome,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Step {
    Number(Dyadic),
    Ups(u32),
    Nimber(u32),
    Negate,
    Add,
    /// So many Left options, then so many Right options.
    Braces([usize; 2]),
}

/// Longer spellings come first.
const RELATIONS: &[(&[&str], &[Outcome])] = {
    use Outcome::{Left, Next, Previous, Right};
    &[
        (&["<=", "≤"], &[Right, Previous]),
        (&[">=", "≥"], &[Left, Previous]),
        (&["==", "="], &[Previous]),
        (&["!=", "≠"], &[Left, Right, Next]),
        (&["||", "<>", "‖", "∥"], &[Next]),
        (&["<"], &[Right]),
        (&[">"], &[Left]),
    ]
};
const MINUS: &[&str] = &["-", "−", "–"];

impl Expression {
    pub(super) fn evaluate(&self, forms: &mut Forms) -> Result<Evaluation, SolveError> {
        let mut stack: Vec<Starred> = Vec::new();
        for step in &self.steps {
            forms.step()?;
            let mut pop = || stack.pop().expect("the parser wrote the operands first");
            let game = match step {
                Step::Number(number) => Starred { form: forms.number(number.clone()), nimber: 0 },
                Step::Ups(count) => Starred { form: forms.ups(*count)?, nimber: 0 },
                Step::Nimber(nimber) => Starred::nimber(*nimber),
                Step::Negate => {
                    let game = pop();
                    Starred { form: forms.negate(game.form)?, ..game }
                }
                Step::Add => forms.add_starred(pop(), pop())?,
                Step::Braces(counts) => {
                    let mut options = Options::default();
                    for side in [1, 0] {
                        for _ in 0..counts[side] {
                            options[side].push(forms.join(pop())?);
                        }
                    }
                    let form = forms.make(options)?;
                    forms.split(form)
                }
            };
            stack.push(game);
        }
        let Some(accepts) = self.accepts else { return Value::new(forms, stack[0]).map(Evaluation::Value) };
        let difference = forms.compare_starred(stack[0], stack[1])?;
        Ok(Evaluation::Comparison { holds: accepts.contains(&difference), difference })
    }
}

impl FromStr for Expression {
    type Err = ExpressionError;

    fn from_str(text: &str) -> Result<Self, ExpressionError> {
        let mut parser = Parser { text, rest: text, steps: Vec::new() };
        parser.game(0)?;
        let accepts = RELATIONS.iter().find(|(spellings, _)| parser.token(spellings)).map(|found| found.1);
        if accepts.is_some() {
            parser.game(0)?;
        }
        if !parser.rest.is_empty() {
            return Err(parser.expected(if accepts.is_some() { "+ or -" } else { "+, - or a comparison" }));
        }
        Ok(Self { steps: parser.steps, accepts })
    }
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
    steps: Vec<Step>,
}

impl<'a> Parser<'a> {
    fn game(&mut self, depth: usize) -> Result<(), ExpressionError> {
        self.term(depth)?;
        loop {
            let subtracts = self.token(MINUS);
            if !subtracts && !self.token(&["+"]) {
                return Ok(());
            }
            self.term(depth)?;
            self.steps.extend(subtracts.then_some(Step::Negate).into_iter().chain([Step::Add]));
        }
    }

    fn term(&mut self, depth: usize) -> Result<(), ExpressionError> {
        let (mut negates, mut last_is_minus) = (false, false);
        while let Some(sign) = [MINUS, &["+"]].iter().position(|sign| self.token(sign)) {
            last_is_minus = sign == 0;
            negates ^= last_is_minus;
        }
        if depth == MAX_DEPTH && self.rest.starts_with(['{', '(']) {
            return Err(self.error(format!("brackets may nest at most {MAX_DEPTH} deep")));
        }
        if self.take(&["{"]) {
            let counts = [self.options(depth + 1, "|")?, self.options(depth + 1, "}")?];
            self.steps.push(Step::Braces(counts));
        } else if self.take(&["("]) {
            self.game(depth + 1)?;
            if !self.token(&[")"]) {
                return Err(self.expected(")"));
            }
        } else {
            // As values are printed, the minus of `-1^` belongs to the number alone.
            let is_negative = last_is_minus && self.rest.starts_with(|next: char| next.is_ascii_digit());
            negates ^= is_negative;
            self.name(is_negative)?;
        }
        self.steps.extend(negates.then_some(Step::Negate));
        Ok(())
    }

    fn options(&mut self, depth: usize, end: &str) -> Result<usize, ExpressionError> {
        let mut count = 0;
        while !self.token(&[end]) {
            if count > 0 && !self.token(&[","]) {
                return Err(self.expected(&format!("a comma or {end}")));
            }
            self.game(depth)?;
            count += 1;
        }
        Ok(count)
    }

    /// A number, ups and a nimber, of which at least one is there.
    fn name(&mut self, is_negative: bool) -> Result<(), ExpressionError> {
        let before = self.rest;
        let number = self.number()?;
        self.steps.push(Step::Number(if is_negative { -number } else { number }));
        for (arrows, double, is_down) in [(["^", "↑"], "⇑", false), (["v", "↓"], "⇓", true)] {
            let mut count = if self.take(&[double]) { 2 } else { 0 };
            while self.take(&arrows) {
                count = u32::saturating_add(count, 1);
            }
            if count > 0 {
                let count = if count == 1 { self.count()? } else { count };
                self.steps.push(Step::Ups(count));
                self.steps.extend(is_down.then_some(Step::Negate).into_iter().chain([Step::Add]));
            }
        }
        if self.take(&["*", "∗"]) {
            let nimber = self.count()?;
            self.steps.extend([Step::Nimber(nimber), Step::Add]);
        }
        if self.rest.len() == before.len() { Err(self.expected("a game")) } else { Ok(()) }
    }

    /// An integer, a fraction or a decimal; or 0 if there is none.
    fn number(&mut self) -> Result<Dyadic, ExpressionError> {
        let whole = self.digits();
        let is_decimal = !whole.is_empty() && self.take(&["."]);
        if !is_decimal && (whole.is_empty() || !self.token(&["/"])) {
            return Ok(Dyadic::new(integer(whole), 0));
        }
        self.rest = self.rest.trim_start();
        let (start, digits) = (self.rest, self.digits());
        let (numerator, denominator) = match is_decimal {
            _ if digits.is_empty() => return Err(self.expected("a digit")),
            true => (integer(&format!("{whole}{digits}")), BigInt::from(10).pow(digits.len() as u32)),
            false => (integer(whole), integer(digits)),
        };
        let twos = denominator.trailing_zeros();
        match twos.map(|twos| (twos, denominator >> twos)) {
            Some((twos, odd)) if &numerator % &odd == BigInt::ZERO => Ok(Dyadic::new(numerator / odd, twos)),
            _ => {
                self.rest = start;
                Err(self.error("a number's denominator must be a power of two".into()))
            }
        }
    }

    /// The number after an arrow or a star, which is 1 if left out.
    fn count(&mut self) -> Result<u32, ExpressionError> {
        let start = self.rest;
        match self.digits() {
            "" => Ok(1),
            digits => digits.parse().map_err(|_| {
                self.rest = start;
                self.error(format!("a count may be at most {}", u32::MAX))
            }),
        }
    }

    fn digits(&mut self) -> &'a str {
        let (digits, rest) = self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_digit).count());
        self.rest = rest;
        digits
    }

    /// Passes over one of these spellings, if it comes straight away.
    fn take(&mut self, spellings: &[&str]) -> bool {
        let rest = spellings.iter().find_map(|spelling| self.rest.strip_prefix(spelling));
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    /// Passes over any spaces, and then over one of these spellings if it comes next.
    fn token(&mut self, spellings: &[&str]) -> bool {
        self.rest = self.rest.trim_start();
        self.take(spellings)
    }

    fn expected(&self, what: &str) -> ExpressionError {
        let found = self.rest.chars().next().map_or("the end".into(), |next| format!("{next:?}"));
        self.error(format!("expected {what}, found {found}"))
    }

    fn error(&self, cause: String) -> ExpressionError {
        ExpressionError { place: self.text[..self.text.len() - self.rest.len()].chars().count() + 1, cause }
    }
}

/// The value of some decimal digits, or 0 for none.
fn integer(digits: &str) -> BigInt {
    digits.parse().unwrap_or_default()
}
