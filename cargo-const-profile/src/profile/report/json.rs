//! A profile as JSON, whose names are fixed.

use anyhow::Result;
use serde::Serialize;

use crate::profile::figures::{Const, Function, Place, Report, SourceLine};
use crate::profile::identity::Identity;

pub const FORMAT: u64 = 1;

#[derive(Serialize)]
struct Json<'a> {
    format: u64,
    complete: bool,
    rustc: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    lint_step: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    compile_cpu_seconds: Option<f64>,
    consts: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Entry<'a> {
    #[serde(flatten)]
    id: &'a Identity,
    #[serde(flatten)]
    place: Option<&'a Place>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    share_of_limit: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps_at_least: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sampled_steps: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds_at_least: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cpu_seconds: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    functions: Option<&'a [Function]>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    lines: &'a [SourceLine],
}

pub fn render(report: &Report) -> Result<String> {
    let mut consts: Vec<_> = report.consts.iter().collect();
    if !report.is_counted {
        let wall = |one: &Const| one.seconds.map_or(0.0, |seconds| seconds.value);
        consts.sort_by(|a, b| wall(b).total_cmp(&wall(a)));
    }
    Ok(serde_json::to_string_pretty(&Json {
        format: FORMAT,
        complete: report.is_complete,
        rustc: &report.rustc,
        lint_step: report.lint_step,
        compile_cpu_seconds: report.cpu.map(|cpu| rounded(cpu.compiles)),
        consts: consts.into_iter().map(|one| entry(one, report)).collect(),
    })?)
}

fn entry<'a>(one: &'a Const, report: &Report) -> Entry<'a> {
    let seconds =
        |is_exact| Some(rounded(one.seconds.filter(|time| time.is_exact == is_exact)?.value));
    let has_steps = report.is_counted || one.steps.is_exact;
    Entry {
        id: &one.id,
        place: one.place.as_ref(),
        steps: has_steps.then_some(one.steps.value),
        share_of_limit: report.share_of_limit(one).filter(|_| has_steps),
        steps_at_least: (!one.steps.is_exact).then_some(one.steps.value),
        sampled_steps: one.followed_steps().filter(|_| !one.steps.is_exact),
        seconds: seconds(true),
        seconds_at_least: seconds(false),
        cpu_seconds: one.cpu_seconds.map(rounded),
        functions: (has_steps || !one.functions.is_empty()).then_some(&one.functions),
        lines: &one.lines,
    }
}

fn rounded(seconds: f64) -> f64 {
    (seconds * 1e6).round() / 1e6
}
