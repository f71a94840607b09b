//! An expression has a value or an error, and a value's text has that value.

#![no_main]

use lastmove_core::hackenbush::{Evaluation, Expression, Solver};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(expression) = text.parse::<Expression>() else { return };
    let solver = Solver::new(&lastmove_fuzz::budget());
    let Ok(Evaluation::Value(value)) = solver.evaluate(&expression) else { return };
    let Some(printed) = value.text() else { return };
    if let Ok(again) = solver.evaluate(&printed.parse().unwrap()) {
        assert_eq!(again, Evaluation::Value(value));
    }
});
