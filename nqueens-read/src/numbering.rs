//! What only numbers a line, whichever form follows: `1.`, `1)`, `(1)`, `[1]` or `#1`.

use regex::regex;

use super::base::is_permutation;
use super::comments;
use super::error::Result;
use super::forms::grid::row::boxes_as_bars;
use super::lines::{Line, Lines};
use super::remark::Remark;
use super::words::number;

/// Room for a board between `[1]` and `[2]`.
const LINES_TO_NEXT: usize = 80;

/// Parts the numbering that a text starts with from the rest.
pub fn split(text: &str) -> Option<(&str, &str)> {
    let tag = regex!(
        r"^\s*(#\d+[.)]*|\d+[.)]+|\*\*\d+[.)]\*\*|[\[(]\d+(?:/\d+)?[\])]|\[\[\d+\]\]|\d{1,3}\t)(?:[\s\[{(]|$)"
    );
    // Most lines have none, which one character shows.
    let sign = text.trim_start().bytes().find(|byte| !byte.is_ascii_digit())?;
    let may_have = matches!(sign, b'#' | b'*' | b'(' | b'[' | b')' | b'\t')
        || sign == b'.' && !text.starts_with('.');
    Some(text.split_at(may_have.then(|| tag.captures(text))??.get(1)?.end()))
}

/// Takes the numbering off a line. `lines` follow it, and `last` is the last number in doubt.
pub fn take(line: &mut Line, lines: &mut Lines, last: &mut usize) -> Result<Option<Remark>> {
    let Some((tag, rest)) = split(&line.text) else { return Ok(None) };
    // `1. 0. 0. 0.`, `[1] = 2`, a comment, a board of 1 and a row of a sheet only start like it.
    let other = regex!(
        r"^\s*(\d+\.\s+\d+\.|\S+[\])]\s*[=:]|#\S+\s+\p{L}{2,}\s+[^\s/]|\d+\t[^\[{(]|\[\[\d+\]\]\s*\S)"
    );
    let is_other = other.is_match(&line.text) || boxes_as_bars(bare(&line.text)).is_some();
    if is_other || bare(rest).is_empty() && !is_heading(tag.trim(), lines, last)? {
        return Ok(None);
    } else if regex!(r"^\s*#[0-9]+\s+\d+[\s,]").is_match(&line.text) {
        // `#1 3 0 2` is a list that was put out of use, unless it is one of a numbered series.
        let numbers = |line: &Line| Vec::from_iter(Remark::new(line.at, &line.text).numbers());
        let own = numbers(line);
        let next = format!("#{} ", own[0].wrapping_add(1));
        let next =
            lines.peek(3)?.find(|line| line.text.trim_start().starts_with(&next)).map(numbers);
        let is_alone = is_permutation(&own[1..]) && !is_permutation(&own);
        if last.checked_add(1) != Some(own[0])
            && !is_alone
            && next.is_none_or(|it| is_permutation(&it))
        {
            return Ok(None);
        }
        *last = own[0];
    }
    let label = Remark::new(line.at, tag);
    (line.at, line.text) = (line.at.after(tag), rest.to_owned());
    Ok(Some(label))
}

/// Alone on its line, `1.` may be a row of a board of 2, and `[1]` a board of 1.
fn is_heading(tag: &str, lines: &mut Lines, last: &mut usize) -> Result<bool> {
    let mut below = lines.peek(LINES_TO_NEXT)?.map(|line| bare(&line.text));
    let Some(value) = number(tag.trim_matches(['[', ']'])).filter(|_| tag.starts_with('[')) else {
        let is_row = |line| regex!("^[^a-h]{2}$").is_match(line);
        return Ok(
            tag.ends_with('.') && below.find(|it| !it.is_empty()).is_some_and(|it| !is_row(it))
        );
    };
    let first = below.clone().find(|line| regex!(r"[^-=+_\s]").is_match(line)).unwrap_or("");
    if tag.starts_with("[[") {
        // R heads each vector of a list so.
        return Ok(first.starts_with("[1] "));
    }
    // A board of 1 is followed by nothing, by words, by a size, or by a list that is written alike.
    let is_board =
        regex!(r"^($|[#%/]|[^{]?\s*\p{L}{2}[^(]*$|[nN]\b|\d{1,3}$|\[\d?\]|\[[^\[(]*[2-9])");
    let (before, next) = (std::mem::replace(last, value), format!("[{}]", value.wrapping_add(1)));
    let is_in_series = before.checked_add(1) == Some(value) || below.any(|line| line == next);
    Ok(is_in_series || !is_board.is_match(first) || regex!(r"(?i)^\W*(row|queen )").is_match(first))
}

/// Without its comment and the space around it.
fn bare(text: &str) -> &str {
    text[..comments::start(text, None).unwrap_or(text.len())].trim()
}
