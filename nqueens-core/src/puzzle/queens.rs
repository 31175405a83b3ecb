//! The queens of a puzzle, one by one.

use core::iter::FusedIterator;

use crate::masks::MAX_N;

/// The iterator that [`Puzzle::queens`](crate::Puzzle::queens) returns. It gives each queen as
/// `(row, column)`.
#[derive(Clone, Debug)]
#[must_use = "iterators do nothing unless consumed"]
pub struct Queens {
    /// For each row, the queens that are still to come.
    rows: [u32; MAX_N],
}

impl Queens {
    pub(crate) const fn among(rows: [u32; MAX_N]) -> Self {
        Self { rows }
    }
}

impl Iterator for Queens {
    type Item = (usize, usize);

    fn next(&mut self) -> Option<(usize, usize)> {
        let row = self.rows.iter().position(|&queens| queens != 0)?;
        let column = self.rows[row].trailing_zeros() as usize;
        self.rows[row] &= self.rows[row] - 1;
        Some((row, column))
    }
}

impl FusedIterator for Queens {}
