//! The file of graphs that a command reads.

use std::io::Read;
use std::path::PathBuf;

use clap::ValueEnum;
use lastmove_core::cops::{Fault, Format, Graph, ReadError, Reader};

use crate::{Failure, files};

/// The values of `--format`.
#[derive(Clone, Copy, Debug, ValueEnum)]
enum Choice {
    /// nauty's graph6 or sparse6, a graph a line
    #[value(aliases = ["g6", "sparse6", "s6"])]
    Graph6,
    /// "p edge 3 2", then lines such as "e 1 2"
    Dimacs,
    /// An edge a line, between named vertices
    #[value(aliases = ["edge-list", "edgelist", "csv"])]
    Edges,
    /// The numbers of vertices and of edges, then an edge a line
    Counted,
    /// Adjacency lists such as "1: 2 3"
    #[value(alias = "list")]
    Lists,
    /// Adjacency matrices of 0 and 1
    Matrix,
}

impl Choice {
    fn format(self) -> Format {
        match self {
            Self::Graph6 => Format::Graph6,
            Self::Dimacs => Format::Dimacs,
            Self::Edges => Format::Edges,
            Self::Counted => Format::Counted,
            Self::Lists => Format::Lists,
            Self::Matrix => Format::Matrix,
        }
    }

    fn option_for(format: Format) -> String {
        let choice = Self::value_variants().iter().find(|choice| choice.format() == format);
        format!(
            "--format {}",
            choice.and_then(Self::to_possible_value).expect("each format has one").get_name()
        )
    }
}

/// The file, and its format.
#[derive(Debug, clap::Args)]
pub struct Input {
    /// The graphs, or - for standard input
    file: PathBuf,
    /// How the file is written [default: found from its content]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Choice>,
}

/// The graphs of an [`Input`].
pub struct Graphs<'a> {
    input: &'a Input,
    pub reader: Reader<Box<dyn Read>>,
}

impl Input {
    pub fn open(&self) -> Result<Graphs<'_>, Failure> {
        let text = files::open_text(&self.file)?;
        Ok(Graphs { input: self, reader: Reader::new(text, self.format.map(Choice::format)) })
    }

    fn name(&self) -> String {
        files::name(&self.file)
    }
}

impl Graphs<'_> {
    /// The next few graphs, unless there are no more.
    pub fn batch(&mut self) -> Result<Option<Vec<Graph>>, Failure> {
        let graphs = self.reader.batch(usize::MAX).map_err(|error| self.explain(error))?;
        Ok((!graphs.is_empty()).then_some(graphs))
    }

    /// The file's only graph, for an option that takes no more.
    pub fn only(&mut self, option: &str) -> Result<Graph, Failure> {
        let graphs: Result<Vec<_>, _> = self.reader.by_ref().take(2).collect();
        let [graph] = graphs.map_err(|error| self.explain(error))?.try_into().map_err(|graphs: Vec<_>| {
            let found = if graphs.is_empty() { "none" } else { "several" };
            Failure::Input(format!("{option} takes one graph, and {} has {found}", self.input.name()))
        })?;
        Ok(graph)
    }

    /// What to say if the file held no graph.
    pub fn emptiness(&self) -> String {
        format!("There is no graph in {}.", self.input.name())
    }

    /// The error, with the file's name and the way out.
    pub fn explain(&self, error: ReadError) -> Failure {
        let advice = match (&error.fault, self.reader.format()) {
            (Fault::Io(cause), _) => return Failure::file("read", &self.input.file, cause),
            (&Fault::Ambiguous(one, other), _) => {
                format!("; say which, with {} or {}", Choice::option_for(one), Choice::option_for(other))
            }
            (Fault::Doubtful(_), _) => {
                format!("; {} reads it as it stands", Choice::option_for(Format::Edges))
            }
            (Fault::NotText | Fault::TooLong | Fault::Unsupported(_), _) => String::new(),
            (_, Some(format)) if self.input.format.is_none() => format!(" (read as {format}; see --format)"),
            _ => String::new(),
        };
        Failure::Input(format!("{}: {error}{advice}", self.input.name()))
    }
}
