//! The certificate that a result should have.

use lastmove_core::heaps::{Grundy, Quotient};
use lastmove_verify::Claim;
use lastmove_verify::heaps::{self, PeriodClaim, QuotientClaim};

use super::reference::to_plain;
use super::words::Summary;
use crate::proofs::Proof;

/// Of a quotient's [`Summary`].
pub fn of_quotient(quotient: &Quotient) -> Proof<'_> {
    let summary = Summary::of(quotient);
    let scope = if quotient.is_complete() { String::new() } else { format!("-to-{}", summary.to_heap) };
    let needed = Claim::Heaps(heaps::Claim::Quotient(QuotientClaim {
        code: to_plain(quotient.code()),
        to_heap: summary.to_heap as u32,
        order: summary.order as u32,
        p_positions: summary.p_positions as u32,
        tame: summary.tame_index,
        period: summary.period.map(|period| period as u32),
        preperiod: summary.preperiod.map(|preperiod| preperiod as u32),
    }));
    Proof {
        name: format!("quotient-{}{scope}", quotient.code()),
        write: Box::new(|file| quotient.certify(file)),
        fits: Box::new(move |claim| *claim == needed),
    }
}

/// Of the period of Grundy values, if they have one.
pub fn of_period(grundy: &Grundy) -> Option<Proof<'_>> {
    let found = grundy.values().period()?;
    let (code, period, preperiod) = (to_plain(grundy.code()), found.period as u32, found.preperiod as u32);
    let needed = Claim::Heaps(heaps::Claim::Period(PeriodClaim { code, period, preperiod }));
    Some(Proof {
        name: format!("period-{}", grundy.code()),
        write: Box::new(|file| grundy.certify(file)),
        fits: Box::new(move |claim| *claim == needed),
    })
}
