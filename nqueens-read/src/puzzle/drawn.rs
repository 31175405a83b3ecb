//! A puzzle as a grid. At a spreadsheet's edge, a row that is lost would shift all of it.

use crate::board::{Expect, Options, Written};
use crate::error::{Error, FORMS, Position, Result, second_board};
use crate::forms::grid;
use crate::forms::grid::row::{EMPTY, Row, most_cells};
use crate::forms::grid::sparse::{is_finished, is_sparse_sheet};

/// `lines` are those of the whole text.
pub fn board(mut rows: Vec<Row>, lines: &[String], options: Options) -> Result<Written> {
    let is_empty =
        |line| line > 0 && lines.get(line - 1).is_some_and(|it: &String| it.trim().is_empty());
    restore_top(&mut rows, &is_empty, options.size)?;
    let draw = |rows: &[Row]| grid::board(rows.to_vec(), Expect::Puzzle, options);
    let gap = (2..rows.len()).find(|&index| is_empty(rows[index - 1].at.line + 1));
    match (draw(&rows), gap) {
        (Err(_), Some(index)) if draw(&rows[..index]).is_ok() => second_board(rows[index].at),
        (board, _) => board?.ok_or(Error::NoBoard(FORMS.into())),
    }
}

/// A spreadsheet's empty rows become empty lines when the ends of lines are trimmed. This takes
/// those at the top of the file for rows if the size is known, and refuses others at either edge.
fn restore_top(
    rows: &mut Vec<Row>,
    is_empty: &dyn Fn(usize) -> bool,
    size: Option<usize>,
) -> Result<()> {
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
    let is_row = |line: usize| rows.binary_search_by_key(&line, |row| row.at.line).is_ok();
    let cause = "the ends of these lines were trimmed";
    if let Some(line) = (top.line..bottom).find(|&line| !is_row(line) && !is_empty(line)) {
        let at = Position { line, column: 1 };
        return at.error(format!("{cause}, so this one may or may not be a row; remove it"));
    } else if size.is_some() && top.line > 1 && (1..top.line).all(is_empty) {
        rows.insert(0, Row::empty(Position::START, widest));
    } else if is_empty(top.line - 1) || size.is_none() && is_empty(bottom + 1) {
        let doubt = "so the empty lines around them may or may not be rows";
        return top
            .error(format!("{cause}, {doubt}; give --size, and start the file with the board"));
    }
    Ok(())
}
