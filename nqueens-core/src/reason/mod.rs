//! Reasoning as a player does it: hints, grades, and levels that are made to a grade.
//!
//! It may use `solution`, `solve` and `puzzle`.

pub mod english;
mod generator;
pub mod grade;
pub mod hint;
mod open;
pub mod reasoner;
pub mod recipe;

use crate::masks::MAX_N;
use crate::puzzle::{Puzzle, Square};
use crate::solution::attacks;
use generator::{Generator, MAX_TRIES, MIN_LEVEL_SIZE};
use grade::Grade;
use hint::{Cause, Hint, Reason};
use open::OpenSquares;
use reasoner::Reasoner;

impl Puzzle {
    /// The lowest grade whose hints finish the board, or `None` if it needs a guess or has no
    /// solution. A board that has a grade has exactly one solution.
    #[inline]
    #[must_use]
    pub const fn grade(&self) -> Option<Grade> {
        let (mut square, size) = (0, self.size());
        while square < size * size {
            if self.is_clashing(square / size, square % size) {
                return None;
            }
            square += 1;
        }
        Reasoner::new().finish(self).1
    }

    /// The next sure queen with its reasons, of the lowest grade that has one.
    ///
    /// It is `None` if the board is full, or if the next queen needs a guess. It is also `None` if the
    /// board has no solution, so that it does not lead a player on after a wrong move. To know that,
    /// it calls [`is_solvable`](Self::is_solvable), which can be slow on a large shaped board.
    /// A level that has a [grade](Self::grade) has a hint after any right moves, until it is full.
    ///
    /// ```
    /// # use nqueens_core as nqueens;
    /// let level = nqueens::Puzzle::new(4).block(0, 1).queen(3, 1);
    /// let hint = level.hint().unwrap();
    /// assert_eq!(hint.square(), (2, 3));
    /// assert_eq!(hint.to_string(), "d2 is the last square of rank 2.");
    /// assert_eq!(level.queen(0, 0).hint(), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn hint(&self) -> Option<Hint> {
        match Reasoner::new().hint(self) {
            Some(hint) if self.is_solvable() => Some(hint),
            _ => None,
        }
    }

    /// Why a square cannot take a queen: it is blocked, it is attacked, or a chain of at most three
    /// forced queens leaves a line empty. A queen on the square itself is left out of account.
    /// The others are taken to be right, so after a wrong move even the answer's squares may fail.
    ///
    /// `None` does not mean that the move is right, as many wrong moves have no short reason. Ask
    /// [`is_candidate`](Self::is_candidate) for that. It is also `None` off the board.
    ///
    /// ```
    /// # use nqueens_core as nqueens;
    /// let board = nqueens::Puzzle::new(8).queen(4, 1);
    /// assert_eq!(board.why_not(3, 2).unwrap().to_string(), "Not c5: the queen on b4 attacks it.");
    /// ```
    #[inline]
    #[must_use]
    pub const fn why_not(&self, row: usize, column: usize) -> Option<Reason> {
        let Some(on_it) = self.square(row, column) else { return None };
        let (size, square, mut index) = (self.size(), (row, column), 0);
        if matches!(on_it, Square::Blocked) {
            return Some(Reason::new(size, square, Cause::Blocked));
        }
        let board = self.clear(row, column);
        while index < size * size {
            let other = (index / size, index % size);
            if matches!(board.square(other.0, other.1), Some(Square::Queen))
                && attacks(other, square)
            {
                return Some(Reason::new(size, square, Cause::AttackedBy(other)));
            }
            index += 1;
        }
        Reasoner::new().shortest_failure(&OpenSquares::of(&board), square)
    }

    /// A level of exactly this grade, with blocked squares and no queen. The same arguments give the
    /// same level on every machine, and in every later release.
    ///
    /// It is `None` if the size is not from 4 to 32, or if a thousand tries give no such level, as for a
    /// hard level of size 4 or an expert one of size 5. In a release build, size 12 takes under a
    /// millisecond, and size 32 some tens of milliseconds. A const takes thousands of times as long, so
    /// prefer `levels!` there.
    ///
    /// ```
    /// # use nqueens_core as nqueens;
    /// use nqueens::{Grade, Puzzle};
    ///
    /// let level = Puzzle::generate(8, Grade::Medium, 2026).unwrap();
    /// assert_eq!(level.grade(), Some(Grade::Medium));
    /// ```
    #[inline]
    #[must_use]
    pub const fn generate(size: usize, grade: Grade, seed: u64) -> Option<Self> {
        if size < MIN_LEVEL_SIZE || size > MAX_N {
            return None;
        }
        let (mut generator, mut tries) = (Generator::new(size, grade, seed), 0);
        while tries < MAX_TRIES {
            if let Some(level) = generator.try_level() {
                return Some(level);
            }
            tries += 1;
        }
        None
    }
}
