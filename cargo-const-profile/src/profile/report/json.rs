//! A profile as JSON, whose names are fixed.

use std::collections::HashMap;

use anyhow::Result;
use serde_json::{Value, json};

use super::lines::hot_lines;
use crate::profile::figures::{Const, Report};
use crate::profile::item::items;

pub const FORMAT: u64 = 2;

pub fn render(report: &Report) -> Result<String> {
    let items = items(&report.consts);
    let item_of: HashMap<_, _> = items
        .iter()
        .flat_map(|item| item.parts.iter().map(|one| (&one.id, &item.id.name)))
        .collect();
    let cpu = report.compiles.iter().map(|compile| compile.cpu_seconds).reduce(|a, b| a + b);
    let mut consts: Vec<_> = report.consts.iter().collect();
    if !report.is_counted {
        let wall = |one: &Const| one.seconds.map_or(0.0, |seconds| seconds.value);
        consts.sort_by(|a, b| wall(b).total_cmp(&wall(a)));
    }
    Ok(serde_json::to_string_pretty(&without_nulls(json!({
        "format": FORMAT,
        "complete": report.is_complete,
        "partial": report.is_partial,
        "rustc": report.rustc,
        "target": report.target,
        "lint_step": report.lint_step,
        "compile_cpu_seconds": cpu.map(rounded),
        "compiles": report.compiles,
        "consts": Vec::from_iter(consts.into_iter().map(|one| entry(one, item_of[&one.id], report))),
    })))?)
}

fn entry(one: &Const, item: &str, report: &Report) -> Value {
    let seconds =
        |is_exact| Some(rounded(one.seconds.filter(|time| time.is_exact == is_exact)?.value));
    let (has_steps, samples) = (report.is_counted, Vec::from_iter(&one.samples));
    without_nulls(json!({
        "crate": one.id.crate_name,
        "kind": Some(&one.id.kind).filter(|kind| !kind.is_empty()),
        "name": one.id.name,
        "path": one.id.path,
        "item": item,
        "file": one.place.as_ref().map(|place| &place.file),
        "line": one.place.as_ref().map(|place| place.line),
        "steps": has_steps.then_some(one.steps.value),
        "share_of_limit": report.share_of_limit(one.steps.value).filter(|_| has_steps),
        "steps_at_least": (!one.steps.is_exact).then_some(one.steps.value),
        "seconds": seconds(true),
        "seconds_at_least": seconds(false),
        "cpu_seconds": one.cpu_seconds.map(rounded),
        "functions": has_steps.then_some(&one.functions),
        "samples": (!samples.is_empty()).then_some(samples.len()),
        "lines": (!samples.is_empty()).then(|| hot_lines(&samples)),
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
