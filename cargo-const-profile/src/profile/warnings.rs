//! Bounds on steps, from the warnings of a const that takes long.
//!
//! rustc fires its lint once for such a const, and then warns at each power of two. Under
//! `-Ztiny-const-eval-limit` the lint comes at step 20, and the warnings start at 32.

use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::figures::{Const, Figure, Place};
use super::name;
use crate::diagnostic::{Diagnostic, LINT};

const TINY_LINT_STEP: u64 = 20;

/// The steps at which a compile warns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scale {
    Tiny,
    /// From the real limit on, where that is known.
    Usual {
        lint_step: u64,
    },
}

impl Scale {
    /// The steps that a const has taken by its last warning, if it had this many.
    pub fn steps_by(self, warnings: usize) -> u64 {
        match (self, warnings) {
            (_, 0) => 0,
            (Self::Tiny, 1) => TINY_LINT_STEP,
            (Self::Tiny, _) => 1 << (warnings + 3).min(63),
            (Self::Usual { lint_step }, _) => lint_step,
        }
    }
}

/// The most steps of a const whose warnings on the tiny scale show `at_least`.
pub fn steps_at_most(at_least: u64) -> u64 {
    (at_least.max(TINY_LINT_STEP) + 1).next_power_of_two() - 1
}

/// The source of a const. All instances of a generic one share it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// For a const that a macro wrote, the call.
    pub place: Place,
    /// Where the source spells it out.
    pub leaf: Option<String>,
    offsets: Vec<u64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Warning {
    pub origin: Origin,
    is_lint: bool,
}

impl Warning {
    pub fn of(diagnostic: &Diagnostic) -> Option<Self> {
        if !diagnostic.message.starts_with("constant evaluation is taking a long time") {
            return None;
        }
        let mut notes = diagnostic.children.iter();
        let span = notes.find(|note| note.message.contains("being evaluated"))?.spans.first()?;
        let outermost = span.with_call_sites().last()?;
        let origin = Origin {
            place: Place { file: outermost.file_name.clone(), line: outermost.line_start },
            leaf: name::declared(&span.start_of_text()).map(str::to_owned),
            offsets: span.with_call_sites().map(|span| span.byte_start).collect(),
        };
        Some(Self { origin, is_lint: diagnostic.has_code(LINT) })
    }
}

/// The moments between which rustc wrote something.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Window {
    pub after: SystemTime,
    pub before: SystemTime,
}

/// The warnings of one evaluation.
#[derive(Debug)]
pub struct Series {
    pub origin: Origin,
    pub windows: Vec<Window>,
}

impl Series {
    /// Files a warning under its series in `all`, and returns how many that now has.
    pub fn add(all: &mut Vec<Self>, Warning { origin, is_lint }: Warning, window: Window) -> usize {
        let open = if is_lint { None } else { all.iter().rposition(|one| one.origin == origin) };
        let index = open.unwrap_or_else(|| {
            all.push(Self { origin, windows: Vec::new() });
            all.len() - 1
        });
        all[index].windows.push(window);
        all[index].windows.len()
    }

    /// All that is known of the const if rustc left no timings.
    pub fn untimed(&self, scale: Scale) -> Const {
        let (first, last) = (self.windows[0], self.windows[self.windows.len() - 1]);
        let elapsed = last.before.duration_since(first.before).unwrap_or_default();
        Const {
            name: self
                .origin
                .leaf
                .clone()
                .unwrap_or_else(|| format!("{{const at {}}}", self.origin.place)),
            place: Some(self.origin.place.clone()),
            seconds: Some(Figure::at_least(elapsed.as_secs_f64())),
            steps: Figure::at_least(scale.steps_by(self.windows.len())),
            ..Const::default()
        }
    }
}
