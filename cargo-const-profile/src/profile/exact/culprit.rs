//! Finds which const is running at some moment of a compile, from a log of frames alone.

use anyhow::Context;

use super::log::{Filter, Line};
use super::replay::replay;
use crate::diagnostic::{LINT, has_code};
use crate::failure::{Failure, Result};
use crate::profile::build::{Plan, Unit};
use crate::profile::figures::Const;
use crate::profile::identity::Leaf;
use crate::text::printable;

/// The names of the open frames, from the outermost.
#[derive(Default)]
struct Stack {
    open: Vec<String>,
    last_const: Option<String>,
}

impl Stack {
    fn take(&mut self, line: &Line<'_>) {
        match line {
            // A frame is logged again, at the same depth, as it ends.
            Line::Frame { depth, .. } if *depth < self.open.len() => {
                self.last_const = self.open.drain(depth..).next().filter(|_| *depth == 0);
            }
            Line::Frame { name, .. } => self.open.push(name.to_string()),
            Line::Event { .. } | Line::Message(_) => {}
        }
    }
}

/// Runs the compiles that were cut short again, to see what one does as it runs out of memory.
pub fn explain_memory(units: &[Unit], plan: &Plan) -> String {
    let explain = |unit: &Unit| {
        let mut stack = Stack::default();
        let ending = replay(unit, plan, &Filter::Frames, |line| {
            stack.take(&line);
            false
        });
        let moment = match (&stack.open[..], stack.last_const) {
            ([only], _) => format!("while it evaluated {only}"),
            ([outer, .., inner], _) => format!("while it evaluated {outer}, within {inner}"),
            ([], Some(last)) => format!("after it evaluated {last}"),
            ([], None) => "before any const".to_owned(),
        };
        let moment = printable(&format!(" {moment} (in {})", unit.invocation.crate_name));
        matches!(ending, Err(Failure::OutOfMemory(_))).then_some(moment)
    };
    units.iter().filter(|unit| !unit.is_finished()).find_map(explain).unwrap_or_default()
}

/// The log's name for a const that reaches the lint.
pub fn logged_name(unit: &Unit, plan: &Plan, wanted: &Const) -> Result<String> {
    let (mut stack, mut ordinals) = (Stack::default(), 0..);
    let flow = replay(unit, plan, &Filter::Frames, |line| {
        stack.take(&line);
        let is_lint = matches!(&line, Line::Message(message) if has_code(message, LINT));
        is_lint && ordinals.next() == wanted.ordinal
    })?;
    // One that a macro named has no leaf until rustc leaves its timings.
    let index = stack.open.iter().rposition(|name| Leaf::of(name) == wanted.id.leaf());
    let name = stack.open.into_iter().nth(index.unwrap_or(0)).filter(|_| flow.is_break());
    Ok(name.context("rustc's log does not show it")?)
}
