//! Places in a text, and what is wrong there.

pub const FORMS: &str = "write a board as a grid (`.Q..`, a line for each row), as columns \
                         (`1 3 0 2`), as chess squares (`b4 d3 a2 c1`), as JSON or as FEN";

/// A place in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

    /// Refuses text that could be a remark, or else `what`.
    pub(crate) fn unclear<T>(self, what: &str) -> Result<T> {
        let way_out = format!("put `//` before a remark, or {FORMS}");
        self.error(format!("this line could be a remark, or {what}; {way_out}"))
    }
}

/// Why a text was not read to its end.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The input failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// The text is unclear or damaged there, for this reason.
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

pub fn second_board<T>(at: Position) -> Result<T> {
    at.error("a second board starts here; give one puzzle at a time, in one form")
}
