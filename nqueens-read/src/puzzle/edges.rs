//! The edges of a spreadsheet, where a row that is lost would shift the whole puzzle.

use crate::error::{Position, Result};
use crate::forms::grid::row::{EMPTY, Row, most_cells};
use crate::forms::grid::sparse::{is_finished, is_sparse_sheet};

/// A spreadsheet's empty rows become empty lines when the ends of lines are trimmed. This takes
/// those at the top of the file for rows if the size is known, and refuses others at either edge.
pub fn restore_top(rows: &mut Vec<Row>, lines: &[String], size: Option<usize>) -> Result<()> {
    let (top, bottom) = (rows[0].at, rows[rows.len() - 1].at.line);
    let widest = most_cells(rows.iter());
    let ends_in_mark = |row: &Row| row.cells.last() != Some(&EMPTY);
    let may_be_trimmed = is_sparse_sheet(rows, size) && rows.iter().all(ends_in_mark);
    let is_whole = match size {
        Some(size) => size == bottom - top.line + 1 || size == rows.len(),
        None => widest == rows.len() && is_finished(rows),
    };
    if !may_be_trimmed || is_whole {
        return Ok(());
    }

    let is_empty = |line: usize| {
        line.checked_sub(1)
            .and_then(|index| lines.get(index))
            .is_some_and(|text| text.trim().is_empty())
    };
    let is_row = |line: usize| rows.binary_search_by_key(&line, |row| row.at.line).is_ok();
    if let Some(line) = (top.line..bottom).find(|&line| !is_row(line) && !is_empty(line)) {
        return Position { line, column: 1 }.error(
            "the ends of these lines were trimmed, so this one may or may not be a row; remove it",
        );
    } else if size.is_some() && top.line > 1 && (1..top.line).all(is_empty) {
        rows.insert(0, Row::empty(Position::START, widest));
    } else if is_empty(top.line - 1) || size.is_none() && is_empty(bottom + 1) {
        return top.error(
            "the ends of these lines were trimmed, so the empty lines around them may or may not be rows; \
             give --size, and start the file with the board",
        );
    }
    Ok(())
}

/// Refuses words that stand in a cell where a title would not, beside a board that was padded.
pub fn refuse_stray_cell(text: &str, at: Position) -> Result<()> {
    if text.starts_with([',', ';', '\t']) {
        return at.error("this could be a title, or a row of the board with a word in it; correct it, or put `//` before it");
    }
    Ok(())
}
