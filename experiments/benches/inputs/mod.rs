//! The graphs and pictures of the benchmarks. Each is made from a seed, so every run has the same.

#![allow(dead_code, reason = "each of the two benchmarks takes some of these")]

pub mod graphs;
pub mod pictures;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Edges between numbered vertices.
pub type Shape = Vec<[u32; 2]>;

pub fn random(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// A random tree on so many vertices, and random further edges.
pub fn connected(vertices: u32, edges: u32, seed: u64) -> Shape {
    let mut random = random(seed);
    let edge = |next| {
        let u = if next < vertices { next } else { random.random_range(1..vertices) };
        [random.random_range(0..u), u]
    };
    (1..=edges).map(edge).collect()
}
