//! Cutting Corners.

use lastmove::corners::STUDY;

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
