//! Which lines of numbers belong to a grid, as its rows or as the labels of its columns.

use crate::base::counts_up;
use crate::board::{Expect, SMALLEST_USUAL};
use crate::forms::grid::row::{Row, Style};
use crate::forms::pairs::Pairs;
use crate::item::{Break, Entry, Item};

/// Whether an entry is `0 1 2 3` alone on its line.
pub fn could_be_heading(entry: &Entry) -> bool {
    matches!(&entry.item, Item::Numbers { numbers, is_whole_line: true, .. } if numbers.len() > 2 && counts_up(numbers))
}

pub fn is_rule(entry: &Entry) -> bool {
    let row = entry.item.as_row().filter(|row| row.style == Style::Packed);
    entry.after == Break::Line && row.is_some_and(|row| row.filler(Expect::Puzzle).is_some())
}

/// Numbers as the first row of a matrix, if a row like them follows.
pub fn first_row(open: &Entry, next: &Entry) -> Option<Row> {
    let (first, second) = (open.item.as_row()?, next.item.as_row()?);
    let labels = first.cells[0].number().zip(second.cells[0].number());
    let is_row = match open.item {
        Item::Rows(_) => false,
        // `8,,,,,,,` may be a size in a spreadsheet, or an empty row with its label.
        Item::Digits { .. } if first.style != Style::Packed => {
            labels.is_some_and(|(a, b)| a.abs_diff(b) == 1)
        }
        _ => true,
    };
    (is_row && first.width() == second.width()).then(|| first.clone())
}

/// `0 0` and `1 1` start a matrix of 2, until a pair that is no such row follows.
pub fn as_pairs(open: &Entry, next: &Entry) -> Option<Pairs> {
    let Item::Rows(rows) = &open.item else { return None };
    if next.after > Break::Line || !next.item.has_pairs() || next.item.as_row().is_some() {
        return None;
    }
    let pair = |row: &Row| match row.cells[..] {
        [first, second] => Some((first.number()? as usize, second.number()? as usize)),
        _ => None,
    };
    Some(Pairs::of(rows.iter().map(pair).collect::<Option<Vec<_>>>()?, false))
}

/// Whether an entry is `0 1 2 3` over or under these rows.
pub fn labels_columns(entry: &Entry, rows: &[Row]) -> bool {
    let Some(numbers) = entry.item.numbers().filter(|it| it.len() > 2 && counts_up(it)) else {
        return false;
    };
    let is_sheet = |row: &Row| row.style == Style::Sheet;
    let fits = |row: &Row| match row.width().checked_sub(numbers.len()) {
        Some(1 | 2) => row.cells[0].number().is_some() || is_sheet(row),
        extra => extra == Some(0) || is_sheet(row) && numbers.len() >= SMALLEST_USUAL,
    };
    rows.iter().any(|row| row.is_sure(Expect::Finished) && fits(row))
}
