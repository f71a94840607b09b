//! The checker of a period under normal play: each value that the theorem looks at is the mex of its options.
//!
//! To show that a value is *not* an option could mean trying every split. The proof's hint shortens that. It
//! calls some heaps common, in such a way that a split into two common heaps has a known parity in the hint's
//! bits. A value of the other parity can come only from a split with a rare part. A bad hint costs only time.

use std::io::Read;

use rayon::prelude::*;

use super::{Code, Fault, PeriodClaim, repetition};
use crate::Rejection;
use crate::container::read_bytes;

/// The most heaps that a period may need.
pub const MAX_HEAPS: u64 = 1 << 28;

struct Hint {
    mask: u16,
    alternates: bool,
    inverted: bool,
}

impl Hint {
    /// Adds up over the parts of a split, as both the xor of the values and the sum of the tokens do.
    fn parity(&self, value: u16, tokens: usize) -> bool {
        ((value & self.mask).count_ones() % 2 == 1) ^ (self.alternates && tokens % 2 == 1)
    }
}

pub(super) fn check(claim: &PeriodClaim, proof: &mut impl Read) -> Result<(), Rejection> {
    let &PeriodClaim { ref code, period, preperiod } = claim;
    let heaps = repetition::heaps_needed(code, period, preperiod);
    let [low, high, flags] = read_bytes(proof)?;
    if heaps > MAX_HEAPS {
        return Err(Fault::TooLarge("heaps").into());
    } else if period == 0 || flags > 3 {
        return Err(Fault::OutOfRange(if period == 0 { "the period" } else { "the hint" }).into());
    }
    let hint =
        Hint { mask: u16::from_le_bytes([low, high]), alternates: flags & 1 != 0, inverted: flags & 2 != 0 };
    let mut values = Vec::new();
    for heap in 0..heaps as usize {
        let is_given = heap < (preperiod + period) as usize;
        values.push(if is_given {
            u16::from_le_bytes(read_bytes(proof)?)
        } else {
            values[heap - period as usize]
        });
    }
    repetition::check(code, &values, period, preperiod)?;

    let rare: Vec<u32> = (1..heaps as u32)
        .filter(|&heap| hint.parity(values[heap as usize], heap as usize) == hint.inverted)
        .collect();
    let verdicts = (0..values.len()).into_par_iter().map_init(Vec::new, |seen, heap| {
        (!is_mex(code, &values, &hint, &rare, heap, seen)).then_some(Fault::WrongValue(heap))
    });
    verdicts.by_exponential_blocks().find_map_first(|fault| fault).map_or(Ok(()), |fault| Err(fault.into()))
}

fn is_mex(code: &Code, values: &[u16], hint: &Hint, rare: &[u32], heap: usize, seen: &mut Vec<bool>) -> bool {
    let value = values[heap];
    // One place for each value up to the heap's, and one for all those above.
    let above = usize::from(value) + 1;
    seen.clear();
    seen.resize(above + 1, false);
    let see = |seen: &mut [bool], option: u16| seen[usize::from(option).min(above)] = true;

    // Every option that could have the heap's value.
    for (rest, digit) in code.rests(heap) {
        if digit & if rest == 0 { 1 } else { 2 } != 0 {
            see(seen, if rest == 0 { 0 } else { values[rest] });
        }
        if digit & 4 != 0 && hint.parity(value, rest) {
            let parts = rare.iter().map(|&part| part as usize).take_while(|&part| part < rest);
            parts.for_each(|part| see(seen, values[part] ^ values[rest - part]));
        } else if digit & 4 != 0 {
            (1..=rest / 2).for_each(|part| see(seen, values[part] ^ values[rest - part]));
        }
    }
    // Then more splits, a stretch at a time, until every smaller value has turned up.
    let mut first = 1;
    while first <= heap / 2 && seen[..above - 1].contains(&false) {
        for (rest, _) in code.rests(heap).filter(|(_, digit)| digit & 4 != 0) {
            (first..rest.min(first + 64)).for_each(|part| see(seen, values[part] ^ values[rest - part]));
        }
        first += 64;
    }
    !seen[..above - 1].contains(&false) && !seen[above - 1]
}
