//! When each const was evaluated, from the file that `-Zself-profile` writes.

use std::fs;
use std::ops::Range;
use std::path::Path;
use std::time::{Duration, SystemTime};

use decodeme::EventDecoder;

use crate::profile::identity::Identity;

/// One evaluation.
#[derive(Debug)]
pub struct Timing {
    pub id: Identity,
    pub span: Range<SystemTime>,
    /// Without the queries that it made, which evaluate other consts and compile its functions.
    pub own_time: Duration,
}

/// The evaluations in the order of their ends, or `None` if `folder` has no profile that we can read.
pub fn read(folder: &Path) -> Option<Vec<Timing>> {
    let file = fs::read_dir(folder).ok()?.next()?.ok()?.path();
    let events = EventDecoder::new(fs::read(file).ok()?, None).ok()?;

    let (mut timings, mut has_keys) = (Vec::new(), false);
    // An event is written as it ends, so these are the children of events that are still to come.
    let mut orphans: Vec<(SystemTime, Duration)> = Vec::new();
    for index in 0..events.num_events() {
        let event = events.decode_full_event(index);
        let (Some(moment), Some(time)) = (event.payload.timestamp(), event.duration()) else {
            continue;
        };
        let start = moment.start();
        let children = orphans.drain(orphans.partition_point(|&(other, _)| other < start)..);
        let nested: Duration = children.map(|(_, time)| time).sum();
        orphans.push((start, time));

        has_keys |= !event.additional_data.is_empty();
        let key = || event.additional_data.first();
        let path = match &*event.label {
            "eval_to_allocation_raw" => path_of_const(key()?)?,
            // A static of another crate is only loaded, which needs no query.
            "eval_static_initializer" if !nested.is_zero() => key()?.split_once("::")?.1.to_owned(),
            _ => continue,
        };
        timings.push(Timing {
            id: Identity::new(&path, Some(&path)),
            span: start..moment.end(),
            own_time: time.saturating_sub(nested),
        });
    }
    // rustc fills in the names last, and one that fails may not get that far.
    has_keys.then_some(timings)
}

/// Reads `... DefId(0:4 ~ game[385e]::{impl#0}::T)), args: [40_u32] }, promoted: Some(promoted[0]) ...`.
fn path_of_const(key: &str) -> Option<String> {
    let (_, id) = key.split_once("GlobalId")?.1.split_once("DefId(")?;
    let (crate_name, rest) = id.split_once(" ~ ")?.1.split_once('[')?;
    let (path, rest) = rest.split_once("]::")?.1.split_once(')')?;
    let (arguments, promoted) = rest.split_once("args: [")?.1.rsplit_once("] }, promoted: ")?;

    let is_local = id.starts_with("0:");
    let mut parts: Vec<&str> = (!is_local).then_some(crate_name).into_iter().collect();
    parts.extend(path.split("::"));
    let promoted = promoted.strip_prefix("Some(").and_then(|rest| rest.split(')').next());
    parts.extend(promoted);
    // The last part is never generic itself.
    let arguments = format!("<{arguments}>");
    if arguments != "<>" {
        parts.insert(parts.len() - 1, &arguments);
    }
    Some(parts.join("::"))
}
