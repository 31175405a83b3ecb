//! A profile as a table, led by the consts that take the time or are near the limit.

use indicatif::HumanCount;

use super::figures::{Const, Figure};
use super::report::Report;
use crate::text::{printable, table};

/// How much the table shows. The JSON has everything.
const MOST_CONSTS: usize = 20;
const MOST_FUNCTIONS: usize = 5;

/// Less time than this is noise, and must not decide the order.
const LEAST_SECONDS: f64 = 0.01;

pub fn has_rows(report: &Report) -> bool {
    report.consts.iter().any(is_notable)
}

fn is_notable(one: &Const) -> bool {
    one.steps.value > 0 || one.known_seconds() >= LEAST_SECONDS
}

pub fn render(report: &Report) -> String {
    let total_seconds: f64 = report.consts.iter().map(Const::known_seconds).sum();
    let weight = |one: &Const| {
        let seconds = Some(one.known_seconds()).filter(|&seconds| seconds >= LEAST_SECONDS);
        let share_of_time = seconds.map_or(0.0, |seconds| seconds / total_seconds);
        share_of_time.max(report.share_of_limit(one).unwrap_or(0.0))
    };
    let mut notable: Vec<_> = report.consts.iter().filter(|one| is_notable(one)).collect();
    notable.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
    notable.truncate(MOST_CONSTS);

    let rows = notable.iter().flat_map(|one| rows(one, report));
    let table = match (notable.is_empty(), report.is_quick) {
        (true, false) => "No const takes a step.".to_owned(),
        (true, true) => "No const takes long enough to show.".to_owned(),
        (false, false) => {
            let names = "const, and the functions that spend its steps";
            table(
                ["seconds", "steps", "of limit", "with callees", "calls", names],
                &[0, 1, 2, 3, 4],
                rows,
            )
        }
        (false, true) => {
            let rows =
                rows.map(|[seconds, steps, share, _, _, title]| [seconds, steps, share, title]);
            table(["seconds", "steps", "of limit", "const"], &[0, 1, 2], rows)
        }
    };

    let mut notes = Vec::new();
    if let more @ 1.. = report.consts.len() - notable.len() {
        notes.push(format!("Not shown: {more} lighter. --json lists all."));
    }
    if let Some(limit) = report.lint_step {
        notes.push(format!("{} denies a const at step {}.", report.rustc, HumanCount(limit)));
    }
    if !report.is_complete {
        notes.push(
            "The run did not finish, so consts may be missing, and `>=` marks a bound.".to_owned(),
        );
    } else if report.is_quick {
        notes.push(
            "A const takes less than twice the steps of its bound, unless that is 0.".to_owned(),
        );
    }
    notes.push(total(report, total_seconds));
    format!("{table}\n\n{}", notes.join("\n"))
}

fn total(report: &Report, total_seconds: f64) -> String {
    let consts = || report.consts.iter();
    let steps = Figure {
        value: consts().map(|one| one.steps.value).sum(),
        is_exact: report.is_complete && !report.is_quick,
    };
    let time = Figure { value: total_seconds.abs(), is_exact: report.is_complete };
    let time =
        consts().any(|one| one.seconds.is_some()).then(|| format!("{} s and ", seconds(time)));
    let plural = if report.consts.len() == 1 { "" } else { "s" };
    format!(
        "Total: {}{} steps in {} const{plural}.",
        time.unwrap_or_default(),
        count(steps),
        report.consts.len()
    )
}

fn rows(one: &Const, report: &Report) -> impl Iterator<Item = [String; 6]> {
    let share =
        report.share_of_limit(one).map(|share| format!("{}{:.2}%", mark(one.steps), 100.0 * share));
    let place = one.place.as_ref().map(|place| format!(", {place}")).unwrap_or_default();
    let title = printable(&format!("{} (in {}{place})", one.name, one.crate_name));
    let (time, share) = (one.seconds.map(seconds).unwrap_or_default(), share.unwrap_or_default());
    let head = [time, count(one.steps), share, String::new(), String::new(), title];

    // A const that calls nothing would only repeat its own line.
    let calls = one.functions.len() > 1;
    let counted: u64 = one.functions.iter().map(|function| function.steps).sum();
    let spenders = one.functions.iter().filter(move |function| calls && function.steps > 0);
    let functions = spenders.take(MOST_FUNCTIONS).map(move |function| {
        let part = 100.0 * function.steps as f64 / counted as f64;
        let title = format!("  {part:3.0}% {}", printable(&function.name));
        let [steps, with_callees, calls] =
            [function.steps, function.steps_with_callees, function.calls]
                .map(|value| count(Figure { value, ..one.steps }));
        [String::new(), steps, String::new(), with_callees, calls, title]
    });
    std::iter::once(head).chain(functions)
}

fn mark<T>(figure: Figure<T>) -> &'static str {
    if figure.is_exact { "" } else { ">= " }
}

fn count(figure: Figure<u64>) -> String {
    format!("{}{}", mark(figure), HumanCount(figure.value))
}

fn seconds(figure: Figure<f64>) -> String {
    format!("{}{:.2}", mark(figure), figure.value)
}
