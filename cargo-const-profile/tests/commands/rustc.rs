//! Plain rustc, and the limits of its const evaluator.

use serde_json::Value;

use crate::support::{Desk, Ran, rustc};

pub const LINT_STEP: u64 = 2_000_000;
pub const WARNING_STEP: u64 = 1 << 22;
pub const CALL_DEPTH: u64 = 127;

/// A block that takes exactly `steps` steps, one for each turn.
pub fn spend(steps: u64) -> String {
    format!("{{ let mut left = {steps}; while left != 0 {{ left -= 1; }} }}")
}

/// The level and the code of each thing that rustc says about a place in `source`.
pub fn complaints(source: &str) -> Vec<String> {
    let desk = Desk::new();
    desk.write("lib.rs", source);
    let flags = "--edition=2024 --crate-type=lib --emit=metadata --error-format=json -Adead-code";
    let ran = Ran::of(desk.command(rustc(), flags).arg("lib.rs"));
    let said = ran.stderr.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let placed = said.filter(|one| one["spans"][0].is_object());
    let words = |one: Value| {
        let words = [one["level"].as_str(), one["code"]["code"].as_str()];
        words.into_iter().flatten().collect::<Vec<_>>().join(" ")
    };
    placed.map(words).collect()
}

pub const NOTHING: [&str; 0] = [];
pub const DENIED: [&str; 1] = ["error long_running_const_eval"];
