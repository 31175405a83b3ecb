//! Counts the empty board: the counter, run on each symmetry case.

use super::counter::count_within;
use super::symmetry::Cases;
use crate::masks::Masks;

/// Counts the solutions on an `n` × `n` board.
///
/// In a `const`, this reaches n = 13 within rustc's step budget. [`Count`](crate::Count) goes
/// to 15, and the `count!` macro further. Outside a const it runs at run time, on one thread,
/// and each size takes about eight times as long as the one before.
///
/// ```
/// # use nqueens_core as nqueens;
/// const WAYS: u64 = nqueens::count(8);
/// assert_eq!(WAYS, 92);
/// ```
///
/// # Panics
///
/// If `n` is above [`MAX_N`](crate::MAX_N). In a const, that stops the build.
#[must_use]
#[track_caller]
#[inline]
pub const fn count(n: usize) -> u64 {
    count_shard(n, 0, 1)
}

/// The part of the count that comes from every `shards`-th case, starting with case `shard`.
#[track_caller]
#[inline]
pub const fn count_shard(n: usize, shard: usize, shards: usize) -> u64 {
    let board = Masks::open(n);
    if n < 2 {
        return if shard == 0 { count_within(&board) } else { 0 };
    }
    let mut cases = Cases::of(board);
    let (mut total, mut index) = (0, 0);
    while let Some(case) = cases.next() {
        if index % shards == shard {
            total += case.weight * count_within(&case.masks);
        }
        index += 1;
    }
    total
}
