//! Where one const spends its steps: its lines, its functions, and what those cannot show.

use indicatif::HumanCount;

use super::layout::{name, paragraph, table};
use crate::profile::figures::{Const, Function, Report, SourceLine};
use crate::profile::quick::steps_at_most;
use crate::text::printable;

const MOST_ROWS: usize = 5;

/// A statement usually takes under a tenth of this.
const DEAR_STATEMENT_SECONDS: f64 = 1e-6;
const USUAL_STATEMENTS_PER_STEP: u64 = 20;
/// A quicker const is not worth a warning, and much of its time is noise.
const LEAST_DEAR_SECONDS: f64 = 0.1;

/// The blocks of text about a const, if there is more to say than its row does.
pub fn render(one: &Const, report: &Report) -> Vec<String> {
    let mut blocks = Vec::new();
    if let Some(steps @ 1..) = one.followed_steps() {
        let extent =
            if one.steps.is_exact { "all of its steps" } else { "a sample, of its first steps" };
        let heading = format!("{}: {extent} ({})", name(&one.id.name), HumanCount(steps));
        let lines = match &one.lines[..] {
            [] => "Its lines cannot be matched, so here are its functions.".to_owned(),
            lines => source_lines(lines),
        };
        blocks.push(format!("{}\n{lines}", paragraph(&heading)));
        // A const that calls nothing would only repeat its own figures.
        if one.lines.is_empty() || (report.is_counted && one.functions.len() > 1) {
            blocks.push(functions(&one.functions, steps));
        }
    }
    blocks.extend([later_line(one), dear_steps(one)].iter().flatten().map(|note| paragraph(note)));
    blocks
}

fn source_lines(lines: &[SourceLine]) -> String {
    let all = lines.iter().map(|line| line.statements).sum();
    let row = |lines: &[SourceLine], title| {
        let statements = lines.iter().map(|line| line.statements).sum();
        let steps = lines.iter().map(|line| line.steps).sum();
        [percent(statements, all), count(statements), count(steps), title]
    };
    // A line with under 1% of the statements gets no row of its own.
    let notable = lines.iter().take_while(|line| 100 * line.statements >= all);
    let (shown, folded) = lines.split_at(notable.count().clamp(1, MOST_ROWS));
    let rows = shown.chunks(1).map(|line| {
        let text = line[0].text.as_ref().map(|text| format!("\n{}", printable(text)));
        row(line, printable(&line[0].place.to_string()) + &text.unwrap_or_default())
    });
    let folded = (!folded.is_empty()).then(|| row(folded, format!("({} more)", folded.len())));
    table(["share", "statements", "steps", "line"], rows.chain(folded))
}

fn functions(functions: &[Function], all: u64) -> String {
    let rows = functions.iter().filter(|one| one.steps > 0).take(MOST_ROWS).map(|one| {
        let &Function { steps, steps_with_callees, calls, .. } = one;
        [
            percent(steps, all),
            count(steps),
            count(steps_with_callees),
            count(calls),
            name(&one.name),
        ]
    });
    table(["share", "steps", "with callees", "calls", "function"], rows)
}

fn count(number: u64) -> String {
    HumanCount(number).to_string()
}

fn percent(part: u64, whole: u64) -> String {
    format!("{:.0}%", 100.0 * part as f64 / whole as f64)
}

/// The start of a const need not be like its rest, and rustc's last warning can show that it is not.
fn later_line(one: &Const) -> Option<String> {
    let place = one.last_seen.as_ref().filter(|_| one.followed_steps() < Some(one.steps.value))?;
    let is_missed = !one.lines.is_empty() && one.lines.iter().all(|line| line.place != *place);
    let place = printable(&place.to_string());
    is_missed.then(|| {
        format!("The sample may mislead, as later steps run {place}. Try a larger --sample.")
    })
}

/// Warns of a const whose time its steps and statements do not explain.
fn dear_steps(one: &Const) -> Option<String> {
    let seconds = one.cpu_seconds.filter(|&seconds| seconds >= LEAST_DEAR_SECONDS)?;
    let steps = if one.steps.is_exact { one.steps.value } else { steps_at_most(one.steps.value) };
    let statements: u64 = one.lines.iter().map(|line| line.statements).sum();
    let per_step = one.followed_steps().and_then(|steps| statements.checked_div(steps));
    let per_step = per_step.unwrap_or(0).max(USUAL_STATEMENTS_PER_STEP);
    let step_seconds = seconds / steps.max(1) as f64;
    (step_seconds > per_step as f64 * DEAR_STATEMENT_SECONDS).then(|| {
        format!(
            "The steps of {} are unusually dear: {} microseconds or more each, where a few is usual. \
             So its time may not be where its steps are. Look for a large value that is copied or filled.",
            name(&one.id.name),
            count((1e6 * step_seconds) as u64)
        )
    })
}
