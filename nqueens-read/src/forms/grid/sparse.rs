//! Spreadsheets whose free squares are empty cells, which programs crop and trim.

use super::margins::are_labels;
use super::row::{Cell, EMPTY, Row, Style, most_cells};
use crate::board::{Expect, MAX_DRAWN, SMALLEST_USUAL};
use crate::error::{Position, Result};

/// Whether each row has a queen, on a board where that is no mere chance.
pub fn is_finished(rows: &[Row]) -> bool {
    rows.len() >= SMALLEST_USUAL && rows.iter().all(Row::has_queen)
}

/// Whether the rows are such a sheet. Only a `size` shows that of one with no empty cell left.
pub fn is_sparse_sheet(rows: &[Row], size: Option<usize>) -> bool {
    // The first cell may be the label 0.
    rows.iter().all(|row| row.style == Style::Sheet || row.width() == 1)
        && (size.is_some() || rows.iter().any(|row| row.cells.contains(&EMPTY)))
        && !rows.iter().any(|row| {
            row.cells[1..].iter().any(Cell::is_drawn_free) || row.cells[0] == Cell::Mark('.')
        })
}

/// Whether the ends of all lines could have been trimmed, or that of the file, or of some by hand.
pub fn may_be_trimmed(rows: &[Row], expect: Expect) -> bool {
    let widest = most_cells(rows.iter());
    let is_short = |row: &Row| row.width() < widest;
    let is_cut = |row: &Row| row.cells.last() != Some(&EMPTY) || row.filler(expect).is_some();
    let first_short = rows.iter().position(is_short);
    rows.iter().all(is_cut) && rows.iter().any(|row| row.is_sure(expect))
        || first_short.is_some_and(|first| first + 1 == rows.len() || widest == rows.len())
}

/// Gives back the empty cells that an editor trimmed from the ends of the lines.
pub fn restore_trimmed(rows: &mut Vec<Row>, expect: Expect, size: Option<usize>) -> Result<()> {
    let widest = most_cells(rows.iter());
    let is_whole =
        rows.len() >= widest && is_finished(rows) && size.is_none_or(|size| size == rows.len());
    if expect == Expect::Puzzle && !is_whole && size != Some(rows.len()) {
        // A row with nothing on it has become an empty line.
        let (top, bottom) = (rows[0].at, rows[rows.len() - 1].at.line);
        let has_empty_lines = bottom - top.line + 1 > rows.len();
        if size.is_none() && has_empty_lines || bottom - top.line >= MAX_DRAWN {
            return top.error("the ends of these lines were trimmed, so empty lines may or may not be rows; give --size");
        }
        for (index, line) in (top.line..=bottom).enumerate() {
            if rows[index].at.line > line {
                rows.insert(index, Row::empty(Position { line, column: 1 }, 1));
            }
        }
    }
    let is_ragged = rows.iter().any(|row| row.width() != widest);
    let width = if size.is_none() && is_ragged { widest.max(rows.len()) } else { widest };
    rows.iter_mut().for_each(|row| row.cells.resize(width, EMPTY));
    Ok(())
}

/// Makes a sheet `size` wide and high, by adding or dropping empty cells at its right and its
/// bottom. Returns false, with nothing done, if a mark is in the way.
pub fn fit(rows: &mut Vec<Row>, size: usize) -> bool {
    let ranks = || rows.iter().map(|row| row.cells[0].number());
    let counts_down = rows.len() > 1
        && size > 2
        && ranks().eq((1..=size as u32).rev().take(rows.len()).map(Some));
    let counts_on = rows.len() > 1 && are_labels(rows.iter().map(|row| row.cells[0]));
    let labels = usize::from(counts_down || counts_on);
    let is_outside = |(index, row): (usize, &Row)| {
        let inside = labels + if index < size { size } else { 0 };
        row.cells.iter().skip(inside).any(|&cell| cell != EMPTY)
    };
    if rows.iter().enumerate().any(is_outside) {
        return false;
    }
    let at = rows[rows.len() - 1].at;
    rows.iter_mut().for_each(|row| drop(row.cells.drain(..labels)));
    rows.resize(size, Row::empty(at, size));
    rows.iter_mut().for_each(|row| row.cells.resize(size, EMPTY));
    true
}
