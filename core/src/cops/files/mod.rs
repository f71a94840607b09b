//! Reading and writing graphs.

mod detect;
mod dimacs;
mod edges;
mod fault;
mod house;
mod nauty;
mod source;
mod write;

use std::fmt;
use std::io::Read;

use super::Graph;
pub use fault::{Fault, ReadError};
pub(super) use nauty::Records;
use source::Source;
pub use write::Notation;

/// The longest line, and the longest edge list. A line of graph6 reaches it at about 113,000 vertices.
pub const MAX_LINE_BYTES: usize = 1 << 30;

/// The most graphs in a batch, and the vertices and edges after which it ends early.
const BATCH: (usize, usize) = (4096, 1 << 17);

/// A way to write graphs in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// nauty's graph6 or sparse6, a graph a line. Vertices count from 0.
    Graph6,
    /// DIMACS: `p edge 3 2`, and then lines such as `e 1 2`. Vertices count from 1.
    Dimacs,
    /// One [edge list](crate::edge_list).
    Edges,
    /// An edge list of numbers, after a row with the numbers of vertices and of edges.
    Counted,
    /// Adjacency lists such as `1: 2 3`, as the House of Graphs writes them.
    Lists,
    /// Adjacency matrices of 0 and 1. Vertices count from 1.
    Matrix,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Graph6 => "graph6 or sparse6",
            Self::Dimacs => "DIMACS",
            Self::Edges => "an edge list",
            Self::Counted => "an edge list under its counts",
            Self::Lists => "adjacency lists",
            Self::Matrix => "an adjacency matrix",
        })
    }
}

/// The graphs in a stream of UTF-8 text. It holds one at a time, and ends after its first error.
///
/// ```
/// use lastmove_core::cops::{Format, Reader};
///
/// let mut reader = Reader::new(&b"source,target\nOslo,Bergen\nBergen,Troms\xc3\xb8\n"[..], None);
/// let graph = reader.next().unwrap()?;
/// assert_eq!((reader.format(), graph.name(2).to_string()), (Some(Format::Edges), "Tromsø".into()));
///
/// let error = Reader::new(&b"DQc\nD?\n"[..], None).nth(1).unwrap().unwrap_err();
/// assert_eq!(error.to_string(), "line 2: graph6 for 5 vertices has 3 characters, and this has 2");
/// # Ok::<(), lastmove_core::cops::ReadError>(())
/// ```
pub struct Reader<R> {
    source: Source<R>,
    format: Option<Format>,
    /// Whether the caller chose the format, which settles what would be in doubt.
    told: bool,
    /// An error that came in the course of a batch, and waits for the next.
    pending: Option<ReadError>,
    ended: bool,
    edges: Vec<[u32; 2]>,
}

impl<R: Read> Reader<R> {
    /// Without a format, the reader finds it. If that is in doubt, it gives [`Fault::Ambiguous`].
    pub fn new(input: R, format: Option<Format>) -> Self {
        let source = Source::new(input);
        Self { source, format, told: format.is_some(), pending: None, ended: false, edges: Vec::new() }
    }

    /// The format, once it is known.
    pub fn format(&self) -> Option<Format> {
        self.format
    }

    /// The next graphs: up to `most`, few if they are large, and without waiting for more input once it has
    /// one. It is empty only at the end.
    pub fn batch(&mut self, most: usize) -> Result<Vec<Graph>, ReadError> {
        let (mut graphs, mut size) = (Vec::new(), 0);
        while graphs.len() < most.min(BATCH.0) && size < BATCH.1 {
            match self.next() {
                Some(Ok(graph)) => {
                    size += graph.vertex_count() + graph.edge_count();
                    graphs.push(graph);
                }
                Some(Err(error)) if graphs.is_empty() => return Err(error),
                Some(Err(error)) => {
                    self.pending = Some(error);
                    break;
                }
                None => break,
            }
            if self.source.buffered().is_empty() {
                break;
            }
        }
        Ok(graphs)
    }

    /// Up to `most` of the next lines, if they look like graph6 for one small number of vertices.
    pub(super) fn records(&mut self, most: usize) -> Result<Option<Records<'_>>, ReadError> {
        if self.ended || self.format != Some(Format::Graph6) {
            return Ok(None);
        }
        if self.source.buffered().len() < 1024 && !self.source.buffered().contains(&b'\n') {
            self.source.fill()?;
        }
        Ok(Records::at_start_of(self.source.buffered(), most))
    }

    pub(super) fn skip_records(&mut self, lines: usize, bytes: usize) {
        self.source.skip(lines, bytes);
    }

    fn read(&mut self) -> Result<Option<Graph>, ReadError> {
        let format = match self.format {
            Some(format) => format,
            None => *self.format.insert(detect::format(&mut self.source)?),
        };
        self.edges.clear();
        let Self { source, edges, .. } = self;
        match format {
            Format::Graph6 => nauty::read(source, edges),
            Format::Dimacs => dimacs::read(source, edges),
            Format::Lists => house::read_lists(source, edges),
            Format::Matrix => house::read_matrix(source, edges),
            Format::Edges => edges::read(&source.take_text()?, self.told),
            Format::Counted => edges::read_counted(&source.take_text()?),
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Graph, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return self.pending.take().map(Err);
        }
        let next = self.read().transpose();
        self.ended = !matches!(next, Some(Ok(_)));
        if self.edges.capacity() > BATCH.1 {
            self.edges = Vec::new();
        }
        next
    }
}

/// The words of a line, whichever usual separator it has, and without quotes.
fn words(line: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    line.split(|byte| matches!(byte, b' ' | b'\t' | b',' | b';' | b'"')).filter(|word| !word.is_empty())
}

/// The value of a word of digits. Those too large for any limit all come out as the largest.
fn number(word: &[u8]) -> Option<u64> {
    let digit = |value: u64, byte: &u8| {
        byte.is_ascii_digit().then(|| value.saturating_mul(10).saturating_add((byte - b'0').into()))
    };
    word.iter().try_fold(0, digit).filter(|_| !word.is_empty())
}

#[cfg(test)]
mod tests;
