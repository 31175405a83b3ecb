//! What a text is made of.

use super::error::{Position, Result};
use super::forms::grid::row::Row;
use super::forms::pairs::Pairs;
use super::forms::squares::Square;
use super::remark::Remark;

#[derive(Clone, Debug)]
pub enum Item {
    Remark(Remark),
    /// A line that surely holds no board: a `#` or `%` comment, or the head of a table.
    Comment,
    Size(usize),
    /// One run of digits: a size, a count, a row of a matrix, or columns with no spaces.
    Digits {
        digits: String,
        as_row: Option<Row>,
    },
    /// A list of columns, a pair, a row of a matrix, or the labels of a grid's columns.
    Numbers {
        numbers: Vec<usize>,
        as_row: Option<Row>,
        is_first_apart: bool,
        is_whole_line: bool,
    },
    Pairs(Pairs),
    Squares(Vec<Square>),
    /// Some rows of a grid, which more may follow.
    Rows(Vec<Row>),
    /// All rows of a grid.
    Grid(Vec<Row>),
    /// A finished grid of this width with too many rows.
    Tall(usize),
    /// An empty list among others.
    Lost,
}

impl Item {
    pub fn list(numbers: Vec<usize>) -> Self {
        Self::Numbers { numbers, as_row: None, is_first_apart: false, is_whole_line: false }
    }

    pub fn numbers(&self) -> Option<&[usize]> {
        if let Self::Numbers { numbers, .. } = self { Some(numbers) } else { None }
    }

    /// Empty for any other item.
    pub fn squares(&self) -> &[Square] {
        if let Self::Squares(squares) = self { squares } else { &[] }
    }

    pub fn has_pairs(&self) -> bool {
        matches!(self, Self::Pairs(_)) || matches!(self.numbers(), Some([_, _]))
    }

    pub fn into_pairs(self) -> Pairs {
        let Self::Pairs(pairs) = self else {
            return Pairs::of(self.numbers().map(|two| (two[0], two[1])), false);
        };
        pairs
    }

    /// The item as a row of a grid, if it can be one.
    pub fn as_row(&self) -> Option<&Row> {
        match self {
            Self::Digits { as_row, .. } | Self::Numbers { as_row, .. } => as_row.as_ref(),
            Self::Rows(rows) => rows.last(),
            _ => None,
        }
    }
}

/// What parts an item from the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Break {
    None,
    Line,
    /// A lid, a rule, a comment or a line of file letters.
    Rule,
    BlankLine,
    /// The end of a list of lists, or of an object.
    End,
}

#[derive(Debug)]
pub struct Entry {
    pub at: Position,
    pub after: Break,
    /// Whether the entry before is on the same line, or in the same object.
    pub is_in_same_record: bool,
    /// The opening bracket, if the entry is the first on a line that is all in brackets.
    pub bracket: Option<char>,
    /// The words before the item on its line.
    pub label: Option<Remark>,
    pub item: Item,
}

impl Entry {
    /// Empty if there is none.
    pub fn label(&self) -> &str {
        self.label.as_deref().unwrap_or_default()
    }
}

pub type Give<'g> = &'g mut dyn FnMut(Entry) -> Result<()>;

/// Where a phrase stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// It is a whole line.
    Line,
    /// It shares its line with brackets, so it may well be a label or an aside.
    Part,
    /// It is in square brackets that may be a list of one thing.
    List,
}
