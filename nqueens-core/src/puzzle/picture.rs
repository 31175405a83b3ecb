//! A puzzle or a solution as text: one line for each row.

use core::fmt::{self, Write};
use core::str::FromStr;

use super::lines::{is_blank, is_title, is_words, lines, square_of};
use super::{Puzzle, Square};
use crate::error::{Error, Flaw, Kind, Position};
use crate::masks::MAX_N;
use crate::solution::Solution;

/// Is told of each square that is drawn: its row and column, and where it is written.
type Visit<'a> = &'a mut dyn FnMut((usize, usize), Position);

/// Reads a [picture](Puzzle#pictures).
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(picture: &str) -> Result<Self, Error> {
        read(picture, &mut |_, _| {})
    }
}

/// Reads a picture. If it visits a square twice, the second visit counts.
pub fn read(picture: &str, visit: Visit) -> Result<Puzzle, Error> {
    let drawn = read_rows(picture, &[',', ';'], visit);
    if !picture.contains('\t') || drawn == Err(Error(Kind::NoPicture)) {
        return drawn;
    }
    // To skip the tabs of a sheet would leave a smaller board, so they must be shown to be spacing.
    let (mut has_tab, mut is_spacing) = (false, false);
    let is_board = drawn.as_ref().is_ok_and(|puzzle| puzzle.size() >= 4);
    for (_, row) in rows(picture) {
        let has_several_marks = |cell: &str| cell.matches(|mark| !is_blank(mark)).count() > 1;
        has_tab |= row.contains('\t');
        is_spacing |= is_board && row.contains('.') || row.split('\t').any(has_several_marks);
    }
    if has_tab && !is_spacing { read_rows(picture, &['\t'], visit) } else { drawn }
}

/// The lines below the title, if there is one, each with its number.
fn rows(picture: &str) -> impl Iterator<Item = (usize, &str)> {
    let first = lines(picture).enumerate().find(|(_, line)| !line.chars().all(is_blank));
    let above = first.map_or(0, |(index, line)| if is_title(line) { index + 1 } else { 0 });
    (1..).zip(lines(picture)).skip(above)
}

fn read_rows(picture: &str, separators: &[char], visit: Visit) -> Result<Puzzle, Error> {
    let (mut puzzle, mut height, mut is_sheet) = (Puzzle::new(0), 0, false);
    let mut at = Position { line: 1, column: 1 };
    for (line, row) in rows(picture) {
        let has_cells = row.contains(separators);
        let (mut squares, mut width, mut is_filled) =
            ([Square::Free; MAX_N], has_cells as usize, false);
        for (column, mark) in (1..).zip(row.chars()) {
            let is_separator = has_cells && separators.contains(&mark);
            if !is_separator && (is_blank(mark) || has_cells && mark == '"') {
                continue;
            }
            at = Position { line, column };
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
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&Puzzle::from(*self), f)
    }
}

/// Reads a [picture](Puzzle#pictures) with a queen in every row. Blocked squares count as empty.
impl FromStr for Solution {
    type Err = Error;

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
