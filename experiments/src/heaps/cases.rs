//! Random games and positions for the cross-checks.

use std::fmt;

use lastmove_core::heaps::Code;
use proptest::collection::vec;
use proptest::prelude::*;

/// A game and a position. It shows as the arguments that name them.
#[derive(Clone)]
pub struct Case {
    pub code: Code,
    pub heaps: Vec<u64>,
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.code)?;
        self.heaps.iter().try_for_each(|heap| write!(f, " {heap}"))
    }
}

/// Codes with up to this many digits after the point.
pub fn codes(digits: usize) -> impl Strategy<Value = Code> {
    let code = |(splits, rest): (bool, Vec<u8>)| Code::new(&[vec![4 * u8::from(splits)], rest].concat());
    (prop::bool::weighted(0.25), vec(0..8u8, 1..=digits))
        .prop_map(move |digits| code(digits).expect("they are octal"))
}

/// Games, each with up to so many heaps of up to this size.
pub fn positions(heaps: usize, largest: u64) -> impl Strategy<Value = Case> {
    (codes(5), vec(0..=largest, 0..=heaps)).prop_map(|(code, heaps)| Case { code, heaps })
}
