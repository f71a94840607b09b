//! Any number of cops, by a table with a bit for each position that they win within so many moves.
//!
//! The cops are split into two squads. For each vertex of the robber the table has a *plane*: a matrix of
//! bits with a row for each placement of one squad, and a column for each placement of the other.
//!
//! ```text
//!   the planes of his        AND         rows that a squad        transpose       likewise for
//!   vertex and its       ----------->    can move to, ORed     -------------->    the other squad
//!   neighbours
//! ```
//!
//! Every step thus works on whole rows, and each round leaves the planes transposed. With symmetry, only
//! one vertex of each orbit has its plane computed.

mod board;
mod kernels;
mod queries;
mod squads;
mod times;

use std::sync::Mutex;

use fearless_simd::dispatch;
use rayon::prelude::*;

use super::Graph;
use super::bits::{LANES, Line, first_bits, ones};
use crate::{Budget, Unknown};
use board::{Board, Shape};
use kernels::Bench;
pub(super) use queries::{chase, winning_start};
pub(super) use squads::placements;
pub(super) use times::{NEVER, times};

/// A round of fewer lines is not worth waking other threads for.
const PARALLEL_LINES: usize = 1 << 14;

/// The positions that the cops, to move, win within `moves` moves.
#[derive(Clone)]
struct Table {
    moves: u32,
    /// The planes after an odd number of moves, and after an even number. The older are written over.
    planes: [Vec<Line>; 2],
    /// For each leader's plane, how many ones it has, and whether the last round added any.
    counts: Vec<(u64, bool)>,
}

impl Table {
    fn side(&self) -> usize {
        1 - self.moves as usize % 2
    }

    fn plane(&self, shape: Shape, plane: usize) -> &[Line] {
        &self.planes[shape.side][plane * shape.lines()..][..shape.lines()]
    }

    fn is_final(&self) -> bool {
        self.counts.iter().all(|&(_, grew)| !grew)
    }
}

/// Plays rounds on tables.
struct Rounds<'a> {
    board: &'a Board,
    budget: &'a Budget,
    /// A team for each thread; or, if the planes are few or vast, one team with a bench for each.
    teams: Vec<Team>,
    /// How many lines have been computed.
    steps: u64,
}

struct Team {
    /// A group of planes, half-way through a round.
    half: Vec<Line>,
    benches: Vec<Bench>,
}

impl<'a> Rounds<'a> {
    fn new(board: &'a Board, budget: &'a Budget) -> Self {
        let half = board.group() * board.plane_lines();
        let threads =
            if board.leaders() * board.plane_lines() < PARALLEL_LINES { 1 } else { budget.threads() };
        let apart = board.leaders() >= 2 * threads * board.group() && half <= 1 << 18;
        let (teams, benches) = if apart { (threads, 1) } else { (1, threads) };
        let team = |_| Team {
            half: vec![Line::ZERO; half],
            benches: (0..benches).map(|_| Bench::new(board)).collect(),
        };
        Self { board, budget, teams: (0..teams).map(team).collect(), steps: 0 }
    }

    /// The table for one move: some cop reaches the robber.
    fn first(&mut self) -> Result<Table, Unknown> {
        let (board, shape) = (self.board, self.board.shape(0));
        let mut planes = Vec::with_capacity(board.robbers.len() * shape.lines());
        let mut near = board.squads.each_ref().map(|squad| vec![0; squad.words]);
        let mut counts = Vec::with_capacity(board.robbers.len());
        let mut reaching = vec![Line::ZERO; shape.height];
        let mut real = reaching.clone();
        (0..shape.rows).for_each(|row| real[row / LANES].0[row % LANES] = u64::MAX);
        for &robber in &board.robbers {
            self.budget.check()?;
            for (near, squad) in near.iter_mut().zip(&board.squads) {
                near.fill(0);
                for v in board.graph.steps(robber) {
                    near.iter_mut().zip(squad.occupying(v)).for_each(|(near, there)| *near |= there);
                }
            }
            reaching.fill(Line::ZERO);
            ones(&near[0]).for_each(|row| reaching[row / LANES].0[row % LANES] = u64::MAX);
            for (word, &bits) in near[1].iter().enumerate() {
                let all = first_bits(board.squads[1].count, word);
                let line = |(reaching, real): (&Line, &Line)| {
                    Line(std::array::from_fn(|lane| (reaching.0[lane] & all) | (real.0[lane] & bits)))
                };
                planes.extend(reaching.iter().zip(&real).map(line));
            }
            let far = |side: usize| {
                board.squads[side].count as u64
                    - near[side].iter().map(|word| u64::from(word.count_ones())).sum::<u64>()
            };
            counts.push((shape.rows as u64 * board.squads[1].count as u64 - far(0) * far(1), true));
        }
        counts.truncate(board.leaders());
        Ok(Table { moves: 1, planes: [planes, Vec::new()], counts })
    }

