//! Move generation: one pass over the cells counts what each of the four arms would cross.

// A closure can carry `#[inline(always)]` only as an argument.
use std::convert::identity as inlined;

use fearless_simd::{Level, dispatch, i8x64, mask8x64, prelude::*};
use fearless_simd_macros::simd;

use super::rectangles::{Rebates, if_own, survey};
use super::{
    ACROSS, ALONG, Arm, Batch, Lanes, MAX_LINES, Measure, PerLane, RANK, RED, Step, each_lane, has, only,
};
use crate::corners::{Arms, Move, Side};

/// Finds moves in batches, and keeps its working space between them.
pub(in crate::corners) struct Sweeper {
    pub level: Level,
    codes: Vec<PerLane>,
    found: Vec<(Lanes, Step)>,
}

impl Sweeper {
    pub fn new(level: Level) -> Self {
        Self { level, codes: Vec::new(), found: Vec::new() }
    }

    /// Every legal move in `lanes`, in no useful order.
    pub fn moves(&mut self, batch: &Batch, lanes: Lanes) -> Vec<Step> {
        let found = self.room_for_moves(batch);
        let count = dispatch!(self.level, simd => list_all(simd, batch, lanes, &mut self.found[..found]));
        self.spread(count)
    }

    /// The legal moves in `lanes` that `measure` rates at their lane's `regions` or more.
    pub fn moves_worth(
        &mut self,
        batch: &Batch,
        lanes: Lanes,
        measure: &Measure,
        regions: &PerLane,
    ) -> Vec<Step> {
        let found = self.room_for_moves(batch);
        let (codes, found) = (&mut self.codes, &mut self.found[..found]);
        let count =
            dispatch!(self.level, simd => list_worth(simd, batch, lanes, measure, regions, codes, found));
        self.spread(count)
    }

    /// For each of `lanes`, in order, a legal move that `measure` rates highest.
    pub fn best_moves(&mut self, batch: &Batch, lanes: Lanes, measure: &Measure) -> Vec<Step> {
        let [by_row, by_column, worth] = if measure.rebates.is_some() {
            dispatch!(self.level, simd => best::<_, true>(simd, batch, measure, &mut self.codes))
        } else {
            dispatch!(self.level, simd => best::<_, false>(simd, batch, measure, &mut self.codes))
        };
        let step = |lane: usize| Step {
            lane: lane as u8,
            by_row: by_row.0[lane],
            by_column: by_column.0[lane],
            worth: worth.0[lane],
        };
        let mut steps = Vec::with_capacity(super::LANES);
        steps.extend(each_lane(lanes).map(step));
        steps
    }

    /// The number of legal moves in each lane.
    pub fn count_moves(&self, batch: &Batch) -> [u16; super::LANES] {
        dispatch!(self.level, simd => count(simd, batch))
    }

    fn room_for_moves(&mut self, batch: &Batch) -> usize {
        let room = 2 * (batch.lines + 1) * (batch.lines + 2) + 1;
        self.found.resize(room.max(self.found.len()), (0, Step::default()));
        room
    }

    /// Turns moves with sets of lanes into steps, a lane from each in turn, so that no branch is hard to predict.
    fn spread(&mut self, mut count: usize) -> Vec<Step> {
        let found = &mut self.found[..count];
        let mut steps = Vec::with_capacity(found.iter().map(|(lanes, _)| lanes.count_ones() as usize).sum());
        while count > 0 {
            let lowest = |&(lanes, step): &(Lanes, Step)| Step { lane: lanes.trailing_zeros() as u8, ..step };
            steps.extend(found[..count].iter().map(lowest));
            let mut kept = 0;
            for index in 0..count {
                let (lanes, step) = found[index];
                found[kept] = (lanes & (lanes - 1), step);
                kept += usize::from(lanes & (lanes - 1) != 0);
            }
            count = kept;
        }
        steps
    }
}

#[simd]
fn list_all<S: Simd>(simd: S, batch: &Batch, lanes: Lanes, found: &mut [(Lanes, Step)]) -> usize {
    let mut count = 0;
    sweep::<S, false>(
        simd,
        batch,
        &Measure::OWN_WALLS,
        &mut Vec::new(),
        #[inline(always)]
        |line, legal, _| record(found, &mut count, legal.to_bitmask() & lanes, line),
    );
    count
}

