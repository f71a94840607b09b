//! Keeps `docs/certificates.md` true.

use std::fs;
use std::path::Path;

use crate::support::check_parts;

fn read(path: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// The text from a heading to the next one.
fn section(heading: &str) -> String {
    let page = read("../docs/certificates.md");
    let (_, rest) = page.split_once(&format!("# {heading}")).expect("the page has this heading");
    rest.split("\n#").next().unwrap().to_owned()
}

#[test]
fn the_trusted_code_is_as_short_as_stated() {
    let section = section("What is trusted");
    let rows: Vec<&str> =
        section.lines().filter(|line| line.starts_with('|') && line.contains(".rs`")).collect();
    assert!(rows.len() >= 3);
    for row in rows {
        let stated: usize = row.rsplit('|').nth(1).unwrap().trim().parse().unwrap();
        let files = row.split('`').filter(|word| word.ends_with(".rs"));
        let is_code = |line: &&str| !line.trim().is_empty() && !line.trim().starts_with("//");
        let actual: usize =
            files.map(|file| read(&format!("src/{file}")).lines().filter(is_code).count()).sum();
        assert!((stated * 3 / 4..=stated).contains(&actual), "{actual} lines in {row}");
    }
}

#[test]
fn the_worked_example_of_cutting_corners_is_verified() {
    let section = section("A worked example");
    let claim = section.lines().find(|line| line.starts_with('{')).unwrap();
    let cells = section.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next());
    let proof: Vec<u8> =
        cells.flat_map(str::split_whitespace).map(|hex| u8::from_str_radix(hex, 16).unwrap()).collect();
    let words = check_parts(claim, &proof).unwrap().to_string();
    assert!(section.contains(&format!("\"{words}\"")), "{words}");
}
