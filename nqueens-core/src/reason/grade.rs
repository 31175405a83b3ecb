//! The five grades, and what each lets a player work out.

use core::fmt;

/// How much reasoning a level needs. It says nothing of how long a person takes.
///
/// Each queen is found by taking one row or column, and ruling out all but one of its open squares.
/// A square is *open* if it is free and no queen attacks it. It is ruled out if a queen there would
/// leave some row or column no open square, at once or after a chain of forced queens.
///
/// It is displayed as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// Each queen has the last open square of a row or column.
    Beginner,
    /// Up to two squares must be ruled out for a queen, with no chain.
    Easy,
    /// Up to two squares, with chains of one forced queen.
    Medium,
    /// Up to three squares, with chains of up to two.
    Hard,
    /// Up to four squares, with chains of up to three.
    Expert,
}

/// From the lowest to the highest.
pub const GRADES: [Grade; 5] =
    [Grade::Beginner, Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert];

impl Grade {
    /// The most squares that a hint may rule out.
    #[inline]
    pub(super) const fn cap(self) -> u32 {
        [0, 2, 2, 3, 4][self as usize]
    }

    /// The most forced queens in a chain.
    #[inline]
    pub(super) const fn depth(self) -> usize {
        [0, 0, 1, 2, 3][self as usize]
    }
}

impl fmt::Display for Grade {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["beginner", "easy", "medium", "hard", "expert"][*self as usize])
    }
}
