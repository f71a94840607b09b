//! The committed `paper-results`, for every game.

use std::fs;

use lastmove::STUDIES;
use lastmove::table::Table;
use lastmove_core::Budget;

use crate::support::repository;

const REFRESH: &str = "`cargo run --release -- reproduce` rewrites it";

/// The certificates are verified by the tests of the claims that rest on them.
#[test]
fn the_committed_tables_and_figures_are_up_to_date() {
    for study in STUDIES {
        let exhibits = (study.exhibits)(&study.records(), &Budget::default()).unwrap();
        let figures = exhibits.figures.iter().map(|figure| (figure.file(), figure.svg.clone()));
        for (name, fresh) in exhibits.tables.iter().flat_map(Table::files).chain(figures) {
            let path = format!("paper-results/{}/{name}", study.name);
            let committed = fs::read_to_string(repository(&path)).unwrap_or_default();
            assert!(committed.lines().eq(fresh.lines()), "{path} is out of date; {REFRESH}");
        }
    }
}

#[test]
fn the_committed_certificates_take_at_most_five_megabytes() {
    let folders =
        STUDIES.iter().map(|study| repository("paper-results").join(study.name).join("certificates"));
    let files = folders.flat_map(|folder| fs::read_dir(folder).unwrap());
    let bytes: u64 = files.map(|file| file.unwrap().metadata().unwrap().len()).sum();
    assert!((1..=5_000_000).contains(&bytes), "{bytes} bytes");
}
