//! Finds the square of marks among lids, rules, labels and margins.

use std::ops::RangeInclusive;

use super::margins::{MAX_MARGINS, columns};
use super::row::{Cell, EMPTY, Row, Style, most_cells, too_large};
use super::sparse::{fit, is_finished, is_sparse_sheet, may_be_trimmed, restore_trimmed};
use crate::board::{Expect, MAX_DRAWN, SMALLEST_USUAL};
use crate::error::{Position, Result};
use crate::marks::BLANK;

#[derive(Debug)]
pub struct Grid {
    pub size: usize,
    /// In reading order.
    pub marks: Vec<char>,
    /// The start of each row that was written.
    pub rows: Vec<Position>,
    /// Whether cells were added or left out.
    pub is_resized: bool,
}

/// Whether the rows so far have the height of a whole board.
pub fn is_complete(rows: &[Row]) -> bool {
    let is_sure = |row: &&Row| row.filler(Expect::Finished).is_none();
    let Some(model) = rows.iter().find(is_sure) else { return false };
    let mut used: Vec<_> = rows.iter().filter_map(|row| row.filler(Expect::Finished)).collect();
    used.dedup();
    used.retain(|&mark| model.cells.contains(&Cell::Mark(mark)));
    let is_used = |row: &&Row| {
        row.style == model.style
            && row.filler(Expect::Finished).is_some_and(|mark| used.contains(&mark))
    };
    let fits = |row: &&Row| row.cells.len() == model.cells.len() || row.style == Style::Sheet;
    let rows: Vec<_> =
        rows.iter().filter(|row| is_sure(row) || fits(row) && is_used(row)).collect();
    let width = most_cells(rows.iter().copied());
    rows.len() >= width
        || rows.len() + MAX_MARGINS >= width && rows.len() >= columns(&rows, width).len()
}

/// Gives `None` if the rows were only rules.
pub fn square(mut rows: Vec<Row>, expect: Expect, size: Option<usize>) -> Result<Option<Grid>> {
    drop_rules(&mut rows, expect);
    let Some(at) = rows.first().map(|row| row.at) else { return Ok(None) };
    let cells = |rows: &[Row]| rows.iter().map(|row| row.cells.len()).sum::<usize>();
    let (is_sparse, written) = (is_sparse_sheet(&rows, size), cells(&rows));
    let is_trimmed = is_sparse && may_be_trimmed(&rows, expect);
    if is_trimmed {
        restore_trimmed(&mut rows, expect, size)?;
    } else if let Some(row) = rows.iter().find(|row| row.cells.len() != rows[0].cells.len()) {
        let (width, first) = (row.cells.len(), rows[0].cells.len());
        return row.at.error(format!(
            "this row is {width} wide, but the first is {first} wide; make all rows as wide as the board"
        ));
    }

    let fitted = size
        .filter(|size| is_sparse && (1..=MAX_DRAWN).contains(size))
        .is_some_and(|size| fit(&mut rows, size));
    if !fitted {
        drop_spare_rows(&mut rows, expect, is_sparse);
        let kept = columns(&rows.iter().collect::<Vec<_>>(), rows[0].cells.len());
        for row in &mut rows {
            row.cells.truncate(kept.end);
            row.cells.drain(..kept.start);
        }
    }

    let (height, width) = (rows.len(), rows[0].cells.len());
    if height.max(width) > MAX_DRAWN {
        return too_large(at);
    } else if width != height {
        let way_out = if is_sparse {
            "it may be a larger one that lost its empty cells, or a smaller one with a margin; give --size"
        } else {
            "draw a square, and put each board below the last, after a blank line"
        };
        return at.error(format!("this board is {width} wide and {height} high; {way_out}"));
    }
    let mark = |row: &Row, cell: Cell| match cell {
        Cell::Mark(mark) => Ok(mark),
        Cell::Number(number) => {
            row.at.error(format!("this row holds a {number}; write 1 for a queen and 0 for none"))
        }
    };
    let mut marks = Vec::with_capacity(width * height);
    for row in &rows {
        for &cell in &row.cells {
            marks.push(mark(row, cell)?);
        }
    }
    let is_resized = is_sparse && written != marks.len();
    Ok(Some(Grid { size: width, marks, rows: rows.iter().map(|row| row.at).collect(), is_resized }))
}

