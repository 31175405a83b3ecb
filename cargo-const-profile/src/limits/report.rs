//! What a sweep found. These types are the JSON format, so their names are fixed.

use std::fmt;

use serde::{Deserialize, Serialize};

pub const FORMAT: u64 = 1;

#[derive(Debug, Serialize, Deserialize)]
pub struct Report {
    pub format: u64,
    /// False if the sweep was cut short.
    #[serde(default)]
    pub complete: bool,
    #[serde(default)]
    pub toolchains: Vec<Limits>,
    pub runs: Vec<Run>,
}

impl Report {
    pub fn new() -> Self {
        Self { format: FORMAT, complete: false, toolchains: Vec::new(), runs: Vec::new() }
    }

    /// The runs of each strategy on each toolchain, by size.
    pub fn series(&self) -> impl Iterator<Item = &[Run]> {
        self.runs.chunk_by(|a, b| a.strategy == b.strategy && a.rustc == b.rustc)
    }
}

/// The limits of one toolchain. One that could not be found is left out.
#[derive(Debug, Serialize, Deserialize)]
pub struct Limits {
    pub rustc: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lint_step: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub warning_step: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub call_depth: Option<u64>,
}

/// One strategy at one size on one toolchain.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    pub strategy: String,
    pub n: usize,
    pub rustc: String,
    pub verdict: Verdict,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<u64>,
    /// Of the heaviest const, where several share the work.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<u64>,
    /// In place of `steps`, for a const that reached the lint.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps_at_least: Option<u64>,
    pub cpu_seconds: f64,
    pub peak_rss_bytes: u64,
}

impl Run {
    pub fn is_same_probe(&self, other: &Self) -> bool {
        self.strategy == other.strategy && self.n == other.n
    }

    pub fn title(&self) -> String {
        format!("{}, n = {}, {}", self.strategy, self.n, short_name(&self.rustc))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Accepted,
    /// The const ran out of steps.
    Denied,
    /// It compiled, but not to the published count.
    Wrong,
    /// The evaluation failed: a panic, an overflow, or calls nested too deep.
    Error,
    /// The source does not compile on this toolchain.
    Unsupported,
    Timeout,
    OutOfMemory,
    /// rustc itself failed.
    Crashed,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// A toolchain's name without its commit, unless it is a nightly, which needs the date.
pub fn short_name(rustc: &str) -> String {
    match (rustc.split_once(" ("), rustc.rsplit_once(')')) {
        (Some((release, _)), Some((_, rest))) if !release.contains('-') => {
            format!("{release}{rest}")
        }
        _ => rustc.to_owned(),
    }
}
