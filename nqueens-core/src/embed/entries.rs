//! Turns the byte string that a macro emits into the entries of a table.

use core::slice;

use crate::masks::MAX_N;

/// Cuts `len` × `N` items into entries.
pub const fn as_entries<T, const N: usize>(items: &[T], len: usize) -> &[[T; N]] {
    let entries = match items.first_chunk() {
        // Entries of size 0 cannot be cut off, but a table has at most one of them.
        Some(empty) if N == 0 => slice::from_ref(empty),
        _ => items.as_chunks().0,
    };
    entries.split_at(len).0
}

/// The same, with the length in the type.
pub const fn as_table<T, const N: usize, const K: usize>(items: &[T]) -> &[[T; N]; K] {
    as_entries(items, K).first_chunk().expect("there are `K` entries")
}

/// One solution as an array.
pub const fn as_entry<const N: usize>(columns: &[u8]) -> [u8; N] {
    as_entries(columns, 1)[0]
}

/// For each of `LEN` columns, a picture of a row of `size` squares with its queen in that column.
pub const fn draw_rows<const LEN: usize>(size: usize, columns: &[u8]) -> [&'static str; LEN] {
    /// Every row's picture is a part of this.
    const STRIP: &str = "...............................Q...............................";
    let mut pictures = [""; MAX_N];
    let mut column = 0;
    while column < size {
        pictures[column] = STRIP.split_at(MAX_N - 1 - column).1.split_at(size).0;
        column += 1;
    }

    // To the interpreter, writing a reference takes time in proportion to the array that holds it.
    // So the rows are drawn in batches, and two to an iteration, which keeps within the step budget.
    const BATCH: usize = 1024;
    let (mut rows, mut batch) = ([""; LEN], [""; BATCH]);
    let mut start = 0;
    while start < LEN {
        let len = if LEN - start < BATCH { LEN - start } else { BATCH };
        let (mut front, mut back) = (0, len);
        while front < back {
            back -= 1;
            batch[front] = pictures[columns[start + front] as usize];
            batch[back] = pictures[columns[start + back] as usize];
            front += 1;
        }
        let (target, _) = rows.split_at_mut(start).1.split_at_mut(len);
        target.copy_from_slice(batch.split_at(len).0);
        start += len;
    }
    rows
}
