//! Solves, certifies and checks. The true margin passes, and no false claim does.

use std::io::{Read, Write};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use lastmove_core::corners::{Bounds, Game, Goal, Solver};
use lastmove_core::{Budget, CertifyError};
use serde_json::json;

use crate::corners::cases::Case;
use crate::corners::claims::claim;
use crate::corners::problem::command;
use crate::harness::{Fault, agree};

/// The checker verifies the outcome and the margin. The solver refuses to certify a margin that is one
/// better for either player, and the checker refuses the best strategy when it is relabelled as that.
pub fn only_truth_passes(case: &Case, budgets: &[Budget]) -> Result<(), Fault> {
    let (game, solver) = (case.game()?, Solver::new(&budgets[0]));
    let mut margin = 0;
    for goal in [Goal::Outcome, Goal::Margin] {
        let (value, mut file) = (solver.value(&game, goal)?, Vec::new());
        write(&solver, &game, value.bounds(), &mut file)?;
        let verified = lastmove_verify::check(&file[..]);
        let proved = verified.map(|it| it.claim().clone()).map_err(|why| why.to_string());
        agree("what is proved", proved, Ok(claim(&game, value.bounds())), || round_trip(&game, goal))?;
        margin = value.margin.unwrap_or(margin);
    }

    let blue = |margin| Bounds { at_least: Some(margin), at_most: None };
    let red = |margin| Bounds { at_least: None, at_most: Some(margin) };
    for (best, too_good) in [(blue(margin), blue(margin + 1)), (red(margin), red(margin - 1))] {
        let shown = || round_trip(&game, Goal::Margin);
        let refused = match solver.certify(&game, too_good, std::io::sink()) {
            Err(CertifyError::Unknown(why)) => return Err(why.into()),
            result => matches!(result, Err(CertifyError::FalseClaim)),
        };
        agree(&format!("the solver refuses {too_good:?}"), refused, true, shown)?;

        let mut file = Vec::new();
        write(&solver, &game, best, &mut file)?;
        let rejection = lastmove_verify::check(&relabelled(&file, too_good)[..]).err();
        let missed = matches!(
            rejection,
            Some(lastmove_verify::Rejection::Corners(lastmove_verify::corners::Fault::BoundMissed { .. }))
        );
        agree(&format!("the checker finds that {too_good:?} is missed"), missed, true, shown)?;
    }
    Ok(())
}

/// Certifies bounds that the solver itself has found, so a refusal is a fault.
pub fn write(solver: &Solver, game: &Game, bounds: Bounds, file: &mut Vec<u8>) -> Result<(), Fault> {
    solver.certify(game, bounds, file).map_err(|error| match error {
        CertifyError::Unknown(why) => why.into(),
        error => Fault::new(format!("no certificate of {bounds:?}: {error}"), round_trip(game, Goal::Margin)),
    })
}

fn round_trip(game: &Game, goal: Goal) -> String {
    format!("{} --certificate case.cert && lastmove check case.cert", command("solve", game, goal))
}

/// The same proof under other bounds.
fn relabelled(file: &[u8], bounds: Bounds) -> Vec<u8> {
    let mut unpacked = Vec::new();
    GzDecoder::new(file).read_to_end(&mut unpacked).expect("a certificate is a gzip file");
    let parts: Vec<_> = unpacked.splitn(3, |&byte| byte == b'\n').collect();
    let mut claim: serde_json::Value = serde_json::from_slice(parts[1]).expect("its claim is JSON");
    (claim["at_least"], claim["at_most"]) = (json!(bounds.at_least), json!(bounds.at_most));
    let mut forged = GzEncoder::new(Vec::new(), Compression::fast());
    let written = forged.write_all(&[parts[0], claim.to_string().as_bytes(), parts[2]].join(&b'\n'));
    written.and_then(|()| forged.finish()).expect("it writes to memory")
}
