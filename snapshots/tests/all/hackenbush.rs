//! Hackenbush.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};
use lastmove::hackenbush::STUDY;
use lastmove::hackenbush::pictures::{Scene, number_tree};
use lastmove_core::Budget;
use lastmove_core::hackenbush::{Picture, Solver};

use crate::support::repository;

crate::support::claims! {
    STUDY;
    what_is_cut_off_falls,
    the_last_move_wins_and_not_the_last_line,
    fourteen_blue_edges_beside_eleven_red_are_worth_three,
    copying_beats_every_opponent,
    the_half_move_lies_between_zero_and_one,
    two_half_moves_cancel_one_red_edge,
    two_quarter_moves_cancel_a_half,
    the_stalk_z_is_worth_three_halves,
    the_order_of_a_stalks_edges_matters,
    the_tree_and_stump_are_worth_nineteen_halves,
    the_rule_for_halves_needs_integers,
    the_rule_for_integers_needs_their_sign,
    the_game_without_moves_is_zero,
    the_simplicity_rule,
    the_sign_names_the_winner,
    the_number_trees_move_need_not_exist,
    green_edges_give_values_that_are_not_numbers,
    the_redwood_bed_is_worth_one_in_128,
}

#[test]
fn the_picture_of_a_position() {
    let picture = Picture::read("0 1 G\n0 1 B\n1 top R\ntop top G\n0 2 R\n2 3 B", &[]).unwrap();
    insta::assert_snapshot!(Scene::new(&picture, true, &Solver::new(&Budget::default())).unwrap().svg());
}

#[test]
fn the_picture_of_the_number_tree() {
    let value = Solver::new(&Budget::default()).value(&Picture::stalks("BRBRR").unwrap()).unwrap();
    insta::assert_snapshot!(number_tree(&value).unwrap());
}

#[test]
fn the_worked_example_of_a_certificate_is_verified() {
    let page = std::fs::read_to_string(repository("docs/certificates/hackenbush.md")).unwrap();
    let (_, example) = page.split_once("# A worked example").unwrap();
    let claim = example.lines().find(|line| line.starts_with('{')).unwrap();
    let cells = example
        .split("\n#")
        .next()
        .unwrap()
        .lines()
        .filter_map(|line| line.strip_prefix("| `")?.split('`').next());
    let proof: Vec<u8> =
        cells.flat_map(str::split_whitespace).map(|hex| u8::from_str_radix(hex, 16).unwrap()).collect();
    let mut file = GzEncoder::new(Vec::new(), Compression::fast());
    file.write_all(&[format!("lastmove certificate 1\n{claim}\n").as_bytes(), &proof].concat()).unwrap();
    let words = lastmove_verify::check(&file.finish().unwrap()[..]).unwrap().to_string();
    assert!(words.contains("its value is 1."), "{words}");
}
