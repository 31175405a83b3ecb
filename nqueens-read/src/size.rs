//! A stated size: `n = 8`, `"size": 8` or `8x8`.

use itertools::Itertools;
use regex::regex;

use super::board::{Expect, MAX_LISTED};
use super::error::{Position, Result};
use super::words::{self, EXTENTS, SIZES, UNITS, Vocabulary, number};

const NUMERALS: [&str; 9] =
    ["four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];

/// Beside these, a number of queens is not the size.
const EFFORTS: Vocabulary = Vocabulary("placed tried moved more given with");

/// The first size that the text states, and the text with spaces in its place.
///
/// In a log, a size counts only at the start of a clause: `heap size 64` is none, and `solved for
/// n=8` may be about the boards before it.
pub fn take(text: &str, at: Position, expect: Expect) -> Result<Option<(usize, String)>> {
    // `2x2/5/Q4` is FEN.
    if !text.contains(char::is_numeric) || regex!(r"^\s*[^\s=:]*/[^\s=:]*(\s|$)").is_match(text) {
        return Ok(None);
    }
    let is_name = |word: &str| SIZES.has(word) || expect == Expect::Puzzle && EXTENTS.has(word);
    // Where the words that lead up to a size begin, and whether one of them names it.
    let (mut start, mut is_named, mut is_first, mut last_end) = (None, false, true, 0);
    for token in words::tokens(text) {
        let offset = words::offset(text, token);
        let between = &text[last_end..offset];
        last_end = offset + token.len();
        if between.contains([',', ';']) {
            (start, is_named, is_first) = (None, false, true);
        }
        let is_free = is_first || expect == Expect::Puzzle;
        if is_name(token) && (is_first || is_free && token.eq_ignore_ascii_case("n"))
            || is_first && token.eq_ignore_ascii_case("board")
        {
            is_named |= is_name(token);
            start.get_or_insert(offset);
            continue;
        }

        let is_joined = between.chars().all(|c| words::is_separator(c) || ":=".contains(c));
        let named = number(token).filter(|_| is_named && is_joined).map(|size| (size, token.len()));
        let Some((size, length)) = square(&text[offset..]).filter(|_| is_free).or(named) else {
            (start, is_named, is_first) = (None, false, false);
            continue;
        };
        let rest = &text[offset + length..];
        let rest = if regex!(r"^\.0(\D|$)").is_match(rest) { &rest[2..] } else { rest };
        let is_range = expect == Expect::Finished && regex!(r"^\s*(\.\.|to )\d").is_match(rest);
        // As in `1,000`, `8.5` or `2^4`.
        let goes_on = regex!(r"^([, '\u{a0}\u{202f}]\d{3}(\D|$)|[._-]\.*\d|\s*[*^+]\s*\d)");
        if is_range || UNITS.has(words::first(rest)) {
            return Ok(None);
        } else if goes_on.is_match(rest) {
            return at.error("this size could be its first digits or all that is written; give a plain number, as in `n = 1000`");
        }
        let (before, stated) = text[..text.len() - rest.len()].split_at(start.unwrap_or(offset));
        return Ok(Some((size, format!("{before}{}{rest}", " ".repeat(stated.chars().count())))));
    }
    Ok(None)
}

/// The size that words mention in passing: `8 queens`, `solved for n = 8` or `array1d(1..8`.
pub fn mentioned(text: &str) -> Option<usize> {
    let spelled = |word| Some(4 + NUMERALS.iter().position(|one| one.eq_ignore_ascii_case(word))?);
    let in_words = words::tokens(text).tuple_windows().find_map(|pair| match pair {
        (size, queens) if queens.eq_ignore_ascii_case("queens") && !EFFORTS.is_in(text) => {
            number(size).or(spelled(size))
        }
        ("is", size) if SIZES.is_in(text) => number(size),
        _ => None,
    });
    let in_range = || {
        let found = regex!(r"array1d\s*(\d+)\s*\.\.\W*(\w+)").captures(text)?;
        number(&found[2])?.checked_add(1)?.checked_sub(number(&found[1])?)
    };
    // Of `n = 4 to 8`, we cannot tell which is meant.
    let stated = || {
        let (size, rest) = take(text, Position::START, Expect::Puzzle).ok()??;
        (!rest.contains(char::is_numeric)).then_some(size)
    };
    in_words.or_else(in_range).or_else(stated)
}

/// `8x8` or `8 × 8` at the start of a text, and its length.
fn square(text: &str) -> Option<(usize, usize)> {
    let found = regex!(r"^([1-9]\d*)\s*(?:[xX×]|by )\s*(\w+)").captures(text)?;
    let (all, [width, height]) = found.extract();
    // `1x1` is a row of marks.
    number(width).filter(|&size| size > 1 && width == height).zip(Some(all.len()))
}

/// Refuses a stated size that is too large, or is not the one that `--size` has `given`.
pub fn check(size: usize, at: Position, given: Option<usize>) -> Result<()> {
    match given.filter(|&given| given != size) {
        _ if size > MAX_LISTED => at.error(format!("the largest size is {MAX_LISTED}")),
        Some(given) => at.error(format!("this says {size}, but --size is {given}; correct one")),
        None => Ok(()),
    }
}

pub fn mismatch<T>(at: Position, source: &str, size: usize, found: usize) -> Result<T> {
    at.error(format!("{source} gives the size as {size}, but the board's is {found}; correct one"))
}
