//! The textbook search, move by move.

use core::iter::FusedIterator;

use super::cursor::{Cursor, Pause};
use crate::masks::{Masks, full_row};
use crate::solution::Solution;

/// Walks through the textbook search of an `n` × `n` board, one move at a time.
///
/// ```
/// # use nqueens_core as nqueens;
/// use nqueens::Move;
///
/// let first = nqueens::steps(4).next().unwrap();
/// assert_eq!(first.action, Move::Place { row: 0, column: 0 });
/// assert_eq!((first.columns, first.left, first.right), (0b0001, 0b0010, 0b0000));
/// assert_eq!(first.free, 0b1100);
/// ```
///
/// # Panics
///
/// If `n` is above [`MAX_N`](crate::MAX_N).
#[track_caller]
#[inline]
pub const fn steps(n: usize) -> Steps {
    Steps { cursor: Cursor::new(Masks::open(n)) }
}

/// The same, for a board that allows only these columns in each row.
#[inline]
pub fn steps_within(allowed: &[u32]) -> Steps {
    Steps { cursor: Cursor::new(Masks::within(allowed)) }
}

/// One move of the search, and the masks of the topmost empty row after it.
///
/// Bit 0 of a mask is column 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step {
    /// What the search did.
    pub action: Move,
    /// The columns that hold a queen.
    pub columns: u32,
    /// The squares attacked from the upper left. This mask shifts left on each row.
    pub left: u32,
    /// The squares attacked from the upper right. This mask shifts right on each row.
    pub right: u32,
    /// The squares that are free and not yet tried. The lowest bit is next; none is a dead end.
    pub free: u32,
}

/// What the search did in a [`Step`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// It put a queen on a free square.
    Place {
        /// The queen's row, from the top.
        row: usize,
        /// The queen's column, from the left.
        column: usize,
    },
    /// It took back the last queen, as nothing was left to try below it.
    Backtrack {
        /// The row that the queen stood in.
        row: usize,
        /// The column that the queen stood in.
        column: usize,
    },
    /// It found every row filled.
    Solved(Solution),
}

/// The iterator that [`steps`] returns.
#[derive(Clone, Debug)]
#[must_use = "iterators do nothing unless consumed"]
pub struct Steps {
    cursor: Cursor,
}

impl Steps {
    /// [`Iterator::next`] for use in a `const`.
    #[inline]
    pub const fn next_step(&mut self) -> Option<Step> {
        let cursor = &mut self.cursor;
        let action = if cursor.lift() {
            Move::Backtrack { row: cursor.depth(), column: cursor.column(cursor.depth()) }
        } else {
            let row = cursor.depth();
            match cursor.walk(1) {
                Pause::Placed => Move::Place { row, column: cursor.column(row) },
                Pause::Solved => Move::Solved(cursor.solution()),
                Pause::Finished => return None,
            }
        };
        let row = cursor.row();
        let left = row.left & full_row(cursor.size());
        Some(Step { action, columns: row.columns, left, right: row.right, free: row.free })
    }
}

impl Iterator for Steps {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        self.next_step()
    }
}

impl FusedIterator for Steps {}
