//! Finds where a line's comment starts.

use super::marks::{self, Marks};
use super::words::is_digits;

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
    if line
        .trim()
        .strip_prefix('#')
        .is_some_and(|rest| rest.is_empty() || rest.len() <= 2 && is_digits(rest))
    {
        return Some(0);
    }
    let starts_line = line[..first].trim().is_empty();
    let is_prose = |c: char| {
        let is_mark = marks::meaning(c).is_some() || is_own_mark(c);
        !is_mark && (c.is_alphabetic() || starts_line && c.is_ascii_digit())
    };
    let word = first + line[first..].find(is_prose)?;
    let (before, after) = line.split_at(line[..word].rfind('#')?);
    // Spreadsheets write `#N/A` or `###` in place of a number.
    let (cell, rest) = after.split_once([',', ';', '\t']).unwrap_or((after, ""));
    let is_first_cell = !cell.contains(|c: char| c.is_lowercase() || c == ' ')
        && rest.starts_with(|c: char| c.is_ascii_digit());
    let is_later_cell = before.ends_with([',', ';']) && !after[1..].starts_with(' ');
    let past_number = after[1..].trim_start_matches(|c: char| c.is_ascii_digit());
    let is_content = if past_number.len() + 1 < after.len() {
        // `#1 3 0 2` is a list that was put out of use.
        !starts_line || past_number.starts_with([':', '.', ')'])
    } else {
        after.starts_with("#N/A") || is_first_cell || is_later_cell
    };
    (!is_content).then(|| before.trim_end_matches('#').len())
}
