//! Any text gives a Hackenbush picture or an error, and the checker verifies a picture's certificate.

#![no_main]

use lastmove_core::hackenbush::{Goal, Picture, Solver};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for picture in [Picture::read(text, &[]), Picture::read(text, &["a", "b"]), Picture::stalks(text)] {
        let Some(picture) = picture.ok().filter(|it| it.edges().len() <= 8) else { continue };
        let mut file = Vec::new();
        if Solver::new(&lastmove_fuzz::budget()).certify(&picture, Goal::Value, &mut file).is_ok() {
            let sentence = lastmove_verify::check(&file[..]).unwrap().to_string();
            assert!(!sentence.contains(char::is_control));
        }
    }
});
