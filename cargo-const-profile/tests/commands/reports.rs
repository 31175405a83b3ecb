//! Picks figures out of a profile's JSON.

use serde_json::{Value, json};

/// The crate, the name and the steps of each const that takes more than a few,
/// but for what build scripts use of the standard library.
pub fn heavy_consts(report: &Value) -> Value {
    let consts = report["consts"].as_array().unwrap().iter();
    let heavy = consts
        .filter(|one| one["steps"].as_u64().unwrap() > 10 && one["crate"] != "build_script_build");
    // rustc leaves out as much of a path as it can, and releases differ in how much that is.
    let name = |one: &Value| one["name"].as_str().unwrap().rsplit("::").next().unwrap().to_owned();
    heavy.map(|one| json!([one["crate"], name(one), one["steps"]])).collect()
}

/// The entry of the const whose name ends so.
pub fn named<'a>(report: &'a Value, end: &str) -> &'a Value {
    let mut consts = report["consts"].as_array().unwrap().iter();
    let found = consts.find(|one| one["name"].as_str().unwrap().ends_with(end));
    found.unwrap_or_else(|| panic!("no `{end}` in {report:#}"))
}

/// The line and the steps of each of a const's lines that has steps, the most statements first.
pub fn steps_by_line(one: &Value) -> Value {
    let lines = one["lines"].as_array().unwrap_or_else(|| panic!("no lines in {one:#}")).iter();
    lines.filter(|it| it["steps"] != 0).map(|it| json!([it["line"], it["steps"]])).collect()
}
