//! A list of columns, one for each row: `1 3 0 2`, or `2413`.

use regex::regex;

use crate::base::{Base, is_permutation};
use crate::board::{MAX_LISTED, SMALLEST_USUAL, Written};
use crate::error::{Position, Result};
use crate::words::{is_digits, is_separator_or_bar, number};

/// The numbers of a text that holds nothing else.
pub fn numbers(text: &str, at: Position) -> Result<Option<Vec<usize>>> {
    // Most lines of a long file are as `solve` prints them.
    if text.len() < MAX_LISTED && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b' ')) {
        let mut numbers = Vec::with_capacity(text.len() / 2 + 1);
        numbers.extend(text.split_ascii_whitespace().filter_map(number));
        return Ok((!numbers.is_empty()).then_some(numbers));
    }
    // In `2-4-1-3`, a dash is no sign.
    let is_dashed = text.contains('-') && regex!(r"^\s*\d\d?(-\d\d?){3,}\s*$").is_match(text);
    let is_between = |c: char| is_separator_or_bar(c) || is_dashed && c == '-';
    let mut fields = text.split(is_between).filter(|field| !field.is_empty()).peekable();
    let mut numbers = Vec::new();
    while let Some(field) = fields.next() {
        let value = number(field).or_else(|| {
            // Alone, or before plain numbers as in `1. 2 4 1 3`, it is no part of a list.
            let is_apart = numbers.is_empty()
                && fields.peek().is_none_or(|next| field.ends_with('.') && is_digits(next));
            spelled_otherwise(field).filter(|_| !is_apart)
        });
        let Some(value) = value else { return Ok(None) };
        if numbers.len() == MAX_LISTED {
            return at.error(format!("this board is too large; the largest size is {MAX_LISTED}"));
        }
        numbers.push(value);
    }
    Ok((!numbers.is_empty()).then_some(numbers))
}

/// `1.`, `1.0e+00` or `True`; or, off any board, `-1` and what uninitialised memory holds.
fn spelled_otherwise(field: &str) -> Option<usize> {
    if field.starts_with('-') {
        return regex!(r"^-(1|[1-9][0-9]{3,})$").is_match(field).then_some(usize::MAX);
    } else if !field.starts_with(|c: char| c.is_ascii_digit()) {
        return ["false", "true"].iter().position(|word| word.eq_ignore_ascii_case(field));
    }
    field.parse().ok().filter(|value: &f64| value.fract() == 0.0).map(|value| value as usize)
}

/// The columns of a list with no spaces.
pub fn unpack(digits: &str) -> Vec<usize> {
    digits.bytes().map(|digit| usize::from(digit - b'0')).collect()
}

/// Whether a word is such a list, with each column once.
pub fn is_packed(word: &str) -> bool {
    word.len() >= SMALLEST_USUAL && is_digits(word) && is_permutation(&unpack(word))
}

pub fn board(columns: &[usize], base: &mut Base, at: Position) -> Written {
    let size = columns.len();
    match base.of(columns, size, at) {
        Ok(base) => {
            let queens = columns.iter().map(|column| column - base).enumerate().collect();
            Written { queens, ..Written::empty(at, size) }
        }
        Err(flaw) => Written::flawed(at, size, flaw),
    }
}
