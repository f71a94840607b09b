//! Search of the game tree, with a memory of positions and no theory at all.

use std::collections::{HashMap, HashSet};

use super::Code;

/// What becomes of the player who cannot move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    /// That player loses.
    Normal,
    /// That player wins.
    Misere,
}

/// The reference solver for one game under one convention. It recurses once for each move of a play.
///
/// ```
/// use lastmove_verify::heaps::{Play, Solver};
///
/// let mut solver = Solver::new("0.77".parse()?, Play::Misere);
/// assert!(solver.mover_wins(&[2]));
/// assert_eq!(solver.winning_move(&[2]), Some(vec![1]));
/// assert_eq!([0, 1, 2].map(|twos| solver.value(&[5], twos)), [1, 4, 6]);
/// # Ok::<(), &str>(())
/// ```
#[derive(Debug)]
pub struct Solver {
    code: Code,
    play: Play,
    wins: HashMap<Vec<usize>, bool>,
    values: HashMap<(Vec<usize>, Vec<usize>), usize>,
}

impl Solver {
    /// A solver that has seen no position yet.
    pub fn new(code: Code, play: Play) -> Self {
        Self { code, play, wins: HashMap::new(), values: HashMap::new() }
    }

    /// Whether the player to move wins this sum of heaps.
    pub fn mover_wins(&mut self, heaps: &[usize]) -> bool {
        let heaps = sorted(heaps);
        if let Some(&wins) = self.wins.get(&heaps) {
            return wins;
        }
        let is_over = heaps.iter().all(|&heap| self.code.options(heap).next().is_none());
        let wins = if is_over { self.play == Play::Misere } else { self.winning_move(&heaps).is_some() };
        self.wins.insert(heaps, wins);
        wins
    }

    /// The heaps after a move that leaves the opponent lost, if there is one.
    pub fn winning_move(&mut self, heaps: &[usize]) -> Option<Vec<usize>> {
        self.moves(heaps).into_iter().find(|after| !self.mover_wins(after))
    }

    /// The heaps after each move, in their order, without the empty ones.
    pub fn moves(&self, heaps: &[usize]) -> Vec<Vec<usize>> {
        let mut moves = Vec::new();
        for (place, &heap) in heaps.iter().enumerate() {
            for (a, b) in self.code.options(heap) {
                let mut after = [&heaps[..place], &[a, b], &heaps[place + 1..]].concat();
                after.retain(|&heap| heap > 0);
                moves.push(after);
            }
        }
        moves
    }

    /// The Grundy value of the heaps together with `twos` Nim heaps of size 2: the least value that no
    /// option has, except that a misère position with no move has 1.
    pub fn value(&mut self, heaps: &[usize], twos: usize) -> usize {
        self.value_beside(heaps, &vec![2; twos])
    }

    fn value_beside(&mut self, heaps: &[usize], nim: &[usize]) -> usize {
        let position = (sorted(heaps), sorted(nim));
        if let Some(&value) = self.values.get(&position) {
            return value;
        }
        let mut options: HashSet<_> =
            self.moves(heaps).iter().map(|after| self.value_beside(after, nim)).collect();
        for place in 0..nim.len() {
            for smaller in 0..nim[place] {
                options.insert(
                    self.value_beside(heaps, &[&nim[..place], &[smaller], &nim[place + 1..]].concat()),
                );
            }
        }
        let mex = (0..).take_while(|value| options.contains(value)).count();
        let value = if options.is_empty() && self.play == Play::Misere { 1 } else { mex };
        self.values.insert(position, value);
        value
    }
}

fn sorted(heaps: &[usize]) -> Vec<usize> {
    let mut heaps: Vec<_> = heaps.iter().copied().filter(|&heap| heap > 0).collect();
    heaps.sort_unstable();
    heaps
}
