//! Finds which const is running as a compile runs out of memory, from a log of frames alone.

use super::log::{Filter, Line};
use super::replay::replay;
use crate::failure::Failure;
use crate::profile::build::{Plan, Unit};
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
