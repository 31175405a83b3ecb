//! Finds where a line's comment starts.

use regex::regex;

use super::marks::{self, Marks};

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
    if regex!(r"^\s*#\d{0,2}\s*$").is_match(line) {
        return Some(0);
    }
    let starts_line = line[..first].trim().is_empty();
    let is_prose = |c: char| {
        let is_mark = marks::meaning(c).is_some() || is_own_mark(c);
        !is_mark && (c.is_alphabetic() || starts_line && c.is_ascii_digit())
    };
    let word = first + line[first..].find(is_prose)?;
    let (before, after) = line.split_at(line[..word].rfind('#')?);
    let is_content = if regex!(r"^#\d").is_match(after) {
        // `#1 3 0 2` is a list that was put out of use.
        !starts_line || regex!(r"^#\d+[:.)]").is_match(after)
    } else {
        // Spreadsheets write `#N/A` or `###` in place of a number.
        regex!(r"^(#N/A|[^\p{Ll} ,;\t]*[,;\t]\d)").is_match(after)
            || before.trim_end().ends_with('|') && after.contains('|')
            || before.ends_with([',', ';']) && !after[1..].starts_with(' ')
    };
    (!is_content).then(|| before.trim_end_matches('#').len())
}
