//! A report as tables, with the answer first.

use indicatif::HumanCount;

use super::report::{Limits, Report, Run, Verdict, short_name};
use crate::text::table;

pub fn render(report: &Report) -> String {
    let reaches = report.series().map(|runs| reach(runs, report.complete));
    let limits = report.toolchains.iter().map(limits);
    let runs = report.runs.iter().map(run);
    [
        table(["strategy", "toolchain", "largest n", "what stops it"], &[2], reaches),
        table(["toolchain", "lint at step", "warning at step", "call depth"], &[1, 2, 3], limits),
        table(
            ["strategy", "toolchain", "n", "verdict", "result", "steps", "CPU s", "peak MiB"],
            &[2, 4, 5, 6, 7],
            runs,
        ),
    ]
    .join("\n\n")
}

/// The largest size that one strategy reached on one toolchain, and what came next.
fn reach(runs: &[Run], complete: bool) -> [String; 4] {
    let best = runs.iter().rposition(|run| run.verdict == Verdict::Accepted);
    let obstacle = match runs.get(best.map_or(0, |best| best + 1)) {
        Some(next) => format!("{} at n = {}", obstacle(next.verdict), HumanCount(next.n as u64)),
        None if complete => "nothing yet: try larger --sizes".to_owned(),
        None => "nothing yet: the sweep was cut short".to_owned(),
    };
    let largest = figure(best.map(|best| runs[best].n as u64));
    [runs[0].strategy.clone(), short_name(&runs[0].rustc), largest, obstacle]
}

fn obstacle(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "nothing",
        Verdict::Denied => "the step limit",
        Verdict::Wrong => "a wrong count",
        Verdict::Error => "a failed evaluation",
        Verdict::Unsupported => "a toolchain that cannot compile it",
        Verdict::Timeout => "the time cap (--timeout)",
        Verdict::OutOfMemory => "the memory cap (--max-memory)",
        Verdict::Crashed => "a crash of rustc",
    }
}

fn limits(limits: &Limits) -> [String; 4] {
    let Limits { rustc, lint_step, warning_step, call_depth } = limits;
    [rustc.clone(), figure(*lint_step), figure(*warning_step), figure(*call_depth)]
}

fn run(run: &Run) -> [String; 8] {
    let bound = run.steps_at_least.map(|steps| format!(">= {}", HumanCount(steps)));
    [
        run.strategy.clone(),
        short_name(&run.rustc),
        run.n.to_string(),
        run.verdict.to_string(),
        figure(run.result),
        bound.unwrap_or_else(|| figure(run.steps)),
        format!("{:.2}", run.cpu_seconds),
        (run.peak_rss_bytes >> 20).to_string(),
    ]
}

fn figure(number: Option<u64>) -> String {
    number.map_or_else(|| "-".to_owned(), |number| HumanCount(number).to_string())
}
