//! A text of only marks and comments is the same puzzle here as in the library.

use nqueens_core::{__private, Puzzle, Square};

use crate::board::{Options, Written};
use crate::error::{Position, Result};
use crate::forms::grid::is_once_in_every_line;

/// Gives `None` if the lines are no such picture, or the options ask for another reading.
pub fn read(lines: &[String], options: Options) -> Result<Option<Written>> {
    let text = lines.join("\n");
    let Ok(puzzle) = text.parse::<Puzzle>() else { return Ok(None) };
    let size = puzzle.size();
    let rows: Vec<_> = __private::lines(&text).collect();
    let marks = Vec::from_iter(rows.concat().chars().filter(|&mark| !__private::is_blank(mark)));

    // Titles and the empty cells of a spreadsheet have rules of their own.
    let is_bare = marks.len() == size * size && marks.iter().all(|&mark| ".QqXx".contains(mark));
    let is_other_size = options.size.is_some_and(|given| given != size);
    if !is_bare || is_other_size || options.marks.is_some() {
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
    if board.queens.is_empty() && is_once_in_every_line('X', &marks, size) {
        return Position::START.error(
            "`X` could be a queen or a blocked square, as every row and column has one; give --marks, \
             or write `Q` for a queen and `x` for a blocked square",
        );
    }
    Ok(Some(board))
}
