//! Finds the square of marks among lids, rules, labels and margins.

use itertools::Itertools;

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
    let Some(model) = rows.iter().find(|row| row.is_sure(Expect::Finished)) else { return false };
    let is_row = |row: &&Row| {
        let fits =
            row.style == model.style && (row.width() == model.width() || row.style == Style::Sheet);
        row.filler(Expect::Finished)
            .is_none_or(|mark| fits && model.cells.contains(&Cell::Mark(mark)))
    };
    let rows = rows.iter().filter(is_row).collect_vec();
    let width = most_cells(rows.iter().copied());
    rows.len() + MAX_MARGINS >= width && rows.len() >= columns(&rows, width).len()
}

/// Gives `None` if the rows were only rules.
pub fn square(mut rows: Vec<Row>, expect: Expect, size: Option<usize>) -> Result<Option<Grid>> {
    drop_rules(&mut rows, expect);
    let Some(at) = rows.first().map(|row| row.at) else { return Ok(None) };
    let cells = |rows: &[Row]| rows.iter().map(Row::width).sum::<usize>();
    let (is_sparse, written) = (is_sparse_sheet(&rows, size), cells(&rows));
    if is_sparse && may_be_trimmed(&rows, expect) {
        restore_trimmed(&mut rows, expect, size)?;
    } else if let Some(row) = rows.iter().find(|row| row.width() != rows[0].width()) {
        let cause =
            format!("this row is {} wide, but the first is {} wide", row.width(), rows[0].width());
        return row.at.error(cause + "; make all rows as wide as the board");
    }

    let wanted = size.filter(|size| is_sparse && (1..=MAX_DRAWN).contains(size));
    if !wanted.is_some_and(|size| fit(&mut rows, size)) {
        drop_spare_rows(&mut rows, expect, is_sparse);
        let kept = columns(&rows.iter().collect_vec(), rows[0].width());
        for row in &mut rows {
            row.cells.truncate(kept.end);
            row.cells.drain(..kept.start);
        }
    }

    let (height, width) = (rows.len(), rows[0].width());
    if height.max(width) > MAX_DRAWN {
        return too_large(at);
    } else if width != height {
        let way_out = match expect {
            _ if is_sparse => {
                "it may be a larger one that lost its empty cells, or a smaller one with a margin; give --size"
            }
            Expect::Puzzle => "draw a square, and give one puzzle at a time",
            Expect::Finished => {
                "draw a square, and put each board below the last, after a blank line"
            }
        };
        return at.error(format!("this board is {width} wide and {height} high; {way_out}"));
    }
    let mut marks = Vec::with_capacity(width * height);
    for row in &rows {
        if let Some(Cell::Number(number)) = row.cells.iter().find(|cell| cell.mark().is_none()) {
            return row.at.error(format!("this row holds a {number}; write 1 for a queen, or 0"));
        }
        marks.extend(row.cells.iter().map(|cell| cell.mark().unwrap_or(BLANK)));
    }
    let is_resized = is_sparse && written != marks.len();
    Ok(Some(Grid { size: width, marks, rows: rows.iter().map(|row| row.at).collect(), is_resized }))
}

pub fn ends_in_spare_row(rows: &[Row]) -> bool {
    rows.split_last().is_some_and(|(last, rest)| last.may_be_spare() && is_complete(rest))
}

pub fn is_square(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.width() == rows.len())
}

/// The width of a finished grid that has a row too many, or empty ones that are no lids or rules.
pub fn too_tall(rows: &[Row]) -> Option<usize> {
    let mut rows = (!is_square(rows) && !is_sparse_sheet(rows, None)).then(|| rows.to_vec())?;
    let is_sure = |row: &&Row| row.is_sure(Expect::Finished);
    drop_rules(&mut rows, Expect::Finished);
    rows.retain(|row| is_sure(&row) || row.may_be_spare());
    let sure = rows.iter().filter(is_sure).collect_vec();
    let size = columns(&sure, rows.iter().map(Row::width).all_equal_value().ok()?).len();
    let is_framed = sure.len() == size && !is_sure(&rows.first()?) && !is_sure(&rows.last()?);
    let is_even = rows.windows(2).map(|pair| pair[1].at.line - pair[0].at.line).all_equal();
    let is_tall = rows.len() > size && rows.len() + 1 < 2 * size && sure.len() <= size + 1;
    (is_tall && is_even && !is_framed).then_some(size)
}

/// Whether each line is of one mark, and they make no square.
pub fn is_only_rules(rows: &[Row], expect: Expect) -> bool {
    rows.iter().all(|row| row.filler(expect).is_some()) && !is_square(rows)
}

/// Drops each line of one mark that is drawn unlike the rows.
fn drop_rules(rows: &mut Vec<Row>, expect: Expect) {
    let is_sure = |row: &&Row| row.is_sure(expect);
    let Some(model) = rows.iter().filter(is_sure).max_by_key(|row| row.width()).cloned() else {
        return rows.truncate(if is_square(rows) { rows.len() } else { 0 });
    };
    let is_sheet = model.style == Style::Sheet || model.width() == 1;
    rows.retain(|row| match row.filler(expect) {
        None => true,
        Some(BLANK) if row.style == Style::Sheet && is_sheet => true,
        Some(_) => row.style == model.style && row.width() == model.width(),
    });
    if rows.len() != model.width() {
        let has = |row: &Row, mark| mark == BLANK || row.cells.contains(&Cell::Mark(mark));
        let mut marks = rows.iter().filter_map(|row| row.filler(expect)).unique().collect_vec();
        marks.retain(|&mark| rows.iter().filter(is_sure).any(|row| has(row, mark)));
        rows.retain(|row| row.filler(expect).is_none_or(|mark| marks.contains(&mark)));
    }
}

/// Drops lines that look like empty rows from a board that is too high, if it is clear which.
fn drop_spare_rows(rows: &mut Vec<Row>, expect: Expect, is_sparse: bool) {
    let is_sure = |row: &Row| row.is_sure(expect);
    let places = rows.iter().positions(is_sure).minmax();
    let Some((first, last)) = places.into_option() else { return };
    let sure = rows.iter().filter(|row| is_sure(row)).collect_vec();
    if rows.len() <= columns(&Vec::from_iter(&*rows), rows[0].width()).len() {
        return;
    }
    let size = columns(&sure, rows[0].width()).len();
    let is_blank = |row: &Row| row.filler(expect) == Some(BLANK);
    // Empty rows may be all that is left of a larger board's edge.
    let is_whole = expect == Expect::Finished || is_finished(&rows[first..=last]);
    if is_sparse && last - first + 1 == size && is_whole {
        *rows = rows[first..=last].to_vec();
    } else if is_sparse && rows.iter().any(|row| row.cells.last() != Some(&EMPTY)) {
        // Only a sheet with an empty last column has surely not been cropped.
    } else if !is_sparse && sure.len() == size && size >= SMALLEST_USUAL {
        rows.retain(is_sure);
    } else if !is_sparse && rows.iter().any(|row| is_blank(row) && row.style == Style::Sheet) {
        rows.retain(|row| !is_blank(row));
    } else if first == 0 && last < size {
        rows.truncate(size);
    } else if last + 1 == rows.len() && last - first < size {
        rows.drain(..rows.len().saturating_sub(size));
    }
}
