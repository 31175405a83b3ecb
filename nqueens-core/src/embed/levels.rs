//! A pack of levels with their answers, and the bytes that hold it.
//!
//! # Layout
//!
//! The bytes start with the position of each level's record, in four bytes, the lowest first. A
//! record holds:
//!
//! - the size, in one byte;
//! - the answer, with a byte for each row's column;
//! - a bit for each square in reading order, from the lowest bit of the first byte. It is set if
//!   the square is not free;
//! - the title, in UTF-8, up to the next record or the end.
//!
//! One bit is enough, as the answer keeps every given queen and avoids every blocked square. So a
//! square that is not free is a queen if the answer has one there, and otherwise blocked.

use core::fmt;
use core::iter::FusedIterator;
use core::ops::Range;

use crate::masks::MAX_N;
use crate::puzzle::{Puzzle, Square, parts_of};
use crate::solution::Solution;

/// The bytes of a record's position.
pub const POSITION_BYTES: usize = size_of::<u32>();

/// A pack of puzzles, each with an answer, made by `levels!`.
///
/// A level of 8 × 8 takes 21 bytes with its answer, and one of 12 × 12 takes 35. A title adds its own
/// bytes. The time to read a level does not depend on its index, and reading runs no search. The bytes
/// are private, and may change between releases. The value itself is a small header that points to them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Levels {
    len: usize,
    bytes: &'static [u8],
}

/// Joins the parts that the macro emits.
pub const fn levels_from_parts(len: usize, bytes: &'static [u8]) -> Levels {
    Levels { len, bytes }
}

/// Writes the record of a level up to its title, a byte at a time. `answer` must solve it.
#[inline]
pub fn write_record(puzzle: &Puzzle, answer: &[u8], write: &mut dyn FnMut(u8)) {
    let (size, queens, blocked) = parts_of(puzzle);
    write(size);
    for &column in answer {
        write(column);
    }
    let (mut bits, mut len) = (0u64, 0);
    for row in 0..puzzle.size() {
        bits |= u64::from(queens[row] | blocked[row]) << len;
        len += size;
        while len >= 8 {
            write(bits as u8);
            (bits, len) = (bits >> 8, len - 8);
        }
    }
    if len > 0 {
        write(bits as u8);
    }
}

impl Levels {
    /// The number of levels.
    #[must_use]
    pub const fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no level. `levels!` refuses such a pack.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The bytes that the pack takes in the binary, not counting this header.
    #[must_use]
    pub const fn byte_len(&self) -> usize {
        self.bytes.len()
    }

    /// The level at `index`, which counts from 0 in the order of the pack.
    #[must_use]
    pub const fn puzzle(&self, index: usize) -> Option<Puzzle> {
        let Some((answer, marks)) = self.record(index) else { return None };
        let size = answer.len();
        let (mut puzzle, mut square) = (Puzzle::new(size), 0);
        while square < size * size {
            if marks[square / 8] >> (square % 8) & 1 == 1 {
                let (row, column) = (square / size, square % size);
                let is_queen = answer[row] as usize == column;
                puzzle.set(row, column, if is_queen { Square::Queen } else { Square::Blocked });
            }
            square += 1;
        }
        Some(puzzle)
    }

    /// A solution of the level at `index`, which was found at build time.
    ///
    /// If the level has several, which one you get is the same on every machine, and may change
    /// between releases.
    #[must_use]
    pub const fn answer(&self, index: usize) -> Option<Solution> {
        let Some((answer, _)) = self.record(index) else { return None };
        let mut columns = [0; MAX_N];
        columns.split_at_mut(answer.len()).0.copy_from_slice(answer);
        Some(Solution::from_valid(answer.len(), columns))
    }

    /// The title above the level at `index`, if it has one.
    #[inline]
    #[must_use]
    pub const fn title(&self, index: usize) -> Option<&'static str> {
        let Some((answer, marks)) = self.record(index) else { return None };
        let later_bytes = match self.record(index + 1) {
            Some((answer, marks)) => 1 + answer.len() + marks.len(),
            None => 0,
        };
        let own = marks.split_at(marks.len() - later_bytes).0;
        match str::from_utf8(own.split_at(answer.len().pow(2).div_ceil(8)).1) {
            Ok(title) if !title.is_empty() => Some(title),
            _ => None,
        }
    }

    /// Each level with its answer, in order.
    pub const fn iter(&self) -> LevelsIter {
        LevelsIter { pack: *self, indices: 0..self.len }
    }

    /// A level's answer, and the bytes from its first square on.
    const fn record(&self, index: usize) -> Option<(&'static [u8], &'static [u8])> {
        if index >= self.len {
            return None;
        }
        let position = self.bytes.split_at(index * POSITION_BYTES).1.first_chunk();
        let position = u32::from_le_bytes(*position.expect("each level has a position")) as usize;
        Some(self.bytes.split_at(position + 1).1.split_at(self.bytes[position] as usize))
    }

    fn level(&self, index: usize) -> Option<(Puzzle, Solution)> {
        self.puzzle(index).zip(self.answer(index))
    }
}

impl fmt::Debug for Levels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Levels").field("len", &self.len).finish_non_exhaustive()
    }
}

impl IntoIterator for Levels {
    type Item = (Puzzle, Solution);
    type IntoIter = LevelsIter;

    fn into_iter(self) -> LevelsIter {
        self.iter()
    }
}

impl IntoIterator for &Levels {
    type Item = (Puzzle, Solution);
    type IntoIter = LevelsIter;

    fn into_iter(self) -> LevelsIter {
        self.iter()
    }
}

/// The iterator that [`Levels::iter`] returns.
#[derive(Clone, Debug)]
#[must_use = "iterators do nothing unless consumed"]
pub struct LevelsIter {
    pack: Levels,
    indices: Range<usize>,
}

impl Iterator for LevelsIter {
    type Item = (Puzzle, Solution);

    fn next(&mut self) -> Option<Self::Item> {
        self.nth(0)
    }

    fn nth(&mut self, n: usize) -> Option<Self::Item> {
        self.pack.level(self.indices.nth(n)?)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}

impl DoubleEndedIterator for LevelsIter {
    fn next_back(&mut self) -> Option<Self::Item> {
        self.pack.level(self.indices.next_back()?)
    }
}

impl ExactSizeIterator for LevelsIter {}

impl FusedIterator for LevelsIter {}
