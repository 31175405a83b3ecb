//! Bounds on steps, from the warnings of a const that takes long.
//!
//! rustc fires its lint once for such a const, and then warns at each power of two. Under
//! `-Ztiny-const-eval-limit` the lint comes at step 20, and the warnings start at 32.

use std::iter::successors;
use std::time::{Duration, SystemTime};

use cargo_metadata::diagnostic::DiagnosticSpan;
use serde::{Deserialize, Serialize};

use crate::diagnostic::{Diagnostic, LINT, has_code};
use crate::profile::figures::{Const, Figure, Place};
use crate::profile::identity::{Identity, Leaf};

const TINY_LINT_STEP: u64 = 20;

/// The CPU clock ticks every 10 to 16 ms, so a shorter stretch would mostly show its ticks.
const SHORTEST_STRETCH: Duration = Duration::from_millis(200);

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
    pub leaf: Option<Leaf>,
    offsets: Vec<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Warning {
    pub origin: Origin,
    /// Whether it is the first of its evaluation.
    pub is_lint: bool,
    /// The line that the evaluation was on, unless that is the standard library's.
    seen: Option<Place>,
}

impl Warning {
    pub fn of(diagnostic: &Diagnostic) -> Option<Self> {
        if !diagnostic.message.starts_with("constant evaluation is taking a long time") {
            return None;
        }
        let mut notes = diagnostic.children.iter();
        let span = notes.find(|note| note.message.contains("being evaluated"))?.spans.first()?;
        let origin = Origin {
            place: place_of(with_call_sites(span).last()?),
            leaf: Leaf::declared(&start_of_text(span)),
            offsets: with_call_sites(span).map(|span| span.byte_start).collect(),
        };
        let primary = diagnostic.spans.iter().filter(|span| span.is_primary);
        let mut places = primary.flat_map(with_call_sites).map(place_of);
        let seen = places.find(|place| !place.is_in_standard_library());
        Some(Self { origin, is_lint: has_code(diagnostic, LINT), seen })
    }
}

fn place_of(span: &DiagnosticSpan) -> Place {
    Place { file: span.file_name.clone(), line: span.line_start }
}

/// The span, and then each macro call that it came from.
fn with_call_sites(span: &DiagnosticSpan) -> impl Iterator<Item = &DiagnosticSpan> {
    successors(Some(span), |span| Some(&span.expansion.as_ref()?.span))
}

/// The source in the span's first line.
fn start_of_text(span: &DiagnosticSpan) -> String {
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
    pub last_seen: Option<Place>,
    pub windows: Vec<Window>,
}

impl Series {
    /// Files a warning under its series in `all`, and returns how many that now has.
    pub fn add(all: &mut Vec<Self>, warning: Warning, window: Window) -> usize {
        let Warning { origin, is_lint, seen } = warning;
        let open = if is_lint { None } else { all.iter().rposition(|one| one.origin == origin) };
        let index = open.unwrap_or_else(|| {
            all.push(Self { origin, last_seen: None, windows: Vec::new() });
            all.len() - 1
        });
        let series = &mut all[index];
        series.last_seen = seen.or(series.last_seen.take());
        series.windows.push(window);
        series.windows.len()
    }

    /// The wall time and the CPU time from the first warning to the last.
    fn stretch(&self) -> (Duration, Duration) {
        let (first, last) = (self.windows[0], self.windows[self.windows.len() - 1]);
        let wall = last.before.duration_since(first.before).unwrap_or_default();
        (wall, last.cpu.saturating_sub(first.cpu))
    }

    /// The share of a core that rustc had meanwhile. A script around rustc shows no CPU time.
    pub(super) fn load(&self) -> Option<f64> {
        let (wall, cpu) = self.stretch();
        (wall >= SHORTEST_STRETCH && !cpu.is_zero()).then(|| cpu.div_duration_f64(wall))
    }

    /// All that is known of the const if rustc left no timings.
    pub(super) fn untimed(&self, scale: Scale) -> Const {
        let Origin { place, leaf, .. } = &self.origin;
        let unnamed = format!("{{const at {place}}}");
        Const {
            id: Identity::new(leaf.as_ref().map_or(&unnamed, Leaf::as_str), None),
            place: Some(place.clone()),
            last_seen: self.last_seen.clone(),
            seconds: Some(Figure::at_least(self.stretch().0.as_secs_f64())),
            steps: Figure::at_least(scale.steps_by(self.windows.len())),
            ..Const::default()
        }
    }
}
