//! A puzzle or a solution as text: one line for each row.

use core::fmt::{self, Write};
use core::str::FromStr;

use crate::error::{Error, Kind};
use crate::masks::MAX_N;
use crate::position::Position;
use crate::puzzle::{Puzzle, Square};
use crate::solution::Solution;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// All the lines of a text, without their comments.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.trim_start_matches(BYTE_ORDER_MARK).split("\r\n");
    let lines = lines.flat_map(|lines| lines.split(['\n', '\r']));
    lines.map(|line| line.split_once("//").map_or(line, |(code, _)| code))
}

/// Whether a character makes no difference in a row.
pub fn is_blank(mark: char) -> bool {
    mark.is_whitespace() || mark == BYTE_ORDER_MARK
}

/// The lines of a picture that hold a row, each as its marks.
fn rows(picture: &str) -> impl Iterator<Item = impl Iterator<Item = (Position, char)> + Clone> {
    lines(picture).zip(1..).filter_map(|(code, line)| {
        let marks = code.chars().zip(1..).filter_map(move |(mark, column)| {
            (!is_blank(mark)).then_some((Position { line, column }, mark))
        });
        marks.clone().next().map(|_| marks)
    })
}

/// Where a square is written in a picture.
pub fn locate(picture: &str, (row, column): (usize, usize)) -> Option<Position> {
    Some(rows(picture).nth(row)?.nth(column)?.0)
}

/// Reads a [picture](Puzzle#pictures).
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(picture: &str) -> Result<Self, Error> {
        let mut puzzle = Self::new(0);
        let mut height = 0;
        let mut at = Position { line: 1, column: 1 };
        for marks in rows(picture) {
            let mut squares = [Square::Free; MAX_N];
            let mut width = 0;
            for (position, mark) in marks {
                at = position;
                let square = match mark {
                    '.' => Square::Free,
                    'Q' | 'q' => Square::Queen,
                    'X' | 'x' => Square::Blocked,
                    _ => return Err(Error(Kind::UnknownMark { at, mark })),
                };
                *squares.get_mut(width).ok_or(Error(Kind::TooWide { at }))? = square;
                width += 1;
            }
            if height == 0 {
                puzzle = Self::new(width);
            } else if width != puzzle.size() {
                return Err(Error(Kind::Ragged { at, width, expected: puzzle.size() }));
            }
            // Surplus rows are only counted, for the message below.
            if height < width {
                for (column, &square) in squares[..width].iter().enumerate() {
                    puzzle.set(height, column, square);
                }
            }
            height += 1;
        }
        if height != puzzle.size() {
            return Err(Error(Kind::NotSquare { at, width: puzzle.size(), height }));
        }
        Ok(puzzle)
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
