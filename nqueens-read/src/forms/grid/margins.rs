//! The columns beside a board: labels, and empty cells.

use std::ops::Range;

use super::row::{Cell, EMPTY, Row, Style};
use crate::board::SMALLEST_USUAL;

/// Columns of labels, or of indentation by tabs.
pub const MAX_MARGINS: usize = 4;

/// The columns that are left if, while the board is wider than high, margins are taken away.
pub fn columns(rows: &[&Row], width: usize) -> Range<usize> {
    let column =
        |index: usize| rows.iter().map(move |row| row.cells.get(index).copied().unwrap_or(EMPTY));
    let is_empty = |index| column(index).all(|cell| cell == EMPTY);
    // Where free squares are empty cells, an empty column may be part of a board that lacks a
    // row. It is only a margin if the others hold a finished board.
    let are_blanks_margins = || {
        let is_sheet = rows.len() >= SMALLEST_USUAL && rows[0].style == Style::Sheet;
        let is_full =
            || is_sheet && !(0..rows.len()).any(is_empty) && rows.iter().all(|row| row.has_queen());
        rows.iter().any(|row| row.cells[1..].iter().any(Cell::is_drawn_free)) || is_full()
    };
    let is_margin = |index| are_labels(column(index)) || is_empty(index) && are_blanks_margins();

    let mut kept = 0..width;
    for _ in 0..MAX_MARGINS {
        if rows.len() < 2 || kept.len() <= rows.len() {
            break;
        } else if is_margin(kept.end - 1) {
            kept.end -= 1;
        } else if is_margin(kept.start) {
            kept.start += 1;
        }
    }
    kept
}

/// Whether the cells count up or down, from 0 or from 1. Two could as well be part of a matrix.
pub fn are_labels(
    cells: impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone,
) -> bool {
    let counts_from = |first: u32| {
        let (numbers, labels) =
            (cells.clone().map(Cell::number), (first..first + cells.len() as u32).map(Some));
        numbers.clone().eq(labels.clone()) || numbers.rev().eq(labels)
    };
    cells.len() > 2 && counts_from(0) || counts_from(1)
}
