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

/// The number of a const's hottest line, which must have most of its time.
#[track_caller]
pub fn hottest_line(one: &Value) -> u64 {
    assert!(one["lines"][0]["share"].as_f64() > Some(0.5), "{one:#}");
    one["lines"][0]["line"].as_u64().unwrap()
}

/// A const whose second loop, on line 4, starts late and takes nearly all of its time.
pub const PHASES: &str = "pub static BLURRED: u32 = {
    let (mut a, mut i) = ([1; 8], 0);
    while i < 60_000 { i += 1 }
    while i > 0 { a[0] = (a[1] + 6 * a[2] + 15 * a[3] + 20 * a[4] + 15 * a[5] + 6 * a[6] + a[7] + a[1] * a[2] + a[3] * a[4] + a[5] * a[6]) / 64; i -= 1 }
    a[0]
};";
