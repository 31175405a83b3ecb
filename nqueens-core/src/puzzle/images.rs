//! The eight rotations and reflections of a puzzle.

use super::Puzzle;
use super::bits::transposed;

impl Puzzle {
    /// One of the puzzle's eight rotations and reflections, which is the same for all of them. So two
    /// puzzles are images of each other if these are equal.
    ///
    /// ```
    /// # use nqueens_core::Puzzle;
    /// assert_eq!(Puzzle::new(8).queen(0, 1).canonical(), Puzzle::new(8).queen(6, 7).canonical());
    /// ```
    #[inline]
    #[must_use]
    pub const fn canonical(&self) -> Self {
        let (mut image, mut least, mut step) = (*self, *self, 1);
        // Two reflections in turn go through all eight.
        while step < 8 {
            if step % 2 == 0 {
                (image.queens, image.blocked) =
                    (transposed(&image.queens), transposed(&image.blocked));
            } else {
                image = image.upside_down();
            }
            if precedes(&image, &least) {
                least = image;
            }
            step += 1;
        }
        least
    }

    #[inline]
    const fn upside_down(&self) -> Self {
        let (mut image, size, mut row) = (*self, self.size(), 0);
        while row < size {
            image.queens[row] = self.queens[size - 1 - row];
            image.blocked[row] = self.blocked[size - 1 - row];
            row += 1;
        }
        image
    }
}

/// A strict order of all puzzles.
#[inline]
pub const fn precedes(a: &Puzzle, b: &Puzzle) -> bool {
    let mut row = 0;
    while a.size == b.size && row < a.size as usize {
        if a.queens[row] != b.queens[row] {
            return a.queens[row] < b.queens[row];
        } else if a.blocked[row] != b.blocked[row] {
            return a.blocked[row] < b.blocked[row];
        }
        row += 1;
    }
    a.size < b.size
}
