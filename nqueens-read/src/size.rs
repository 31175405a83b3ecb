//! A stated size: `n = 8`, `"size": 8` or `8x8`.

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
    if text
        .split_whitespace()
        .next()
        .is_some_and(|first| first.contains('/') && !first.contains(['=', ':']))
    {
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
        let rest = rest.strip_prefix(".0").filter(|rest| !starts_with_digit(rest)).unwrap_or(rest);
        let is_range = expect == Expect::Finished
            && ["..", "to "]
                .iter()
                .any(|sign| rest.trim_start().strip_prefix(sign).is_some_and(starts_with_digit));
        if is_range || words::tokens(rest).next().is_some_and(|word| UNITS.has(word)) {
            return Ok(None);
        } else if goes_on(rest) {
            return at.error("this size could be its first digits or all that is written; give a plain number, as in `n = 1000`");
        } else if size > MAX_LISTED {
            return at.error(format!("the largest size is {MAX_LISTED}"));
        }
        let (before, stated) = text[..text.len() - rest.len()].split_at(start.unwrap_or(offset));
        return Ok(Some((size, format!("{before}{}{rest}", " ".repeat(stated.chars().count())))));
    }
    Ok(None)
}

/// The size that words mention in passing: `8 queens`, `solved for n = 8` or `array1d(1..8`.
pub fn mentioned(text: &str) -> Option<usize> {
    let tokens: Vec<_> = words::tokens(text).collect();
    let spelled = |word: &str| {
        NUMERALS
            .iter()
            .zip(4..)
            .find(|(one, _)| one.eq_ignore_ascii_case(word))
            .map(|(_, size)| size)
    };
    let in_words = tokens.windows(2).find_map(|pair| match *pair {
        [size, queens] if queens.eq_ignore_ascii_case("queens") && !EFFORTS.is_in(text) => {
            number(size).or(spelled(size))
        }
        ["is", size] if SIZES.is_in(text) => number(size),
        _ => None,
    });
    let in_range = || {
        let (first, rest) = text.split_once("array1d")?.1.split_once("..")?;
        number(words::tokens(rest).next()?)?.checked_add(1)?.checked_sub(number(first.trim())?)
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
    let width = &text[..text.bytes().take_while(u8::is_ascii_digit).count()];
    // `1x1` and `0x0` are rows of marks.
    let size = number(width).filter(|&size| size > 1 && !width.starts_with('0'))?;
    let rest = text[width.len()..].trim_start();
    let rest = rest
        .strip_prefix(['x', 'X', '×'])
        .or(rest.strip_prefix("by "))?
        .trim_start()
        .strip_prefix(width)?;
    (!rest.starts_with(char::is_alphanumeric)).then_some((size, text.len() - rest.len()))
}

/// Whether a number goes on, as in `1,000`, `8.5` or `2^4`.
fn goes_on(rest: &str) -> bool {
    let is_thousands = |rest: &str| rest.bytes().take_while(u8::is_ascii_digit).count() == 3;
    rest.strip_prefix([',', ' ', '\'', '\u{a0}', '\u{202f}']).is_some_and(is_thousands)
        || rest
            .strip_prefix(['.', '_', '-'])
            .is_some_and(|rest| starts_with_digit(rest.trim_start_matches('.')))
        || rest
            .trim_start()
            .strip_prefix(['*', '^', '+'])
            .is_some_and(|rest| starts_with_digit(rest.trim_start()))
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}
