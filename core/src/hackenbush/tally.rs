//! The value of a red-blue top, in a form that a tree of a million edges can build in linear time.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::{Dyadic, Player};

/// The number `whole + 0.d`, where the binary digits `d` are stored backwards.
///
/// An edge underneath adds digits just after the point, which here is a push. A sum costs the length of the
/// shorter number. A big integer would be copied whole each time.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Tally {
    whole: i64,
    /// The least significant first. That one is never 0.
    digits: Vec<bool>,
}

impl Tally {
    pub fn integer(whole: i64) -> Self {
        Self { whole, digits: Vec::new() }
    }

    pub fn as_integer(&self) -> Option<i64> {
        self.digits.is_empty().then_some(self.whole)
    }

    pub fn floor(&self) -> i64 {
        self.whole
    }

    pub fn bytes(&self) -> usize {
        self.digits.len()
    }

    pub fn sign(&self) -> Ordering {
        (self.whole, self.digits.len()).cmp(&(0, 0))
    }

    /// Puts an edge of the player's colour underneath.
    ///
    /// For 0 <= f < 1, a blue edge under f - k gives (1 + f) / 2^k if k > 0, and otherwise adds 1. A red
    /// edge is the mirror image.
    pub fn raise(&mut self, owner: Player) {
        let is_blue = owner == Player::Left;
        if is_blue == (self.whole >= 0) {
            self.whole += if is_blue { 1 } else { -1 };
            return;
        }
        if is_blue || !self.digits.is_empty() {
            self.digits.push(is_blue);
        }
        let run = if is_blue { -self.whole - 1 } else { self.whole };
        self.digits.resize(self.digits.len() + run as usize, !is_blue);
        self.whole = if is_blue { 0 } else { -1 };
    }

    pub fn add(&mut self, mut other: Self) {
        if other.digits.len() > self.digits.len() {
            std::mem::swap(self, &mut other);
        }
        let (offset, mut carry) = (self.digits.len() - other.digits.len(), false);
        for (digit, added) in self.digits[offset..].iter_mut().zip(other.digits) {
            (*digit, carry) = (*digit ^ added ^ carry, (*digit & added) | (carry & (*digit ^ added)));
        }
        self.whole += other.whole + i64::from(carry);
        if offset == 0 {
            self.digits.drain(..self.digits.iter().take_while(|&&digit| !digit).count());
        }
    }
}

impl Ord for Tally {
    fn cmp(&self, other: &Self) -> Ordering {
        self.whole.cmp(&other.whole).then_with(|| self.digits.iter().rev().cmp(other.digits.iter().rev()))
    }
}

impl PartialOrd for Tally {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl From<&Tally> for Dyadic {
    fn from(tally: &Tally) -> Self {
        let byte = |digits: &[bool]| digits.iter().rfold(0, |byte, &digit| byte << 1 | u8::from(digit));
        let bytes: Vec<u8> = tally.digits.chunks(8).map(byte).collect();
        let fraction = BigInt::from_bytes_le(num_bigint::Sign::Plus, &bytes);
        Self::new((BigInt::from(tally.whole) << tally.digits.len()) + fraction, tally.digits.len() as u64)
    }
}

impl From<&Dyadic> for Tally {
    fn from(number: &Dyadic) -> Self {
        let whole = number.floor_at(0);
        let fraction = number.numerator() - (&whole << number.exponent());
        Self {
            whole: whole.to_i64().expect("a picture is worth no more than its edges"),
            digits: (0..number.exponent()).map(|place| fraction.bit(place)).collect(),
        }
    }
}
