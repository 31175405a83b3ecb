//! A pair of numbers for each queen: `(0, 1)`, `queen(1,2)`, `row_1 = 2` or `row 1, column 2`.
//!
//! Sources differ on their base and order. Neither changes whether a finished board is valid.

use std::collections::HashSet;

use itertools::Itertools;
use regex::regex;

use crate::base::{Base, is_permutation};
use crate::board::{MAX_LISTED, SMALLEST_USUAL, Written};
use crate::error::{Position, Result};
use crate::words::{self, Vocabulary, number};

const ROWS: Vocabulary = Vocabulary("row r y");
const COLUMNS: Vocabulary = Vocabulary("column col c x");
const NUMBERED: Vocabulary = Vocabulary("queen solution");

/// A space may stand between one of these and its index.
const INDEXED: Vocabulary = Vocabulary("row column col queen");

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

    pub fn squares(&self) -> impl Iterator<Item = (usize, usize)> {
        self.firsts.iter().copied().zip(self.seconds.iter().copied())
    }

    /// The board, which is as large as there are queens.
    pub fn board(&self, [rows, columns]: &mut [Base; 2], at: Position) -> Result<Written> {
        let size = self.len();
        if self.seen.len() < size {
            let numbers = self.firsts.iter().interleave(&self.seconds).copied().collect_vec();
            refuse_run_together(&numbers, at)?;
        } else if self.seconds.iter().all(|&second| second >= 100 * size.max(2)) {
            return at.error("these could be pairs or numbered lists; number a list as `1:`");
        }
        let bases = (rows.of(&self.firsts, size, at), columns.of(&self.seconds, size, at));
        if let (Ok(top), Ok(left)) = bases {
            let queens = self.squares().map(|(row, column)| (row - top, column - left)).collect();
            return Ok(Written { queens, is_size_inferred: true, ..Written::empty(at, size) });
        }
        let lines = format!("each row and each column of a {size}x{size} board");
        Ok(Written::flawed(at, size, format!("these {size} pairs do not have {lines} once")))
    }
}

/// Refuses numbers that are no list of columns, if they are whole boards as pairs, or a size and
/// some queens.
pub fn refuse_run_together(numbers: &[usize], at: Position) -> Result<()> {
    let (stated, rest) = numbers.split_at(numbers.len() % 2);
    let size = stated.first().copied().unwrap_or(rest.iter().step_by(2).unique().count());
    let base = usize::from(!rest.contains(&0));
    let ends = |axis| rest.iter().skip(axis).step_by(2).minmax().into_option();
    let is_on_board = |axis| ends(axis).is_some_and(|(&least, &most)| most < size + least.min(1));
    let lines =
        |(&row, &column)| [(0, row), (1, column), (2, row + column), (3, size + row - column)];
    let is_in_one_base = rest.iter().all(|&number| number < size.saturating_add(base));
    if (SMALLEST_USUAL..=MAX_LISTED).contains(&size)
        && (rest.len() < 2 * size && is_in_one_base || rest.len().is_multiple_of(2 * size))
        && (0..2).all(is_on_board)
        && rest.chunks(2 * size).all(|board| board.iter().tuples().flat_map(lines).all_unique())
    {
        let way_out = match (is_in_one_base, stated) {
            (true, []) => &format!("give --form pairs --base {base} --size {size}"),
            (true, _) => &format!("give --form pairs --base {base}"),
            _ => "count rows and columns alike for --form pairs, or give each board its own line",
        };
        return at
            .error(format!("these numbers fail as one board, but are sound as pairs; {way_out}"));
    }
    Ok(())
}

/// The pairs of a text that names its numbers. Bare ones are lists of two, until more follow.
pub fn named(text: &str) -> Option<Pairs> {
    with_axes(text).or_else(|| variables(text))
}

/// Prolog's `1/2, 2/4, 3/1, 4/3`, or the same with dashes.
pub fn joined(text: &str) -> Option<Pairs> {
    let pair = |field: &str| field.split(['/', '-']).map(number).collect_tuple();
    let pairs = words::fields(text).map(|field| pair(field).and_then(|(a, b)| a.zip(b)));
    let pairs: Vec<_> = pairs.collect::<Option<_>>()?;
    (pairs.len() >= SMALLEST_USUAL).then(|| Pairs::of(pairs, false))
}

/// `row 1, column 2` or `x: 1, y: 2`, once or more, with any words between.
fn with_axes(text: &str) -> Option<Pairs> {
    let (mut rows, mut columns) = (Vec::new(), Vec::new());
    for (before, token) in [""].into_iter().chain(words::tokens(text)).tuple_windows() {
        match number(token) {
            Some(row) if ROWS.has(before) => rows.push(row),
            Some(column) if COLUMNS.has(before) => columns.push(column),
            Some(_) if !NUMBERED.has(before) => return None,
            _ => {}
        }
    }
    let is_whole = !rows.is_empty() && rows.len() == columns.len() && !text.contains("-1");
    is_whole.then(|| Pairs::of(rows.into_iter().zip(columns), false))
}

/// `x1 = 2`, `q[1] = 2`, `Queen 1: 2` or `1: 2`, once or more, all of one name.
fn variables(text: &str) -> Option<Pairs> {
    let is_padding = |c: char| words::is_separator(c) || "[](){}_".contains(c);
    let variable = regex!(
        r#"^(\p{L}*)([\s,;"'\[\](){}_]*)(\d+)[\s,;"'\[\](){}_]*(?:->|=>|=|:)[\s,;"']*(\d+)(?:[\s,;"'\[\](){}_]+|\.?$)"#
    );
    let (mut pairs, mut shared, mut rest) = (vec![], None, text.trim_start_matches(is_padding));
    while !rest.is_empty() && rest != "." {
        let (all, [name, gap, index, value]) = variable.captures(rest)?.extract();
        if gap.starts_with(' ') && !INDEXED.has(name) || *shared.get_or_insert(name) != name {
            return None;
        }
        pairs.push((number(index)?, number(value)?));
        rest = &rest[all.len()..];
    }
    // `1: 2413` is a numbered list.
    let is_list = shared == Some("") && pairs.len() == 1 && regex!(r"\d{4}\s*$").is_match(text);
    (!pairs.is_empty() && !is_list).then(|| Pairs::of(pairs, true))
}