#[simd]
fn list_worth<S: Simd>(
    simd: S,
    batch: &Batch,
    lanes: Lanes,
    measure: &Measure,
    regions: &PerLane,
    codes: &mut Vec<PerLane>,
    found: &mut [(Lanes, Step)],
) -> usize {
    let halves = regions.load(simd).saturating_add(regions.load(simd));
    let mut count = 0;
    sweep::<S, true>(
        simd,
        batch,
        measure,
        codes,
        #[inline(always)]
        |line, legal, worth| {
            record(found, &mut count, (legal & worth.simd_ge(halves)).to_bitmask() & lanes, line)
        },
    );
    count
}

#[inline(always)]
fn record(found: &mut [(Lanes, Step)], count: &mut usize, lanes: Lanes, line: Move) {
    found[*count] = (lanes, Step::new(0, line));
    *count += usize::from(lanes != 0);
}

#[simd]
fn best<S: Simd, const REBATES: bool>(
    simd: S,
    batch: &Batch,
    measure: &Measure,
    codes: &mut Vec<PerLane>,
) -> [PerLane; 3] {
    let [mut by_row, mut by_column, mut highest] = [i8x64::splat(simd, i8::MIN); 3];
    sweep::<S, REBATES>(
        simd,
        batch,
        measure,
        codes,
        #[inline(always)]
        |line, legal, worth| {
            let (better, step) = (legal & worth.simd_gt(highest), Step::new(0, line));
            by_row = better.select(i8x64::splat(simd, step.by_row), by_row);
            by_column = better.select(i8x64::splat(simd, step.by_column), by_column);
            highest = legal.select(highest.max(worth), highest);
        },
    );
    [PerLane(by_row.to_array()), PerLane(by_column.to_array()), PerLane(highest.to_array())]
}

#[simd]
fn count<S: Simd>(simd: S, batch: &Batch) -> [u16; super::LANES] {
    // A row has fewer than 128 moves, so a byte can count them until the next row begins.
    let (mut totals, mut in_row, mut row) = ([0; super::LANES], i8x64::splat(simd, 0), 0);
    let add = |totals: &mut [u16; super::LANES], in_row: i8x64<S>| {
        totals.iter_mut().zip(in_row.to_array()).for_each(|(total, more)| *total += more as u16);
    };
    sweep::<S, false>(
        simd,
        batch,
        &Measure::OWN_WALLS,
        &mut Vec::new(),
        #[inline(always)]
        |line, legal, _| {
            if line.row != row {
                add(&mut totals, in_row);
                (in_row, row) = (i8x64::splat(simd, 0), line.row);
            }
            in_row = legal.select(in_row + 1, in_row);
        },
    );
    add(&mut totals, in_row);
    totals
}

/// What one arm of a new line meets between its corner and the border.
#[derive(Clone, Copy)]
struct Path<S: Simd> {
    crossings: i8x64<S>,
    worth: i8x64<S>,
}

impl<S: Simd> Path<S> {
    #[inline(always)]
    fn cross(&mut self, lanes: mask8x64<S>, worth: i8x64<S>) {
        self.crossings = lanes.select(self.crossings + 1, self.crossings);
        self.worth = lanes.select(self.worth + worth, self.worth);
    }

    #[inline(always)]
    fn uncross(&mut self, lanes: mask8x64<S>, worth: i8x64<S>) {
        self.crossings = lanes.select(self.crossings - 1, self.crossings);
        self.worth = lanes.select(self.worth - worth, self.worth);
    }
}

/// The cell from which on, going north and east, rule 1 forbids a south-west line: its row and column.
///
/// A line that crosses only its own colour has to cross each such line twice. Red has too few lines
/// for that, and Blue can do it while touching only blue borders just if all blue lines go north-east.
#[inline(always)]
fn forbidden_from<S: Simd>(simd: S, batch: &Batch) -> Option<(i8x64<S>, i8x64<S>)> {
    if !batch.rule1 || batch.to_move() == Side::Red {
        return None;
    }
    let (mut row, mut column) = (i8x64::splat(simd, 0), i8x64::splat(simd, 0));
    let mut at_risk = mask8x64::splat(simd, true);
    for (index, line) in batch.by_row[..batch.lines].iter().enumerate() {
        let line = line.load(simd);
        let red = has(line, RED);
        at_risk &= red | (has(line, ALONG) & has(line, ACROSS));
        row = red.select(row, i8x64::splat(simd, index as i8 + 1));
        column = red.select(column, column.max((line & RANK) + 1));
    }
    at_risk.any_true().then_some((at_risk.select(row, i8x64::splat(simd, i8::MAX)), column))
}

