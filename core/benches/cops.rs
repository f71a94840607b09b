//! Cops and Robbers on one thread, from text to answer, with the vertices numbered at random.

use std::error::Error;
use std::hint::black_box;
use std::time::Duration;

use criterion::Criterion;
use lastmove_core::Budget;
use lastmove_core::cops::{Cops, Family, Graph, Notation, Reader, Solver, Vertex, Wanted};

/// A fixed sequence of well-mixed numbers.
fn random(index: u64) -> u64 {
    let product = u128::from(index.wrapping_mul(0x2545_f491_4f6c_dd1d) ^ 0x5851_f42d) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

fn shuffled(count: usize, seed: u64) -> Vec<Vertex> {
    let mut order: Vec<Vertex> = (0..count as Vertex).collect();
    order.sort_by_cached_key(|&v| random(seed << 32 | u64::from(v)));
    order
}

fn text(graph: &Graph, notation: Notation) -> Vec<u8> {
    let numbers = shuffled(graph.vertex_count(), 1);
    let edges = graph.edges().map(|edge| edge.map(|end| numbers[end as usize]));
    let mut text = Vec::new();
    Graph::new(numbers.len(), edges).unwrap().write(notation, &mut text).unwrap();
    text
}

/// A cycle, with each vertex joined to the one so many places on, for these numbers in turn.
fn chorded(vertices: u32, chords: &[u32]) -> Graph {
    let edges = (0..vertices).zip(chords.iter().cycle()).flat_map(|(v, chord)| [[v, v + 1], [v, v + chord]]);
    Graph::new(vertices as usize, edges.map(|edge| edge.map(|end| end % vertices))).unwrap()
}

/// A cycle and a random matching.
fn cubic(vertices: u32) -> Graph {
    let matching = shuffled(vertices as usize, 2);
    let cycle = (0..vertices).map(|v| [v, (v + 1) % vertices]);
    Graph::new(vertices as usize, cycle.chain(matching.as_chunks().0.iter().copied())).unwrap()
}

fn solving(criterion: &mut Criterion, solver: &Solver) {
    let member = |family: Family| family.graph().unwrap();
    let grid = member(Family::Grid(15, 15));
    let lopsided = Graph::new(227, grid.edges().chain([[1, 225], [30, 226]])).unwrap();
    let robertson = chorded(19, &[8, 4, 7, 4, 8, 5, 7, 4, 7, 8, 4, 5, 7, 8, 4, 8, 4, 8, 4]);
    for (name, graph, notation, cops) in [
        ("H(2000), 1 cop", member(Family::H(2000)), Notation::Graph6, 1),
        ("H(1000000) as edges, 1 cop", member(Family::H(1_000_000)), Notation::Edges, 1),
        ("8 by 8 grid, 2 cops", member(Family::Grid(8, 8)), Notation::Graph6, 2),
        ("15 by 15 grid, 2 cops", grid, Notation::Graph6, 2),
        ("15 by 15 grid with two leaves, 2 cops", lopsided, Notation::Graph6, 2),
        ("random cubic graph of 60, 3 cops", cubic(60), Notation::Graph6, 3),
        ("9 by 9 torus, 3 cops", member(Family::Torus(9, 9)), Notation::Graph6, 3),
        ("Robertson graph, 4 cops", robertson, Notation::Graph6, 4),
    ] {
        let text = text(&graph, notation);
        let solve = || {
            solver
                .solve(&Reader::new(black_box(&text[..]), None).next().unwrap().unwrap(), Cops::Exactly(cops))
        };
        criterion.bench_function(&format!("cops/solve/{name}"), |bencher| bencher.iter(solve));
    }
}

fn census(criterion: &mut Criterion, solver: &Solver) {
    let character = |index: u64| b'?' + (random(index) % 64) as u8;
    let line =
        |graph: u64| [b'H'].into_iter().chain((0..6).map(move |at| character(graph * 6 + at))).chain([b'\n']);
    let text: Vec<u8> = (0..250_000).flat_map(line).collect();
    let pass = |_: &str, _| Ok::<_, Box<dyn Error>>(());
    criterion.bench_function("cops/census/250000 random graphs of 9", |bencher| {
        bencher.iter(|| {
            solver.census(&mut Reader::new(black_box(&text[..]), None), 1, &Wanted::Nothing, pass).unwrap()
        });
    });
}

fn extras(criterion: &mut Criterion, solver: &Solver) {
    let [grid, h, path] =
        [Family::Grid(12, 12), Family::H(100_000), Family::Path(100_000)].map(|it| it.graph().unwrap());
    criterion
        .bench_function("cops/chase/12 by 12 grid", |bencher| {
            bencher.iter(|| solver.chase(&grid, Cops::Fewest))
        })
        .bench_function("cops/chase/H(100000)", |bencher| bencher.iter(|| solver.chase(&h, Cops::Fewest)))
        .bench_function("cops/structure/H(100000)", |bencher| bencher.iter(|| solver.structure(&h)))
        .bench_function("cops/pairs/path of 100000", |bencher| bencher.iter(|| solver.two_dismantling(&path)))
        .bench_function("cops/certify/12 by 12 grid", |bencher| {
            bencher.iter(|| solver.certify(&grid, Cops::Fewest, std::io::sink()).unwrap());
        });
}

fn main() {
    let brief = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(200));
    let mut criterion = brief.measurement_time(Duration::from_secs(1)).configure_from_args();
    let solver = Solver::new(&Budget::default().with_threads(1));
    for group in [solving, census, extras] {
        group(&mut criterion, &solver);
    }
    criterion.final_summary();
}
