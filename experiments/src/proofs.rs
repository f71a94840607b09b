//! Certificates on their way from a solver to the checker.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Cursor, Read, Seek, Write};
use std::path::{Path, PathBuf};

use lastmove_core::{Budget, CertifyError};
use lastmove_verify::{Claim, Rejection, Verified};

use crate::Failure;
use crate::files::{self, Draft};
use crate::limits::SolverChoice;
use crate::watch::supervise;

type Writer<'a> = dyn Fn(&mut dyn Write) -> Result<(), CertifyError> + 'a;

/// The certificate that a result should have. Each game makes these in its `proof` module.
pub struct Proof<'a> {
    /// The name of its file, without the extension.
    pub name: String,
    /// Has the fast solver write it.
    pub write: Box<Writer<'a>>,
    /// Whether a claim is this very result. A file can prove anything that is true.
    pub fits: Box<dyn Fn(&Claim) -> bool + 'a>,
}

/// Checks a certificate within a budget. `name` is what messages call it.
pub fn check(file: impl Read + Send + 'static, name: &Path, budget: &Budget) -> Result<Verified, Failure> {
    let threads = budget.clone();
    supervise(budget, move || threads.install(|| lastmove_verify::check(file)))??.map_err(|why| match why {
        Rejection::Unreadable(cause) => Failure::file("read", name, cause),
        why => Failure::Refuted(format!("{} is rejected: {why}", files::name(name))),
    })
}

/// The `--certificate` option.
#[derive(Debug, clap::Args)]
pub struct CertificateOption {
    /// Write a proof of the answer, for `lastmove check`
    #[arg(long, value_name = "FILE")]
    certificate: Option<PathBuf>,
}

impl CertificateOption {
    /// Starts the file, if one was asked for. Call this before the search.
    pub fn begin(&self) -> Result<Option<Draft>, Failure> {
        Draft::begin_if(&self.certificate)
    }

    /// How the answer is known once the file is written, as a sentence.
    pub fn credit(&self, solver: SolverChoice) -> String {
        self.certificate.as_ref().map_or(solver.credit().into(), |path| {
            format!("Computed, with a certificate in {}, which `lastmove check` verifies.", path.display())
        })
    }
}

/// The certificates behind one game's claims. Each is checked once, however many claims rest on it.
#[derive(Debug)]
pub struct Proofs {
    origin: Origin,
    verified: BTreeMap<String, Verified>,
    used: Vec<String>,
    kept: BTreeMap<String, Vec<u8>>,
}

#[derive(Debug)]
enum Origin {
    Fresh,
    Unkept,
    Folder(PathBuf),
}

impl Proofs {
    /// Has the solver write each certificate, and keeps it in memory.
    pub fn fresh() -> Self {
        Self::new(Origin::Fresh)
    }

    /// Has the solver write each certificate to a temporary file, which goes once it is checked.
    pub fn unkept() -> Self {
        Self::new(Origin::Unkept)
    }

    /// Reads each certificate from a game's folder of results, and has the solver write none.
    pub fn stored(folder: PathBuf) -> Self {
        Self::new(Origin::Folder(folder))
    }

    fn new(origin: Origin) -> Self {
        Self { origin, verified: BTreeMap::new(), used: Vec::new(), kept: BTreeMap::new() }
    }

    /// Has the checker verify a certificate, which is written if it has to be, and sees that it fits.
    pub fn verify(&mut self, Proof { name, write, fits }: &Proof, budget: &Budget) -> Result<(), Failure> {
        let file = format!("certificates/{name}.cert");
        if !self.verified.contains_key(&file) {
            let verified = match &self.origin {
                Origin::Fresh => {
                    let mut bytes = Vec::new();
                    write(&mut bytes)?;
                    self.kept.insert(file.clone(), bytes.clone());
                    check(Cursor::new(bytes), file.as_ref(), budget)?
                }
                Origin::Unkept => {
                    let mut scratch = tempfile::tempfile().map_err(CertifyError::Io)?;
                    write(&mut scratch)?;
                    scratch.rewind().map_err(CertifyError::Io)?;
                    check(scratch, file.as_ref(), budget)?
                }
                Origin::Folder(folder) => {
                    let path = folder.join(&file);
                    let missing =
                        |error| Failure::Refuted(format!("cannot read {}: {error}", path.display()));
                    check(File::open(&path).map_err(missing)?, &path, budget)?
                }
            };
            self.verified.insert(file.clone(), verified);
        }
        let verified = &self.verified[&file];
        if !fits(verified.claim()) {
            return Err(Failure::Refuted(format!(
                "the certificate {name} proves something else: {verified}"
            )));
        }
        if !self.used.contains(&file) {
            self.used.push(file);
        }
        Ok(())
    }

    /// The files verified since the last call, as paths within the game's folder.
    pub(crate) fn take_used(&mut self) -> Vec<String> {
        std::mem::take(&mut self.used)
    }

    /// The fresh certificates, by path within the game's folder.
    pub(crate) fn into_files(self) -> BTreeMap<String, Vec<u8>> {
        self.kept
    }
}
