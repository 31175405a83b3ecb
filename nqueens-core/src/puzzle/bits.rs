//! Sets of squares, as a word for each row.

use crate::masks::MAX_N;

/// Removes the lowest bit, and gives its index.
#[inline]
pub const fn take_lowest(bits: &mut u32) -> usize {
    let lowest = bits.trailing_zeros() as usize;
    *bits &= *bits - 1;
    lowest
}

/// The same squares, as a word for each column.
#[inline]
pub const fn transposed(rows: &[u32; MAX_N]) -> [u32; MAX_N] {
    let (mut columns, mut row) = ([0; MAX_N], 0);
    while row < MAX_N {
        let mut squares = rows[row];
        while squares != 0 {
            columns[take_lowest(&mut squares)] |= 1 << row;
        }
        row += 1;
    }
    columns
}
