//! What a profile knows of a build and of its consts.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::identity::Identity;
use crate::text::printable;

/// Less time than this is noise, and must not decide the order.
const LEAST_SECONDS: f64 = 0.01;

/// Fewer steps than this cost nothing, unless they are 1% of those of the heaviest const.
const LEAST_STEPS: u64 = 500;

#[derive(Debug)]
pub struct Report {
    pub rustc: String,
    pub lint_step: Option<u64>,
    /// With the most steps first, but for what a sample has added.
    pub consts: Vec<Const>,
    /// Unless a compile left no timings.
    pub cpu: Option<CpuSplit>,
    /// Whether the exact pass was made. If not, only a const that was followed has more than a bound.
    pub is_counted: bool,
    pub is_complete: bool,
}

/// The CPU seconds of the whole build, whichever consts the report lists.
#[derive(Clone, Copy, Debug)]
pub struct CpuSplit {
    pub compiles: f64,
    /// A part of those.
    pub consts: f64,
}

impl Report {
    pub fn share_of_limit(&self, one: &Const) -> Option<f64> {
        self.lint_step.map(|limit| one.steps.value as f64 / limit as f64)
    }

    /// The indices of the consts that cost anything, by their share of the time or of the limit.
    pub fn dearest(&self) -> Vec<usize> {
        let total: f64 = self.consts.iter().map(Const::known_seconds).sum();
        let most_steps = self.consts.iter().map(|one| one.steps.value).fold(1, u64::max);
        let least_steps = most_steps.div_ceil(100).min(LEAST_STEPS);
        let time = |one: &Const| Some(one.known_seconds()).filter(|&time| time >= LEAST_SECONDS);
        let weight = |&index: &usize| {
            let one = &self.consts[index];
            time(one).map_or(0.0, |time| time / total).max(self.share_of_limit(one).unwrap_or(0.0))
        };
        let costs = |one: &Const| time(one).is_some() || one.steps.value >= least_steps;
        let mut indices =
            Vec::from_iter((0..self.consts.len()).filter(|&at| costs(&self.consts[at])));
        indices.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
        indices
    }
}

/// One evaluation of a const or a static. Each pass fills in a part.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Const {
    pub id: Identity,
    /// The index of its compile in this run.
    #[serde(skip)]
    pub unit: usize,
    /// How many consts of that compile reached the lint before it. This is the same in each pass.
    pub ordinal: Option<usize>,
    pub place: Option<Place>,
    /// Where it was at the last of rustc's warnings.
    pub last_seen: Option<Place>,
    /// Wall time, without that of the consts that it needs.
    pub seconds: Option<Figure<f64>>,
    pub cpu_seconds: Option<f64>,
    pub steps: Figure<u64>,
    /// Heaviest first. The const's own body is one of them, if it was followed in the log.
    pub functions: Vec<Function>,
    /// The call tree: the const itself first, and each caller before its callees.
    pub calls: Vec<Call>,
    /// With the most statements first, or none if the log could not be matched with the source.
    pub lines: Vec<SourceLine>,
}

impl Const {
    /// Its CPU time, or else its wall time.
    pub fn known_seconds(&self) -> f64 {
        self.cpu_seconds.or(self.seconds.map(|seconds| seconds.value)).unwrap_or(0.0)
    }

    /// The steps that its functions and lines cover, if it was followed.
    pub fn followed_steps(&self) -> Option<u64> {
        self.functions.iter().map(|function| function.steps).reduce(|a, b| a + b)
    }

    /// Its crate and its place, as in `in game, src/lib.rs:3`.
    pub fn whereabouts(&self) -> String {
        let place = self.place.as_ref().map(|place| format!(", {place}"));
        printable(&format!("in {}{}", self.id.crate_name, place.unwrap_or_default()))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Figure<T> {
    pub value: T,
    /// If not, the value is a lower bound.
    pub is_exact: bool,
}

impl<T> Figure<T> {
    pub fn exact(value: T) -> Self {
        Self { value, is_exact: true }
    }

    pub fn at_least(value: T) -> Self {
        Self { value, is_exact: false }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Place {
    pub file: String,
    pub line: usize,
}

impl Place {
    pub fn is_in_standard_library(&self) -> bool {
        let file = self.file.replace('\\', "/");
        file.contains("/library/") && (file.contains("/rustc") || file.contains("/rustlib/"))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// Its field names are those of the JSON format.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Function {
    pub name: String,
    pub steps: u64,
    pub calls: u64,
    pub steps_with_callees: u64,
}

/// A function, as reached by one chain of calls.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Call {
    /// Its index among the const's functions.
    pub function: usize,
    pub caller: Option<usize>,
    pub steps: u64,
}

/// What a const spends on one line. The field names are those of the JSON format.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SourceLine {
    #[serde(flatten)]
    pub place: Place,
    pub steps: u64,
    pub statements: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}
