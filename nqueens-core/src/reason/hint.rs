//! What a player is told, as data.

use super::grade::Grade;
use crate::solve::Line;

/// A sure queen, and why it is sure. [`Puzzle::hint`](crate::Puzzle::hint) gives it.
///
/// It is displayed as English, with squares named as in chess. A board above 26 has too few letters
/// for that, and gets rows and columns from 0. The wording may change between releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub(super) size: usize,
    pub(super) square: (usize, usize),
    pub(super) line: Line,
    pub(super) grade: Grade,
    pub(super) rejected: [Reason; Grade::Expert.cap() as usize],
    pub(super) rejected_len: usize,
}

impl Hint {
    /// Where the queen goes, as `(row, column)`. Every solution has a queen there.
    #[inline]
    #[must_use]
    pub const fn square(&self) -> (usize, usize) {
        self.square
    }

    /// The row or column that has no other place for its queen.
    #[inline]
    #[must_use]
    pub const fn line(&self) -> Line {
        self.line
    }

    /// The lowest grade that allows this hint.
    #[inline]
    #[must_use]
    pub const fn grade(&self) -> Grade {
        self.grade
    }

    /// A reason against each of the line's other open squares.
    #[inline]
    #[must_use]
    pub const fn rejected(&self) -> &[Reason] {
        self.rejected.split_at(self.rejected_len).0
    }
}

/// Why a square cannot take a queen. [`Puzzle::why_not`](crate::Puzzle::why_not) gives it.
///
/// It is displayed as an English sentence, in the same way as a [`Hint`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    pub(super) size: usize,
    pub(super) square: (usize, usize),
    pub(super) cause: Cause,
    pub(super) forced: [(usize, usize); Grade::Expert.depth()],
    pub(super) forced_len: usize,
}

impl Reason {
    #[inline]
    pub(super) const fn new(size: usize, square: (usize, usize), cause: Cause) -> Self {
        Self { size, square, cause, forced: [(0, 0); 3], forced_len: 0 }
    }

    /// The reason against a queen on `square`, which would force one on this reason's square.
    #[inline]
    pub(super) const fn forced_by(self, square: (usize, usize)) -> Self {
        let forced = [self.square, self.forced[0], self.forced[1]];
        Self { square, forced, forced_len: self.forced_len + 1, ..self }
    }

    /// The square that is ruled out, as `(row, column)`.
    #[inline]
    #[must_use]
    pub const fn square(&self) -> (usize, usize) {
        self.square
    }

    /// What rules it out.
    #[inline]
    #[must_use]
    pub const fn cause(&self) -> Cause {
        self.cause
    }

    /// The chain that leads to [`Cause::Empties`]: up to three queens, each of which in turn has the
    /// last open square of its row or column.
    #[inline]
    #[must_use]
    pub const fn forced(&self) -> &[(usize, usize)] {
        self.forced.split_at(self.forced_len).0
    }
}

/// The kind of a [`Reason`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// The square is blocked.
    Blocked,
    /// The queen at this `(row, column)` attacks it.
    AttackedBy((usize, usize)),
    /// A queen there, with [those that it forces](Reason::forced), leaves this line no open square.
    Empties(Line),
}
