//! The periodicity theorem: Guy and Smith's for Grundy values, and Plambeck's for misère quotients.
//!
//! Let m be at least 1, and let a move take at most k tokens. Suppose that f(n + p) = f(n) for
//! m ≤ n < 2m + p + k. For any later n, the largest part of an option of heap n + p is at least m + p. It can
//! lose p tokens, which by induction keeps its value, and gives an option of heap n; and the other way round.
//! So the two heaps have options of the same values, and the same value serves for both.

use super::{Code, Fault};

/// How many heaps, from 0, the theorem looks at.
pub(super) fn heaps_needed(code: &Code, period: u32, preperiod: u32) -> u64 {
    2 * (u64::from(preperiod.max(1)) + u64::from(period)) + code.most_taken() as u64
}

/// Checks that these values, if they are right, have this least period and least preperiod for ever.
pub(super) fn check<T: Eq>(code: &Code, values: &[T], period: u32, preperiod: u32) -> Result<(), Fault> {
    let needed = heaps_needed(code, period, preperiod);
    if period == 0 {
        return Err(Fault::OutOfRange("the period"));
    } else if needed > values.len() as u64 {
        return Err(Fault::TooFewHeaps(needed as usize - 1));
    }
    let (period, preperiod) = (period as usize, preperiod as usize);
    let exception =
        |shift: usize| (preperiod..values.len() - shift).find(|&n| values[n] != values[n + shift]);
    if let Some(heap) = exception(period) {
        return Err(Fault::NoRepeat(heap));
    }
    // The least period divides every other.
    if let Some(shorter) = (1..period).find(|&shift| period % shift == 0 && exception(shift).is_none()) {
        return Err(Fault::ShorterPeriod(shorter));
    }
    if preperiod > 0 && values[preperiod - 1] == values[preperiod - 1 + period] {
        return Err(Fault::ShorterPreperiod);
    }
    Ok(())
}
