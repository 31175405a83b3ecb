//! Finds the square of marks among lids, rules, labels and margins.

use std::ops::Range;

use super::row::{Cell, Row, Style, too_large};
use crate::read::board::{Expect, MAX_DRAWN, SMALLEST_USUAL};
use crate::read::error::{Position, Result};
use crate::read::marks::{BLANK, Meaning, meaning};

/// Columns of labels, or of indentation by tabs.
const MAX_MARGINS: usize = 4;

const EMPTY: Cell = Cell::Mark(BLANK);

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

/// Whether the rows so far have the height of a whole board. It looks at few cells but the first row's.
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
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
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

/// Whether this is a spreadsheet whose free squares are empty cells, which programs crop and trim.
/// Only a `size` shows that of one with no empty cell left.
pub fn is_sparse_sheet(rows: &[Row], size: Option<usize>) -> bool {
    // The first cell may be the label 0.
    rows.iter().all(|row| row.style == Style::Sheet || row.cells.len() == 1)
        && (size.is_some() || rows.iter().any(|row| row.cells.contains(&EMPTY)))
        && !rows
            .iter()
            .any(|row| row.cells[1..].iter().any(is_drawn_free) || row.cells[0] == Cell::Mark('.'))
}

/// Whether the ends of all lines could have been trimmed, or that of the file, or of some by hand.
pub fn may_be_trimmed(rows: &[Row], expect: Expect) -> bool {
    let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let is_short = |row: &Row| row.cells.len() < widest;
    let is_cut = |row: &Row| row.cells.last() != Some(&EMPTY) || row.filler(expect).is_some();
    let first_short = rows.iter().position(is_short);
    rows.iter().all(is_cut) && rows.iter().any(|row| row.filler(expect).is_none())
        || first_short.is_some_and(|first| first + 1 == rows.len() || widest == rows.len())
}

/// Whether each row has a queen, on a board where that is no mere chance.
pub fn is_finished(rows: &[Row]) -> bool {
    rows.len() >= SMALLEST_USUAL && rows.iter().all(has_queen)
}

fn has_queen(row: &Row) -> bool {
    row.cells
        .iter()
        .any(|cell| matches!(*cell, Cell::Mark(mark) if meaning(mark) == Some(Meaning::Queen)))
}

fn is_drawn_free(cell: &Cell) -> bool {
    matches!(*cell, Cell::Mark(mark) if mark != BLANK && meaning(mark) == Some(Meaning::Free))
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
        }
    } else if sure.len() == size && size >= SMALLEST_USUAL {
        rows.retain(is_sure);
    } else if rows.iter().any(|row| row.filler(expect) == Some(BLANK) && row.style == Style::Sheet)
    {
        rows.retain(|row| row.filler(expect) != Some(BLANK));
    } else if first == 0 && last < size {
        rows.truncate(size);
    } else if last + 1 == rows.len() && last - first < size {
        rows.drain(..rows.len().saturating_sub(size));
    }
}

/// The columns that are left if, while the board is wider than high, margins are taken away.
fn columns(rows: &[&Row], width: usize) -> Range<usize> {
    let column =
        |index: usize| rows.iter().map(move |row| row.cells.get(index).copied().unwrap_or(EMPTY));
    let is_empty = |index| column(index).all(|cell| cell == EMPTY);
    // Where free squares are empty cells, an empty column may be part of a board that lacks a
    // row. It is only a margin if the others hold a finished board.
    let are_blanks_margins = || {
        let is_sheet = rows.len() >= SMALLEST_USUAL && rows[0].style == Style::Sheet;
        let is_full =
            || is_sheet && !(0..rows.len()).any(is_empty) && rows.iter().all(|row| has_queen(row));
        rows.iter().any(|row| row.cells[1..].iter().any(is_drawn_free)) || is_full()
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
fn are_labels(cells: impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone) -> bool {
    let counts_from = |first: u32| {
        let (numbers, labels) =
            (cells.clone().map(Cell::number), (first..first + cells.len() as u32).map(Some));
        numbers.clone().eq(labels.clone()) || numbers.rev().eq(labels)
    };
    cells.len() > 2 && counts_from(0) || counts_from(1)
}

/// Gives back the empty cells that an editor trimmed from the ends of the lines.
fn restore_trimmed(rows: &mut Vec<Row>, expect: Expect, size: Option<usize>) -> Result<()> {
    let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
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
    let is_ragged = rows.iter().any(|row| row.cells.len() != widest);
    let width = if size.is_none() && is_ragged { widest.max(rows.len()) } else { widest };
    rows.iter_mut().for_each(|row| row.cells.resize(width, EMPTY));
    Ok(())
}

/// Makes a sheet `size` wide and high, by adding or dropping empty cells at its right and its
/// bottom. Returns false, with nothing done, if a mark is in the way.
fn fit(rows: &mut Vec<Row>, size: usize) -> bool {
    let ranks = || rows.iter().map(|row| row.cells[0].number());
    let counts_down = rows.len() > 1
        && size > 2
        && ranks().eq((1..=size as u32).rev().take(rows.len()).map(Some));
    let labels = usize::from(
        counts_down || rows.len() > 1 && are_labels(rows.iter().map(|row| row.cells[0])),
    );
    let is_outside = |(index, row): (usize, &Row)| {
        row.cells
            .iter()
            .skip(labels + if index < size { size } else { 0 })
            .any(|&cell| cell != EMPTY)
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
