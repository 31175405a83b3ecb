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

/// The frames down to the one that was logged last.
#[derive(Default)]
struct Stack {
    names: Vec<String>,
    has_ended: bool,
}

impl Stack {
    /// A frame is logged as it starts and as it ends, and also before and after each of its calls.
    fn take(&mut self, line: &Line<'_>) {
        let Line::Frame { depth, name } = line else { return };
        self.has_ended = self.names.len() == depth + 1 && !self.has_ended;
        self.names.truncate(*depth);
        self.names.push(name.to_string());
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
        let moment = match &stack.names[..] {
            [last] if stack.has_ended => format!("after it evaluated {last}"),
            [only] => format!("while it evaluated {only}"),
            [outer, .., inner] => format!("while it evaluated {outer}, within {inner}"),
            [] => "before any const".to_owned(),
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
    let index = stack.names.iter().rposition(|name| Leaf::of(name) == wanted.id.leaf());
    let name = stack.names.into_iter().nth(index.unwrap_or(0)).filter(|_| flow.is_break());
    Ok(name.context("rustc's log does not show it")?)
}
