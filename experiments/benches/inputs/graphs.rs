//! Graphs for Cops and Robbers.

use lastmove_core::cops::{Family, Graph, Notation, Vertex};
use rand::Rng;
use rand::seq::SliceRandom;

use super::random;

fn shuffled(count: usize, seed: u64) -> Vec<Vertex> {
    let mut order: Vec<Vertex> = (0..count as Vertex).collect();
    order.shuffle(&mut random(seed));
    order
}

/// A file of these graphs, each with its vertices numbered at random.
pub fn file(graphs: impl IntoIterator<Item = Graph>, notation: Notation) -> Vec<u8> {
    let mut text = Vec::new();
    for (seed, graph) in (0..).zip(graphs) {
        let numbers = shuffled(graph.vertex_count(), seed);
        let edges = graph.edges().map(|edge| edge.map(|end| numbers[end as usize]));
        Graph::new(numbers.len(), edges).unwrap().write(notation, &mut text).unwrap();
    }
    text
}

/// The graph6 of so many random graphs on 9 vertices.
pub fn stream(count: usize) -> Vec<u8> {
    let mut random = random(9);
    let mut line =
        || [b'H'].into_iter().chain([(); 6].map(|()| random.random_range(b'?'..=b'~'))).chain([b'\n']);
    (0..count).flat_map(|_| line()).collect()
}

pub fn member(family: Family) -> Graph {
    family.graph().unwrap()
}

pub fn sparse(vertices: u32, edges: u32) -> Graph {
    Graph::new(vertices as usize, super::connected(vertices, edges, 1)).unwrap()
}

/// A square grid, with two leaves that break its symmetry.
pub fn lopsided(side: u32) -> Graph {
    let leaves = [[1, side * side], [2 * side, side * side + 1]];
    Graph::new((side * side + 2) as usize, member(Family::Grid(side, side)).edges().chain(leaves)).unwrap()
}

/// A cycle and a random matching.
pub fn cubic(vertices: u32) -> Graph {
    let matching = shuffled(vertices as usize, 2);
    let cycle = (0..vertices).map(|v| [v, (v + 1) % vertices]);
    Graph::new(vertices as usize, cycle.chain(matching.as_chunks().0.iter().copied())).unwrap()
}

/// The smallest graph of degree 4 and girth 5.
pub fn robertson() -> Graph {
    let chords = [8, 4, 7, 4, 8, 5, 7, 4, 7, 8, 4, 5, 7, 8, 4, 8, 4, 8, 4];
    let edges = (0..).zip(chords).flat_map(|(v, chord)| [[v, (v + 1) % 19], [v, (v + chord) % 19]]);
    Graph::new(19, edges).unwrap()
}
