//! Reference solvers and a certificate checker for combinatorial games, written from the definitions.
//!
//! This is the crate that a referee reads. It states each game's rules afresh, and shares nothing with the
//! tuned solvers but the certificate format. Each game has a module with its rules, a plain solver and the
//! checker of its proofs; [`check`] takes a certificate of any game.

#![forbid(unsafe_code)]

mod container;
pub mod cops;
pub mod corners;
pub mod hackenbush;
pub mod heaps;
mod rejection;

use std::fmt;
use std::io::Read;

pub use container::MAX_CLAIM_BYTES;
pub use rejection::Rejection;

/// The names that a claim's `"game"` field may have: one for each variant of [`Claim`].
const GAMES: &[&str] = &["corners", "cops", "heaps", "hackenbush"];

/// What a certificate sets out to prove. It displays in words.
#[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub enum Claim {
    /// Bounds on the margin of a game of Cutting Corners.
    Corners(corners::Claim),
    /// The result of Cops and Robbers on one graph.
    Cops(cops::Claim),
    /// The period or the misère quotient of an octal game.
    Heaps(heaps::Claim),
    /// The outcome of a Hackenbush picture, and perhaps its value.
    Hackenbush(hackenbush::Claim),
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Claim::Corners(claim) => claim.fmt(f),
            Claim::Cops(claim) => claim.fmt(f),
            Claim::Heaps(claim) => claim.fmt(f),
            Claim::Hackenbush(claim) => claim.fmt(f),
        }
    }
}

/// A claim whose whole proof has been checked. Only [`check`] makes one. It displays the claim in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verified(Claim);

impl Verified {
    /// The claim, as parsed from the certificate.
    pub fn claim(&self) -> &Claim {
        &self.0
    }
}

impl fmt::Display for Verified {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Checks a certificate, streaming it in bounded memory, on all threads of the caller's rayon pool.
///
/// The result does not depend on the number of threads. There is no time limit: a true proof can be vast.
///
/// ```
/// use std::io::Write;
///
/// let claim = r#"{"game":"corners","lines":1,"rule1":true,"after":[],"at_least":1,"at_most":null}"#;
/// let mut file = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
/// write!(file, "lastmove certificate 1\n{claim}\n")?;
/// file.write_all(&[0, 0, 1])?; // Blue plays a1NW.
/// let file = file.finish()?;
///
/// let verified = lastmove_verify::check(&file[..])?;
/// assert_eq!(verified.to_string(), "Blue wins the 1-line game of Cutting Corners, with rule 1");
/// assert!(lastmove_verify::check(&file[..file.len() - 1]).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check(reader: impl Read) -> Result<Verified, Rejection> {
    check_file(Box::new(reader))
}

/// Not generic, so that it is compiled once, here, beside the rules that it inlines.
fn check_file(file: Box<dyn Read + '_>) -> Result<Verified, Rejection> {
    let (claim, mut proof) = container::open(file)?;
    match &claim {
        Claim::Corners(claim) => corners::check::check(claim, &mut proof)?,
        Claim::Cops(claim) => cops::check::check(claim, &mut proof)?,
        Claim::Heaps(claim) => heaps::check(claim, &mut proof)?,
        Claim::Hackenbush(claim) => hackenbush::check::check(claim, &mut proof)?,
    }
    container::close(proof)?;
    Ok(Verified(claim))
}
