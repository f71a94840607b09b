//! Certificates of misère quotients, and one that breaks each rule.

use lastmove_verify::heaps::Fault;
use lastmove_verify::{Rejection, Verified};
use serde_json::{Value, json};

use super::fault;
use crate::support::{assert_rejected, check_parts};

#[derive(Clone)]
struct Certificate {
    claim: Value,
    rows: Vec<Vec<u32>>,
    pretending: Vec<u32>,
    in_p: Vec<u8>,
}

impl Certificate {
    /// The game 0.33, whose quotient is T2. The elements are 1, a, b, ab, b^2 and ab^2.
    fn good() -> Self {
        Self {
            claim: json!({
                "game": "heaps", "kind": "quotient", "code": "0.33", "to_heap": 9,
                "order": 6, "p_positions": 2, "tame": 2, "period": 3, "preperiod": 0,
            }),
            rows: vec![vec![1, 0, 3, 2, 5, 4], vec![2, 3, 4, 5, 2, 3]],
            pretending: (0..10).map(|heap| heap % 3).collect(),
            in_p: vec![0, 1, 0, 0, 1, 0],
        }
    }

    /// Makes it a certificate of a partial quotient, with these elements for the heaps.
    fn cut_to(&mut self, pretending: &[u32]) {
        self.pretending = pretending.into();
        self.claim["to_heap"] = json!(pretending.len() - 1);
        (self.claim["period"], self.claim["preperiod"]) = (Value::Null, Value::Null);
    }

    fn proof(&self) -> Vec<u8> {
        let numbers = [vec![self.rows.len() as u32], self.rows.concat(), self.pretending.clone()].concat();
        numbers.into_iter().flat_map(u32::to_le_bytes).chain(self.in_p.clone()).collect()
    }

    fn check(&self) -> Result<Verified, Rejection> {
        check_parts(&self.claim.to_string(), &self.proof())
    }
}

#[track_caller]
fn spoiled(spoil: impl FnOnce(&mut Certificate)) -> Fault {
    let mut certificate = Certificate::good();
    spoil(&mut certificate);
    fault(certificate.check())
}

#[track_caller]
fn claiming(field: &str, value: Value) -> Fault {
    spoiled(|it| it.claim[field] = value)
}

#[test]
fn a_whole_and_a_partial_quotient_are_verified() {
    let mut certificate = Certificate::good();
    assert_eq!(
        certificate.check().unwrap().to_string(),
        "The misère quotient of the octal game 0.33 has order 6, with 2 in P, and is tame (T2); \
         its pretending function has period 3 and preperiod 0"
    );
    certificate.cut_to(&[0, 1, 2]);
    assert_eq!(
        certificate.check().unwrap().to_string(),
        "The misère quotient of the octal game 0.33 to heap 2 has order 6, with 2 in P, and is tame (T2)"
    );
}

#[test]
fn the_rows_must_make_a_commutative_monoid_that_the_heaps_generate() {
    assert_eq!(spoiled(|it| it.rows[1][4] = 4), Fault::NotCommutative(0, 1));
    assert_eq!(spoiled(|it| it.rows.truncate(1)), Fault::NotGenerated(2));
    assert_eq!(spoiled(|it| it.cut_to(&[0, 1])), Fault::StrayGenerator(1));
}

#[test]
fn a_position_with_no_move_must_be_n() {
    assert_eq!(spoiled(|it| it.in_p[0] = 1), Fault::IdentityInP);
    assert_eq!(spoiled(|it| it.pretending[0] = 1), Fault::DeadHeap(0));
    assert_eq!(claiming("code", json!("0.23")), Fault::DeadHeap(1));
}

#[test]
fn a_move_from_p_to_p_is_rejected() {
    assert_eq!(spoiled(|it| it.in_p[5] = 1), Fault::MoveFromPToP { heap: 1, beside: 4 });
}

#[test]
fn an_n_position_with_no_move_to_p_is_rejected() {
    // The sums 1 + 1 and 2 + 2 + 2 are among those left with no move to P.
    assert_eq!(spoiled(|it| it.in_p[1] = 0), Fault::NoMoveToP(0));
    assert_eq!(spoiled(|it| it.in_p[4] = 0), Fault::NoMoveToP(2));
}

#[test]
fn a_monoid_that_predicts_every_outcome_must_still_be_reduced() {
    let fault = spoiled(|it| {
        it.cut_to(&[0, 1]);
        (it.rows, it.in_p, it.claim["order"]) = (vec![vec![1, 2, 3, 0]], vec![0, 1, 0, 1], json!(4));
    });
    assert_eq!(fault, Fault::NotReduced(0, 2));
}

#[test]
fn the_claim_must_describe_the_monoid() {
    assert_eq!(claiming("p_positions", json!(3)), Fault::Misdescribed("p_positions"));
    assert_eq!(claiming("tame", json!(3)), Fault::Misdescribed("tame"));
    assert_eq!(claiming("tame", Value::Null), Fault::Misdescribed("tame"));
}

#[test]
fn the_period_must_be_proved_and_least() {
    assert_eq!(claiming("period", json!(2)), Fault::NoRepeat(0));
    assert_eq!(claiming("preperiod", json!(1)), Fault::ShorterPreperiod);
    let with_heaps = |heaps: u32, period: u32| {
        spoiled(|it| {
            it.pretending = (0..heaps).map(|heap| heap % 3).collect();
            (it.claim["to_heap"], it.claim["period"]) = (json!(heaps - 1), json!(period));
        })
    };
    assert_eq!(with_heaps(9, 3), Fault::TooFewHeaps(9));
    assert_eq!(with_heaps(16, 6), Fault::ShorterPeriod(3));
}

#[test]
fn numbers_out_of_range_are_rejected() {
    assert_eq!(spoiled(|it| it.rows[0][5] = 6), Fault::OutOfRange("an element"));
    assert_eq!(spoiled(|it| it.pretending[9] = u32::MAX), Fault::OutOfRange("an element"));
    assert_eq!(spoiled(|it| it.in_p[1] = 2), Fault::OutOfRange("a mark of P"));
    assert_eq!(claiming("order", json!(0)), Fault::OutOfRange("the number of generators"));
    assert_eq!(claiming("period", json!(0)), Fault::OutOfRange("the period"));
    assert!(matches!(claiming("period", Value::Null), Fault::OutOfRange(_)));
    assert_eq!(claiming("order", json!(u32::MAX)), Fault::TooLarge("products"));
    assert_eq!(claiming("to_heap", json!(u32::MAX)), Fault::TooLarge("heaps"));
}

#[test]
fn each_field_is_compulsory_and_no_other_is_allowed() {
    let good = Certificate::good();
    let mut spoiled = vec![good.clone()];
    spoiled[0].claim["wild"] = json!(true);
    for field in good.claim.as_object().unwrap().keys() {
        spoiled.push(good.clone());
        spoiled.last_mut().unwrap().claim.as_object_mut().unwrap().remove(field);
    }
    spoiled.iter().for_each(|it| assert_rejected!(it.check(), Rejection::MalformedClaim(_)));
}

#[test]
fn no_change_to_one_byte_of_the_proof_passes() {
    let (claim, proof) = (Certificate::good().claim.to_string(), Certificate::good().proof());
    for (place, byte) in (0..proof.len()).flat_map(|place| (0..7).map(move |byte| (place, byte))) {
        let mut changed = proof.clone();
        changed[place] = byte;
        assert_eq!(check_parts(&claim, &changed).is_ok(), changed == proof, "{byte} at {place}");
    }
}
