//! Which queens attack each other.

use core::iter::FusedIterator;

use super::queens::Queens;
use crate::masks::MAX_N;
use crate::solution::attacks;

/// The iterator that [`Puzzle::clashes`](crate::Puzzle::clashes) returns. It gives each queen as `(row, column)`.
#[derive(Clone, Debug)]
#[must_use = "iterators do nothing unless consumed"]
pub struct Clashes {
    queen: (usize, usize),
    /// The queens after `queen`.
    later: Queens,
    /// Those of `later` that `queen` has yet to be compared with.
    partners: Queens,
}

impl Clashes {
    pub(crate) const fn among(queens: Queens) -> Self {
        Self { queen: (0, 0), later: queens, partners: Queens::among([0; MAX_N]) }
    }
}

impl Iterator for Clashes {
    type Item = [(usize, usize); 2];

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            for partner in &mut self.partners {
                if attacks(self.queen, partner) {
                    return Some([self.queen, partner]);
                }
            }
            self.queen = self.later.next()?;
            self.partners = self.later.clone();
        }
    }
}

impl FusedIterator for Clashes {}
