//! Reads the call stack in rustc's error for an interrupted const.
//!
//! ```text
//! error[E0080]: compilation was interrupted
//!  --> lib.rs:9   evaluation of `TABLE` failed inside this call
//! note: inside `sort`
//!  --> lib.rs:4
//! note: inside `core::ptr::swap::<u32>`
//! ```

use crate::diagnostic::{self, Span};
use crate::profile::figures::{Frame, Place, Sample};

/// The sample, with the name of its const if rustc gives that. Rust 1.88 does not.
pub fn parse(line: &[u8], weight: f64) -> Option<(Sample, Option<String>)> {
    const INTERRUPTED: &str = "compilation was interrupted";
    let error = diagnostic::parse(line)?;
    let root = error.spans.iter().find(|span| span.is_primary)?;
    let label = root.label.as_deref().unwrap_or_default();
    if error.message != INTERRUPTED && label != INTERRUPTED {
        return None;
    }
    let calls = error.children.iter().filter_map(|note| {
        Some((note.message.strip_prefix("inside `")?.strip_suffix('`')?, note.spans.first()?))
    });
    let mut sample = Sample { weight, ..Sample::default() };
    for (function, span) in [("", root)].into_iter().chain(calls) {
        let frames = frames(function, span);
        // Of the standard library, only the function that the user's line calls is of interest.
        let standard = sample.standard.take().unwrap_or_else(|| function.to_owned());
        sample.standard = frames.is_empty().then_some(standard);
        sample.frames.extend(frames);
    }
    let name = label.strip_prefix("evaluation of `").and_then(|rest| rest.rsplit_once('`'));
    (!sample.frames.is_empty()).then(|| (sample, name.map(|(name, _)| name.to_owned())))
}

/// The function, and then each macro that the span is in, but for the standard library's.
fn frames(function: &str, span: &Span) -> Vec<Frame> {
    let frame = |span: &Span| {
        let name = span.expansion.as_ref().map_or(function, |call| &call.macro_decl_name);
        Frame { function: name.to_owned(), place: Place::of(span) }
    };
    let mut frames = Vec::from_iter(span.with_call_sites().map(frame));
    frames.reverse();
    // rustc also calls it an expansion where it rewrites a `while` loop.
    frames.retain(|frame| {
        !frame.place.is_in_standard_library() && !frame.function.starts_with("desugaring")
    });
    frames
}
