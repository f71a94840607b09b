//! The ways in which a command can end without an answer, and their exit statuses.

use std::fmt::Display;
use std::path::Path;

use lastmove_core::{CertifyError, Unknown};

/// Why a command did not succeed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// A certificate is rejected, a claim is not reproduced, or the solvers disagree.
    #[error("{0}")]
    Refuted(String),
    /// The usage or the input is bad, or a file cannot be read or written.
    #[error("{0}")]
    Input(String),
    /// The budget ran out.
    #[error("the answer is unknown: {0}")]
    Unknown(#[from] Unknown),
    /// Jobs are still to be done.
    #[error("the answer is unknown until those jobs are done")]
    Unfinished,
    /// Nobody reads standard output any more.
    #[error("standard output is closed")]
    ClosedPipe,
}

impl Failure {
    /// Bad input, from an error that names the cause and the place.
    pub fn input(cause: impl Display) -> Self {
        Self::Input(cause.to_string())
    }

    /// A file that cannot be used as `verb` says, such as "read".
    pub fn file(verb: &str, path: &Path, cause: impl Display) -> Self {
        Self::Input(format!("cannot {verb} {}: {cause}", path.display()))
    }

    /// The status with which the process exits.
    pub fn exit_status(&self) -> u8 {
        match self {
            Self::ClosedPipe => 0,
            Self::Refuted(_) => 1,
            Self::Input(_) => 2,
            Self::Unknown(Unknown::Time | Unknown::Memory) | Self::Unfinished => 3,
            Self::Unknown(Unknown::Interrupted) => 130,
        }
    }
}

impl From<CertifyError> for Failure {
    fn from(error: CertifyError) -> Self {
        match error {
            CertifyError::Unknown(why) => Self::Unknown(why),
            CertifyError::FalseClaim => Self::Refuted(error.to_string()),
            CertifyError::TooLarge(_) => Self::input(error),
            CertifyError::Io(cause) => Self::Input(format!("cannot write the certificate: {cause}")),
        }
    }
}
