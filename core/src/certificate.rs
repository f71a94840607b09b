//! The container that every game's certificates share. `docs/certificates.md` is its definition.

use std::io::{self, BufWriter, Write};

use flate2::{Compression, write::GzEncoder};
use serde::Serialize;

use crate::Unknown;

const FIRST_LINE: &str = "lastmove certificate 1";

/// Why no certificate was written. Whatever reached the writer is then not a certificate.
#[derive(Debug, thiserror::Error)]
pub enum CertifyError {
    /// The budget ran out.
    #[error(transparent)]
    Unknown(#[from] Unknown),
    /// The claim to be proved is false.
    #[error("the claim does not hold, so it has no certificate")]
    FalseClaim,
    /// The problem or its proof is past this limit of the solver or the format.
    #[error("{0}")]
    TooLarge(String),
    /// The writer failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Writes the version, the claim, and then whatever proof `body` writes, as one gzip stream.
pub(crate) fn write(
    out: impl Write,
    claim: &impl Serialize,
    body: impl FnOnce(&mut dyn Write) -> Result<(), CertifyError>,
) -> Result<(), CertifyError> {
    let mut stream = BufWriter::new(GzEncoder::new(out, Compression::default()));
    writeln!(stream, "{FIRST_LINE}")?;
    serde_json::to_writer(&mut stream, claim).map_err(io::Error::from)?;
    writeln!(stream)?;
    body(&mut stream)?;
    stream.into_inner().map_err(io::IntoInnerError::into_error)?.finish()?.flush()?;
    Ok(())
}
