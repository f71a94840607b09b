//! What can be asked of a crowd: its moves, listed, counted or only the strongest, and where they lead.

use fearless_simd::{Level, dispatch, i8x64, prelude::*};
use fearless_simd_macros::simd;

use super::sweep::sweep;
use super::{Batch, Crowd, LANES, Measure, PerLane, Step};
use crate::corners::Position;

/// Runs the kernels on one instruction set, and keeps their working space between calls.
pub(in crate::corners) struct Kernels {
    level: Level,
    codes: Vec<PerLane>,
    /// Moves that some lanes want, and those lanes, a bit each.
    found: Vec<(u64, Step)>,
    spare: Vec<Crowd>,
    /// How many positions have been made.
    pub made: u64,
}

/// The legal replies to a move.
#[derive(Clone, Copy)]
pub(in crate::corners) struct Replies {
    pub count: i16,
    /// The walls of their own colour that they meet, less the other walls, summed over all of them.
    pub own_walls: i16,
}

impl Kernels {
    pub fn new(level: Level) -> Self {
        Self { level, codes: Vec::new(), found: Vec::new(), spare: Vec::new(), made: 0 }
    }

    /// The crowd of what each step makes of its member. [`Self::recycle`] it after use.
    pub fn play(&mut self, crowd: &Crowd, steps: &[Step]) -> Crowd {
        let mut children = self.spare.pop().unwrap_or_default();
        children.set_after(self.level, crowd, steps);
        self.made += steps.len() as u64;
        children
    }

    pub fn recycle(&mut self, crowd: Crowd) {
        self.spare.push(crowd);
    }

    /// The position that each step makes.
    pub fn children(&mut self, crowd: &Crowd, steps: &[Step]) -> Vec<Position> {
        self.each_after(crowd, steps, |children, out| {
            out.extend((0..children.len()).map(|member| children.position(member)));
        })
    }

    /// For each step, the lead in regions of the player who has made it.
    pub fn leads_after(&mut self, crowd: &Crowd, steps: &[Step]) -> Vec<i16> {
        let (level, sign) = (self.level, crowd.to_move().sign() as i16);
        self.each_after(crowd, steps, |children, out| signed_scores(level, children, sign, out))
    }

    /// For each step, what it leaves the opponent.
    pub fn replies_after(&mut self, crowd: &Crowd, steps: &[Step]) -> Vec<Replies> {
        let level = self.level;
        self.each_after(crowd, steps, |children, out| {
            for (batch, _, members) in children.batches() {
                let [counts, walls] = dispatch!(level, simd => count(simd, batch));
                let replies = counts[..members].iter().zip(walls);
                out.extend(replies.map(|(&count, own_walls)| Replies { count, own_walls }));
            }
        })
    }

    fn each_after<T>(&mut self, crowd: &Crowd, steps: &[Step], ask: impl Fn(&Crowd, &mut Vec<T>)) -> Vec<T> {
        let mut answers = Vec::with_capacity(steps.len());
        for steps in steps.chunks(LANES) {
            let children = self.play(crowd, steps);
            ask(&children, &mut answers);
            self.recycle(children);
        }
        answers
    }

    /// For each member, the lead in regions of the player to move.
    pub fn leads(&self, crowd: &Crowd) -> Vec<i16> {
        let mut leads = Vec::with_capacity(crowd.len());
        signed_scores(self.level, crowd, crowd.to_move().sign() as i16, &mut leads);
        leads
    }

    /// Every legal move of every member, a batch of members at a time.
    pub fn moves(&mut self, crowd: &Crowd) -> Vec<Step> {
        self.moves_worth(crowd, &Measure::OWN_WALLS, |_| PerLane([i8::MIN; LANES]))
    }

    /// The legal moves that, by the upper bound `gain`, might bring the player to move to `lead`.
    pub fn moves_that_might_reach(&mut self, crowd: &Crowd, gain: &Measure, lead: i32) -> Vec<Step> {
        let (level, sign, lead) = (self.level, crowd.to_move().sign() as i16, lead as i16);
        let halves_short = |score: i16| (2 * (lead - sign * score)).clamp(-128, 127) as i8;
        self.moves_worth(crowd, gain, |batch| PerLane(batch.scores(level).map(halves_short)))
    }

    pub(super) fn moves_worth(
        &mut self,
        crowd: &Crowd,
        measure: &Measure,
        least: impl Fn(&Batch) -> PerLane,
    ) -> Vec<Step> {
        let room = 2 * (crowd.lines() + 1) * (crowd.lines() + 2) + 1;
        self.found.resize(room.max(self.found.len()), (0, Step::default()));
        let mut steps = Vec::new();
        for (batch, first, members) in crowd.batches() {
            let (lanes, least) = (u64::MAX >> (LANES - members), &least(batch));
            let count = match measure.rebates {
                Some(_) => {
                    dispatch!(self.level, simd => list::<_, true>(simd, self, batch, lanes, measure, least))
                }
                None => {
                    dispatch!(self.level, simd => list::<_, false>(simd, self, batch, lanes, measure, least))
                }
            };
            dispatch!(self.level, simd => spread(simd, &self.found[..count], first as u32, &mut steps));
        }
        steps
    }

