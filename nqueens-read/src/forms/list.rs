//! A list of columns, one for each row: `1 3 0 2`, or `2413`.

use crate::base::Base;
use crate::board::{MAX_LISTED, SMALLEST_USUAL, Written};
use crate::error::{Position, Result};
use crate::words::{is_digits, is_separator_or_bar, number};

/// The numbers of a text that holds nothing else.
pub fn numbers(text: &str, at: Position) -> Result<Option<Vec<usize>>> {
    // In `2-4-1-3`, a dash is no sign.
    let is_column = |part: &str| part.len() <= 2 && is_digits(part);
    let is_dashed =
        text.trim().split('-').all(is_column) && text.split('-').count() >= SMALLEST_USUAL;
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

/// `1.`, `1.0e+00` or `True`.
fn spelled_otherwise(field: &str) -> Option<usize> {
    if !field.starts_with(|c: char| c.is_ascii_digit()) {
        return ["false", "true"].iter().position(|word| word.eq_ignore_ascii_case(field));
    }
    field.parse().ok().filter(|value: &f64| value.fract() == 0.0).map(|value| value as usize)
}

/// The columns of a list with no spaces.
pub fn unpack(digits: &str) -> Vec<usize> {
    digits.bytes().map(|digit| usize::from(digit - b'0')).collect()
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
