//! Writes packed tables. `packed.rs` in `nqueens-core` describes the layout, and reads it.

use std::ops::ControlFlow;

use super::super::board::Board;
use super::super::list::{Listing, Selection};
use super::super::settings::Engine;

const SAMPLE_EVERY: usize = 64;

/// The reader takes eight bytes at a time.
const PADDING: usize = 8;

/// The fields of a packed table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackedParts {
    /// The number of solutions.
    pub len: usize,
    /// How many of each key's bits are in the first part.
    pub low_bits: u32,
    /// The lows, the highs and the samples.
    pub parts: [Vec<u8>; 3],
}

impl Engine {
    /// Finds and packs the whole table for a size of at most 20, past which keys overflow.
    pub fn packed_table(&self, size: usize) -> PackedParts {
        assert!(size <= 20, "a key must fit 64 bits");
        let mut keys = Vec::new();
        let listing = Listing { selection: Selection::FirstHalf, limit: None, budget: None };
        let listed = self.list(&Board::empty(size), listing, &mut |solutions| {
            keys.extend(solutions.iter().map(|solution| key_of(&solution[..size])));
            ControlFlow::Continue(())
        });
        debug_assert!(listed.is_ok(), "there is no budget to run out");

        // The split that leaves about one clear bit in `highs` for each set one.
        let average_gap = keys.last().map_or(0, |last| last / keys.len() as u64);
        let low_bits = average_gap.checked_ilog2().unwrap_or(0);

        let [mut lows, mut highs, mut samples] = [const { Vec::new() }; 3];
        for (index, &key) in keys.iter().enumerate() {
            let position = index as u64 + (key >> low_bits);
            write(&mut lows, index as u64 * u64::from(low_bits), key & ((1 << low_bits) - 1));
            write(&mut highs, position, 1);
            if index % SAMPLE_EVERY == 0 {
                write(&mut samples, (index / SAMPLE_EVERY) as u64 * 32, position);
            }
        }
        // Only the solutions for sizes 0 and 1 are their own mirror images.
        let len = if size < 2 { keys.len() } else { 2 * keys.len() };
        PackedParts { len, low_bits, parts: [lows, highs, samples] }
    }
}

/// A solution's rank among all permutations.
fn key_of(columns: &[u8]) -> u64 {
    let mut used = 0u32;
    columns.iter().enumerate().fold(0, |key, (row, &column)| {
        let used_to_the_left = (used & ((1 << column) - 1)).count_ones();
        used |= 1 << column;
        key * (columns.len() - row) as u64 + u64::from(u32::from(column) - used_to_the_left)
    })
}

/// Sets the bits of `value` from bit `position` on. Positions must not fall.
fn write(bytes: &mut Vec<u8>, position: u64, value: u64) {
    let start = (position / 8) as usize;
    bytes.resize(start + PADDING, 0);
    for (byte, bits) in bytes[start..].iter_mut().zip((value << (position % 8)).to_le_bytes()) {
        *byte |= bits;
    }
}
