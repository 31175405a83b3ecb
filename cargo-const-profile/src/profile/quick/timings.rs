//! When each const was evaluated, from the file that `-Zself-profile` writes.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use decodeme::{EventDecoder, FILE_HEADER_SIZE, PageTag};

use super::timeline::{Timeline, Turn};
use crate::profile::identity::Identity;

/// One evaluation.
#[derive(Debug)]
pub struct Timing {
    pub id: Identity,
    pub end: SystemTime,
    /// Without the queries that it made, which evaluate other consts and compile its functions.
    pub own_time: Duration,
}

/// The evaluations in the order of their ends, and when each ran. Gives `None` if `folder` has no
/// profile that we can read.
pub fn read(folder: &Path) -> Option<(Vec<Timing>, Timeline)> {
    let file = fs::read_dir(folder).ok()?.next()?.ok()?.path();
    let events =
        EventDecoder::new(fs::read(file).ok().filter(|bytes| is_whole(bytes))?, None).ok()?;

    let (mut timings, mut turns, mut has_keys) = (Vec::new(), Vec::new(), false);
    // An event is written as it ends, so these are the children of events that are still to come.
    let mut orphans: Vec<[SystemTime; 2]> = Vec::new();
    for index in 0..events.num_events() {
        let event = events.decode_full_event(index);
        let Some(moment) = event.payload.timestamp().filter(|moment| !moment.is_instant()) else {
            continue;
        };
        let (start, end) = (moment.start(), moment.end());
        let children = orphans.split_off(orphans.partition_point(|&[other, _]| other < start));
        orphans.push([start, end]);

        has_keys |= !event.additional_data.is_empty();
        let key = || event.additional_data.first();
        let path = match &*event.label {
            "eval_to_allocation_raw" => path_of_const(key()?)?,
            // A static of another crate is only loaded, which needs no query.
            "eval_static_initializer" if !children.is_empty() => {
                key()?.split_once("::")?.1.to_owned()
            }
            _ => continue,
        };
        let edges = [&[start], children.as_flattened(), &[end]].concat();
        let own = edges.as_chunks().0.iter().map(|&[start, end]| Turn {
            start,
            end,
            index: timings.len(),
        });
        turns.extend(own.clone());
        let own_time = own.map(Turn::length).sum();
        timings.push(Timing { id: Identity::new(&path, Some(&path)), end, own_time });
    }
    // rustc fills in the names last, and one that fails may not get that far.
    has_keys.then(|| (timings, Timeline::new(turns)))
}

/// Whether rustc closed the file. On closing, it writes one last page for each of the three streams.
/// The decoder may panic on a part of a file.
fn is_whole(file: &[u8]) -> bool {
    let (mut rest, mut tags) = (file.get(FILE_HEADER_SIZE..), Vec::new());
    while let Some((&[tag, size @ ..], body)) = rest.and_then(<[u8]>::split_first_chunk::<5>) {
        tags.push(tag);
        rest = body.get(u32::from_le_bytes(size) as usize..);
    }
    let last = [PageTag::Events, PageTag::StringData, PageTag::StringIndex].map(|tag| tag as u8);
    rest.is_some_and(<[u8]>::is_empty) && tags.ends_with(&last)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_part_of_a_file_is_whole() {
        // As in a large crate, whose streams all have full pages before their last.
        let pages = [0, 0, 1, 1, 2, 1, 2, 0, 1, 2].map(|tag| [tag, 2, 0, 0, 0, 7, 7]);
        let file = [&[0; FILE_HEADER_SIZE], pages.as_flattened()].concat();
        let whole = (0..=file.len()).filter(|&length| is_whole(&file[..length]));
        assert_eq!(Vec::from_iter(whole), [file.len()]);
    }
}
