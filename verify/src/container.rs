//! The container of every game's certificates: one gzip member that holds a version line, a claim line and
//! a proof. A game's checker takes the proof as any [`Read`], through [`read_bytes`] and its like.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use flate2::bufread::GzDecoder;

use crate::{Claim, GAMES, Rejection};

/// The longest claim line, not counting its line feed.
pub const MAX_CLAIM_BYTES: usize = 64 * 1024;

/// The unpacked stream.
pub(crate) type Proof<'a> = BufReader<GzDecoder<BufReader<File<'a>>>>;

/// Reads the version and the claim, and returns the stream at the start of the proof.
pub(crate) fn open<'a>(file: Box<dyn Read + 'a>) -> Result<(Claim, Proof<'a>), Rejection> {
    let mut stream = BufReader::new(GzDecoder::new(BufReader::new(File(file))));
    let first = read_line(&mut stream, 64, Rejection::NotACertificate)?;
    match first.strip_prefix(b"lastmove certificate ") {
        Some(b"1") => {}
        Some(other) => return Err(Rejection::UnknownVersion(String::from_utf8_lossy(other).into_owned())),
        None => return Err(Rejection::NotACertificate),
    }
    let claim = parse_claim(&read_line(&mut stream, MAX_CLAIM_BYTES, Rejection::ClaimTooLong)?)?;
    Ok((claim, stream))
}

/// Confirms that both the stream and the file end here. Reaching the end tests gzip's checksum.
pub(crate) fn close(mut proof: Proof) -> Result<(), Rejection> {
    if !proof.fill_buf().map_err(classify)?.is_empty() {
        return Err(Rejection::DataAfterProof);
    }
    if !proof.get_mut().get_mut().fill_buf().map_err(classify)?.is_empty() {
        return Err(Rejection::DataAfterGzip);
    }
    Ok(())
}

/// The next `N` bytes of a proof, or of a piece of one.
pub(crate) fn read_bytes<const N: usize>(proof: &mut impl Read) -> Result<[u8; N], Rejection> {
    let mut bytes = [0; N];
    proof.read_exact(&mut bytes).map_err(classify)?;
    Ok(bytes)
}

/// The next line without its line feed, or `too_long` if it has more than `limit` bytes.
fn read_line(stream: &mut Proof, limit: usize, too_long: Rejection) -> Result<Vec<u8>, Rejection> {
    let mut line = Vec::new();
    loop {
        match read_bytes(stream)? {
            [b'\n'] => return Ok(line),
            _ if line.len() == limit => return Err(too_long),
            [byte] => line.push(byte),
        }
    }
}

fn parse_claim(line: &[u8]) -> Result<Claim, Rejection> {
    #[derive(serde::Deserialize)]
    #[serde(expecting = "an object with a \"game\" field")]
    struct Named {
        game: String,
    }
    // The message quotes the file, which must not be able to send escape codes to a terminal.
    let malformed = |error: serde_json::Error| {
        Rejection::MalformedClaim(error.to_string().replace(char::is_control, "?"))
    };
    let Named { game } = serde_json::from_slice(line).map_err(malformed)?;
    if !GAMES.contains(&game.as_str()) {
        return Err(Rejection::UnknownGame(game));
    }
    serde_json::from_slice(line).map_err(malformed)
}

/// The caller's reader. It marks its own errors, to tell them from those of the decoder above it.
pub(crate) struct File<'a>(Box<dyn Read + 'a>);

#[derive(Debug, thiserror::Error)]
#[error(transparent)]
struct FileError(io::Error);

impl Read for File<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.0.read(buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => return result.map_err(|error| io::Error::other(FileError(error))),
            }
        }
    }
}

fn classify(error: io::Error) -> Rejection {
    match error.downcast() {
        Ok(FileError(error)) => Rejection::Unreadable(error),
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Rejection::CutOff,
        Err(error) => Rejection::Damaged(error.to_string()),
    }
}
