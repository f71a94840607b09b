//! What a certificate of Cops and Robbers claims, and how that reads in words.

use std::fmt;

use serde::Deserialize;
use sha2::{Digest, Sha256};

use super::rules::Graph;

/// The result of the game with some number of cops on one graph.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    /// The [`fingerprint`] of the graph, which the proof spells out.
    pub graph: String,
    /// How many vertices it has.
    pub vertices: usize,
    /// How many cops play.
    pub cops: usize,
    /// Their exact capture time, or `None` if the robber escapes.
    // Naming the deserializer makes the field compulsory, though it may be null.
    #[serde(deserialize_with = "Option::deserialize")]
    pub capture_time: Option<u32>,
    /// Whether the robber also escapes one cop fewer, which makes `cops` the cop number.
    pub fewest: bool,
    /// Whether the game with one cop is settled by corner ranks, and so by a theorem.
    pub by_ranks: bool,
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Claim { graph, vertices, cops, .. } = self;
        let players = if *cops == 1 { "1 cop".to_owned() } else { format!("{cops} cops") };
        write!(f, "On the {vertices}-vertex graph {graph}, ")?;
        match self.capture_time {
            Some(time) if self.fewest => {
                write!(f, "the cop number is {cops} and the capture time is {time}")?
            }
            Some(time) => write!(f, "the capture time with {players} is {time}")?,
            None => write!(f, "the robber escapes {players} for ever")?,
        }
        if self.by_ranks {
            write!(f, ", trusting the corner-rank theorem of Offner and Ojakian for one cop")?;
        }
        Ok(())
    }
}

/// A graph's graph6 or, if it has more than 62 vertices, the SHA-256 of its DIMACS text.
///
/// ```
/// use lastmove_verify::cops::{Graph, claim::fingerprint};
///
/// assert_eq!(fingerprint(&Graph::new(5, [(0, 2), (0, 4), (1, 3), (3, 4)])), "DQc");
/// ```
pub fn fingerprint(graph: &Graph) -> String {
    let vertices = graph.vertices().len();
    if vertices > 62 {
        let mut digest = Sha256::new_with_prefix(format!("p edge {vertices} {}\n", graph.edges().count()));
        graph.edges().for_each(|(u, v)| digest.update(format!("e {} {}\n", u + 1, v + 1)));
        return format!("sha256:{:x}", digest.finalize());
    }
    let pairs: Vec<bool> = graph.vertices().flat_map(|v| (0..v).map(move |u| graph.reaches(u, v))).collect();
    let value =
        |six: &[bool]| six.iter().zip([32, 16, 8, 4, 2, 1]).map(|(&bit, worth)| u8::from(bit) * worth).sum();
    [vertices as u8]
        .into_iter()
        .chain(pairs.chunks(6).map(value))
        .map(|value| char::from(63 + value))
        .collect()
}
