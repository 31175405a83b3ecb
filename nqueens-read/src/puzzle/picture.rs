//! A picture that the library reads is the same puzzle here.

use nqueens_core::{Puzzle, Square};

use crate::board::{Options, Written};
use crate::error::{Position, Result};
use crate::forms::grid::is_once_in_every_line;

/// Gives `None` if the lines are no such picture, or the options ask for another reading.
pub fn read(lines: &[String], options: Options) -> Result<Option<Written>> {
    let Ok(puzzle) = lines.join("\n").parse::<Puzzle>() else { return Ok(None) };
    let size = puzzle.size();
    let rows: Vec<_> = lines.iter().filter_map(|line| line.split("//").next()).collect();

    // With no `.`, tabs may be the empty cells of a spreadsheet.
    let has_empty_cells =
        |row: &&str| row.trim().contains("\t\t") || size == 1 && row.contains('\t');
    let is_sheet = rows.len() > 1
        && rows.iter().any(has_empty_cells)
        && !rows.iter().any(|row| row.contains('.'));
    let is_other_size = options.size.is_some_and(|given| given != size);
    if size == 0 || is_sheet || is_other_size || options.marks.is_some() {
        return Ok(None);
    }

    let holding = |content| {
        let squares = (0..size * size).map(|index| (index / size, index % size));
        squares.filter(|&(row, column)| puzzle.square(row, column) == Some(content)).collect()
    };
    let board = Written {
        queens: holding(Square::Queen),
        blocked: holding(Square::Blocked),
        ..Written::empty(Position::START, size)
    };
    let marks = Vec::from_iter(rows.concat().chars().filter(|mark| !mark.is_whitespace()));
    if board.queens.is_empty() && is_once_in_every_line('X', &marks, size) {
        return Position::START.error(
            "`X` could be a queen or a blocked square, as every row and column has one; give --marks, \
             or write `Q` for a queen and `x` for a blocked square",
        );
    }
    Ok(Some(board))
}
