//! Graphs and results in words.

use lastmove_core::cops::{Capture, Cops, Graph, Vertex};

use crate::words::{self, counted};

/// A vertex's name, as it stands in a sentence.
pub fn name(graph: &Graph, v: Vertex) -> String {
    words::name(&graph.name(v).to_string()).into_owned()
}

/// The names of these vertices.
pub fn names(graph: &Graph, vertices: &[Vertex]) -> String {
    vertices.iter().map(|&v| name(graph, v)).collect::<Vec<_>>().join(", ")
}

/// Such as "4 vertices, 3 edges".
pub fn size(graph: &Graph) -> String {
    let vertices = counted(graph.vertex_count(), "vertex", "vertices");
    format!("{vertices}, {}", counted(graph.edge_count(), "edge", "edges"))
}

/// Such as "cop number 1, capture time 2".
pub fn result(cops: Cops, capture: Option<&Capture>) -> String {
    match (cops, capture) {
        (Cops::Fewest, None) => "there is no game without a vertex".into(),
        (Cops::Fewest, Some(Capture { cops, time, .. })) => format!("cop number {cops}, capture time {time}"),
        (Cops::Exactly(cops), None) => format!("the robber escapes {}", counted(cops, "cop", "cops")),
        (Cops::Exactly(cops), Some(Capture { time, .. })) => {
            format!("{}, capture time {time}", counted(cops, "cop wins", "cops win"))
        }
    }
}

/// Such as "cops on 1, 4; robber on 7".
pub fn position(graph: &Graph, cops: &[Vertex], robber: Vertex) -> String {
    let noun = if cops.len() == 1 { "cop" } else { "cops" };
    format!("{noun} on {}; robber on {}", names(graph, cops), name(graph, robber))
}
