//! Places in a text, and what is wrong there.

use std::{fmt, io};

pub const FORMS: &str = "write a board as a grid (`.Q..`, a line for each row), as columns \
                         (`1 3 0 2`), as chess squares (`b4 d3 a2 c1`), as JSON or as FEN";

/// A place in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// From 1.
    pub line: usize,
    pub(crate) column: usize,
}

impl Position {
    pub(crate) const START: Self = Self { line: 1, column: 1 };

    /// The place just past `text`, which starts here.
    pub(crate) fn after(self, text: &str) -> Self {
        match text.rsplit_once('\n') {
            None => Self { column: self.column + text.chars().count(), ..self },
            Some((_, last)) => Self {
                line: self.line + text.matches('\n').count(),
                column: 1 + last.chars().count(),
            },
        }
    }

    pub(crate) fn error<T>(self, message: impl Into<String>) -> Result<T> {
        Err(Error::Text(self, message.into()))
    }
}

/// Why a text was not read to its end.
#[derive(Debug)]
pub enum Error {
    /// The input failed.
    Io(io::Error),
    /// The text is unclear or damaged there, for this reason.
    Text(Position, String),
    /// It holds nothing but remarks.
    NoBoard,
    /// The caller wants no more boards.
    Stopped,
}

pub type Result<T> = std::result::Result<T, Error>;

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(error) => error.fmt(f),
            Self::Text(at, message) => {
                write!(f, "line {}, column {}: {message}", at.line, at.column)
            }
            Self::NoBoard => write!(f, "there is no board in it; {FORMS}"),
            Self::Stopped => f.write_str("the reading was stopped"),
        }
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
