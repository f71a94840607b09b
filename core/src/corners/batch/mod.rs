//! Sixty-four positions side by side, one to a vector lane.
//!
//! All positions of a batch have the same number of lines, so one loop over the cells of the paper
//! serves them all, without a branch that depends on any of them. These kernels are the only
//! statement of the rules in this crate: a lone [`Position`] is a batch with one lane in use.

mod measure;
mod rectangles;
mod score;
mod sweep;

use fearless_simd::{Level, dispatch, i8x64, mask8x64, prelude::*};
use fearless_simd_macros::simd;

pub(super) use measure::Measure;
pub(super) use sweep::Sweeper;

use super::{Arms, MAX_LINES, Move, Position, Side};

/// Positions in a batch. It is the same on every processor, and so the search is too.
pub(super) const LANES: usize = 64;

/// A set of lanes, a bit each.
pub(super) type Lanes = u64;

/// The first `count` lanes.
pub(super) fn first_lanes(count: usize) -> Lanes {
    Lanes::MAX.checked_shr((LANES - count) as u32).unwrap_or(0)
}

/// The members of a set of lanes, in rising order.
pub(super) fn each_lane(mut lanes: Lanes) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then_some(lanes.trailing_zeros() as usize);
        lanes &= lanes.wrapping_sub(1);
        lane
    })
}

/// A byte for each lane.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct PerLane(pub [i8; LANES]);

impl PerLane {
    pub const ZERO: Self = Self([0; LANES]);

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> i8x64<S> {
        i8x64::load_array_ref(simd, &self.0)
    }

    /// The lanes whose byte is zero or less.
    pub fn not_positive(&self) -> Lanes {
        self.0.iter().enumerate().fold(0, |lanes, (lane, &byte)| lanes | Lanes::from(byte <= 0) << lane)
    }
}

// A line is one byte. A position lists its lines twice: by row, from the south, and by column, from
// the west. Either list is the whole position, and each is the other of the mirror image.
//
//                  7     6       5       4 3 2 1 0
//                  RED   ACROSS  ALONG   RANK
//     by row       red   north   east    the corner's column
//     by column    red   east    north   the corner's row
const RANK: i8 = 31;
const ALONG: i8 = 32;
const ACROSS: i8 = 64;
const RED: i8 = i8::MIN;

#[inline(always)]
fn has<S: Simd>(line: i8x64<S>, flag: i8) -> mask8x64<S> {
    (line & flag).simd_ne(0)
}

/// `value` in the lanes of `mask`, and zero elsewhere.
#[inline(always)]
fn only<S: Simd>(mask: mask8x64<S>, value: i8x64<S>) -> i8x64<S> {
    mask.select(value, i8x64::splat(value.simd, 0))
}

/// The cells that a line's arm passes: its level arm if the line was listed by row, else its upright one.
#[derive(Clone, Copy)]
struct Arm<S: Simd>(i8x64<S>);

impl<S: Simd> Arm<S> {
    /// Holds an offset that makes exactly the numbers of those cells negative, by wrapping if need be.
    #[inline(always)]
    fn of(line: i8x64<S>) -> Self {
        Self(
            has(line, ALONG).select(i8x64::splat(line.simd, i8::MAX), i8x64::splat(line.simd, -1))
                - (line & RANK),
        )
    }

    #[inline(always)]
    fn passes(self, cell: usize) -> mask8x64<S> {
        (self.0 + cell as i8).simd_lt(0)
    }
}

/// A move in one lane of a batch: the lane, and the new line's two bytes without their colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(4))]
pub(super) struct Step {
    pub lane: u8,
    by_row: i8,
    by_column: i8,
    /// What the [`Measure`] that chose the move made of it; zero if it was only listed.
    pub worth: i8,
}

