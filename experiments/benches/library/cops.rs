//! Cops and Robbers, from text to answer.

use std::error::Error;
use std::hint::black_box;

use criterion::Criterion;
use lastmove_core::Budget;
use lastmove_core::cops::{Cops, Family, Notation, Reader, Solver, Wanted};

use crate::inputs::graphs::{self, member};

pub fn all(c: &mut Criterion, budget: &Budget) {
    let solver = Solver::new(budget);
    for (name, graph, notation, cops) in [
        ("H(2000), 1 cop", member(Family::H(2000)), Notation::Graph6, 1),
        ("H(1000000) as edges, 1 cop", member(Family::H(1_000_000)), Notation::Edges, 1),
        ("8 by 8 grid, 2 cops", member(Family::Grid(8, 8)), Notation::Graph6, 2),
        ("15 by 15 grid, 2 cops", member(Family::Grid(15, 15)), Notation::Graph6, 2),
        ("15 by 15 grid with two leaves, 2 cops", graphs::lopsided(15), Notation::Graph6, 2),
        ("random cubic graph of 60, 3 cops", graphs::cubic(60), Notation::Graph6, 3),
        ("9 by 9 torus, 3 cops", member(Family::Torus(9, 9)), Notation::Graph6, 3),
        ("Robertson graph, 4 cops", graphs::robertson(), Notation::Graph6, 4),
    ] {
        let text = graphs::file([graph], notation);
        let read = || Reader::new(black_box(&text[..]), None).next().unwrap().unwrap();
        c.bench_function(&format!("cops/solve/{name}"), |b| {
            b.iter(|| solver.solve(&read(), Cops::Exactly(cops)))
        });
    }

    let (text, pass) = (graphs::stream(250_000), |_: &str, _| Ok::<_, Box<dyn Error>>(()));
    let census =
        || solver.census(&mut Reader::new(black_box(&text[..]), None), 1, &Wanted::Nothing, pass).unwrap();
    c.bench_function("cops/census/250000 random graphs of 9", |b| b.iter(census));
    let batch = Reader::new(&text[..], None).batch(1000).unwrap();
    c.bench_function("cops/solve each/1000 random graphs of 9", |b| {
        b.iter(|| solver.solve_each(&batch, Cops::Fewest))
    });

    let [grid, h, path] = [Family::Grid(12, 12), Family::H(100_000), Family::Path(100_000)].map(member);
    c.bench_function("cops/chase/12 by 12 grid", |b| b.iter(|| solver.chase(&grid, Cops::Fewest)))
        .bench_function("cops/chase/H(100000)", |b| b.iter(|| solver.chase(&h, Cops::Fewest)))
        .bench_function("cops/structure/H(100000)", |b| b.iter(|| solver.structure(&h)))
        .bench_function("cops/pairs/path of 100000", |b| b.iter(|| solver.two_dismantling(&path)));
    for (name, graph) in [("12 by 12 grid", &grid), ("H(100000)", &h)] {
        crate::certificate(c, ["cops", name], budget, |file| solver.certify(graph, Cops::Fewest, file));
    }
}
