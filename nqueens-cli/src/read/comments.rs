//! Finds where a line's comment starts.

use super::marks::{self, Marks};

/// Spreadsheets write these in place of a number.
const CELL_ERRORS: [&str; 7] = ["N/A", "DIV/0", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!"];

/// The offset of a comment: `//`, `%`, or `#` with words after it.
pub fn start(line: &str, own: Option<Marks>) -> Option<usize> {
    memchr::memchr3(b'/', b'%', b'#', line.as_bytes())?;
    let is_mark = |mark| own.is_some_and(|own| own.has(mark));
    let slashes = line.find("//");
    // `50%` is no comment.
    let mut percents = line.match_indices('%').map(|(index, _)| index);
    let percent = percents.find(|&index| !line[..index].ends_with(|c: char| c.is_ascii_digit()));
    let plain = slashes.into_iter().chain(percent.filter(|_| !is_mark('%'))).min();
    let start = hash_start(&line[..plain.unwrap_or(line.len())], is_mark).or(plain)?;
    let is_in_string =
        |quote| line[..start].matches(quote).count() % 2 == 1 && line[start..].contains(quote);
    (!is_in_string('"') && !is_in_string('\'')).then_some(start)
}

/// `#` is also a blocked square, and part of labels such as `Solution #1:`.
fn hash_start(line: &str, is_own_mark: impl Fn(char) -> bool) -> Option<usize> {
    let first = line.find('#')?;
    if line.trim() == "#" {
        return Some(0);
    }
    let starts_line = line[..first].trim().is_empty();
    let is_prose = |c: char| {
        let is_mark = marks::meaning(c).is_some() || is_own_mark(c);
        !is_mark && (c.is_alphabetic() || starts_line && c.is_ascii_digit())
    };
    let word = first + line[first..].find(is_prose)?;
    let (before, after) = line.split_at(line[..word].rfind('#')?);
    let is_content = after[1..].starts_with(|c: char| c.is_ascii_digit())
        || CELL_ERRORS.iter().any(|error| after[1..].starts_with(error));
    (!is_content).then(|| before.trim_end_matches('#').len())
}
