//! Fits tables and sentences into 80 columns.

use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};

use crate::profile::item::Item;
use crate::text::{self, printable};

const WIDTH: usize = 80;

/// A longer name loses its generic arguments.
const LONGEST_NAME: usize = 40;

/// Lines up figures beside a last column of text, which gets the room that is left.
pub fn table<const N: usize>(header: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let mut rows: Vec<_> = rows.collect();
    let width = |at: usize| rows.iter().map(|row| row[at].len()).fold(header[at].len(), usize::max);
    let room = WIDTH.saturating_sub((0..N - 1).map(|column| width(column) + 2).sum());
    rows.iter_mut().for_each(|row| row[N - 1] = wrap(&row[N - 1], room, "  "));
    text::table(header, &Vec::from_iter(0..N - 1), rows)
}

pub fn paragraph(text: &str) -> String {
    wrap(text, WIDTH, "")
}

/// Breaks lines between words only. A word that is longer than a line keeps its end.
fn wrap(text: &str, room: usize, indent: &str) -> String {
    let room = room.saturating_sub(indent.len());
    let text: String =
        text.split_inclusive([' ', '\n']).map(|word| shortened(word, room)).collect();
    let options = Options::new(room).break_words(false).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(&text, options).join(&format!("\n{indent}"))
}

/// Shortens a path. It keeps the folder above `src`, as that names the crate.
fn shortened(path: &str, room: usize) -> String {
    match path.rfind("/src/").or(path.rfind("\\src\\")).map(|at| path.split_at(at + 1)) {
        Some((start, end)) if display_width(path) > room => {
            let folder = start.split_inclusive(['/', '\\']).next_back().unwrap_or(start);
            format!("{folder}{}", end_of(end, room.saturating_sub(folder.len()).max(20)))
        }
        _ => end_of(path, room),
    }
}

/// As many whole parts from the end of a path as fit, or else the end of the last part.
fn end_of(path: &str, room: usize) -> String {
    if display_width(path) <= room {
        return path.to_owned();
    }
    let ends = path.char_indices().map(|(index, _)| &path[index..]);
    let mut fitting = ends.filter(|end| display_width(end) + "...".len() <= room);
    let whole = fitting.clone().find(|end| end.starts_with(['/', '\\']) || end.starts_with("::"));
    format!("...{}", whole.or(fitting.next()).unwrap_or_default())
}

pub fn title(item: &Item) -> String {
    format!("{} ({})", name(item.name()), item.whereabouts())
}

pub fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

pub fn name(name: &str) -> String {
    match name.split_once("::<").zip(name.rsplit_once('>')) {
        Some(((start, _), (_, end))) if name.len() > LONGEST_NAME => format!("{start}::<...>{end}"),
        _ => printable(name),
    }
}
