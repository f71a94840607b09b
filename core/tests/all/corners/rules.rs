//! Moves and scores. The reference solver gives the same counts and scores.

use lastmove_core::corners::{Fault, Game, GameError, MAX_LINES, Move, Position, Regions};

use super::{game, scrambled, solver};

#[test]
fn games_have_the_known_numbers_of_move_sequences() {
    let counts =
        |rule1| (0..=6).map(|lines| solver().count(&game(lines, rule1, "")).unwrap()).collect::<Vec<_>>();
    assert_eq!(counts(true), [1, 3, 18, 156, 1888, 30_488, 617_292]);
    assert_eq!(counts(false), [1, 4, 24, 216, 2608, 42_192, 855_376]);
}

#[test]
fn playing_each_move_finds_the_same_sequences() {
    fn sequences(game: &Game) -> u128 {
        if game.lines_left() == 0 { 1 } else { game.children().map(|(_, child)| sequences(&child)).sum() }
    }
    for game in [game(4, true, ""), game(4, false, "")] {
        assert_eq!(solver().count(&game), Ok(sequences(&game)));
    }
}

#[test]
fn more_moves_than_fit_in_a_byte_are_counted() {
    let mut most = 0;
    for seed in 0..4 {
        let game = scrambled(MAX_LINES, MAX_LINES - 2, seed);
        let replies: Vec<_> = game.children().map(|(_, child)| child.legal_moves().len() as u128).collect();
        assert_eq!(solver().count(&game), Ok(replies.iter().sum()));
        most = replies.into_iter().fold(most, u128::max);
    }
    assert!(most > 140, "{most}");
}

#[test]
fn long_games_have_the_known_regions_and_moves() {
    let known = [
        ("a1NW,b2SW,b2NW,b3SE,e4SW,c6SE,f1NW", (7, 4, 18), 33),
        ("a1NE,b1NW,c3NW,a3SE,d4SW,b2NE,d3NE,c7SE,e8SE,f7SW,f10SE,e12SE", (14, 22, 43), 59),
        (
            "a1NW,a1NE,a2NE,d4NW,c4SE,c1NE,f1NW,e2NE,g1NW,j6SW,e1NW,g4NE,k8SW,c9SE,f14SW,a9NE,\
             b9NE,f18SW",
            (55, 65, 52),
            90,
        ),
        (
            "a1NE,a2NE,b2NE,d3NW,d1NE,e1NE,d3NE,c7SE,d5NE,j5NW,g8SW,j11SE,a11SE,b14SE,h6NE,l8SW,\
             g16SE,l13SW,g19SE,p11SW,p16SW,b19SE,q14SW,v19SW",
            (124, 81, 96),
            94,
        ),
    ];
    for (moves, (blue, red, neutral), legal) in known {
        let position = *game(MAX_LINES, true, moves).position();
        assert_eq!(position.regions(), Regions { blue, red, neutral }, "{moves}");
        assert_eq!(position.legal_moves().len(), legal, "{moves}");
    }
}

#[test]
fn a_mirror_image_has_the_same_regions_and_mirrored_moves() {
    for seed in 0..=MAX_LINES {
        let position = *scrambled(MAX_LINES, seed, seed as u64).position();
        let mut mirrored: Vec<_> = position.legal_moves().into_iter().map(Move::mirrored).collect();
        mirrored.sort();
        assert_eq!(position.mirrored().regions(), position.regions());
        assert_eq!(position.mirrored().legal_moves(), mirrored);
    }
}

#[test]
fn an_illegal_move_names_its_fault_and_the_legal_moves() {
    let refusal = |moves| Position::after(true, &Move::parse_list(moves).unwrap()).unwrap_err();
    assert_eq!(refusal("a1SW").fault, Fault::Rule1);
    assert_eq!(refusal("a1NW,b2NE").fault, Fault::Rule2 { needed: 1 });
    assert_eq!(refusal("a1NW,c1NE").fault, Fault::OffThePaper { cells: 2 });
    assert_eq!(refusal("a1NW,a3NE").number, 2);
    assert!(refusal("a1SW").to_string().ends_with("the legal moves are a1NW, a1SE, a1NE"));
}

#[test]
fn a_game_cannot_pass_its_end_or_the_limit() {
    let full = scrambled(MAX_LINES, MAX_LINES, 1);
    let line = full.position().legal_moves()[0];
    let refusal = full.position().play(line).unwrap_err();
    assert_eq!((refusal.fault, refusal.legal.len()), (Fault::Full, 0));
    assert_eq!(full.play(line), Err(GameError::PastTheEnd { moves: MAX_LINES + 1, lines: MAX_LINES }));
    assert_eq!(Game::new(MAX_LINES + 1, true, &[]), Err(GameError::TooLong(MAX_LINES + 1)));
    assert_eq!(Game::new(1, true, &full.after()[..2]), Err(GameError::PastTheEnd { moves: 2, lines: 1 }));
}
