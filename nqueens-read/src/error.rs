//! Places in a text, and what is wrong there.

/// A place in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    /// From 1.
    pub line: usize,
    pub(crate) column: usize,
}

impl Position {
    pub(crate) const START: Self = Self { line: 1, column: 1 };

    /// The place just past `text`, which starts here.
    pub(crate) fn after(self, text: &str) -> Self {
        let (column, last) =
            text.rsplit_once('\n').map_or((self.column, text), |(_, last)| (1, last));
        Self { line: self.line + text.matches('\n').count(), column: column + last.chars().count() }
    }

    pub(crate) fn error<T>(self, message: impl Into<String>) -> Result<T> {
        Err(Error::Text(self, message.into()))
    }

    /// Refuses a line that cannot safely be skipped.
    pub(crate) fn unclear<T>(self, cause: &str) -> Result<T> {
        self.error(format!("{cause}; correct it, or put `//` before it if it is a remark"))
    }

    pub(crate) fn second_board<T>(self) -> Result<T> {
        self.error("a second board starts here; give one puzzle at a time, in one form")
    }
}

/// Why a text was not read to its end.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The input failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// The text fits no rule there, for this reason.
    #[error("line {line}, column {column}: {1}", line = .0.line, column = .0.column)]
    Text(Position, String),
    /// It holds nothing but remarks. The text tells the user what to do.
    #[error("there is no board in it; {0}")]
    NoBoard(String),
    /// The caller wants no more boards.
    #[error("the reading was stopped")]
    Stopped,
}

pub type Result<T> = std::result::Result<T, Error>;
