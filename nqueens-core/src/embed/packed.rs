//! Reads packed tables. The writer is `encode/packed.rs` in `nqueens-search`.
//!
//! # Layout
//!
//! Only the first half of a table is stored, as entry `len - 1 - k` is the mirror image of entry
//! `k`. Each stored solution becomes its *key*: its rank among all permutations of the columns.
//! The keys rise, and are stored by the Elias-Fano method, in three parts:
//!
//! - `lows` holds the lowest `low_bits` bits of each key, end to end.
//! - `highs` has bit `k + (key >> low_bits)` set for the `k`-th key, and no other.
//! - `samples` holds the position in `highs` of every 64th set bit, in 32 bits.
//!
//! Bits count from the lowest bit of the first byte, on every target. Each part ends in enough
//! zeros that eight bytes can be read from any position in it.

use core::fmt;
use core::hash::{Hash, Hasher};
use core::iter::FusedIterator;
use core::ops::Range;

use crate::masks::{MAX_N, full_row};
use crate::solution::Solution;

const SAMPLE_EVERY: usize = 64;

/// How many bits one read gives, at any offset within a byte.
const WINDOW: u32 = 56;

/// A whole solution table in a tenth of the bytes, made by `solutions!(n, format = packed)`.
///
/// It has the entries of the plain table in the same order, and one type for every size. Its
/// bytes are private, and may change between releases.
///
/// The value itself is a small header that points to those bytes. So `size_of_val` measures only
/// the header, and `#[link_section]` moves only that; [`byte_len`](Self::byte_len) counts the rest.
/// Below n = 9, the code that reads a packed table takes more room than packing saves.
#[derive(Clone, Copy)]
pub struct Packed {
    size: usize,
    len: usize,
    low_bits: u32,
    lows: &'static [u8],
    highs: &'static [u8],
    samples: &'static [u8],
}

