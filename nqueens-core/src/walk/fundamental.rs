//! Counts solutions up to rotation and reflection.

use super::cursor::Cursor;
use crate::count::{Cases, SYMMETRIES, count, count_within};
use crate::masks::Masks;

/// Counts the solutions that differ by more than a rotation or a reflection.
///
/// It has the reach of [`count`]: n = 13 in a `const`.
///
/// ```
/// # use nqueens_core as nqueens;
/// const CLASSES: u64 = nqueens::count_fundamental(8);
/// assert_eq!(CLASSES, 12);
/// ```
///
/// # Panics
///
/// If `n` is above [`MAX_N`](crate::MAX_N). In a const, that stops the build.
#[must_use]
#[track_caller]
#[inline]
pub const fn count_fundamental(n: usize) -> u64 {
    if n < 2 {
        return count(n);
    }
    // Burnside's lemma: count each solution once for every symmetry that leaves it unchanged.
    let mut cases = Cases::of(Masks::open(n));
    let mut unchanged = 0;
    while let Some(case) = cases.next() {
        if case.weight == SYMMETRIES {
            // Every rotation moves the central queens, so it changes each of these solutions.
            unchanged += case.weight * count_within(&case.masks);
            continue;
        }
        let mut cursor = Cursor::new(case.masks);
        while let Some(solution) = cursor.next_solution() {
            unchanged += case.weight * solution.rotations_that_keep_it();
        }
    }
    unchanged / SYMMETRIES
}
