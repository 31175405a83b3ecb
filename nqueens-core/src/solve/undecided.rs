//! The error of a search that was stopped.

use core::fmt;

/// The effort ran out before [`any_solution_within`](crate::Puzzle::any_solution_within) had an
/// answer. The puzzle may or may not have a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Undecided;

impl fmt::Display for Undecided {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the effort ran out before the puzzle was decided; allow more")
    }
}

impl core::error::Error for Undecided {}
