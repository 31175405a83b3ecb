//! A profile as a flame graph: crates, their consts, and the calls above each.

use anyhow::Result;
use inferno::flamegraph::{self, Options};

use super::tally::Const;
use crate::text::printable;

/// A stack with a smaller part of all steps joins its caller, which keeps the picture small.
const RESOLUTION: u64 = 10_000;

pub fn render(consts: &[Const]) -> Result<String> {
    let total: u64 = consts.iter().map(|one| one.steps).sum();
    let mut lines = Vec::new();
    for one in consts.iter().filter(|one| one.steps > 0) {
        let root = frame(&one.crate_name);
        if one.steps * RESOLUTION < total {
            lines.push(format!("{root} {}", one.steps));
            continue;
        }
        let mut stacks: Vec<String> = Vec::new();
        for path in &one.paths {
            let below = path.caller.map_or(&root, |caller| &stacks[caller]);
            let stack = format!("{below};{}", frame(&path.function));
            lines.push(format!("{stack} {}", path.steps));
            stacks.push(stack);
        }
    }

    let mut options = Options::default();
    options.title = "Steps of const evaluation".to_owned();
    options.count_name = "steps".to_owned();
    options.deterministic = true;

    // inferno refuses to draw nothing, but first writes a picture that says so.
    let mut svg = Vec::new();
    let drawn = flamegraph::from_lines(&mut options, lines.iter().map(String::as_str), &mut svg);
    if total > 0 {
        drawn?;
    }
    Ok(String::from_utf8(svg)?)
}

/// In inferno's input a semicolon ends a frame, as in `[u8; 2]`, and a number after
/// a space is a count. So those get look-alikes.
fn frame(name: &str) -> String {
    printable(name).replace(';', "\u{37e}").replace(' ', "\u{a0}")
}
