//! Shortcuts that look right and are not. Each test shows what the shortcut would give, and that neither solver
//! gives it.

use lastmove::hackenbush::reference::Reference;
use lastmove_core::hackenbush::{Advice, Dyadic, Outcome, Picture};

use super::solver;

fn picture(text: &str) -> Picture {
    Picture::stalks(text).or_else(|_| Picture::read(&text.replace(',', "\n"), &[])).unwrap()
}

fn value(text: &str) -> String {
    let found = solver().value(&picture(text)).unwrap().to_string();
    assert_eq!(Reference::new(&picture(text)).unwrap().session().value().unwrap(), found);
    found
}

fn best(edges: &[usize], numerator: i32, exponent: u64) -> Advice {
    Advice::Best { edges: edges.into(), leaves: Dyadic::new(numerator, exponent) }
}

#[test]
fn a_value_is_not_blue_edges_less_red() {
    assert_eq!([value("BR"), value("B+R")], ["1/2", "0"]);
}

#[test]
fn a_value_is_not_the_mean_of_the_best_options() {
    let arch = "0 1 B,0 1 B,1 2 R";
    assert_eq!(solver().moves(&picture(arch)).unwrap(), [best(&[0, 1], 1, 1), best(&[2], 2, 0)]);
    assert_eq!(value(arch), "1");
}

#[test]
fn a_picture_splits_only_at_the_ground() {
    assert_eq!([value("0 1 B,1 2 R,1 3 R"), value("BR+BR")], ["1/4", "1"]);
}

#[test]
fn an_equal_base_is_no_substitute() {
    assert_eq!([value("B+R"), value("")], ["0", "0"]);
    assert_eq!([value("B+RB"), value("B")], ["1/2", "1"]);
}

#[test]
fn a_red_blue_cycle_does_not_fuse() {
    assert_eq!([value("0 1 B,0 1 B,1 2 R,1 3 R"), value("0 0 B,0 0 B,0 2 R,0 3 R")], ["1/2", "0"]);
}

#[test]
fn a_green_cycle_that_carries_colour_does_not_fuse() {
    assert_eq!([value("0 1 G,0 1 G,1 2 B"), value("0 0 G,0 0 G,0 2 B")], ["^^", "1"]);
}

#[test]
fn the_winners_of_the_parts_do_not_give_the_winner() {
    let outcomes = ["G", "GG", "G+G", "G+GG"].map(|text| solver().outcome(&picture(text)).unwrap());
    assert_eq!(outcomes, [Outcome::Next, Outcome::Next, Outcome::Previous, Outcome::Next]);
}

#[test]
fn a_green_cut_that_drops_another_may_be_the_only_win() {
    assert_eq!(solver().moves(&picture("GG")).unwrap()[0], Advice::Winning(vec![0]));
}

#[test]
fn the_best_cut_may_drop_an_edge() {
    assert_eq!(solver().moves(&picture("B+BR")).unwrap()[0], best(&[1], 1, 0));
    assert_eq!(value("BR"), "1/2");
}

#[test]
fn a_mixed_picture_may_be_a_number_or_a_nimber() {
    assert_eq!([value("B+G+G"), value("0 1 G,1 2 B,1 3 R")], ["1", "*"]);
}

#[test]
fn a_picture_that_is_its_own_negative_need_not_be_zero() {
    assert_eq!((picture("G").swapped(), value("G")), (picture("G"), "*".into()));
}
