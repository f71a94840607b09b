//! What every game's snapshots share.

use std::path::{Path, PathBuf};

use lastmove::Study;
use lastmove::proofs::Proofs;
use lastmove_core::Budget;

/// A path within the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// Recomputes the claim that names this test, verifies its committed certificates, and holds the value to
/// the ledger's. Only then does it give the text to lock, so accepting a snapshot cannot pass a wrong result.
pub fn reproduced(study: &Study, test: &str) -> String {
    let claim =
        study.ledger().claims.into_iter().find(|claim| claim.test == test).expect("a claim names this test");
    let mut proofs = Proofs::stored(repository("paper-results").join(study.name));
    let verdict = claim.judge(study, &Budget::default(), &mut proofs).unwrap();
    assert_eq!(verdict.problem, None);
    assert_eq!((&verdict.value, verdict.status), claim.expected());
    format!(
        "{}: {}\n\nvalue: {}\nstatus: {}\nevidence: {}\nfound by: {}\n\n{}",
        claim.id,
        claim.statement,
        verdict.value,
        verdict.status,
        verdict.evidence,
        verdict.methods.join(", "),
        verdict.working.join("\n")
    )
}

/// A test and a snapshot for each claim of a study, under the names that its ledger gives.
macro_rules! claims {
    ($study:expr; $($test:ident,)*) => {
        $(
            #[test]
            fn $test() {
                insta::assert_snapshot!(crate::support::reproduced(&$study, stringify!($test)));
            }
        )*

        #[test]
        fn every_claim_has_its_test() {
            let named: Vec<_> = $study.ledger().claims.into_iter().map(|claim| claim.test).collect();
            assert_eq!(named, [$(stringify!($test)),*]);
        }
    };
}
pub(crate) use claims;
