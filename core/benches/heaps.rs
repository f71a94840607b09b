//! Heap games on one thread: Grundy values, misère quotients, direct search, and what is made of a quotient.

use std::io;

use criterion::{Criterion, criterion_group, criterion_main};
use lastmove_core::heaps::{Code, Play, Presentation, Reach, Solver};
use lastmove_core::{Budget, InstructionSet};

fn code(text: &str) -> Code {
    text.parse().unwrap()
}

fn values(c: &mut Criterion) {
    let mut group = c.benchmark_group("heaps values");
    group.sample_size(10);
    for set in InstructionSet::available() {
        let solver = Solver::new(&Budget::default().with_instructions(set));
        for (game, to_heap) in
            [("0.16", None), ("0.56", None), ("0.127", None), ("0.6", Some(100_000)), ("0.007", Some(30_000))]
        {
            let code = code(game);
            group.bench_function(format!("{game}/{set}"), |b| b.iter(|| solver.grundy(&code, to_heap)));
        }
    }
}

fn quotients(c: &mut Criterion) {
    let solver = Solver::new(&Budget::default());
    let mut group = c.benchmark_group("heaps quotient");
    group.sample_size(10);
    let partial = [("4.7", 25), ("0.07", 33), ("0.35", 13), ("0.04", 44), ("0.264", 16)]
        .map(|(game, heap)| (game, Some(heap)));
    for (game, to_heap) in [("0.123", None), ("0.77", None), ("0.644", None)].into_iter().chain(partial) {
        let (code, reach) = (code(game), Reach { to_heap, max_order: None });
        group.bench_function(game, |b| b.iter(|| solver.quotient(&code, reach)));
    }
    let large = solver.quotient(&code("0.35"), Reach { to_heap: Some(13), max_order: None }).unwrap();
    group.bench_function("present", |b| b.iter(|| Presentation::of(large.monoid())));
    group.bench_function("certify", |b| b.iter(|| large.certify(io::sink())));
    group.bench_function("isomorphism", |b| {
        b.iter(|| solver.isomorphism(large.monoid(), large.monoid(), &[]))
    });
}

fn positions(c: &mut Criterion) {
    let (solver, kayles, endless) = (Solver::new(&Budget::default()), code("0.77"), code("0.354"));
    let mut group = c.benchmark_group("heaps position");
    group.sample_size(10);
    group.bench_function("genus", |b| b.iter(|| solver.genus(&kayles, &[50])));
    group.bench_function("by quotient", |b| {
        b.iter(|| solver.solve(&kayles, &[10u64.pow(18), 7], Play::Misere))
    });
    group.bench_function("by search", |b| b.iter(|| solver.solve(&endless, &[4, 8, 16], Play::Misere)));
}

criterion_group!(benches, values, quotients, positions);
criterion_main!(benches);
