//! A profile as text: the consts that take the time or are near the limit, and then their lines.

use indicatif::HumanCount;

use super::details;
use super::layout::{paragraph, table, title};
use crate::profile::figures::{Const, CpuSplit, Report};

/// How much the text shows. The JSON has everything.
const MOST_ROWS: usize = 20;
const MOST_DETAILS: usize = 5;

/// With a smaller share of the compile, no const is worth a look.
const LEAST_SHARE_OF_COMPILE: f64 = 0.2;

const UNFINISHED: &str =
    "The run did not finish, so consts may be missing, and `>=` marks a bound.";
const BOUNDS: &str = "`>=` marks a lower bound. Unless it is 0, the steps are under twice as many.";
const CPU_METHOD: &str =
    "CPU time is wall time, scaled by the share of a core that rustc had then.";
const ELSEWHERE: &str = "So to speed up this build, look elsewhere: `cargo build --timings` shows \
    the slow crates. A large table that is written out costs its time in type and borrow checking.";

pub fn render(report: &Report) -> String {
    let dearest = report.dearest().into_iter().take(MOST_DETAILS);
    let mut blocks = vec![overview(report)];
    blocks.extend(dearest.flat_map(|index| details::render(&report.consts[index], report)));
    blocks.push(paragraph(&notes(report).join("\n")));
    blocks.join("\n\n")
}

/// A row for each const that costs something, and one for all others.
pub fn overview(report: &Report) -> String {
    let mut shown = report.dearest();
    shown.truncate(MOST_ROWS);
    if shown.is_empty() {
        let lack = if report.is_counted { "a step" } else { "long enough to show" };
        return format!("No const takes {lack}.");
    }
    let others = (0..report.consts.len()).filter(|index| !shown.contains(index));
    let others: Vec<_> = others.map(|index| &report.consts[index]).collect();
    let rows = shown.iter().map(|&index| &report.consts[index]);
    let rows = rows.map(|one| row(&[one], report.share_of_limit(one), title(one)));
    let folded =
        (!others.is_empty()).then(|| row(&others, None, format!("({} more)", others.len())));
    table(["CPU s", "wall s", "steps", "of limit", "const"], rows.chain(folded))
}

/// The sums over some consts. A time that one of them lacks is left blank.
fn row(consts: &[&Const], share_of_limit: Option<f64>, title: String) -> [String; 5] {
    let mark = |is_exact: fn(&&Const) -> bool| if consts.iter().all(is_exact) { "" } else { ">= " };
    let (of_steps, of_time) =
        (mark(|one| one.steps.is_exact), mark(|one| one.cpu_seconds.is_some()));
    let cpu: Option<f64> = consts.iter().map(|one| one.cpu_seconds).sum();
    let wall: Option<f64> = consts.iter().map(|one| Some(one.seconds?.value)).sum();
    [
        cpu.map(|cpu| format!("{cpu:.2}")).unwrap_or_default(),
        wall.map(|wall| format!("{of_time}{wall:.2}")).unwrap_or_default(),
        format!("{of_steps}{}", HumanCount(consts.iter().map(|one| one.steps.value).sum())),
        share_of_limit.map(|share| format!("{of_steps}{:.2}%", 100.0 * share)).unwrap_or_default(),
        title,
    ]
}

fn notes(report: &Report) -> Vec<String> {
    let limit = |limit| format!("{} denies a const at step {}.", report.rustc, HumanCount(limit));
    let mut notes = Vec::from_iter(report.lint_step.map(limit));
    if !(report.is_complete && report.is_counted) {
        notes.push(if report.is_complete { BOUNDS } else { UNFINISHED }.to_owned());
    }
    let Some(CpuSplit { compiles, consts }) = report.cpu else { return notes };
    let share = consts / compiles;
    notes.push(format!(
        "{CPU_METHOD}\nConsts took {:.0}% of the compile: {consts:.2} of {compiles:.2} s of CPU time.",
        100.0 * share
    ));
    let is_denied = |one| report.share_of_limit(one) >= Some(1.0);
    if share < LEAST_SHARE_OF_COMPILE && !report.consts.iter().any(is_denied) {
        notes.push(ELSEWHERE.to_owned());
    }
    notes
}
