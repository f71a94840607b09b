//! Reading input, and writing files so that each appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{PoisonError, RwLock};

use encoding_rs_io::DecodeReaderBytesBuilder;
use lastmove_core::{Budget, CertifyError, Unknown};

use crate::Failure;
use crate::watch::supervise;

/// Held for reading while a temporary file has a name, and for writing by whoever ends the process.
static RENAMING: RwLock<()> = RwLock::new(());

/// What a message calls a file.
pub fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read + Send>, Failure> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| Failure::file("read", path, error))?))
}

/// Opens it as UTF-8 text. After a byte-order mark it may be UTF-16, which Windows shells write.
pub fn open_text(path: &Path) -> Result<Box<dyn Read + Send>, Failure> {
    Ok(Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(open(path)?)))
}

/// The whole of such a text. Past `most` bytes, the job is out of memory.
pub fn read_text(path: &Path, most: usize, budget: &Budget) -> Result<String, Failure> {
    let (mut file, mut bytes) = (open_text(path)?.take(most as u64 + 1), Vec::new());
    let read = move || file.read_to_end(&mut bytes).map(|_| bytes);
    // Only a pipe can keep a reader waiting past the time limit.
    let bytes = if path.is_file() { read() } else { supervise(budget, read)? };
    let bytes = bytes.map_err(|why| Failure::file("read", path, why))?;
    if bytes.len() > most {
        return Err(Unknown::Memory.into());
    }
    String::from_utf8(bytes).map_err(|error| {
        let line = error.as_bytes()[..error.utf8_error().valid_up_to()].split(|&byte| byte == b'\n').count();
        Failure::Input(format!("{}: line {line}: this is not UTF-8; save the file as UTF-8", name(path)))
    })
}

/// Writes a whole file atomically.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
    Draft::begin(path)?.finish_with(bytes)
}

/// Ends the process with "unknown", once no temporary file has a name.
pub(crate) fn exit_cleanly(why: Unknown) -> ! {
    let (_nobody_else, failure) = (RENAMING.write(), Failure::Unknown(why));
    // If standard error is closed, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "lastmove: {failure}");
    std::process::exit(failure.exit_status().into())
}

/// A file being written. Begin it before a long search, so that a bad path is found at once.
///
/// Until it is finished the bytes are in a file without a name, so even a kill leaves nothing behind.
/// A file that is replaced keeps its permissions, a link is followed, and a device or pipe is written to.
#[derive(Debug)]
pub struct Draft {
    target: PathBuf,
    scratch: File,
}

impl Draft {
    /// Starts a file, if it can be written there.
    pub fn begin(path: &Path) -> Result<Self, Failure> {
        let begin = || {
            let Ok(existing) = fs::metadata(path) else {
                let names_a_folder = path.to_string_lossy().ends_with(std::path::is_separator);
                if path == Path::new("-") || path.file_name().is_none() || names_a_folder {
                    return Err(io::Error::other("give the name of a file"));
                }
                // Any reason but absence, such as a name that is too long, will stop the renaming too.
                path.try_exists()?;
                return Ok(Self { target: path.into(), scratch: tempfile::tempfile_in(folder_of(path))? });
            };
            if !existing.is_file() && !existing.is_dir() {
                return Ok(Self { target: path.into(), scratch: tempfile::tempfile()? });
            }
            File::options().append(true).open(path)?;
            let target = path.canonicalize()?;
            Ok(Self { scratch: tempfile::tempfile_in(folder_of(&target))?, target })
        };
        begin().map_err(|error| Failure::file("write", path, error))
    }

    /// Starts the file that an option names, if it was given.
    pub fn begin_if(path: &Option<PathBuf>) -> Result<Option<Self>, Failure> {
        path.as_deref().map(Self::begin).transpose()
    }

    /// Has a solver write its certificate, and finishes.
    pub fn finish_by(
        mut self,
        write: impl FnOnce(&mut Self) -> Result<(), CertifyError>,
    ) -> Result<(), Failure> {
        match write(&mut self) {
            Err(CertifyError::Io(cause)) => Err(Failure::file("write", &self.target, cause)),
            written => written.map_err(Failure::from).and_then(|()| self.finish()),
        }
    }

    /// Writes the last bytes, and finishes.
    pub fn finish_with(mut self, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
        self.write_all(bytes.as_ref()).map_err(|error| Failure::file("write", &self.target, error))?;
        self.finish()
    }

    fn finish(mut self) -> Result<(), Failure> {
        self.put_in_place().map_err(|error| Failure::file("write", &self.target, error))
    }

    fn put_in_place(&mut self) -> io::Result<()> {
        self.scratch.rewind()?;
        let existing = fs::metadata(&self.target).ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            return io::copy(&mut self.scratch, &mut File::options().write(true).open(&self.target)?)
                .map(drop);
        }
        let _renaming = RENAMING.read().unwrap_or_else(PoisonError::into_inner);
        // `create_new` gives the usual permissions, where `tempfile` would keep the file private.
        let mut named =
            tempfile::Builder::new().make_in(folder_of(&self.target), |name| File::create_new(name))?;
        if let Some(existing) = existing {
            named.as_file().set_permissions(existing.permissions())?;
        }
        io::copy(&mut self.scratch, named.as_file_mut())?;
        named.as_file().sync_data()?;
        named.persist(&self.target)?;
        Ok(())
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.scratch.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.scratch.flush()
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
