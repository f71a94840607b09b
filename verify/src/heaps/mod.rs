//! Octal games on heaps of tokens, as Guy and Smith defined them, under normal and misère play.
//!
//! Read [`rules`] for the moves. [`mod@reference`] is the solver. [`period`] and [`quotient`] check the two
//! kinds of certificate, and both rest on the theorem in [`repetition`].

pub mod claim;
mod fault;
pub mod monoid;
pub mod period;
pub mod quotient;
pub mod reference;
pub mod repetition;
pub mod rules;

pub use claim::{Claim, PeriodClaim, QuotientClaim};
pub use fault::Fault;
pub use reference::{Play, Solver};
pub use rules::Code;

use std::io::Read;

use crate::Rejection;

pub(crate) fn check(claim: &Claim, proof: &mut impl Read) -> Result<(), Rejection> {
    match claim {
        Claim::Period(claim) => period::check(claim, proof),
        Claim::Quotient(claim) => quotient::check(claim, proof),
    }
}
