//! Answers that need no table. Each may give up, and then the table decides.

use super::{Graph, Vertex};

/// How many neighbours a shortcut may look at.
const EFFORT: usize = 1 << 22;
/// How many cops the search for a dominating set may place, which bounds its recursion.
const DEPTH: usize = 256;

/// Exactly `cops` vertices, not always distinct, that between them reach every vertex.
pub(super) fn dominating_start(graph: &Graph, cops: usize) -> Option<Vec<Vertex>> {
    let widest = graph.vertices().map(|v| graph.neighbours(v).len() + 1).max()?;
    let mut search = Domination {
        graph,
        widest,
        guards: vec![0; graph.vertex_count()],
        unguarded: graph.vertex_count(),
        start: Vec::with_capacity(cops),
        effort: EFFORT + 4 * graph.edge_count(),
    };
    let found = if cops <= DEPTH { search.place(cops, 0) } else { search.place_greedily(cops) };
    found.then(|| {
        search.start.resize(cops, search.start[0]);
        search.start
    })
}

struct Domination<'a> {
    graph: &'a Graph,
    widest: usize,
    /// For each vertex, how many cops reach it.
    guards: Vec<u32>,
    unguarded: usize,
    start: Vec<Vertex>,
    effort: usize,
}

impl Domination<'_> {
    /// Some cop must reach the first unguarded vertex, which is `from` or later.
    fn place(&mut self, cops: usize, from: Vertex) -> bool {
        if self.unguarded == 0 || self.unguarded > cops * self.widest {
            return self.unguarded == 0;
        }
        let graph = self.graph;
        let first = (from..).find(|&v| self.guards[v as usize] == 0).expect("some vertex is unguarded");
        graph.steps(first).any(|cop| {
            let cost = graph.neighbours(cop).len() + 1;
            if cost > self.effort || self.unguarded > cost + (cops - 1) * self.widest {
                return false;
            }
            self.effort -= cost;
            self.add(cop);
            self.place(cops - 1, first + 1) || {
                self.start.pop();
                graph.steps(cop).for_each(|v| {
                    self.guards[v as usize] -= 1;
                    self.unguarded += usize::from(self.guards[v as usize] == 0);
                });
                false
            }
        })
    }

    fn place_greedily(&mut self, cops: usize) -> bool {
        let graph = self.graph;
        for v in graph.vertices() {
            if self.guards[v as usize] == 0 {
                self.add(graph.steps(v).max_by_key(|&cop| graph.neighbours(cop).len()).unwrap_or(v));
            }
        }
        self.start.len() <= cops
    }

    fn add(&mut self, cop: Vertex) {
        self.start.push(cop);
        self.graph.steps(cop).for_each(|v| {
            self.unguarded -= usize::from(self.guards[v as usize] == 0);
            self.guards[v as usize] += 1;
        });
    }
}

/// Whether the robber escapes because the girth is at least 5, and each vertex has more neighbours than there
/// are cops. A cop then reaches at most one of his neighbours, so he always has a free one. He also has a
/// free start: the neighbours of a vertex without a cop include one.
pub(super) fn outnumbers(graph: &Graph, cops: usize) -> bool {
    if graph.vertices().any(|v| graph.neighbours(v).len() <= cops) {
        return false;
    }
    // No vertex is reached twice within two steps of any other. That stops each walk within n steps.
    let mut reached_from = vec![Vertex::MAX; graph.vertex_count()];
    let mut effort = 64 * (EFFORT + graph.edge_count());
    graph.vertices().all(|v| {
        graph.neighbours(v).iter().flat_map(|&w| graph.steps(w)).filter(|&x| x != v).all(|x| {
            effort -= 1;
            effort > 0 && std::mem::replace(&mut reached_from[x as usize], v) != v
        })
    })
}
