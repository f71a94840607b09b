//! `lastmove reproduce`, and the experiments' own binaries.

use std::fs;
use std::process::Command;

use crate::support::{Run, Sandbox, lastmove};

/// One test, because the folder takes a run of every game to make.
#[test]
fn a_fresh_folder_passes_the_check_until_it_is_spoiled() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("paper-results")).unwrap();
    fs::write(sandbox.path("paper-results/notes.md"), "mine").unwrap();
    let verdicts = sandbox.run("reproduce --json").objects();
    let headline = verdicts.iter().find(|verdict| verdict["id"] == "corners-2.6").unwrap();
    assert!(headline["status"] == "confirmed" && headline["evidence"] == "certified");
    assert_eq!(fs::read_to_string(sandbox.path("paper-results/notes.md")).unwrap(), "mine");

    let path = |name| sandbox.path("paper-results/corners").join(name);
    fs::write(path("claims.csv"), "edited").unwrap();
    let run = sandbox.run("reproduce --check --threads 3");
    run.fails(1, "claims.csv differs");
    assert_eq!(run.stderr.lines().count(), 2, "nothing else differs: {}", run.stderr);
    assert_eq!(fs::read_to_string(path("claims.csv")).unwrap(), "edited");

    let check = || sandbox.run("reproduce --check --only corners-2.4");
    check().text();
    fs::copy(path("certificates/2-lines.cert"), path("certificates/4-lines.cert")).unwrap();
    check().fails(1, "not reproduced: corners-2.4");
    assert!(check().stdout.contains("proves something else: Red wins the 2-line game"));
    fs::remove_file(path("certificates/4-lines.cert")).unwrap();
    check().fails(1, "not reproduced: corners-2.4");
}

#[test]
fn one_claim_shows_its_working_and_writes_nothing() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("reproduce --only corners-3.1");
    assert!(run.text().contains("    Red wins the 4-line game after a1NW,a2NE\n"));
    assert!(sandbox.names().is_empty());
}

#[test]
fn bad_options_are_refused_before_the_work() {
    lastmove("reproduce --only corners-9.9").fails(2, "corners-2.6");
    lastmove("reproduce --long corners-2.6").fails(2, "--long does not know");
    lastmove("reproduce --check").fails(2, "no such folder");
}

#[test]
fn the_experiments_read_the_ledger() {
    let rows = |binary| Run::from(Command::new(binary).arg("--json").output().unwrap()).objects();
    assert_eq!(rows(env!("CARGO_BIN_EXE_lastmove-michalik")).len(), 20);
    assert_eq!(rows(env!("CARGO_BIN_EXE_lastmove-sides")).len(), 16);
}
