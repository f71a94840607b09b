//! Both crates read a list of moves alike, and agree on whether it can be played.

#![no_main]

use lastmove_core::corners::{Game, MAX_LINES, Move};
use lastmove_verify::corners as plain;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let (Ok(plain), Ok(fast)) = (text.parse::<plain::Move>(), text.parse::<Move>()) {
        assert_eq!(fast.to_string(), plain.to_string());
    }
    let Ok(moves) = Move::parse_list(text) else { return };
    assert_eq!(Move::parse_list(&Move::join(&moves)).unwrap(), moves);
    for rule1 in [true, false] {
        let play =
            |position: plain::Position, line: &Move| position.play(line.to_string().parse().ok()?).ok();
        let replayed = moves.iter().try_fold(plain::Position::new(rule1), play);
        let game = Game::new(MAX_LINES, rule1, &moves).ok();
        assert_eq!(game.map(|it| it.position().regions().score()), replayed.map(|it| it.score().margin()));
    }
});
