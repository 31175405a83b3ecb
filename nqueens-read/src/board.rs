//! What the reader is asked for, and what it gives.

use super::error::Position;
use super::marks::Marks;

/// The largest board that is written as a list.
pub const MAX_LISTED: usize = 5_000_000;

/// The largest board that is drawn square by square.
pub const MAX_DRAWN: usize = 2_000;

/// No board of 2 or 3 has a solution, so fewer numbers than this are seldom a board.
pub const SMALLEST_USUAL: usize = 4;

/// What the user has said to settle doubts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// That of every board.
    pub size: Option<usize>,
    /// Those of every grid.
    pub marks: Option<Marks>,
    /// With one, nothing is guessed.
    pub form: Option<Form>,
    /// The number of the first row and column in that form.
    pub base: usize,
    /// Whether text that would be skipped is refused.
    pub strict: bool,
}

/// What the integers of a text are. Except in a model, the size comes first unless it is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A column for each row.
    Columns,
    /// The row and the column of each queen.
    Pairs,
    /// Those of each blocked square.
    BlockedPairs,
    /// A SAT solver's model, with a variable for each square in reading order.
    Sat,
}

/// Some marks and sizes mean one thing in a puzzle and another in a finished board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expect {
    Puzzle,
    Finished,
}

/// How a text is read.
#[derive(Clone, Copy, Debug)]
pub struct Reader {
    pub expect: Expect,
    pub options: Options,
}

/// A board as it was written, valid or not. Squares are `(row, column)`.
#[derive(Debug, PartialEq, Eq)]
pub struct Written {
    /// Where it starts.
    pub at: Position,
    /// Its width and its height.
    pub size: usize,
    /// The squares with a queen.
    pub queens: Vec<(usize, usize)>,
    /// The squares that may have none.
    pub blocked: Vec<(usize, usize)>,
    /// Why the text, though well formed, puts no queens on a board of its size.
    pub flaw: Option<String>,
    /// Whether the size is our guess, or empty cells were added or dropped to reach it.
    pub is_size_inferred: bool,
}

impl Written {
    pub(crate) fn empty(at: Position, size: usize) -> Self {
        Self { at, size, queens: vec![], blocked: vec![], flaw: None, is_size_inferred: false }
    }

    pub(crate) fn flawed(at: Position, size: usize, flaw: String) -> Self {
        Self { flaw: Some(flaw), ..Self::empty(at, size) }
    }
}
