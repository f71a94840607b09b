//! The rules.
//!
//! The cops choose vertices, which they may share, and then the robber chooses one. In each round every cop
//! takes a step, and then the robber does. A step follows an edge or stays put. The robber is caught as soon
//! as he shares a vertex with a cop. The capture time counts the cops' moves, but not their choice of a start.

/// A vertex. They are numbered from 0.
pub type Vertex = usize;

/// The cops' vertices, from the highest to the lowest. It does not matter which cop is which.
pub type Placement = Vec<Vertex>;

/// An undirected graph.
///
/// ```
/// let path = lastmove_verify::cops::Graph::new(3, [(0, 1), (1, 2)]);
/// assert_eq!(path.steps(0), [0, 1]);
/// assert_eq!(path.moves(&[0, 0]), [[0, 0], [1, 0], [1, 1]]);
/// assert_eq!(path.placements(2).len(), 6);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    steps: Vec<Vec<Vertex>>,
}

impl Graph {
    /// The graph with these edges. Loops and repeats change nothing. Panics if an end is not a vertex.
    pub fn new(vertices: usize, edges: impl IntoIterator<Item = (Vertex, Vertex)>) -> Graph {
        let mut steps: Vec<Vec<Vertex>> = (0..vertices).map(|v| vec![v]).collect();
        for (u, v) in edges {
            steps[u].push(v);
            steps[v].push(u);
        }
        for list in &mut steps {
            list.sort_unstable();
            list.dedup();
        }
        Graph { steps }
    }

    /// Its vertices.
    pub fn vertices(&self) -> std::ops::Range<Vertex> {
        0..self.steps.len()
    }

    /// Each edge (u, v) with u < v, sorted by v and then by u.
    pub fn edges(&self) -> impl Iterator<Item = (Vertex, Vertex)> {
        self.vertices().flat_map(|v| self.steps(v).iter().filter(move |&&u| u < v).map(move |&u| (u, v)))
    }

    /// Where a step from `v` can lead, in rising order: its closed neighbourhood.
    pub fn steps(&self, v: Vertex) -> &[Vertex] {
        &self.steps[v]
    }

    /// Whether one step leads from `u` to `v`.
    pub fn reaches(&self, u: Vertex, v: Vertex) -> bool {
        self.steps(u).binary_search(&v).is_ok()
    }

    /// Every placement of so many cops, in lexicographic order.
    pub fn placements(&self, cops: usize) -> Vec<Placement> {
        let mut placements = vec![Vec::new()];
        for _ in 0..cops {
            let extend = |so_far: &Placement| -> Vec<Placement> {
                let end = so_far.last().map_or(self.steps.len(), |lowest| lowest + 1);
                (0..end).map(|v| [so_far, &[v][..]].concat()).collect()
            };
            placements = placements.iter().flat_map(extend).collect();
        }
        placements
    }

    /// Every placement that one move of these cops can lead to, in lexicographic order.
    pub fn moves(&self, cops: &[Vertex]) -> Vec<Placement> {
        let mut moves = vec![Vec::new()];
        for &cop in cops {
            let with = |others: &Placement, to: Vertex| {
                let (higher, lower) = others.split_at(others.partition_point(|&other| other > to));
                [higher, &[to], lower].concat()
            };
            moves =
                moves.iter().flat_map(|others| self.steps(cop).iter().map(|&to| with(others, to))).collect();
            moves.sort_unstable();
            moves.dedup();
        }
        moves
    }
}
