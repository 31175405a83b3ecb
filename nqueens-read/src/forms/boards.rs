//! The forms of a board that fit in one statement.

use std::borrow::Cow;

use itertools::Itertools;
use regex::{Captures, regex};

use super::square::Square;
use crate::board::{MAX_DRAWN, SMALLEST_USUAL};
use crate::error::Position;
use crate::grammar::{CALL, DATE, ENTRIES, FEN, PAIRS, SQUARES};
use crate::grid::{Grid, Row};
use crate::marks::{BLANK, Marks, any_meaning};
use crate::text::{enclosed, has_any, integer, is_digit, starts_with_word, unquoted, words};

/// More brackets, quotes and calls than this around a board are words.
const MOST_WRAPPINGS: usize = 4;

pub enum Board {
    Grid(Grid),
    /// The column of each row.
    List(Vec<usize>),
    /// Rows and columns. The next lines may hold more of them.
    Pairs(Vec<(usize, usize)>),
    /// The next lines may hold more of these too.
    Squares(Vec<Square>),
}

impl Board {
    /// Reads all of `text`, which may be in brackets, in quotes or in a call.
    pub fn parse(mut text: &str, at: Position, own: Option<Marks>) -> Option<Self> {
        if starts_with_word(text) {
            return None;
        }
        let (mut is_enclosed, mut length) = (false, None);
        // A statement may end in a point, but so may a row.
        text = text.trim().trim_end_matches([';', ',', ' ']);
        text = text.strip_suffix('.').filter(|it| it.ends_with([']', ')', '"'])).unwrap_or(text);
        for _ in 0..=MOST_WRAPPINGS {
            if let Some(board) = Self::bare(text, is_enclosed, at, own) {
                return Some(board).filter(|board| length.is_none_or(|it| it == board.len()));
            } else if let Some(call) = text.ends_with(')').then(|| CALL.captures(text)).flatten() {
                let bound = |index| integer(call.get(index)?.as_str());
                length = bound(1).zip(bound(2)).map(|(a, b)| b.saturating_sub(a).saturating_add(1));
                text = text[call[0].len()..].strip_suffix(')')?;
            } else {
                text = enclosed(text).or(Some(unquoted(text)).filter(|it| it.len() < text.len()))?;
            }
            (text, is_enclosed) = (text.trim().trim_end_matches(','), true);
        }
        None
    }

    /// Where two forms fit, the first here is taken.
    fn bare(text: &str, is_enclosed: bool, at: Position, own: Option<Marks>) -> Option<Self> {
        let grid = |rows: Vec<Row>| {
            Self::Grid(Grid {
                rows: rows.into_iter().map(|row| (at, row)).collect(),
                ..Grid::default()
            })
        };
        let of_numbers = |numbers: Vec<usize>| match numbers[..] {
            [_] if !is_enclosed => None,
            [row, column] => Some(Self::Pairs(vec![(row, column)])),
            _ => Some(Self::List(numbers)),
        };
        if text.len() <= 12 && DATE.is_match(text) {
            return None;
        } else if let Some(numbers) =
            list(text).filter(|_| text.contains(|it| matches!(it, '2'..='9')))
        {
            return of_numbers(numbers);
        } else if let Some(rows) = rows(text, own) {
            return Some(grid(rows));
        }
        let unquoted = has_any(text, b"\"'").then(|| text.replace(['"', '\''], ""));
        let plain = unquoted.as_deref().unwrap_or(text);
        if (text.len() - plain.len()) % 2 == 1 {
            None
        } else if PAIRS.is_match(plain) || is_enclosed && ENTRIES.is_match(plain) {
            let numbers = regex!("-?[0-9]+").find_iter(plain).filter_map(|it| integer(it.as_str()));
            Some(Self::Pairs(numbers.tuples().collect()))
        } else if SQUARES.is_match(plain) {
            words(plain).map(Square::parse).collect::<Option<_>>().map(Self::Squares)
        } else {
            fen(text, own)
                .or_else(|| flat(text, own))
                .map(grid)
                .or_else(|| of_numbers(list(plain)?))
        }
    }

    /// Its number of rows or of queens.
    pub fn len(&self) -> usize {
        match self {
            Self::Grid(grid) => grid.rows.len(),
            Self::List(columns) => columns.len(),
            Self::Pairs(pairs) => pairs.len(),
            Self::Squares(squares) => squares.len(),
        }
    }
}

