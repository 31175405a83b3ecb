//! The one error type.

use core::fmt;

use crate::masks::MAX_N;
use crate::position::Position;

/// Why a board, a square or a picture was refused. Its message names the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(crate) Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    TooLarge { size: usize },
    OffBoard { square: (usize, usize), size: usize },
    Clash([(usize, usize); 2]),
    EmptyRow { row: usize },
    UnknownMark { at: Position, mark: char },
    Ragged { at: Position, width: usize, expected: usize },
    NotSquare { at: Position, width: usize, height: usize },
    TooWide { at: Position },
}

impl Error {
    /// The two queens that attack each other, each as `(row, column)`, if that is the cause.
    #[must_use]
    pub const fn clash(&self) -> Option<[(usize, usize); 2]> {
        match self.0 {
            Kind::Clash(queens) => Some(queens),
            _ => None,
        }
    }

    /// The line and the column of the fault, both from 1, if it is in the text of a picture.
    ///
    /// ```
    /// # use nqueens_core as nqueens;
    /// let error = "..\n.?".parse::<nqueens::Puzzle>().unwrap_err();
    /// assert_eq!(error.position(), Some((2, 2)));
    /// ```
    #[must_use]
    pub const fn position(&self) -> Option<(usize, usize)> {
        match self.0 {
            Kind::UnknownMark { at, .. }
            | Kind::Ragged { at, .. }
            | Kind::NotSquare { at, .. }
            | Kind::TooWide { at } => Some((at.line, at.column)),
            _ => None,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Kind::TooLarge { size } => {
                write!(f, "a board of size {size} is too large; the largest is {MAX_N}")
            }
            Kind::OffBoard { square: (row, column), size } => write!(
                f,
                "(row {row}, column {column}) is off the {size}x{size} board; rows and columns count from 0"
            ),
            Kind::Clash([a, b]) => write!(
                f,
                "the queens at (row {}, column {}) and (row {}, column {}) attack each other",
                a.0, a.1, b.0, b.1
            ),
            Kind::EmptyRow { row } => {
                write!(f, "row {row} has no queen; a solution has one in every row")
            }
            Kind::UnknownMark { at, mark } => write!(
                f,
                "{at}: unknown mark {mark:?}; write `Q` for a queen, `.` for a free square and `x` for a blocked one"
            ),
            Kind::Ragged { at, width, expected } => write!(
                f,
                "{at}: this row is {width} wide, but the first is {expected} wide; make all rows as wide as the board"
            ),
            Kind::NotSquare { at, width, height } => write!(
                f,
                "{at}: the picture is {width} wide and {height} high; draw a square board, with a line for each row"
            ),
            Kind::TooWide { at } => {
                write!(f, "{at}: this row is too wide; the largest board is {MAX_N}x{MAX_N}")
            }
        }
    }
}

impl core::error::Error for Error {}
