//! The certificate that a result should have.

use lastmove_core::cops::{Capture, Cops, Graph, Solver};
use lastmove_verify::Claim;

use crate::proofs::Proof;

/// Of how these cops fare on this graph.
pub fn of<'a>(
    name: &str,
    solver: &'a Solver,
    graph: &'a Graph,
    cops: Cops,
    capture: Option<&Capture>,
) -> Proof<'a> {
    let count = if let Cops::Exactly(cops) = cops { Some(cops) } else { capture.map(|capture| capture.cops) };
    let needed = (count, cops == Cops::Fewest, capture.map(|capture| capture.time));
    let fits = move |claim: &Claim| {
        let Claim::Cops(claim) = claim else { return false };
        claim.graph == graph.fingerprint() && (Some(claim.cops), claim.fewest, claim.capture_time) == needed
    };
    Proof {
        name: name.into(),
        write: Box::new(move |file| solver.certify(graph, cops, file)),
        fits: Box::new(fits),
    }
}
