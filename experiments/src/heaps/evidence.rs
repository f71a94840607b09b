//! Has the checker verify the very results that the fast solver gave.

use lastmove_core::Budget;
use lastmove_core::heaps::{Grundy, Quotient};
use lastmove_verify::Claim;
use lastmove_verify::heaps::{self, PeriodClaim, QuotientClaim};

use super::notation::Summary;
use super::reference::to_plain;
use crate::Failure;
use crate::proofs::Proofs;

/// Certifies a quotient's [`Summary`].
pub fn certify_quotient(quotient: &Quotient, budget: &Budget, proofs: &mut Proofs) -> Result<(), Failure> {
    let summary = Summary::of(quotient);
    let scope = if quotient.is_complete() { String::new() } else { format!("-to-{}", summary.to_heap) };
    let name = format!("quotient-{}{scope}", quotient.code());
    let needed = heaps::Claim::Quotient(QuotientClaim {
        code: to_plain(quotient.code()),
        to_heap: summary.to_heap as u32,
        order: summary.order as u32,
        p_positions: summary.p_positions as u32,
        tame: summary.tame_index,
        period: summary.period.map(|period| period as u32),
        preperiod: summary.preperiod.map(|preperiod| preperiod as u32),
    });
    expect(&name, proofs.prove(&name, budget, |file| quotient.certify(file))?.claim(), needed)
}

/// Certifies the period of Grundy values, if they have one.
pub fn certify_period(grundy: &Grundy, budget: &Budget, proofs: &mut Proofs) -> Result<(), Failure> {
    let Some(found) = grundy.values().period() else { return Ok(()) };
    let name = format!("period-{}", grundy.code());
    let (period, preperiod) = (found.period as u32, found.preperiod as u32);
    let needed = heaps::Claim::Period(PeriodClaim { code: to_plain(grundy.code()), period, preperiod });
    expect(&name, proofs.prove(&name, budget, |file| grundy.certify(file))?.claim(), needed)
}

fn expect(name: &str, proved: &Claim, needed: heaps::Claim) -> Result<(), Failure> {
    let needed = Claim::Heaps(needed);
    if *proved == needed {
        return Ok(());
    }
    Err(Failure::Refuted(format!("the certificate {name} proves \"{proved}\", and not \"{needed}\"")))
}
