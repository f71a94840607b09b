//! The order in which a search tries cuts.

/// A cut that waits to be tried.
#[derive(Clone, Copy)]
pub(super) struct Candidate<M> {
    pub after: M,
    pub edge: u8,
    pub promise: i32,
}

/// The waiting cuts of every position on the search's path, and a record of which edges have won.
///
/// The record changes only when a first guess fails. A steady order makes lines of play run into the same
/// positions, which saves more than a slightly better guess would.
pub(super) struct Agenda<M> {
    pub cuts: Vec<Candidate<M>>,
    /// For each player and edge, a running mean between -1024 and 1024.
    history: [[i32; 128]; 2],
}

impl<M> Agenda<M> {
    pub fn new() -> Self {
        Self { cuts: Vec::new(), history: [[0; 128]; 2] }
    }

    pub fn push(&mut self, side: usize, edge: usize, after: M, promise: i32) {
        self.cuts.push(Candidate { after, edge: edge as u8, promise: promise + self.history[side][edge] });
    }

    /// Puts the cuts from `first` on in order.
    pub fn sort(&mut self, first: usize) {
        self.cuts[first..].sort_by_key(|cut| -cut.promise);
    }

    /// Notes that the cuts from `first` on failed, until `winner`.
    pub fn reward(&mut self, side: usize, first: usize, winner: usize) {
        for index in (first..=winner).filter(|_| winner > first) {
            let record = &mut self.history[side][usize::from(self.cuts[index].edge)];
            *record += (if index == winner { 1024 } else { -1024 } - *record) / 64;
        }
    }
}
