//! A profile as JSON, whose names are fixed.

use anyhow::Result;
use serde_json::{Value, json};

use crate::profile::figures::{Const, Report};

pub const FORMAT: u64 = 1;

pub fn render(report: &Report) -> Result<String> {
    let mut consts: Vec<_> = report.consts.iter().collect();
    if !report.is_counted {
        let wall = |one: &Const| one.seconds.map_or(0.0, |seconds| seconds.value);
        consts.sort_by(|a, b| wall(b).total_cmp(&wall(a)));
    }
    Ok(serde_json::to_string_pretty(&without_nulls(json!({
        "format": FORMAT,
        "complete": report.is_complete,
        "rustc": report.rustc,
        "lint_step": report.lint_step,
        "compile_cpu_seconds": report.cpu.map(|cpu| rounded(cpu.compiles)),
        "consts": Vec::from_iter(consts.into_iter().map(|one| entry(one, report))),
    })))?)
}

fn entry(one: &Const, report: &Report) -> Value {
    let seconds =
        |is_exact| Some(rounded(one.seconds.filter(|time| time.is_exact == is_exact)?.value));
    let has_steps = report.is_counted || one.steps.is_exact;
    without_nulls(json!({
        "crate": one.id.crate_name,
        "name": one.id.name,
        "path": one.id.path,
        "file": one.place.as_ref().map(|place| &place.file),
        "line": one.place.as_ref().map(|place| place.line),
        "steps": has_steps.then_some(one.steps.value),
        "share_of_limit": report.share_of_limit(one).filter(|_| has_steps),
        "steps_at_least": (!one.steps.is_exact).then_some(one.steps.value),
        "sampled_steps": one.followed_steps().filter(|_| !one.steps.is_exact),
        "seconds": seconds(true),
        "seconds_at_least": seconds(false),
        "cpu_seconds": one.cpu_seconds.map(rounded),
        "functions": (has_steps || !one.functions.is_empty()).then_some(&one.functions),
        "lines": (!one.lines.is_empty()).then_some(&one.lines),
    }))
}

fn without_nulls(mut object: Value) -> Value {
    if let Value::Object(fields) = &mut object {
        fields.retain(|_, value| !value.is_null());
    }
    object
}

fn rounded(seconds: f64) -> f64 {
    (seconds * 1e6).round() / 1e6
}
