//! Benchmarks of Hackenbush, on pictures made from a fixed seed.

use std::hint::black_box;

use criterion::Criterion;
use lastmove_core::Budget;
use lastmove_core::hackenbush::Colour::{self, Blue, Green, Red};
use lastmove_core::hackenbush::{Expression, Goal, Picture, Solver};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

type Shape = Vec<(u32, u32)>;

fn random() -> impl FnMut(u32) -> u32 {
    let mut generator = TestRng::from_seed(RngAlgorithm::ChaCha, &[6; 32]);
    move |below| generator.next_u32() % below
}

fn ladder(edges: u32) -> Shape {
    let rung = |step: u32| {
        [((2 * step).saturating_sub(1), 2 * step + 1), (2 * step, 2 * step + 2), (2 * step + 1, 2 * step + 2)]
    };
    (0..edges / 3).flat_map(rung).collect()
}

/// The ground is on the rim.
fn wheel(edges: u32) -> Shape {
    let rim = edges / 2;
    (0..rim).flat_map(|vertex| [(vertex, (vertex + 1) % rim), (vertex, rim)]).collect()
}

/// A random tree on so many vertices, and random further edges.
fn graph(vertices: u32, edges: u32) -> Shape {
    let mut random = random();
    let edge =
        |next| if next < vertices { (random(next), next) } else { (random(vertices), random(vertices)) };
    (1..=edges).map(edge).collect()
}

/// Colours the shape at random. A mixed picture gets green feet, which make it hard.
fn paint(shape: Shape, colours: &[Colour]) -> Picture {
    let mut random = random();
    Picture::new(shape.into_iter().map(|(u, v)| {
        let is_green = colours.contains(&Green) && u.min(v) == 0;
        (u, v, if is_green { Green } else { colours[random(colours.len() as u32) as usize] })
    }))
}

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let solver = Solver::new(&Budget::default());
    let (red_blue, mixed, million) = (&[Blue, Red], &[Blue, Red, Green], 1_000_000);
    for (name, picture) in [
        ("red-blue wheel 24", paint(wheel(24), red_blue)),
        ("red-blue ladder 42", paint(ladder(42), red_blue)),
        ("red-blue graph 30", paint(graph(18, 30), red_blue)),
        ("mixed wheel 18", paint(wheel(18), mixed)),
        (
            "red-blue stalk 1000000",
            paint((0..million).map(|vertex| (vertex, vertex + 1)).collect(), red_blue),
        ),
        ("red-blue tree 1000000", paint(graph(million + 1, million), red_blue)),
        ("green graph 1000000", paint(graph(million / 2, million), &[Green])),
    ] {
        criterion.bench_function(&format!("value/{name}"), |bench| {
            bench.iter(|| solver.value(black_box(&picture)).unwrap())
        });
        criterion.bench_function(&format!("moves/{name}"), |bench| {
            bench.iter(|| solver.moves(black_box(&picture)).unwrap())
        });
    }
    let jungle = paint(graph(20, 36), mixed);
    criterion
        .bench_function("outcome/mixed graph 36", |bench| bench.iter(|| solver.outcome(&jungle).unwrap()));
    let wheel = paint(wheel(24), red_blue);
    criterion.bench_function("certify/red-blue wheel 24", |bench| {
        bench.iter(|| solver.certify(&wheel, Goal::Value, std::io::sink()).unwrap());
    });
    let switches: Expression = "{7|-3} + {5|{2|-6}} + {1/2|*} + {{9|4}|^} + {3|0} + ^20*7".parse().unwrap();
    criterion.bench_function("evaluate/a sum of six games", |bench| {
        bench.iter(|| solver.evaluate(&switches).unwrap())
    });
    criterion.final_summary();
}
