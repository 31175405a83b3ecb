//! A profile, and its JSON, whose names are fixed.

use anyhow::Result;
use serde::Serialize;

use super::figures::{Const, Function, Place};

pub const FORMAT: u64 = 1;

#[derive(Debug)]
pub struct Report {
    pub rustc: String,
    pub lint_step: Option<u64>,
    /// Heaviest first.
    pub consts: Vec<Const>,
    /// Whether the quick pass was all.
    pub is_quick: bool,
    pub is_complete: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    format: u64,
    complete: bool,
    rustc: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    lint_step: Option<u64>,
    consts: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Entry<'a> {
    name: &'a str,
    #[serde(rename = "crate")]
    crate_name: &'a str,
    #[serde(flatten)]
    counted: Option<Counted<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps_at_least: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds_at_least: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<&'a str>,
    #[serde(flatten)]
    place: Option<&'a Place>,
}

#[derive(Serialize)]
struct Counted<'a> {
    steps: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    share_of_limit: Option<f64>,
    functions: &'a [Function],
}

impl Report {
    pub fn share_of_limit(&self, one: &Const) -> Option<f64> {
        self.lint_step.map(|limit| one.steps.value as f64 / limit as f64)
    }

    pub fn json(&self) -> Result<String> {
        let mut consts: Vec<_> = self.consts.iter().collect();
        if self.is_quick {
            consts.sort_by(|a, b| b.known_seconds().total_cmp(&a.known_seconds()));
        }
        Ok(serde_json::to_string_pretty(&Json {
            format: FORMAT,
            complete: self.is_complete,
            rustc: &self.rustc,
            lint_step: self.lint_step,
            consts: consts.into_iter().map(|one| self.entry(one)).collect(),
        })?)
    }

    fn entry<'a>(&self, one: &'a Const) -> Entry<'a> {
        let seconds = |is_exact| {
            let seconds = one.seconds.filter(|seconds| seconds.is_exact == is_exact)?;
            Some((seconds.value * 1e6).round() / 1e6)
        };
        let (steps, functions) = (one.steps.value, &one.functions[..]);
        let counted = Counted { steps, share_of_limit: self.share_of_limit(one), functions };
        Entry {
            name: &one.name,
            crate_name: &one.crate_name,
            counted: (!self.is_quick).then_some(counted),
            steps_at_least: (!one.steps.is_exact).then_some(steps),
            seconds: seconds(true),
            seconds_at_least: seconds(false),
            path: one.full_path.as_deref(),
            place: one.place.as_ref(),
        }
    }
}
