//! Bounds on steps, from the warnings of a const that takes long.
//!
//! rustc fires its lint once for such a const, and then warns at each power of two. Under
//! `-Ztiny-const-eval-limit` the lint comes at step 20, and the warnings start at 32.

use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use crate::diagnostic::{Diagnostic, LINT, Span, has_code};
use crate::profile::figures::{Const, Figure, Place};
use crate::profile::identity::{Identity, Leaf};
use crate::profile::sample::forking::Fork;

const TINY_LINT_STEP: u64 = 20;

/// The steps that a const has taken by its last warning, if it had this many.
pub fn steps_by(warnings: usize) -> u64 {
    match warnings {
        0 => 0,
        1 => TINY_LINT_STEP,
        _ => 1 << (warnings + 3).min(63),
    }
}

/// The most steps that it can take in all.
pub fn most_steps(warnings: usize) -> u64 {
    steps_by(warnings + 1) - 1
}

/// The source of a const. All instances of a generic one share it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// For a const that a macro wrote, the call.
    pub place: Place,
    /// Where the source spells it out.
    pub leaf: Option<Leaf>,
    offsets: Vec<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Warning {
    pub origin: Origin,
    /// Whether it is the first of its evaluation.
    pub is_lint: bool,
}

impl Warning {
    pub fn of(diagnostic: &Diagnostic) -> Option<Self> {
        if !diagnostic.message.starts_with("constant evaluation is taking a long time") {
            return None;
        }
        let mut notes = diagnostic.children.iter();
        let span = notes.find(|note| note.message.contains("being evaluated"))?.spans.first()?;
        let origin = Origin {
            place: Place::of(span.with_call_sites().last()?),
            leaf: Leaf::declared(&start_of_text(span)),
            offsets: span.with_call_sites().map(|span| span.byte_start).collect(),
        };
        Some(Self { origin, is_lint: has_code(diagnostic, LINT) })
    }
}

/// The source in the span's first line.
fn start_of_text(span: &Span) -> String {
    let Some(line) = span.text.first() else { return String::new() };
    let before_end = line.text.chars().take(line.highlight_end.saturating_sub(1));
    before_end.skip(line.highlight_start.saturating_sub(1)).collect()
}

/// The moments between which rustc wrote something.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Window {
    pub after: SystemTime,
    pub before: SystemTime,
    /// Its CPU time by the second one, or 0 if that is not known.
    pub cpu: Duration,
}

/// The warnings of one evaluation.
#[derive(Debug)]
pub struct Series {
    pub origin: Origin,
    pub windows: Vec<Window>,
}

impl Series {
    /// Files a warning under its series in `all`, and returns that.
    pub fn add(all: &mut Vec<Self>, Warning { origin, is_lint }: Warning, window: Window) -> &Self {
        let open = if is_lint { None } else { all.iter().rposition(|one| one.origin == origin) };
        let index = open.unwrap_or_else(|| {
            all.push(Self { origin, windows: Vec::new() });
            all.len() - 1
        });
        all[index].windows.push(window);
        &all[index]
    }

    /// The wall time and the CPU time from the first warning to the last, without the `forks`.
    pub fn stretch(&self, forks: &[Fork]) -> [Duration; 2] {
        let (first, last) = (self.windows[0], self.windows[self.windows.len() - 1]);
        let forks = forks.iter().filter(|fork| (first.before..last.before).contains(&fork.start));
        let wall = last.before.duration_since(first.before).unwrap_or_default();
        forks.fold([wall, last.cpu.saturating_sub(first.cpu)], |[wall, cpu], fork| {
            [wall.saturating_sub(fork.wall), cpu.saturating_sub(fork.own_cpu)]
        })
    }

    /// All that is known of the const if rustc left no timings.
    pub(super) fn untimed(&self, forks: &[Fork]) -> Const {
        let Origin { place, leaf, .. } = &self.origin;
        let unnamed = format!("{{const at {place}}}");
        Const {
            id: Identity::new(leaf.as_ref().map_or(&unnamed, Leaf::as_str), None),
            place: Some(place.clone()),
            seconds: Some(Figure::at_least(self.stretch(forks)[0].as_secs_f64())),
            steps: Figure::at_least(steps_by(self.windows.len())),
            most_steps: most_steps(self.windows.len()),
            ..Const::default()
        }
    }
}
