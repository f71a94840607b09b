//! A plan and its results, one file a line, give a verdict, further jobs or an error.

#![no_main]

use lastmove_core::corners::{Job, Plan, Stage};
use serde_json::Value;

/// Deeper plans make thousands of jobs, and are no different.
const MAX_DEPTH: usize = 2;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut files = text.lines();
    let Some(Ok(plan)) = files.next().map(serde_json::from_str::<Plan>) else { return };
    let answer = |file| {
        let json: Value = serde_json::from_str(file).ok()?;
        let forced = json["forced"].as_bool()?;
        Some((serde_json::from_value::<Job>(json).ok()?, forced))
    };
    let answers: Vec<_> = files.filter_map(answer).collect();
    answers.iter().for_each(|(job, forced)| assert_eq!(job.bounds(*forced).leads().count(), 1));
    if let Ok(Stage::Waiting(jobs)) = (Plan { depth: plan.depth.min(MAX_DEPTH), ..plan }).stage(&answers) {
        // Otherwise `merge` would wait for ever.
        assert!(!jobs.is_empty() && jobs.iter().all(|job| answers.iter().all(|(done, _)| done != job)));
    }
});