    /// Gives the cops one more move.
    fn advance(&mut self, table: &mut Table) -> Result<(), Unknown> {
        if self.teams.len() * self.teams[0].benches.len() == 1 {
            self.play(table)
        } else {
            self.budget.install(|| self.play(table))?
        }
    }

    fn play(&mut self, table: &mut Table) -> Result<(), Unknown> {
        let Self { board, budget, .. } = *self;
        let (level, group) = (budget.instructions().level, board.group());
        let (old_shape, shape) = (board.shape(table.side()), board.shape(1 - table.side()));
        // If nothing near the robber grew, his plane is as it was two rounds ago, and that is in place.
        let grew = |v| table.counts[board.leader_plane(v)].1;
        let is_due = |robbers: &[_]| robbers.iter().any(|&robber| board.graph.steps(robber).any(grew));
        let due: Vec<bool> = board.orbits.leaders.chunks(group).map(is_due).collect();
        table.counts.iter_mut().for_each(|(_, grew)| *grew = false);

        let [old, new] =
            table.planes.get_disjoint_mut([old_shape.side, shape.side]).expect("the sides differ");
        new.resize(board.robbers.len() * shape.lines(), Line::ZERO);
        let (old, (leaders, mirrors)) = (&old[..], new.split_at_mut(board.leaders() * shape.lines()));
        let groups = leaders.chunks_mut(group * shape.lines()).zip(table.counts.chunks_mut(group));
        let groups = groups.enumerate().filter(|&(index, _)| due[index]);
        share(&mut self.teams, groups, |Team { half, benches }, (index, (planes, counts))| {
            budget.check()?;
            let half = &mut half[..counts.len() * old_shape.lines()];
            each_bundle(benches, old_shape, half, budget, |first, bench, out| {
                let source = (old, index * group * old_shape.width + first);
                dispatch!(level, simd => kernels::first_half(simd, board, old_shape, source, bench, out));
            })?;
            each_bundle(benches, shape, planes, budget, |first, bench, out| {
                dispatch!(level, simd => kernels::second_half(simd, board, shape, (half, first), bench, out));
            })?;
            for (plane, count) in planes.chunks(shape.lines()).zip(counts) {
                let ones = dispatch!(level, simd => kernels::count(simd, plane));
                *count = (ones, ones > count.0);
            }
            Ok(())
        })?;

        let mirrors = mirrors.chunks_mut(shape.lines()).zip(&board.mirrors);
        share(&mut self.teams, mirrors, |Team { half, benches }, (plane, mirror)| {
            let mut reorder = |shape: Shape, source: &[Line], out: &mut [Line]| {
                let order = (shape, &mirror.orders[shape.side][..]);
                each_bundle(benches, shape, out, budget, |first, bench, out| {
                    dispatch!(level, simd => kernels::reorder(simd, board, order, (source, first), bench, out));
                })
            };
            let half = &mut half[..old_shape.lines()];
            reorder(old_shape, &leaders[mirror.leader * shape.lines()..], half)?;
            reorder(shape, half, plane)
        })?;

        let steps =
            (due.iter().filter(|&&due| due).count() * group).min(board.leaders()) + board.mirrors.len();
        budget.progress().advance((steps * shape.lines()) as u64);
        self.steps += (steps * shape.lines()) as u64;
        table.moves += 1;
        Ok(())
    }
}

/// Runs `job` on each bundle of `planes`, with the number of its first column.
fn each_bundle(
    benches: &mut [Bench],
    shape: Shape,
    planes: &mut [Line],
    budget: &Budget,
    job: impl Fn(usize, &mut Bench, &mut [Line]) + Sync,
) -> Result<(), Unknown> {
    share(benches, planes.chunks_mut(LANES * shape.height).enumerate(), |bench, (index, bundle)| {
        job(index * LANES, bench, bundle);
        if shape.height > 64 || index % 64 == 63 { budget.check() } else { Ok(()) }
    })
}

/// Has each worker, on a thread of its own if there are several, take jobs until none is left.
fn share<W: Send, J>(
    workers: &mut [W],
    mut jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(&mut W, J) -> Result<(), Unknown> + Sync,
) -> Result<(), Unknown> {
    if let [worker] = workers {
        return jobs.try_for_each(|job| work(worker, job));
    }
    let jobs = Mutex::new(jobs);
    let next = || jobs.lock().ok()?.next();
    workers
        .par_iter_mut()
        .try_for_each(|worker| std::iter::from_fn(next).try_for_each(|job| work(worker, job)))
}

/// A graph and a number of cops, with the solver's budget and its count of steps.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub graph: &'a Graph,
    pub cops: usize,
    pub budget: &'a Budget,
    pub steps: &'a std::sync::atomic::AtomicU64,
}
