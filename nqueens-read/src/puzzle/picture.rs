//! A picture that the library reads is the same puzzle here.

use nqueens_core::{Puzzle, Square};

use crate::base::is_permutation;
use crate::board::{Options, Written};
use crate::error::{Position, Result};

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
    if size == 0
        || is_sheet
        || options.marks.is_some()
        || options.size.is_some_and(|given| given != size)
    {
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
    let only_cross = |row: &&str| {
        let column = row.chars().filter(|c| !c.is_whitespace()).position(|mark| mark == 'X');
        column.filter(|_| row.matches('X').count() == 1).map(|column| column + 1)
    };
    let crosses: Option<Vec<_>> =
        rows.iter().filter(|row| !row.trim().is_empty()).map(only_cross).collect();
    if board.queens.is_empty() && crosses.is_some_and(|columns| is_permutation(&columns)) {
        return Position::START.error(
            "`X` could be a queen or a blocked square, as every row and column has one; give --marks, \
             or write `Q` for a queen and `x` for a blocked square",
        );
    }
    Ok(Some(board))
}
