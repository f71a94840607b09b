//! Why a certificate was not verified.

use std::io;

use crate::{MAX_CLAIM_BYTES, cops, corners, hackenbush, heaps};

/// Why [`check`](crate::check) did not verify a certificate.
///
/// [`Unreadable`](Rejection::Unreadable) says nothing about the certificate. Every other variant says that
/// the file is not a proof, which does not make its claim false.
#[derive(Debug, thiserror::Error)]
pub enum Rejection {
    /// The reader failed, with this error.
    #[error("the file could not be read: {0}")]
    Unreadable(io::Error),
    /// The gzip header, data or checksum is wrong.
    #[error("the file is damaged, or is not a certificate: {0}")]
    Damaged(String),
    /// The file, or what it unpacks to, ends too soon.
    #[error("the certificate is cut off")]
    CutOff,
    /// The first line is not that of a certificate.
    #[error("the file is not a certificate: it does not unpack to \"lastmove certificate\" and a version")]
    NotACertificate,
    /// The first line names another version of the format.
    #[error("the certificate has format version {0:?}, and this checker knows only version 1")]
    UnknownVersion(String),
    /// The second line is longer than [`MAX_CLAIM_BYTES`].
    #[error("the claim is longer than {MAX_CLAIM_BYTES} bytes")]
    ClaimTooLong,
    /// The second line is not a JSON object with exactly its game's fields.
    #[error("the claim is malformed: {0}")]
    MalformedClaim(String),
    /// The claim names a game that has no checker.
    #[error("the claim is about an unknown game, {0:?}")]
    UnknownGame(String),
    /// The unpacked stream goes on after the proof.
    #[error("there is trailing data after the proof")]
    DataAfterProof,
    /// The file goes on after its gzip member.
    #[error("there is trailing data after the gzip member")]
    DataAfterGzip,
    /// A claim or proof about Cutting Corners is at fault.
    #[error(transparent)]
    Corners(#[from] corners::Fault),
    /// A claim or proof about Cops and Robbers is at fault.
    #[error(transparent)]
    Cops(#[from] cops::Fault),
    /// A claim or proof about a heap game is at fault.
    #[error(transparent)]
    Heaps(#[from] heaps::Fault),
    /// A claim or proof about Hackenbush is at fault.
    #[error(transparent)]
    Hackenbush(#[from] hackenbush::Fault),
}
