//! The kernel's memory: for each open row, a stack of unfinished boards.
//!
//! To list solutions, each board also carries five *trail* masks. A queen in the `k`-th open row
//! sets its column's bit in those trails that match the binary digits of `k`.

use super::super::board::MAX_N;

/// The most boards in one sweep. Halving or doubling it changes little.
pub const BATCH: usize = 256;
pub const WIDEST_VECTOR: usize = 16;

/// A board's masks, in the order of a stack's arrays. The trails come after them.
pub const COLUMNS: usize = 0;
pub const LEFT: usize = 1;
pub const RIGHT: usize = 2;
pub const FREE: usize = 3;
pub const MASKS: usize = 4;
pub const TRAILS: usize = MAX_N.ilog2() as usize;

/// See "Bounds" in `sweep.rs`.
const CAPACITY: usize = 2 * BATCH + WIDEST_VECTOR;

/// One mask of every board on a stack, aligned to a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Array(pub [u32; CAPACITY]);

#[derive(Default)]
pub struct Stacks(Vec<Array>);

impl Stacks {
    /// Gives `words` arrays for each of at least `rows` stacks. The first stack holds one board, with
    /// no queen and these free squares.
    pub fn start(&mut self, words: usize, rows: usize, free: u32) -> &mut [Array] {
        if self.0.len() < words * rows {
            self.0.resize(words * rows, Array([0; CAPACITY]));
        }
        for word in 0..words {
            self.0[word].0[0] = if word == FREE { free } else { 0 };
        }
        &mut self.0
    }
}

/// All ones if the queen of open row `level` marks this trail, and all zeros if not.
pub fn trail_mask(level: usize, trail: usize) -> u32 {
    ((level >> trail) as u32 & 1).wrapping_neg()
}
