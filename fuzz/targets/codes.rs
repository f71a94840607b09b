//! A code prints as a text that both crates read as the same rules.

#![no_main]

use lastmove_core::heaps::{Code, Solver};
use lastmove_verify::heaps as plain;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(rules) = text.parse::<plain::Code>() {
        assert_eq!(text.parse::<Code>().unwrap().options(30).count(), rules.options(30).count());
    }
    let Ok(code) = text.parse::<Code>() else { return };
    assert_eq!(code.to_string().parse::<Code>().unwrap(), code);
    let rules: plain::Code = code.to_string().parse().unwrap();
    let Ok(grundy) = Solver::new(&lastmove_fuzz::budget()).grundy(&code, Some(12)) else { return };
    let mut reference = plain::Solver::new(rules, plain::Play::Normal);
    assert_eq!(grundy.values().get(12).map(usize::from), Some(reference.value(&[12], 0)));
});