impl Step {
    #[inline(always)]
    pub fn new(lane: usize, line: Move) -> Self {
        let (north, east) = (i8::from(line.arms.north()), i8::from(line.arms.east()));
        Self {
            lane: lane as u8,
            by_row: line.column as i8 | (east * ALONG) | (north * ACROSS),
            by_column: line.row as i8 | (north * ALONG) | (east * ACROSS),
            worth: 0,
        }
    }

    pub fn line(self) -> Move {
        let arms = usize::from(self.by_column & ALONG != 0) + 2 * usize::from(self.by_row & ALONG != 0);
        Move { row: (self.by_column & RANK) as u8, column: (self.by_row & RANK) as u8, arms: Arms::ALL[arms] }
    }
}

/// Up to [`LANES`] positions with the same number of lines. Unused lanes hold anything.
#[derive(Clone)]
pub(super) struct Batch {
    lines: usize,
    rule1: bool,
    by_row: [PerLane; MAX_LINES],
    by_column: [PerLane; MAX_LINES],
}

impl Batch {
    /// A batch with `position` in every lane.
    pub fn of(position: &Position) -> Self {
        let spread = |line| PerLane([line; LANES]);
        Self {
            lines: position.lines(),
            rule1: position.rule1,
            by_row: position.by_row.map(spread),
            by_column: position.by_column.map(spread),
        }
    }

    pub fn lines(&self) -> usize {
        self.lines
    }

    pub fn to_move(&self) -> Side {
        Side::to_move_after(self.lines)
    }

    /// The position in one lane.
    pub fn position(&self, lane: usize) -> Position {
        let mut position = Position { lines: self.lines as u8, rule1: self.rule1, ..Position::default() };
        for index in 0..self.lines {
            position.by_row[index] = self.by_row[index].0[lane];
            position.by_column[index] = self.by_column[index].0[lane];
        }
        position
    }

    /// Makes `self` the batch whose lane `i` holds what `steps[i]` makes of its lane of `parent`.
    pub fn set_after(&mut self, level: Level, parent: &Self, steps: &[Step]) {
        let mut fields = [PerLane::ZERO; 3];
        for (index, step) in steps.iter().enumerate().take(LANES) {
            fields[0].0[index] = step.lane as i8;
            fields[1].0[index] = step.by_row;
            fields[2].0[index] = step.by_column;
        }
        dispatch!(level, simd => draw(simd, parent, &fields, self));
    }

    /// Each step's move, and the position that it makes.
    pub fn children(&self, level: Level, steps: &[Step]) -> Vec<(Move, Position)> {
        let (mut batch, mut children) = (self.clone(), Vec::with_capacity(steps.len()));
        for chunk in steps.chunks(LANES) {
            batch.set_after(level, self, chunk);
            children.extend(chunk.iter().enumerate().map(|(lane, step)| (step.line(), batch.position(lane))));
        }
        children
    }
}

/// Slips the new line into both lists, and renumbers the corners beyond it.
#[simd]
fn draw<S: Simd>(simd: S, parent: &Batch, [lanes, by_row, by_column]: &[PerLane; 3], child: &mut Batch) {
    let colour = if parent.to_move() == Side::Red { RED } else { 0 };
    let lanes = lanes.load(simd).to_bytes();
    let (by_row, by_column) = (by_row.load(simd), by_column.load(simd));
    (child.lines, child.rule1) = (parent.lines + 1, parent.rule1);
    for (old, new, line, place) in [
        (&parent.by_row, &mut child.by_row, by_row, by_column & RANK),
        (&parent.by_column, &mut child.by_column, by_column, by_row & RANK),
    ] {
        let mut before = line;
        for index in 0..=parent.lines {
            let here = old[index].load(simd).swizzle_dyn(lanes);
            let here = (here & RANK).simd_ge(line & RANK).select(here + 1, here);
            let later = place.simd_eq(index as i8).select(line | colour, before);
            new[index] = PerLane(place.simd_gt(index as i8).select(here, later).to_array());
            before = here;
        }
    }
}
