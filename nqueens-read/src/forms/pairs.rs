//! A pair of numbers for each queen: `(0, 1)`, `queen(1,2)`, `row_1 = 2` or `row 1, column 2`.
//!
//! Sources differ on their base and order. Neither changes whether a finished board is valid.

use std::collections::HashSet;

use crate::base::{Base, is_permutation};
use crate::board::{SMALLEST_USUAL, Written};
use crate::error::Position;
use crate::words::{self, number};

#[derive(Clone, Debug, Default)]
pub struct Pairs {
    pub firsts: Vec<usize>,
    pub seconds: Vec<usize>,
    /// Whether they were variables with numbered names, which statistics can be too.
    pub are_variables: bool,
    seen: HashSet<usize>,
    on_last_line: usize,
}

impl Pairs {
    pub fn of(pairs: impl IntoIterator<Item = (usize, usize)>, are_variables: bool) -> Self {
        let (firsts, seconds): (Vec<_>, Vec<_>) = pairs.into_iter().unzip();
        let (seen, on_last_line) = (firsts.iter().copied().collect(), firsts.len());
        Self { firsts, seconds, are_variables, seen, on_last_line }
    }

    pub fn len(&self) -> usize {
        self.firsts.len()
    }

    /// Whether a new line that starts with `first` goes on with this board.
    pub fn goes_on_with(&self, first: usize) -> bool {
        let is_whole = || is_permutation(&self.firsts) && is_permutation(&self.seconds);
        let is_line_whole =
            self.on_last_line == self.len() && self.len() >= SMALLEST_USUAL && is_whole();
        !is_line_whole && !self.seen.contains(&first)
    }

    pub fn append(&mut self, more: Self, is_new_line: bool) {
        self.on_last_line = more.len() + if is_new_line { 0 } else { self.on_last_line };
        self.firsts.extend(more.firsts);
        self.seconds.extend(more.seconds);
        self.seen.extend(more.seen);
    }

    /// The board, which is as large as there are queens.
    pub fn board(&self, [rows, columns]: &mut [Base; 2], at: Position) -> Written {
        let size = self.len();
        match (rows.of(&self.firsts, size, at), columns.of(&self.seconds, size, at)) {
            (Ok(top), Ok(left)) => {
                let squares = self.firsts.iter().zip(&self.seconds);
                let queens = squares.map(|(row, column)| (row - top, column - left)).collect();
                Written { queens, ..Written::empty(at, size) }
            }
            _ => Written::flawed(
                at,
                size,
                format!(
                    "these {size} pairs do not have each row and each column of a {size}x{size} board once"
                ),
            ),
        }
    }
}

/// The pairs of a text that names its numbers. Bare ones are lists of two, until more follow.
pub fn named(text: &str) -> Option<Pairs> {
    with_axes(text)
        .map(|pairs| Pairs::of(pairs, false))
        .or_else(|| variables(text).map(|pairs| Pairs::of(pairs, true)))
}

/// Prolog's `1/2, 2/4, 3/1, 4/3`, or the same with dashes.
pub fn joined(text: &str) -> Option<Pairs> {
    let pair = |field: &str| {
        field.split_once(['/', '-']).and_then(|(first, second)| number(first).zip(number(second)))
    };
    let pairs: Vec<_> = words::fields(text).map(pair).collect::<Option<_>>()?;
    (pairs.len() >= SMALLEST_USUAL).then(|| Pairs::of(pairs, false))
}

/// `row 1, column 2` or `x: 1, y: 2`, once or more, with any words between.
fn with_axes(text: &str) -> Option<Vec<(usize, usize)>> {
    let is_one_of =
        |word: &str, names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
    let (mut rows, mut columns, mut before) = (Vec::new(), Vec::new(), "");
    for token in words::tokens(text) {
        match number(token) {
            Some(row) if is_one_of(before, &["row", "r", "y"]) => rows.push(row),
            Some(column) if is_one_of(before, &["column", "col", "c", "x"]) => columns.push(column),
            Some(_) if !is_one_of(before, &["queen", "solution"]) => return None,
            _ => {}
        }
        before = token;
    }
    let is_whole = !rows.is_empty() && rows.len() == columns.len() && !text.contains("-1");
    is_whole.then(|| rows.into_iter().zip(columns).collect())
}

/// `x1 = 2`, `q[1] = 2`, `Queen 1: 2` or `1: 2`, once or more, all of one name.
fn variables(text: &str) -> Option<Vec<(usize, usize)>> {
    let is_padding = |c: char| words::is_separator(c) || "[](){}_".contains(c);
    let (mut pairs, mut shared_name, mut rest) =
        (Vec::new(), None, text.trim_start_matches(is_padding));
    while !rest.is_empty() && rest != "." {
        let (name, after) = rest.split_at(rest.find(|c: char| !c.is_alphabetic())?);
        let is_title = after.starts_with(' ')
            && !["row", "column", "col", "queen"].contains(&&*name.to_lowercase());
        if is_title || *shared_name.get_or_insert(name) != name {
            return None;
        }
        let (index, after) = leading_number(after.trim_start_matches(is_padding))?;
        let after = after.trim_start_matches(is_padding);
        let after = ["->", "=>", "=", ":"].iter().find_map(|sign| after.strip_prefix(sign))?;
        let (value, after) = leading_number(after.trim_start_matches(words::is_separator))?;
        // As in a time of day.
        if !after.is_empty() && !after.starts_with(is_padding) && after != "." {
            return None;
        }
        pairs.push((index, value));
        rest = after.trim_start_matches(is_padding);
    }
    // `1: 2413` is a numbered list.
    let last_digits = text.trim_end().bytes().rev().take_while(u8::is_ascii_digit).count();
    let is_list = shared_name == Some("") && pairs.len() == 1 && last_digits >= SMALLEST_USUAL;
    (!pairs.is_empty() && !is_list).then_some(pairs)
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((number(digits)?, rest))
}
