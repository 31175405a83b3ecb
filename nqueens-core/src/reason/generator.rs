//! Makes levels from a seed.
//!
//! What it makes is a stored format, as players' progress depends on it. So it has its own random
//! numbers and finds its own answers, and takes from `Reasoner` only what the grades define.

use super::grade::Grade;
use super::open::OpenSquares;
use super::reasoner::Reasoner;
use crate::masks::{MAX_N, full_row};
use crate::puzzle::bits::take_lowest;
use crate::puzzle::{Puzzle, puzzle_from_parts};

/// Below this, a board has no solution or no choice.
pub const MIN_LEVEL_SIZE: usize = 4;

/// The most tries for one level.
pub const MAX_TRIES: usize = 1_000;

/// An endless run of tries at levels of one size and grade.
pub struct Generator {
    pub size: usize,
    pub grade: Grade,
    random: u64,
}

impl Generator {
    #[inline]
    pub const fn new(size: usize, grade: Grade, seed: u64) -> Self {
        let mut generator = Self { size, grade, random: seed };
        // Otherwise the easy and the hard level of one seed would have the same answer.
        generator.random = generator.next_random() ^ (size as u64) << 8 ^ grade as u64;
        generator
    }

    /// A level, unless a lower grade finishes it.
    ///
    /// It blocks every square but those of a random answer. Then it frees each in random order, if
    /// hints still finish the level.
    #[inline]
    pub const fn try_level(&mut self) -> Option<Puzzle> {
        let (size, mut blocked) = (self.size, self.all_but_an_answer());
        let (mut untried, mut rows, mut reasoner) = (blocked, full_row(size), Reasoner::new());
        while rows != 0 {
            let row = self.pick(rows);
            let bit = 1 << self.pick(untried[row]);
            untried[row] ^= bit;
            if untried[row] == 0 {
                rows ^= 1 << row;
            }
            blocked[row] ^= bit;
            // Once the square is attacked, the level is as it was, and hints are known to finish it.
            let mut open = OpenSquares::of(&puzzle_from_parts(size as u8, [0; MAX_N], blocked));
            while open.in_row[row] & bit != 0 {
                let Some((square, _)) = reasoner.sure_queen(&open, self.grade) else {
                    blocked[row] ^= bit;
                    break;
                };
                open.place(square);
            }
        }
        let level = puzzle_from_parts(size as u8, [0; MAX_N], blocked);
        match reasoner.finish(&level).1 {
            Some(grade) if grade as u8 == self.grade as u8 => Some(level),
            _ => None,
        }
    }

    /// Puts a queen on a random square of the tightest row, and starts again at a dead end.
    #[inline]
    const fn all_but_an_answer(&mut self) -> [u32; MAX_N] {
        let empty = OpenSquares::of(&Puzzle::new(self.size));
        let (mut open, mut blocked) = (empty, [0; MAX_N]);
        while open.rows != 0 {
            let (mut rows, mut row) = (open.rows, open.rows.trailing_zeros() as usize);
            while rows != 0 {
                let other = take_lowest(&mut rows);
                if open.in_row[other].count_ones() < open.in_row[row].count_ones() {
                    row = other;
                }
            }
            if open.in_row[row] == 0 {
                open = empty;
                continue;
            }
            let column = self.pick(open.in_row[row]);
            blocked[row] = empty.in_row[row] ^ 1 << column;
            open.place((row, column));
        }
        blocked
    }

    /// The index of a random one of the bits.
    #[inline]
    const fn pick(&mut self, mut bits: u32) -> usize {
        let mut skipped = self.next_random() % bits.count_ones() as u64;
        while skipped > 0 {
            bits &= bits - 1;
            skipped -= 1;
        }
        bits.trailing_zeros() as usize
    }

    /// SplitMix64, by Steele, Lea and Flood, with the constants of Vigna's version.
    #[inline]
    const fn next_random(&mut self) -> u64 {
        self.random = self.random.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.random ^ self.random >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }
}
