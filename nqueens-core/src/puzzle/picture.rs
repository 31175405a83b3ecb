//! A puzzle or a solution as text: one line for each row.

use core::fmt::{self, Write};
use core::str::FromStr;

use super::lines::{Lines, is_blank, is_title, is_words, lines, square_of};
use super::{Puzzle, Square};
use crate::error::{Error, Flaw, Kind, Position};
use crate::masks::MAX_N;
use crate::solution::Solution;

/// Is told of each square that is drawn: its row and column, and where it is written.
type Visit<'a> = &'a mut dyn FnMut((usize, usize), Position);

/// Reads a [picture](Puzzle#pictures).
impl FromStr for Puzzle {
    type Err = Error;

    #[inline]
    fn from_str(picture: &str) -> Result<Self, Error> {
        read(picture, &mut |_, _| {})
    }
}

/// Reads a picture. If it visits a square twice, the second visit counts.
#[inline]
pub fn read(picture: &str, visit: Visit) -> Result<Puzzle, Error> {
    let drawn = read_rows(picture, |mark| mark == ',' || mark == ';', visit);
    if drawn == Err(Error(Kind::NoPicture)) {
        return drawn;
    }
    // To skip the tabs of a sheet would leave a smaller board, so they must be shown to be spacing.
    let (mut has_tab, mut is_spacing) = (false, false);
    let is_board = drawn.as_ref().is_ok_and(|puzzle| puzzle.size() >= 4);
    for row in rows(picture).1 {
        let mut marks_in_cell = 0;
        for mark in row.chars() {
            has_tab |= mark == '\t';
            marks_in_cell =
                if mark == '\t' { 0 } else { marks_in_cell + usize::from(!is_blank(mark)) };
            is_spacing |= marks_in_cell > 1 || is_board && mark == '.';
        }
    }
    if has_tab && !is_spacing { read_rows(picture, |mark| mark == '\t', visit) } else { drawn }
}

/// The number of the title's line and the lines below it, or else 0 and all the lines.
#[inline]
fn rows(picture: &str) -> (usize, Lines<'_>) {
    let (mut rest, mut number) = (lines(picture), 0);
    while let Some(line) = rest.next() {
        number += 1;
        if is_title(line) {
            return (number, rest);
        } else if !line.chars().all(is_blank) {
            break;
        }
    }
    (0, lines(picture))
}

#[inline]
fn read_rows(picture: &str, is_separator: fn(char) -> bool, visit: Visit) -> Result<Puzzle, Error> {
    let (mut puzzle, mut height, mut is_sheet) = (Puzzle::new(0), 0, false);
    let mut at = Position { line: 1, column: 1 };
    let (mut line, rows) = rows(picture);
    for row in rows {
        line += 1;
        let has_cells = row.chars().any(is_separator);
        let (mut squares, mut width, mut is_filled) =
            ([Square::Free; MAX_N], has_cells as usize, false);
        for (index, mark) in row.chars().enumerate() {
            let is_separator = is_separator(mark);
            if !is_separator && (is_blank(mark) || has_cells && mark == '"') {
                continue;
            }
            at = Position { line, column: index + 1 };
            width += usize::from(is_separator || !has_cells);
            match square_of(mark) {
                _ if is_separator => is_filled = false,
                None if is_words(row) => return at.error(Flaw::Words),
                None => return at.error(Flaw::UnknownMark(mark)),
                Some(_) if is_filled => return at.error(Flaw::CrowdedCell),
                Some(square) => (squares[(width - 1) % MAX_N], is_filled) = (square, has_cells),
            }
            if width > MAX_N {
                return at.error(Flaw::TooWide);
            }
            visit((height, width - 1), at);
        }
        if width == 0 {
            continue;
        }
        is_sheet |= has_cells;
        if height == 0 {
            puzzle = Puzzle::new(width);
        } else if width != puzzle.size() {
            return at.error(Flaw::Ragged { width, expected: puzzle.size() });
        }
        // Surplus rows are only counted, for the message below.
        if height < width {
            for (column, &square) in squares[..width].iter().enumerate() {
                puzzle.set(height, column, square);
            }
        }
        height += 1;
    }
    match puzzle.size() {
        0 => Err(Error(Kind::NoPicture)),
        width if width != height => at.error(Flaw::NotSquare { width, height, is_sheet }),
        _ => Ok(puzzle),
    }
}

/// Draws a [picture](Puzzle#pictures), with no line end after the last row.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        draw(self, '\n', f)
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Puzzle(")?;
        draw(self, '/', f)?;
        f.write_char(')')
    }
}

/// Draws the board as a [picture](Puzzle#pictures), with no line end after the last row.
impl fmt::Display for Solution {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&Puzzle::from(*self), f)
    }
}

/// Reads a [picture](Puzzle#pictures) with a queen in every row. Blocked squares count as empty.
impl FromStr for Solution {
    type Err = Error;

    #[inline]
    fn from_str(picture: &str) -> Result<Self, Error> {
        picture.parse::<Puzzle>()?.try_into()
    }
}

fn draw(puzzle: &Puzzle, between_rows: char, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    for row in 0..puzzle.size() {
        if row > 0 {
            f.write_char(between_rows)?;
        }
        for column in 0..puzzle.size() {
            f.write_char(match puzzle.square(row, column) {
                Some(Square::Queen) => 'Q',
                Some(Square::Blocked) => 'x',
                _ => '.',
            })?;
        }
    }
    Ok(())
}
