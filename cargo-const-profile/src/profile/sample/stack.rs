//! Reads the call stack in rustc's error for an interrupted const.
//!
//! ```text
//! error[E0080]: compilation was interrupted
//!  --> lib.rs:9   evaluation of `TABLE` failed inside this call
//! note: inside `sort`
//!  --> lib.rs:4
//! note: inside `core::ptr::swap::<u32>`
//! ```

use crate::diagnostic;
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
        // The line in a macro, unless that is the standard library's.
        match span.with_call_sites().map(Place::of).find(|place| !place.is_in_standard_library()) {
            Some(place) => {
                sample.frames.push(Frame { function: function.to_owned(), place });
                sample.standard = None;
            }
            None => _ = sample.standard.get_or_insert(function.to_owned()),
        }
    }
    let name = label.strip_prefix("evaluation of `").and_then(|rest| rest.rsplit_once('`'));
    (!sample.frames.is_empty()).then(|| (sample, name.map(|(name, _)| name.to_owned())))
}
