//! Which lines of numbers belong to a grid, as its rows or as the labels of its columns.

use crate::base::counts_up;
use crate::board::{Expect, SMALLEST_USUAL};
use crate::forms::grid::row::{Row, Style};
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
    (is_row && first.cells.len() == second.cells.len()).then(|| first.clone())
}

/// Whether an entry is `0 1 2 3` over or under these rows.
pub fn labels_columns(entry: &Entry, rows: &[Row]) -> bool {
    entry.item.numbers().is_some_and(|numbers| {
        let fits = |row: &Row| match row.cells.len().checked_sub(numbers.len()) {
            Some(1 | 2) => row.cells[0].number().is_some() || row.style == Style::Sheet,
            extra => {
                extra == Some(0) || row.style == Style::Sheet && numbers.len() >= SMALLEST_USUAL
            }
        };
        numbers.len() > 2
            && counts_up(numbers)
            && rows.iter().any(|row| row.filler(Expect::Finished).is_none() && fits(row))
    })
}
