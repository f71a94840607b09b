//! The `lastmove` command, and the experiments behind it.
//!
//! This crate sees both the tuned solvers of `lastmove-core` and the reference solvers and checker of
//! `lastmove-verify`, and holds each to the other. It knows nothing of how a search works.
//!
//! Each game has a module, such as [`corners`], with a line in [`STUDIES`] and one in [`command`]. The
//! other modules serve every game alike.
//!
//! ```
//! use lastmove::ledger::{Evidence, Status};
//! use lastmove::proofs::Proofs;
//!
//! let study = &lastmove::corners::STUDY;
//! let claim = study.ledger().claims.into_iter().find(|claim| claim.id == "corners-2.6").unwrap();
//! let verdict = claim.judge(study, &lastmove_core::Budget::default(), &mut Proofs::fresh())?;
//! assert_eq!((verdict.status, verdict.evidence), (Status::Confirmed, Evidence::Certified));
//! # Ok::<(), lastmove::Failure>(())
//! ```

pub mod audit;
pub mod command;
pub mod cops;
pub mod corners;
mod failure;
pub mod files;
mod folder;
pub mod hackenbush;
pub mod harness;
pub mod heaps;
pub mod inquiry;
pub mod ledger;
pub mod limits;
mod output;
pub mod picture;
pub mod plot;
pub mod proofs;
pub mod report;
pub mod reproduce;
pub mod results;
pub mod signatures;
mod study;
pub mod table;
pub mod watch;
mod words;

pub use failure::Failure;
pub use output::Output;
pub use study::Study;

/// Every game that `reproduce` and `audit` cover.
pub const STUDIES: &[Study] = &[corners::STUDY, cops::STUDY, heaps::STUDY, hackenbush::STUDY];
