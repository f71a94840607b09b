//! A few batches of positions, and the drawing of a line on them.

use fearless_simd::{Level, dispatch, i8x64, mask8x64, prelude::*};
use fearless_simd_macros::simd;

use super::{ACROSS, ALONG, Batch, LANES, PerLane, RANK, RED};
use crate::corners::{Arms, Move, Position, Side};

/// A move of one member of a crowd.
///
/// ```text
/// 31       24 23      16 15           6 5     0
///  by column    by row       batch        lane
/// ```
///
/// The two high bytes are the new line, without its colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::corners) struct Step(u32);

impl Step {
    #[inline(always)]
    pub fn new(member: usize, line: Move) -> Self {
        let (north, east) = (i8::from(line.arms.north()), i8::from(line.arms.east()));
        let by_row = line.column as i8 | (east * ALONG) | (north * ACROSS);
        Self::packed(member, by_row, line.row as i8 | (north * ALONG) | (east * ACROSS))
    }

    #[inline(always)]
    pub(super) fn packed(member: usize, by_row: i8, by_column: i8) -> Self {
        Self(member as u32 | (by_row as u32) << 16 | (by_column as u32) << 24)
    }

    /// The same move, for the member that comes `count` later.
    #[inline(always)]
    pub(super) fn later(self, count: u32) -> Self {
        Self(self.0 + count)
    }

    #[inline(always)]
    pub fn member(self) -> usize {
        usize::from(self.0 as u16)
    }

    #[inline(always)]
    pub(super) fn by_row(self) -> i8 {
        (self.0 >> 16) as i8
    }

    #[inline(always)]
    pub(super) fn by_column(self) -> i8 {
        (self.0 >> 24) as i8
    }

    pub fn line(self) -> Move {
        let (by_row, by_column) = (self.by_row(), self.by_column());
        let arms = usize::from(by_column & ALONG != 0) + 2 * usize::from(by_row & ALONG != 0);
        Move { row: (by_column & RANK) as u8, column: (by_row & RANK) as u8, arms: Arms::ALL[arms] }
    }
}

/// From one to [`Crowd::CAPACITY`] positions with the same number of lines: its members.
#[derive(Default)]
pub(in crate::corners) struct Crowd {
    /// Any past those in use are kept only to be used again.
    batches: Vec<Batch>,
    len: usize,
}

impl Crowd {
    /// Enough that the few members which need a closer look still fill a batch, and few enough to
    /// stay in the cache.
    pub const CAPACITY: usize = 16 * LANES;

    /// The crowd whose only member is `position`.
    pub fn of(position: &Position) -> Self {
        let spread = |line| PerLane([line; LANES]);
        let batch = Batch {
            lines: position.lines(),
            rule1: position.rule1,
            by_row: position.by_row.map(spread),
            by_column: position.by_column.map(spread),
        };
        Self { batches: vec![batch], len: 1 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn lines(&self) -> usize {
        self.batches[0].lines
    }

    pub fn to_move(&self) -> Side {
        self.batches[0].to_move()
    }

    pub fn position(&self, member: usize) -> Position {
        let (batch, lane) = (&self.batches[member / LANES], member % LANES);
        let mut position = Position { lines: batch.lines as u8, rule1: batch.rule1, ..Position::default() };
        for index in 0..batch.lines {
            position.by_row[index] = batch.by_row[index].0[lane];
            position.by_column[index] = batch.by_column[index].0[lane];
        }
        position
    }

    /// Blue's regions and Red's, in the first member.
    pub fn regions(&self, level: Level) -> (u32, u32) {
        let blue = self.batches[0].blue_regions(level)[0];
        (blue as u32, (blue - self.batches[0].scores(level)[0]) as u32)
    }

    /// Each batch, with its first member and the number of its members.
    pub(super) fn batches(&self) -> impl Iterator<Item = (&Batch, usize, usize)> {
        let firsts = (0..self.len).step_by(LANES);
        self.batches.iter().zip(firsts).map(|(batch, first)| (batch, first, LANES.min(self.len - first)))
    }

    /// Makes this the crowd of what each step makes of its member of `parent`.
    pub(super) fn set_after(&mut self, level: Level, parent: &Self, steps: &[Step]) {
        assert!((1..=Self::CAPACITY).contains(&steps.len()));
        self.len = steps.len();
        if self.batches.len() < self.len.div_ceil(LANES) {
            self.batches.resize(self.len.div_ceil(LANES), Batch::EMPTY);
        }
        for (child, steps) in self.batches.iter_mut().zip(steps.chunks(LANES)) {
            let mut padded = [steps[0]; LANES];
            padded[..steps.len()].copy_from_slice(steps);
            dispatch!(level, simd => draw(simd, &parent.batches, &padded, child));
        }
    }
}

#[simd]
fn draw<S: Simd>(simd: S, parents: &[Batch], steps: &[Step; LANES], child: &mut Batch) {
    let mut fields = [PerLane::ZERO; 4];
    for (lane, step) in steps.iter().enumerate() {
        fields[0].0[lane] = (step.member() % LANES) as i8;
        fields[1].0[lane] = (step.member() / LANES) as i8;
        fields[2].0[lane] = step.by_row();
        fields[3].0[lane] = step.by_column();
    }
    let (lanes, batches) = (fields[0].load(simd).to_bytes(), fields[1].load(simd));
    let (by_row, by_column) = (fields[2].load(simd), fields[3].load(simd));
    let k = parents[0].lines;
    (child.lines, child.rule1) = (k + 1, parents[0].rule1);

    // Copy each parent's lines, a batch of parents at a time.
    let mut waiting = u64::MAX;
    while waiting != 0 {
        let batch = fields[1].0[waiting.trailing_zeros() as usize];
        let (parent, theirs): (_, mask8x64<S>) = (&parents[batch as usize], batches.simd_eq(batch));
        waiting &= !theirs.to_bitmask();
        for (old, new) in [(&parent.by_row, &mut child.by_row), (&parent.by_column, &mut child.by_column)] {
            for (old, new) in old[..k].iter().zip(new) {
                *new = PerLane(theirs.select(old.load(simd).swizzle_dyn(lanes), new.load(simd)).to_array());
            }
        }
    }

    // Slip the new line into both lists, and renumber the corners beyond it.
    let colour = if parents[0].to_move() == Side::Red { RED } else { 0 };
    for (lines, line, place) in
        [(&mut child.by_row, by_row, by_column & RANK), (&mut child.by_column, by_column, by_row & RANK)]
    {
        let mut before: i8x64<S> = line;
        for (index, slot) in lines[..=k].iter_mut().enumerate() {
            let here = slot.load(simd);
            let here = (here & RANK).simd_ge(line & RANK).select(here + 1, here);
            let later = place.simd_eq(index as i8).select(line | colour, before);
            *slot = PerLane(place.simd_gt(index as i8).select(here, later).to_array());
            before = here;
        }
    }
}