/// Numbers with commas, semicolons, dashes or only spaces between them.
fn list(text: &str) -> Option<Vec<usize>> {
    text.strip_prefix(|mark| is_digit(mark) || mark == '-')?;
    let mut numbers = Vec::with_capacity(text.len() / 2 + 1);
    let add = |word| integer(word).map(|number| numbers.push(number));
    if has_any(text, b",;") {
        // An empty cell is a number that is missing.
        let cells = text.split([',', ';']);
        cells.flat_map(|cell| cell.split_whitespace().pad_using(1, |_| "")).try_for_each(add)
    } else if has_any(text, b" \t") || text.starts_with('-') {
        text.split_ascii_whitespace().try_for_each(add)
    } else {
        text.split('-').try_for_each(add)
    }
    .map(|()| numbers)
}

/// The digits of a number that is long enough to be a packed list, such as `2413`.
pub fn unpacked(text: &str) -> Option<Vec<usize>> {
    let digits = text.chars().map(|digit| Some(digit.to_digit(10)? as usize));
    (SMALLEST_USUAL..=10).contains(&text.len()).then(|| digits.collect())?
}

/// Rows in quotes or in brackets, or three or more packed rows with spaces between them.
fn rows(text: &str, own: Option<Marks>) -> Option<Vec<Row>> {
    let closer = match text.chars().next()? {
        '[' => ']',
        '(' => ')',
        quote @ ('"' | '\'') => quote,
        _ => {
            any_meaning(text.chars().next()?, own)?;
            let row = |word: &str| Row::packed(word, own);
            let rows = text
                .split_whitespace()
                .map(|it| row(it.trim_end_matches(',')).filter(|it| it.cells.len() > 2));
            return rows.collect::<Option<Vec<_>>>().filter(|rows| rows.len() > 2);
        }
    };
    let (mut rows, mut rest) = (Vec::new(), text);
    while let Some(inside) = rest.strip_prefix(&text[..1]) {
        let (row, after) = inside.split_once(closer)?;
        rows.push(Row::parse(row.trim(), own).filter(|_| row.len() > 1 || integer(row).is_none())?);
        rest = after.trim_start_matches([',', ' ', '\n', '\t']);
    }
    // Two cells in each are a pair or a square such as `q1`, and one row of several is a list.
    let Row { cells, .. } = rows.first()?;
    let is_other = if rows.len() == 1 {
        cells.len() > 1
    } else {
        cells.len() == 2 && cells.iter().any(|&it| is_digit(it))
    };
    (rest.is_empty() && !is_other).then_some(rows)
}

/// All the 0s and 1s of a finished board, in one row.
fn flat(text: &str, own: Option<Marks>) -> Option<Vec<Row>> {
    let Row { cells, .. } = text.starts_with(['0', '1']).then(|| Row::parse(text, own))??;
    let size = cells.iter().filter(|&&mark| mark == '1').count();
    let rows = (size > 2 && size * size == cells.len()).then(|| cells.chunks(size))?;
    rows.map(|row| Row::packed(&String::from_iter(row), own)).collect()
}

/// Ranks between slashes, in which a number stands for so many free squares.
fn fen(text: &str, own: Option<Marks>) -> Option<Vec<Row>> {
    let placement =
        text.split_whitespace().next().filter(|it| has_any(it, b"/") && FEN.is_match(text))?;
    let ranks = placement.split('/').take(MAX_DRAWN + 1).collect_vec();
    let free = own.map_or('.', |_| BLANK).to_string();
    let has_bits = ranks.iter().all(|rank| rank.contains('0') && rank.len() == ranks.len());
    let rank = |text: &&str| {
        // A rank that is too wide must not fill the memory before it is refused.
        let mut room = MAX_DRAWN + 1;
        let run = |digits: &Captures| {
            let length = integer(&digits[0]).unwrap_or(0).min(room);
            room -= length;
            free.repeat(length)
        };
        let marks =
            if has_bits { Cow::from(*text) } else { regex!("[0-9]+").replace_all(text, run) };
        Row::packed(&marks, own).filter(|_| marks.chars().all(|it| any_meaning(it, own).is_some()))
    };
    (ranks.len() > 2 || placement.contains('Q')).then(|| ranks.iter().map(rank).collect())?
}
