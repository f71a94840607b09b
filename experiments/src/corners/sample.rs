//! Evidence for a result whose certificate would be too large: certificates for random parts of it.

use lastmove_core::Budget;
use lastmove_core::corners::{Bounds, Game, Solver};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::{proof, words};
use crate::Failure;
use crate::proofs::Proofs;

/// A sampled subtree starts this many lines from the end.
const SUBTREE_LINES: usize = 6;

/// The options that ask for a sample.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Sampling {
    /// Certify and check this many random subtrees of the proof, each of its last 6 lines
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    sample: usize,
    /// Chooses the sample
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    seed: u64,
}

impl Sampling {
    /// The sample behind a long record.
    pub const FOR_RECORDS: Self = Self { sample: 64, seed: 1 };

    /// How many subtrees of each strategy are checked.
    pub fn subtrees(self) -> usize {
        self.sample
    }

    /// Plays each strategy behind `bounds` against random moves, and has the checker verify the rest
    /// of it from where the play ends. Quickest with the solver that found the bounds.
    pub fn check(self, solver: &Solver, game: &Game, bounds: Bounds, budget: &Budget) -> Result<(), Failure> {
        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        // Jobs that share a seed should not all follow the same path.
        let stream = game.after().iter().flat_map(|line| [line.row, line.column, line.arms as u8]);
        random.set_stream(stream.fold(0, |sum: u64, byte| sum.wrapping_mul(31).wrapping_add(byte.into())));
        for (owner, lead) in bounds.leads() {
            for _ in 0..self.sample {
                let mut game = game.clone();
                while game.lines_left() > SUBTREE_LINES {
                    let line = match game.position().to_move() == owner {
                        true => solver.forcing_move(&game, lead)?,
                        false => game.legal_moves().choose(&mut random).copied(),
                    };
                    let stuck = || Failure::Refuted(format!("the proof stops in {}", words::name(&game)));
                    game = game.play(line.ok_or_else(stuck)?).map_err(Failure::input)?;
                }
                Proofs::unkept()
                    .verify(&proof::of(solver, &game, Bounds::of_lead(owner, lead), ""), budget)?;
            }
        }
        Ok(())
    }
}
