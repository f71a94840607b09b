//! Writing graphs.

use std::io::{self, Write};

use super::MAX_LINE_BYTES;
use super::nauty::{SHORT, ZERO, body_length, vertex_bits};
use crate::cops::{Graph, Name};
use crate::edge_list::header_for;

/// A way to write one graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// A line of graph6, whose length grows with the square of the vertices.
    Graph6,
    /// A line of sparse6.
    Sparse6,
    /// DIMACS, with the edges in the order of [`Graph::edges`].
    Dimacs,
    /// An edge a line, in the graph's own names. An isolated vertex is written as a loop.
    Edges,
}

impl Graph {
    /// Writes the graph, with a final line end. graph6 is refused past [`MAX_LINE_BYTES`].
    ///
    /// ```
    /// use lastmove_core::cops::{Family, Notation};
    ///
    /// let mut text = Vec::new();
    /// Family::Path(3).graph()?.write(Notation::Dimacs, &mut text)?;
    /// assert_eq!(text, b"p edge 3 2\ne 1 2\ne 2 3\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write(&self, notation: Notation, mut out: impl Write) -> io::Result<()> {
        match notation {
            Notation::Graph6 if !self.fits_graph6() => Err(io::Error::new(
                io::ErrorKind::InvalidInput,
                format!("graph6 for {} vertices is longer than {MAX_LINE_BYTES} bytes", self.vertex_count()),
            )),
            Notation::Graph6 => writeln!(out, "{}", self.graph6()),
            Notation::Sparse6 => writeln!(out, "{}", self.sparse6()),
            Notation::Dimacs => {
                writeln!(out, "p edge {} {}", self.vertex_count(), self.edge_count())?;
                self.edges().try_for_each(|[u, v]| writeln!(out, "e {} {}", u + 1, v + 1))
            }
            Notation::Edges => {
                let loops = || self.vertices().filter(|&v| self.neighbours(v).is_empty()).map(|v| [v, v]);
                let rows = || self.edges().chain(loops()).map(|edge| edge.map(|end| Quoted(self.name(end))));
                let header = header_for(rows().map(|[u, v]| format!("{u} {v}")));
                header.iter().try_for_each(|header| writeln!(out, "{header}"))?;
                rows().try_for_each(|[u, v]| writeln!(out, "{u} {v}"))
            }
        }
    }

    /// Whether its graph6 is within [`MAX_LINE_BYTES`].
    pub fn fits_graph6(&self) -> bool {
        body_length(self.vertex_count()) + 8 < MAX_LINE_BYTES as u64
    }

    /// Its graph6, which takes a byte for every six pairs of vertices.
    ///
    /// ```
    /// let graph = lastmove_core::cops::Graph::new(5, [[0, 2], [0, 4], [1, 3], [3, 4]])?;
    /// assert_eq!((graph.graph6(), graph.sparse6()), ("DQc".into(), ":DgH_~".into()));
    /// # Ok::<(), lastmove_core::cops::GraphError>(())
    /// ```
    pub fn graph6(&self) -> String {
        let mut text = size_prefix(self.vertex_count());
        let start = text.len();
        text.resize(start + body_length(self.vertex_count()) as usize, ZERO);
        for [u, v] in self.edges().map(|edge| edge.map(u64::from)) {
            let place = v * (v - 1) / 2 + u;
            text[start + (place / 6) as usize] += 32 >> (place % 6);
        }
        String::from_utf8(text).expect("graph6 is ASCII")
    }

    /// Its sparse6.
    pub fn sparse6(&self) -> String {
        let (vertices, width) = (self.vertex_count(), vertex_bits(self.vertex_count()));
        let mut text = [b":".to_vec(), size_prefix(vertices)].concat();
        let (mut bits, mut held) = (0u64, 0);
        let mut put = |value: u32, length: u32| {
            (bits, held) = (bits << length | u64::from(value), held + length);
            while held >= 6 {
                held -= 6;
                text.push(ZERO + (bits >> held & 63) as u8);
            }
            held
        };
        let mut current = 0;
        for [u, v] in self.edges() {
            if v > current + 1 {
                put(1 << width | v, width + 1);
            }
            put(u32::from(v == current + 1) << width | u, width + 1);
            current = v;
        }
        // Ones alone would read as a loop on the last vertex in this case.
        let padding = (6 - put(0, 0)) % 6;
        let misleads = padding > width && vertices == 1 << width && current as usize + 2 == vertices;
        put((1 << (padding - u32::from(misleads))) - 1, padding);
        String::from_utf8(text).expect("sparse6 is ASCII")
    }
}

fn size_prefix(vertices: usize) -> Vec<u8> {
    let (marks, digits) = match vertices {
        0..=SHORT => (0, 1),
        63..=258_047 => (1, 3),
        _ => (2, 6),
    };
    let digits = (0..digits).rev().map(|digit| ZERO + ((vertices as u64) >> (6 * digit) & 63) as u8);
    std::iter::repeat_n(b'~', marks).chain(digits).collect()
}

/// A name as a field of an edge list.
struct Quoted<'a>(Name<'a>);

impl std::fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.0 {
            Name::Text(text) if !text.chars().all(char::is_alphanumeric) => {
                write!(f, "\"{}\"", text.replace('"', "\"\""))
            }
            name => name.fmt(f),
        }
    }
}