/// Whether each line is of one mark, and they make no square.
pub fn is_only_rules(rows: &[Row], expect: Expect) -> bool {
    rows.iter().all(|row| row.filler(expect).is_some())
        && rows.iter().any(|row| row.cells.len() != rows.len())
}

/// Drops each line of one mark that is drawn unlike the rows.
fn drop_rules(rows: &mut Vec<Row>, expect: Expect) {
    let is_sure = |row: &&Row| row.filler(expect).is_none();
    let Some(model) = rows.iter().filter(is_sure).max_by_key(|row| row.cells.len()).cloned() else {
        if is_only_rules(rows, expect) {
            rows.clear();
        }
        return;
    };
    let is_sheet = model.style == Style::Sheet || model.cells.len() == 1;
    rows.retain(|row| match row.filler(expect) {
        None => true,
        Some(BLANK) if row.style == Style::Sheet && is_sheet => true,
        Some(_) => row.style == model.style && row.cells.len() == model.cells.len(),
    });
    if rows.len() != model.cells.len() {
        let is_used = |mark| {
            mark == BLANK
                || rows.iter().filter(is_sure).any(|row| row.cells.contains(&Cell::Mark(mark)))
        };
        let mut marks: Vec<_> = rows.iter().filter_map(|row| row.filler(expect)).collect();
        marks.sort_unstable();
        marks.dedup();
        marks.retain(|&mark| is_used(mark));
        rows.retain(|row| row.filler(expect).is_none_or(|mark| marks.contains(&mark)));
    }
}

/// Drops lines that look like empty rows from a board that is too high, if it is clear which.
fn drop_spare_rows(rows: &mut Vec<Row>, expect: Expect, is_sparse: bool) {
    let is_sure = |row: &Row| row.filler(expect).is_none();
    let (Some(first), Some(last)) = (rows.iter().position(is_sure), rows.iter().rposition(is_sure))
    else {
        return;
    };
    let sure: Vec<_> = rows.iter().filter(|row| is_sure(row)).collect();
    if sure.len() == rows.len()
        || rows.len() <= columns(&Vec::from_iter(&*rows), rows[0].cells.len()).len()
    {
        return;
    }
    let size = columns(&sure, rows[0].cells.len()).len();
    if is_sparse {
        // Empty rows may be all that is left of a larger board's edge.
        if last - first + 1 == size
            && (expect == Expect::Finished || is_finished(&rows[first..=last]))
        {
            rows.truncate(last + 1);
            rows.drain(..first);
        } else if rows.iter().all(|row| row.cells.last() == Some(&EMPTY)) {
            // A sheet with an empty last column has not been cropped.
            drop_rows_at_one_end(rows, first..=last, size);
        }
    } else if sure.len() == size && size >= SMALLEST_USUAL {
        rows.retain(is_sure);
    } else if rows.iter().any(|row| row.filler(expect) == Some(BLANK) && row.style == Style::Sheet)
    {
        rows.retain(|row| row.filler(expect) != Some(BLANK));
    } else {
        drop_rows_at_one_end(rows, first..=last, size);
    }
}

/// Cuts the rows down to `size`, if the `sure` ones start or end them.
fn drop_rows_at_one_end(rows: &mut Vec<Row>, sure: RangeInclusive<usize>, size: usize) {
    let (first, last) = sure.into_inner();
    if first == 0 && last < size {
        rows.truncate(size);
    } else if last + 1 == rows.len() && last - first < size {
        rows.drain(..rows.len().saturating_sub(size));
    }
}