/// Calls `visit(move, lanes where it is legal, its worth there)`, row by row, on every move that has room for
/// enough crossings. Rebates are applied only if `REBATES`; `codes` is working space for them.
#[inline(always)]
fn sweep<S: Simd, const REBATES: bool>(
    simd: S,
    batch: &Batch,
    measure: &Measure,
    codes: &mut Vec<PerLane>,
    mut visit: impl FnMut(Move, mask8x64<S>, i8x64<S>),
) {
    let (k, mover) = (batch.lines, batch.to_move());
    assert!(k <= MAX_LINES);
    let zero = i8x64::splat(simd, 0);
    let nothing = Path { crossings: zero, worth: zero };
    let [level_table, upright_table] = measure.rebates.unwrap_or_default();
    let (level_rebate, upright_rebate) = (Rebates::new(simd, level_table), Rebates::new(simd, upright_table));
    let less =
        |worth: i8x64<S>, rebates: Rebates<S>, code| if REBATES { worth - rebates.of(code) } else { worth };

    // In the southmost row, a north arm crosses every level arm that passes its column.
    let mut walls = [Arm(zero); MAX_LINES];
    let mut wall_worth = [zero; MAX_LINES];
    let mut whole_column = nothing;
    for (index, line) in batch.by_column[..k].iter().enumerate() {
        let line = line.load(simd);
        (walls[index], wall_worth[index]) = (Arm::of(line), if_own(line, mover, measure.per_own_crossing));
        whole_column.cross(!has(line, ACROSS), wall_worth[index]);
    }
    let (mut north, mut south) = ([whole_column; MAX_LINES + 1], [nothing; MAX_LINES + 1]);
    for (index, line) in batch.by_column[..k].iter().enumerate() {
        let east = has(line.load(simd), ACROSS);
        whole_column.cross(east, wall_worth[index]);
        whole_column.uncross(!east, wall_worth[index]);
        north[index + 1] = whole_column;
    }

    let mut regions = [zero; MAX_LINES + 1];
    if REBATES {
        codes.resize(codes.len().max((k + 1) * (k + 1)), PerLane::ZERO);
        survey(
            simd,
            batch,
            &walls[..k],
            &mut codes[..(k + 1) * (k + 1)],
            #[inline(always)]
            |cell, lanes, code| north[cell].worth -= only(lanes, upright_rebate.of(code)),
        );
        for (region, code) in regions.iter_mut().zip(&codes[..=k]) {
            *region = code.load(simd);
        }
    }

    let forbidden = forbidden_from(simd, batch);
    let fixed = Arms::ALL.map(|arms| measure.fixed(k, mover, arms));
    // Level arms start out owing `k` crossings, so that rule 2 is a comparison with zero.
    let owing = Path { crossings: zero - k as i8, worth: zero };
    for row in 0..=k {
        if let Some(below) = row.checked_sub(1) {
            let line = batch.by_row[below].load(simd);
            let (floor, worth) = (Arm::of(line), if_own(line, mover, measure.per_own_crossing));
            for cell in 0..=k {
                let on_floor = floor.passes(cell);
                south[cell].cross(on_floor, less(worth, upright_rebate, regions[cell]));
                if REBATES {
                    regions[cell] = on_floor.select(codes[row * (k + 1) + cell].load(simd), regions[cell]);
                }
                north[cell].uncross(on_floor, less(worth, upright_rebate, regions[cell]));
            }
        }

        let mut offer = inlined(
            #[inline(always)]
            |cell: usize, arms: Arms, level: Path<S>, upright: Path<S>| {
                let mut legal = (level.crossings + upright.crossings).simd_eq(0);
                if let (Arms::SW, Some((first_row, first_column))) = (arms, forbidden) {
                    legal &= first_row.simd_gt(row as i8) | first_column.simd_gt(cell as i8);
                }
                let line = Move { row: row as u8, column: cell as u8, arms };
                visit(line, legal, level.worth + upright.worth + fixed[arms as usize]);
            },
        );
        let (mut west, mut east) = (owing, owing);
        for cell in 0..=k {
            if cell + row >= k {
                offer(cell, Arms::SW, west, south[cell]);
            }
            if cell >= row {
                offer(cell, Arms::NW, west, north[cell]);
            }
            if cell < k {
                west.cross(walls[cell].passes(row), less(wall_worth[cell], level_rebate, regions[cell]));
            }
        }
        for cell in (0..=k).rev() {
            if cell <= row {
                offer(cell, Arms::SE, east, south[cell]);
            }
            if cell + row <= k {
                offer(cell, Arms::NE, east, north[cell]);
            }
            if cell > 0 {
                east.cross(
                    walls[cell - 1].passes(row),
                    less(wall_worth[cell - 1], level_rebate, regions[cell]),
                );
            }
        }
    }
}
