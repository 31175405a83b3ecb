//! A profile as text: the consts that take the time or are near the limit, and then their lines.

use indicatif::HumanCount;

use super::details;
use super::layout::{paragraph, percent, table, title};
use crate::profile::figures::{Compile, Const, Report};
use crate::profile::item::{Item, dearest};
use crate::text::printable;

/// How much the text shows. The JSON has everything.
const MOST_ROWS: usize = 20;
const MOST_DETAILS: usize = 5;

/// With a smaller share of its crate's compile, or less time in a long build, no const is worth a look.
const LEAST_SHARE_OF_COMPILE: f64 = 0.2;
const LEAST_SECONDS: f64 = 0.05;

const UNFINISHED: &str =
    "The run did not finish, so consts may be missing, and `>=` marks a bound.";
const BOUNDS: &str = "`>=` marks a lower bound. Unless it is 0, the steps are under twice as many.";
const ELSEWHERE: &str = "So to speed up this build, look elsewhere: `cargo build --timings` shows \
    the slow crates. A large table that is written out costs its time in type and borrow checking.";

pub fn render(report: &Report) -> String {
    let mut blocks = vec![overview(report)];
    let details = |item| details::render(item, report.is_sampled);
    let (dearest, _) = dearest(report);
    blocks.extend(dearest.iter().take(MOST_DETAILS).flat_map(details));
    blocks.push(paragraph(&notes(report).join("\n")));
    blocks.join("\n\n")
}

/// A row for each item that costs something, and one for all others.
pub fn overview(report: &Report) -> String {
    let (mut shown, mut others) = dearest(report);
    others.extend(shown.drain(shown.len().min(MOST_ROWS)..));
    if shown.is_empty() {
        let lack = if report.is_counted { "a step" } else { "long enough to show" };
        return format!("No const takes {lack}.");
    }
    let of =
        |item: &Item| row(&item.parts, report.share_of_limit(item.heaviest_steps()), title(item));
    let rest = Vec::from_iter(others.iter().flat_map(|item| item.parts.clone()));
    let folded = (!rest.is_empty()).then(|| row(&rest, None, format!("({} more)", others.len())));
    table(["CPU s", "wall s", "steps", "of limit", "const"], shown.iter().map(of).chain(folded))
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
    let whole: f64 = report.compiles.iter().map(|compile| compile.cpu_seconds).sum();
    let least = LEAST_SECONDS.min(LEAST_SHARE_OF_COMPILE * whole);
    let dear = report.compiles.iter().filter(|it| it.const_cpu_seconds >= least);
    let share = |compile: &Compile| compile.const_cpu_seconds / compile.cpu_seconds.max(1e-6);
    for compile in report.compiles.iter().take(dear.clone().count().clamp(1, MOST_DETAILS)) {
        let Compile { crate_name, cpu_seconds: whole, const_cpu_seconds: part, .. } = compile;
        let (share, name) = (percent(share(compile)), printable(crate_name));
        notes.push(format!(
            "Consts took {share} of the compile of {name}: {part:.2} of {whole:.2} s of CPU time."
        ));
    }
    for Compile { crate_name, seconds, cpu_seconds, .. } in &report.compiles {
        let (name, waited) = (printable(crate_name), seconds - cpu_seconds);
        notes.extend((waited > 1.0 + 2.0 * cpu_seconds).then(|| {
            format!("The compile of {name} spent {waited:.1} of its {seconds:.1} s waiting, on a macro or for a core.")
        }));
    }
    let is_denied = |one: &Const| report.share_of_limit(one.steps.value) >= Some(1.0);
    let is_worth_a_look = { dear }.any(|it| share(it) >= LEAST_SHARE_OF_COMPILE)
        || report.consts.iter().any(is_denied);
    notes.extend((!is_worth_a_look && !report.compiles.is_empty()).then(|| ELSEWHERE.to_owned()));
    notes
}
