//! What the reader is asked for, and what it gives.

use std::mem::replace;

use crate::error::{Position, Result};
use crate::marks::Marks;

/// The largest board that is written as a list.
pub const MAX_LISTED: usize = 5_000_000;

/// The largest board that is drawn square by square.
pub const MAX_DRAWN: usize = 2_000;

/// No board of 2 or 3 has a solution, so fewer numbers than this are seldom a board.
pub const SMALLEST_USUAL: usize = 4;

/// What the user says about a text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// That of every board.
    pub size: Option<usize>,
    /// Those of every grid.
    pub marks: Option<Marks>,
    /// With one, the text is only its integers.
    pub form: Option<Form>,
    /// The number of the first row and column in that form.
    pub base: usize,
    /// Whether titles and remarks are refused.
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
}

impl Written {
    pub(crate) fn new(at: Position, size: usize, queens: Vec<(usize, usize)>) -> Self {
        Self { at, size, queens, blocked: Vec::new(), flaw: None }
    }

    pub(crate) fn flawed(at: Position, size: usize, flaw: impl Into<String>) -> Self {
        Self { flaw: Some(flaw.into()), ..Self::new(at, size, Vec::new()) }
    }
}

pub fn check_size(size: usize, at: Position) -> Result<usize> {
    if size > MAX_LISTED { at.error(format!("the largest size is {MAX_LISTED}")) } else { Ok(size) }
}

/// Whether each column is there once, counted from 0 or from 1.
pub fn is_permutation(numbers: &[usize]) -> bool {
    let (base, mut seen) = (usize::from(!numbers.contains(&0)), vec![false; numbers.len()]);
    numbers.iter().all(|number| seen.get_mut(number - base).is_some_and(|it| !replace(it, true)))
}

/// Whether every column is on the board, in one base or the other.
pub fn fits(columns: &[usize]) -> bool {
    columns.iter().all(|&column| column <= columns.len())
}

pub fn is_solution(columns: &[usize]) -> bool {
    nqueens_core::is_solution(&from_zero(columns))
}

/// A list that holds no 0 counts from 1.
pub fn from_zero(columns: &[usize]) -> Vec<usize> {
    let base = usize::from(!columns.contains(&0));
    columns.iter().map(|column| column - base).collect()
}
