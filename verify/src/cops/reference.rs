//! The reference solver: the positions won within no move, within one, within two, and so on.

use super::rules::{Graph, Placement, Vertex};

/// The time that some number of cops need from every position.
///
/// ```
/// use lastmove_verify::cops::{Graph, Solution};
///
/// let square = Graph::new(4, [(0, 1), (1, 2), (2, 3), (3, 0)]);
/// assert_eq!(Solution::new(&square, 1).capture_time(), None);
/// let solution = Solution::with_fewest_cops(&square).unwrap();
/// assert_eq!((solution.cops(), solution.capture_time()), (2, Some(1)));
/// ```
#[derive(Clone, Debug)]
pub struct Solution {
    cops: usize,
    placements: Vec<Placement>,
    /// By placement and then by the robber's vertex, with the cops to move. `None` if he escapes.
    times: Vec<Vec<Option<u32>>>,
}

impl Solution {
    /// Solves the game with this many cops.
    pub fn new(graph: &Graph, cops: usize) -> Solution {
        let placements = graph.placements(cops);
        let index = |placement| placements.binary_search(&placement).expect("it is a placement");
        let moves: Vec<Vec<usize>> =
            placements.iter().map(|from| graph.moves(from).into_iter().map(index).collect()).collect();
        let caught =
            |cops: &Placement| graph.vertices().map(|robber| cops.contains(&robber).then_some(0)).collect();
        let mut times: Vec<Vec<Option<u32>>> = placements.iter().map(caught).collect();
        for time in 1.. {
            // A move wins if it lands on the robber, or if each of his steps leads to a position already won.
            let wins = |to: usize, robber: Vertex| {
                placements[to].contains(&robber)
                    || graph.steps(robber).iter().all(|&next| times[to][next].is_some())
            };
            let mut won = Vec::new();
            for (from, moves) in moves.iter().enumerate() {
                for robber in graph.vertices() {
                    if times[from][robber].is_none() && moves.iter().any(|&to| wins(to, robber)) {
                        won.push((from, robber));
                    }
                }
            }
            if won.is_empty() {
                break;
            }
            won.into_iter().for_each(|(from, robber)| times[from][robber] = Some(time));
        }
        Solution { cops, placements, times }
    }

    /// Solves the game with as many cops as the cop number. A graph without vertices has none.
    pub fn with_fewest_cops(graph: &Graph) -> Option<Solution> {
        (1..=graph.vertices().len())
            .map(|cops| Solution::new(graph, cops))
            .find(|it| it.capture_time().is_some())
    }

    /// How many cops play.
    pub fn cops(&self) -> usize {
        self.cops
    }

    /// The moves that the cops need from this position, if they are to move. They may be in any order.
    pub fn time(&self, cops: &[Vertex], robber: Vertex) -> Option<u32> {
        self.row(cops)[robber]
    }

    /// The moves that they need from this start, wherever the robber starts.
    pub fn time_from(&self, cops: &[Vertex]) -> Option<u32> {
        self.row(cops).iter().copied().collect::<Option<Vec<u32>>>()?.into_iter().max()
    }

    /// The first of the best starts, if the cops win.
    pub fn best_start(&self) -> Option<&Placement> {
        self.placements
            .iter()
            .filter_map(|start| Some((self.time_from(start)?, start)))
            .min()
            .map(|best| best.1)
    }

    /// The moves that they need from a best start.
    pub fn capture_time(&self) -> Option<u32> {
        self.time_from(self.best_start()?)
    }

    fn row(&self, cops: &[Vertex]) -> &[Option<u32>] {
        let mut placement = cops.to_vec();
        placement.sort_unstable_by(|a, b| b.cmp(a));
        &self.times[self.placements.binary_search(&placement).expect("these are the game's cops")]
    }
}
