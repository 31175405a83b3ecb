//! A profile as a flame graph: crates, their consts, and the calls above each.

use anyhow::Result;
use inferno::flamegraph::{self, Options, TextTruncateDirection};

use crate::profile::figures::{Call, Const, Report};
use crate::profile::item::{Item, items};
use crate::text::printable;

/// Of the steps in an exact run, and otherwise of the time.
pub fn render(report: &Report) -> Result<String> {
    let mut lines = Vec::new();
    for item in items(&report.consts) {
        let mark = if report.is_counted && !item.steps().is_exact { " (at least)" } else { "" };
        let root =
            format!("{};{}", frame(&item.id.crate_name), frame(&format!("{}{mark}", item.name())));
        if report.is_counted {
            item.parts.iter().for_each(|one| lines.extend(by_steps(&root, one)));
        } else {
            lines.extend(by_time(&root, &item));
        }
    }
    lines.retain(|line| !line.ends_with(" 0"));

    let mut options = Options::default();
    let (what, unit) = if report.is_counted { ("Steps", "steps") } else { ("Time", "µs") };
    (options.title, options.count_name) = (format!("{what} of const evaluation"), unit.to_owned());
    options.text_truncate_direction = TextTruncateDirection::Right;
    options.deterministic = true;
    // In percent. Leaving out what is under a pixel wide keeps the picture small.
    options.min_width = 0.05;

    // inferno refuses to draw nothing, but first writes a picture that says so.
    let mut svg = Vec::new();
    let drawn = flamegraph::from_lines(&mut options, lines.iter().map(String::as_str), &mut svg);
    if !lines.is_empty() {
        drawn?;
    }
    Ok(String::from_utf8(svg)?)
}

fn by_steps(root: &str, one: &Const) -> Vec<String> {
    let (mut stacks, mut lines, mut rest) = (vec![root.to_owned()], Vec::new(), one.steps.value);
    for Call { function, caller, steps } in &one.calls {
        let name = frame(&one.functions[*function].name);
        stacks.extend(caller.map(|caller| format!("{};{name}", stacks[caller])));
        lines.push(format!("{} {steps}", stacks[stacks.len() - 1]));
        rest -= steps;
    }
    lines.push(format!("{root} {rest}"));
    lines
}

/// The samples share the item's time. Each ends in its line, and the standard function above that.
fn by_time(root: &str, item: &Item) -> Vec<String> {
    let (samples, microseconds) = (item.samples(), 1e6 * item.seconds());
    let whole: f64 = samples.iter().map(|sample| sample.weight).sum();
    let mut lines =
        vec![format!("{root} {:.0}", if samples.is_empty() { microseconds.abs() } else { 0.0 })];
    for sample in samples {
        let place = sample.line().place.to_string();
        let functions = sample.frames.iter().map(|it| &it.function).filter(|it| !it.is_empty());
        let mut stack =
            Vec::from_iter(functions.chain([&place]).chain(&sample.standard).map(|it| frame(it)));
        stack.dedup();
        lines.push(format!(
            "{root};{} {:.0}",
            stack.join(";"),
            microseconds * sample.weight / whole
        ));
    }
    lines
}

/// In inferno's input a semicolon ends a frame, as in `[u8; 2]`, and a number after
/// a space is a count. So those get look-alikes.
fn frame(name: &str) -> String {
    printable(name).replace(';', "\u{37e}").replace(' ', "\u{a0}")
}
