//! Cutting Corners.

use lastmove::corners::tree::{Node, Visit};
use lastmove::corners::{STUDY, exhibits, pictures};
use lastmove_core::Budget;
use lastmove_core::corners::{Game, Move};

crate::support::claims! {
    STUDY;
    the_forbidden_opening_wins_the_one_move_game,
    the_forbidden_opening_wins_the_two_move_game,
    the_forbidden_opening_wins_the_three_move_game,
    the_forbidden_opening_draws_the_four_move_game,
    the_forbidden_opening_wins_the_five_move_game,
    the_forbidden_opening_draws_the_six_move_game,
    blue_wins_the_one_move_game,
    red_wins_the_two_move_game,
    blue_wins_the_three_move_game,
    red_wins_the_four_move_game,
    blue_wins_the_five_move_game,
    red_wins_the_six_move_game,
    blue_wins_the_seven_move_game,
    red_wins_the_eight_move_game,
    blue_wins_the_nine_move_game,
    red_wins_the_ten_move_game,
    red_has_at_least_two_winning_replies_in_the_four_move_game,
    henles_reply_wins_in_four_moves_but_lets_blue_draw_in_six,
    two_of_reds_nine_moves_hold_the_draw,
    red_has_exactly_one_winning_reply,
}

fn game(lines: usize, after: &str) -> Game {
    Game::new(lines, true, &Move::parse_list(after).unwrap()).unwrap()
}

#[test]
fn only_counting_connected_pieces_as_sides_contradicts_the_notebook() {
    let table = exhibits::sides(&Budget::default()).unwrap();
    let failing =
        |column: usize| table.rows.iter().filter(move |row| row[column] != "holds").map(|row| &row[0]);
    assert_eq!((failing(1).count(), failing(3).count()), (0, 0));
    assert_eq!(failing(2).collect::<Vec<_>>(), ["corners-3.1", "corners-3.2"]);
    insta::assert_snapshot!(table.markdown());
}

#[test]
fn the_picture_of_a_position() {
    insta::assert_snapshot!(pictures::position(&game(6, "a1NW,a1NE,a2NE")).unwrap());
}

#[test]
fn the_picture_of_a_pruned_search() {
    let tree = Node::grow(&game(1, ""), 1, Visit::AlphaBeta, &Budget::default()).unwrap();
    insta::assert_snapshot!(pictures::tree(&tree).unwrap());
}
