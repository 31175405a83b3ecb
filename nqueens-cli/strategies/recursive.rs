//! The textbook recursion (Martin Richards, 1997).
//!
//! Three masks give the free squares of a row at once, so the loop turns only for those. A queen
//! costs four steps: the turn, the call, and two for `wrapping_neg`, which calls `wrapping_sub`.

pub const fn probe(n: usize) -> u64 {
    place((1 << n) - 1, 0, 0, 0)
}

const fn place(full: u64, columns: u64, left: u64, right: u64) -> u64 {
    if columns == full {
        return 1;
    }
    let mut solutions = 0;
    let mut free = full & !(columns | left | right);
    while free != 0 {
        let queen = free & free.wrapping_neg();
        free ^= queen;
        solutions += place(full, columns | queen, (left | queen) << 1, (right | queen) >> 1);
    }
    solutions
}