    /// For each member, a legal move that [`Measure::OWN_WALLS`] rates highest.
    pub fn strong_moves(&self, crowd: &Crowd) -> Vec<Step> {
        let mut steps = Vec::with_capacity(crowd.len());
        for (batch, first, members) in crowd.batches() {
            let [by_row, by_column] = dispatch!(self.level, simd => strongest(simd, batch));
            let lines = by_row.0[..members].iter().zip(&by_column.0).enumerate();
            steps.extend(
                lines.map(|(lane, (&by_row, &by_column))| Step::packed(first + lane, by_row, by_column)),
            );
        }
        steps
    }
}

fn signed_scores(level: Level, crowd: &Crowd, sign: i16, out: &mut Vec<i16>) {
    for (batch, _, members) in crowd.batches() {
        out.extend(batch.scores(level)[..members].iter().map(|score| sign * score));
    }
}

#[simd]
fn list<S: Simd, const REBATES: bool>(
    simd: S,
    kernels: &mut Kernels,
    batch: &Batch,
    lanes: u64,
    measure: &Measure,
    least: &PerLane,
) -> usize {
    let (least, found, mut count) = (least.load(simd), &mut kernels.found[..], 0);
    sweep::<S, REBATES>(
        simd,
        batch,
        measure,
        &mut kernels.codes,
        #[inline(always)]
        |line, legal, worth| {
            // Writing always and advancing sometimes costs less than a branch.
            let wanted = (legal & worth.simd_ge(least)).to_bitmask() & lanes;
            found[count] = (wanted, Step::new(0, line));
            count += usize::from(wanted != 0);
        },
    );
    count
}

/// Adds a step for each lane that wants each move. It writes four at a time, and later overwrites
/// any too many, so that its branches are easy to predict.
#[simd]
fn spread<S: Simd>(_simd: S, found: &[(u64, Step)], first: u32, steps: &mut Vec<Step>) {
    const STRIDE: usize = 4;
    let mut next = steps.len();
    let total = next + found.iter().map(|(lanes, _)| lanes.count_ones() as usize).sum::<usize>();
    steps.resize(total + STRIDE, Step::default());
    for &(mut lanes, step) in found {
        let mut place = next;
        next += lanes.count_ones() as usize;
        while place < next {
            for slot in &mut steps[place..place + STRIDE] {
                *slot = step.later(first + lanes.trailing_zeros());
                lanes &= lanes.wrapping_sub(1);
            }
            place += STRIDE;
        }
    }
    steps.truncate(total);
}

#[simd]
fn strongest<S: Simd>(simd: S, batch: &Batch) -> [PerLane; 2] {
    let [mut by_row, mut by_column, mut highest] = [i8x64::splat(simd, i8::MIN); 3];
    sweep::<S, false>(
        simd,
        batch,
        &Measure::OWN_WALLS,
        &mut Vec::new(),
        #[inline(always)]
        |line, legal, worth| {
            let (better, step) = (legal & worth.simd_gt(highest), Step::new(0, line));
            by_row = better.select(i8x64::splat(simd, step.by_row()), by_row);
            by_column = better.select(i8x64::splat(simd, step.by_column()), by_column);
            highest = legal.select(highest.max(worth), highest);
        },
    );
    [PerLane(by_row.to_array()), PerLane(by_column.to_array())]
}

/// The fields of [`Replies`], for each lane.
#[simd]
fn count<S: Simd>(simd: S, batch: &Batch) -> [[i16; LANES]; 2] {
    // A row has fewer than 128 moves, so a byte can count them until the next row begins. Their worths,
    // made positive by this offset, are summed in a low byte and a count of its carries.
    const OFFSET: i8 = 32;
    let zero = i8x64::splat(simd, 0);
    let empty_row = [zero, zero + i8::MIN, zero];
    let (mut totals, mut in_row, mut row) = ([[0; LANES]; 2], empty_row, 0);
    let add = |[counts, walls]: &mut [[i16; LANES]; 2], [moves, low, high]: [i8x64<S>; 3]| {
        let (moves, low, high) = (moves.to_array(), low.to_array(), high.to_array());
        for lane in 0..LANES {
            let (moves, sum) =
                (i16::from(moves[lane]), 256 * i16::from(high[lane]) + i16::from(low[lane]) + 128);
            counts[lane] += moves;
            walls[lane] += sum - moves * i16::from(OFFSET);
        }
    };
    sweep::<S, false>(
        simd,
        batch,
        &Measure::OWN_WALLS,
        &mut Vec::new(),
        #[inline(always)]
        |line, legal, worth| {
            if line.row != row {
                add(&mut totals, in_row);
                (in_row, row) = (empty_row, line.row);
            }
            let [moves, low, high] = in_row;
            let sum = legal.select(low + worth + OFFSET, low);
            in_row = [legal.select(moves + 1, moves), sum, sum.simd_lt(low).select(high + 1, high)];
        },
    );
    add(&mut totals, in_row);
    totals
}
