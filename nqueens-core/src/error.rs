//! The one error type.

use core::fmt;

use crate::masks::MAX_N;

/// Why a board, a square or a picture was refused. Its message names the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(crate) Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    TooLarge { size: usize },
    OffBoard { square: (usize, usize), size: usize },
    Clash([(usize, usize); 2]),
    EmptyRow { row: usize },
    NoPicture,
    Picture(Position, Flaw),
}

/// What is wrong at some place in a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the messages below describe them")]
pub enum Flaw {
    UnknownMark(char),
    Words,
    CrowdedCell,
    Ragged { width: usize, expected: usize },
    NotSquare { width: usize, height: usize, is_sheet: bool },
    TooWide,
}

/// A place in a text. Both numbers start at 1, as in an editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl Position {
    pub(crate) fn error<T>(self, flaw: Flaw) -> Result<T, Error> {
        Err(Error(Kind::Picture(self, flaw)))
    }
}

/// For the errors of a pack.
pub const fn flaw_of(error: &Error) -> Option<(Position, Flaw)> {
    if let Kind::Picture(at, flaw) = error.0 { Some((at, flaw)) } else { None }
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
            Kind::Picture(at, _) => Some((at.line, at.column)),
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
            Kind::NoPicture => f.write_str("there is no board; draw one, with a line for each row"),
            Kind::Picture(at, flaw) => write!(f, "line {}, column {}: {flaw}", at.line, at.column),
        }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::UnknownMark(mark) => write!(
                f,
                "unknown mark {mark:?}; write `Q` for a queen, `.` for a free square and `x` for a blocked one"
            ),
            Self::Words => f.write_str(
                "these words are no title, which is one line above the board with no `=`, no chess square, and a `:` only after a digit or at its end; reword them, or if they are a remark, put `//` before them",
            ),
            Self::CrowdedCell => f.write_str("this cell has a second mark; give each square its own cell"),
            Self::Ragged { width, expected } => write!(
                f,
                "this row is {width} wide, but the first is {expected} wide; make all rows as wide as the board"
            ),
            Self::NotSquare { width, height, is_sheet } => {
                let remedy = if is_sheet { "a `.` in each free cell" } else { "a line for each row" };
                write!(f, "the picture is {width} wide and {height} high; draw a square board, with {remedy}")
            }
            Self::TooWide => write!(f, "this row is too wide; the largest board is {MAX_N}x{MAX_N}"),
        }
    }
}

impl core::error::Error for Error {}
