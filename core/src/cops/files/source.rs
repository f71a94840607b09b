//! The lines of a stream, through a buffer that the readers can look into.

use std::io::{ErrorKind, Read};

use super::{Fault, MAX_LINE_BYTES, ReadError};
use crate::edge_list::is_hint;

/// The least room for a read.
const BLOCK: usize = 1 << 16;

pub(super) struct Source<R> {
    input: R,
    buffer: Vec<u8>,
    /// What is read but not used lies between these.
    start: usize,
    end: usize,
    /// Where the last line began.
    previous: usize,
    /// The number of the last line.
    line: usize,
    pub exhausted: bool,
}

/// A line that holds something, without the spaces around it.
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a [u8],
    /// Whether a line end follows it.
    pub is_ended: bool,
}

impl<R: Read> Source<R> {
    pub fn new(input: R) -> Self {
        Self { input, buffer: Vec::new(), start: 0, end: 0, previous: 0, line: 0, exhausted: false }
    }

    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    pub fn skip(&mut self, lines: usize, bytes: usize) {
        self.line += lines;
        self.start += bytes;
    }

    /// Reads once more, unless the input is exhausted.
    pub fn fill(&mut self) -> Result<(), ReadError> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.end > MAX_LINE_BYTES {
            return Err(Fault::TooLong.at(self.line + 1));
        }
        if self.buffer.len() < self.end + BLOCK {
            self.buffer.resize(self.end + BLOCK + self.end.min(16 * BLOCK), 0);
        }
        while !self.exhausted {
            match self.input.read(&mut self.buffer[self.end..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(Fault::Io(error).at(self.line + 1)),
                Ok(0) => self.exhausted = true,
                Ok(bytes) => {
                    self.end += bytes;
                    break;
                }
            }
        }
        Ok(())
    }

    /// The next line that is neither empty nor a comment.
    pub fn next_line(&mut self) -> Result<Option<Line<'_>>, ReadError> {
        let mut searched = 0;
        loop {
            let rest = self.buffered();
            let found = memchr::memchr2(b'\n', b'\r', &rest[searched..]).map(|at| searched + at);
            let length = found.unwrap_or(rest.len());
            // After a CR, the next byte decides where the line ends.
            if !self.exhausted && matches!(rest[length..], [] | [b'\r']) {
                searched = length;
                self.fill()?;
                continue;
            }
            if rest.is_empty() {
                return Ok(None);
            }
            let text = content(&rest[..length]);
            let is_blank = matches!(text, [] | [b'#' | b'%', ..] | [0x1a]) || self.line == 0 && is_hint(text);
            let ending = if rest[length..].starts_with(b"\r\n") { 2 } else { usize::from(found.is_some()) };
            (self.previous, searched) = (self.start, 0);
            self.skip(1, length + ending);
            if !is_blank {
                let text = content(&self.buffer[self.previous..][..length]);
                return Ok(Some(Line { number: self.line, text, is_ended: found.is_some() }));
            }
        }
    }

    /// Gives back the line that was just read.
    pub fn unread(&mut self) {
        (self.start, self.line) = (self.previous, self.line - 1);
    }

    /// All the input, if none has been used; after that, nothing.
    pub fn take_text(&mut self) -> Result<String, ReadError> {
        while !self.exhausted {
            self.fill()?;
        }
        self.buffer.truncate(std::mem::take(&mut self.end));
        String::from_utf8(std::mem::take(&mut self.buffer)).map_err(|error| {
            let good = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            Fault::NotText.at(1 + memchr::memchr_iter(b'\n', good).count())
        })
    }
}

fn content(line: &[u8]) -> &[u8] {
    line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii()
}
