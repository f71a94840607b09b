//! Certificates of periods, and one that breaks each rule.

use lastmove_verify::heaps::{Code, Fault};
use lastmove_verify::{Rejection, Verified};
use serde_json::json;

use super::fault;
use crate::support::{assert_rejected, check_parts};

const NO_HINT: [u8; 3] = [0, 0, 0];

/// The true values of a game's first heaps.
fn values(code: &str, heaps: usize) -> Vec<u16> {
    let (code, mut values): (Code, _) = (code.parse().unwrap(), vec![0]);
    for heap in 1..heaps {
        let options: Vec<u16> = code.options(heap).map(|(a, b)| values[a] ^ values[b]).collect();
        values.push((0..=u16::MAX).find(|value| !options.contains(value)).unwrap());
    }
    values
}

fn check(
    code: &str,
    period: u32,
    preperiod: u32,
    hint: [u8; 3],
    values: &[u16],
) -> Result<Verified, Rejection> {
    let claim =
        json!({ "game": "heaps", "kind": "period", "code": code, "period": period, "preperiod": preperiod });
    let proof: Vec<_> = hint.into_iter().chain(values.iter().flat_map(|value| value.to_le_bytes())).collect();
    check_parts(&claim.to_string(), &proof)
}

fn kayles(period: u32, preperiod: u32) -> Result<Verified, Rejection> {
    check("0.77", period, preperiod, NO_HINT, &values("0.77", (period + preperiod) as usize))
}

#[test]
fn the_period_of_kayles_is_verified() {
    assert_eq!(
        kayles(12, 71).unwrap().to_string(),
        "The Grundy values of the octal game 0.77 have period 12 and preperiod 71"
    );
}

#[test]
fn no_hint_hides_a_wrong_value_or_spoils_a_right_one() {
    for (code, period, preperiod) in [("0.77", 12, 71), ("0.07", 34, 53)] {
        let right = values(code, (period + preperiod) as usize);
        for hint in (0..16).flat_map(|mask| (0..4).map(move |flags| [mask, 0, flags])) {
            check(code, period, preperiod, hint, &right).unwrap();
            for (heap, value) in [0, 30].into_iter().flat_map(|heap| (0..10).map(move |value| (heap, value)))
            {
                let mut wrong = right.clone();
                if std::mem::replace(&mut wrong[heap], value) != value {
                    assert_eq!(fault(check(code, period, preperiod, hint, &wrong)), Fault::WrongValue(heap));
                }
            }
        }
    }
}

#[test]
fn a_period_that_starts_too_soon_is_rejected() {
    assert_eq!(fault(kayles(12, 58)), Fault::WrongValue(70));
}

#[test]
fn four_zeros_at_the_start_prove_no_period() {
    assert_eq!(fault(check("0.04", 1, 0, NO_HINT, &[0])), Fault::WrongValue(4));
}

#[test]
fn the_period_and_preperiod_must_be_least() {
    assert_eq!(fault(kayles(24, 71)), Fault::ShorterPeriod(12));
    assert_eq!(fault(kayles(12, 72)), Fault::ShorterPreperiod);
}

#[test]
fn numbers_out_of_range_are_rejected() {
    assert_eq!(fault(kayles(0, 71)), Fault::OutOfRange("the period"));
    assert_eq!(fault(check("0.3", 2, 0, [0, 0, 4], &[0, 1])), Fault::OutOfRange("the hint"));
    assert_eq!(fault(check("0.3", u32::MAX, u32::MAX, NO_HINT, &[])), Fault::TooLarge("heaps"));
    assert_eq!(fault(check("0.77", 1, (1 << 27) - 1, NO_HINT, &[])), Fault::TooLarge("heaps"));
    assert_rejected!(check("0.77", 1, (1 << 27) - 2, NO_HINT, &[]), Rejection::CutOff);
    assert_rejected!(check("0.3", 2, 0, NO_HINT, &[0, 1, 0]), Rejection::DataAfterProof);
    assert_rejected!(check("0.8", 2, 0, NO_HINT, &[0, 1]), Rejection::MalformedClaim(_));
}