/// Joins the parts that the macro emits.
pub const fn packed_from_parts(
    size: usize,
    len: usize,
    low_bits: u32,
    [lows, highs, samples]: [&'static [u8]; 3],
) -> Packed {
    Packed { size, len, low_bits, lows, highs, samples }
}

impl Packed {
    /// The size of the board.
    #[must_use]
    pub const fn size(&self) -> usize {
        self.size
    }

    /// The number of solutions.
    #[must_use]
    pub const fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no solution, as for sizes 2 and 3.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The bytes that the table takes in the binary, not counting this header.
    #[must_use]
    pub const fn byte_len(&self) -> usize {
        self.lows.len() + self.highs.len() + self.samples.len()
    }

    /// The solution at `index`, in constant time on average.
    #[must_use]
    pub const fn get(&self, index: usize) -> Option<Solution> {
        if index >= self.len {
            None
        } else if index < self.stored() {
            Some(solution_of(self.size, self.key(index)))
        } else {
            Some(solution_of(self.size, self.key(self.len - 1 - index)).mirrored())
        }
    }

    /// The index of a solution, in logarithmic time, or `None` if these columns are not a
    /// solution of this size.
    #[must_use]
    #[inline]
    pub const fn rank(&self, columns: &[u8]) -> Option<usize> {
        let solution = match Solution::new(columns) {
            Ok(solution) if solution.size() == self.size => solution,
            _ => return None,
        };
        let (key, mirror_key) = (key_of(&solution), key_of(&solution.mirrored()));
        let wanted = if key <= mirror_key { key } else { mirror_key };

        // The table is whole, so the key is there.
        let (mut first, mut last) = (0, self.stored() - 1);
        while first < last {
            let middle = first + (last - first) / 2;
            if self.key(middle) < wanted {
                first = middle + 1;
            } else {
                last = middle;
            }
        }
        Some(if key == wanted { first } else { self.len - 1 - first })
    }

    /// The solutions in lexicographic order.
    pub const fn iter(&self) -> PackedIter {
        PackedIter { table: *self, indices: 0..self.len }
    }

    const fn stored(&self) -> usize {
        self.len.div_ceil(2)
    }

    const fn key(&self, index: usize) -> u64 {
        // From the nearest sample, skip set bits: by the window, then one by one.
        let mut position = read(self.samples, (index / SAMPLE_EVERY) as u64 * 32, 32);
        let mut skip = (index % SAMPLE_EVERY) as u32;
        let mut window = read(self.highs, position, WINDOW);
        while window.count_ones() <= skip {
            skip -= window.count_ones();
            position += WINDOW as u64;
            window = read(self.highs, position, WINDOW);
        }
        let high = position + nth_set_bit(window, skip) as u64 - index as u64;
        high << self.low_bits | read(self.lows, index as u64 * self.low_bits as u64, self.low_bits)
    }
}

const fn read(bytes: &[u8], position: u64, bits: u32) -> u64 {
    let (_, rest) = bytes.split_at((position / 8) as usize);
    let word = u64::from_le_bytes(*rest.first_chunk().expect("each part is padded"));
    word >> (position % 8) & ((1 << bits) - 1)
}

const fn nth_set_bit(mut bits: u64, mut skip: u32) -> u32 {
    while skip > 0 {
        bits &= bits - 1;
        skip -= 1;
    }
    bits.trailing_zeros()
}

/// A key's digits say, for each row, how many unused columns lie left of its queen.
const fn key_of(solution: &Solution) -> u64 {
    let (size, columns) = (solution.size(), solution.columns());
    let (mut key, mut unused, mut row) = (0, full_row(size), 0);
    while row < size {
        let queen = 1 << columns[row];
        key = key * (size - row) as u64 + (unused & (queen - 1)).count_ones() as u64;
        unused ^= queen;
        row += 1;
    }
    key
}

/// Undoes `key_of` from the last row up: each new queen pushes aside those at or right of it.
#[inline(never)] // As for `Masks::has_empty_row`.
const fn solution_of(size: usize, mut key: u64) -> Solution {
    let mut columns = [0; MAX_N];
    let mut row = size;
    while row > 0 {
        row -= 1;
        let choices = (size - row) as u64;
        let column = (key % choices) as u8;
        key /= choices;
        columns[row] = column;
        let mut below = row + 1;
        while below < size {
            columns[below] += (columns[below] >= column) as u8;
            below += 1;
        }
    }
    Solution::from_valid(size, columns)
}

impl fmt::Debug for Packed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut table = f.debug_struct("Packed");
        table.field("size", &self.size).field("len", &self.len).finish_non_exhaustive()
    }
}

/// A packed table is always whole, so its size decides all that it holds.
impl PartialEq for Packed {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size
    }
}

impl Eq for Packed {}

impl Hash for Packed {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.size.hash(state);
    }
}

impl IntoIterator for Packed {
    type Item = Solution;
    type IntoIter = PackedIter;

    fn into_iter(self) -> PackedIter {
        self.iter()
    }
}

impl IntoIterator for &Packed {
    type Item = Solution;
    type IntoIter = PackedIter;

    fn into_iter(self) -> PackedIter {
        self.iter()
    }
}

/// The iterator that [`Packed::iter`] returns.
#[derive(Clone, Debug)]
#[must_use = "iterators do nothing unless consumed"]
pub struct PackedIter {
    table: Packed,
    indices: Range<usize>,
}

impl Iterator for PackedIter {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        self.nth(0)
    }

    fn nth(&mut self, n: usize) -> Option<Solution> {
        self.table.get(self.indices.nth(n)?)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }

    fn count(self) -> usize {
        self.len()
    }

    fn last(mut self) -> Option<Solution> {
        self.next_back()
    }
}

impl DoubleEndedIterator for PackedIter {
    fn next_back(&mut self) -> Option<Solution> {
        self.nth_back(0)
    }

    fn nth_back(&mut self, n: usize) -> Option<Solution> {
        self.table.get(self.indices.nth_back(n)?)
    }
}

impl ExactSizeIterator for PackedIter {}

impl FusedIterator for PackedIter {}
