//! A profile as a flame graph: crates, their consts, and the calls above each.

use anyhow::Result;
use inferno::flamegraph::{self, Options, TextTruncateDirection};

use crate::profile::figures::{Call, Const};
use crate::text::printable;

pub fn render(consts: &[Const]) -> Result<String> {
    let mut lines = Vec::new();
    for one in consts.iter().filter(|one| one.steps.value > 0) {
        let (root, steps) = (frame(&one.id.crate_name), one.steps.value);
        let mark = if one.steps.is_exact { "" } else { " (at least)" };
        let mut stacks = vec![format!("{root};{}", frame(&format!("{}{mark}", one.id.name)))];
        for Call { function, caller, steps } in &one.calls {
            let name = frame(&one.functions[*function].name);
            let stack = caller.map(|caller| format!("{};{name}", stacks[caller]));
            stacks.extend(stack);
            lines.push(format!("{} {steps}", stacks[stacks.len() - 1]));
        }
        let rest = if one.calls.is_empty() { "" } else { ";(not\u{a0}followed)" };
        lines.push(format!("{}{rest} {}", stacks[0], steps - one.followed_steps().unwrap_or(0)));
    }

    let mut options = Options::default();
    options.title = "Steps of const evaluation".to_owned();
    options.count_name = "steps".to_owned();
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

/// In inferno's input a semicolon ends a frame, as in `[u8; 2]`, and a number after
/// a space is a count. So those get look-alikes.
fn frame(name: &str) -> String {
    printable(name).replace(';', "\u{37e}").replace(' ', "\u{a0}")
}
