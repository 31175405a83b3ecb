//! The same search in one loop, with a stack of its own.
//!
//! It calls nothing: the masks are signed, so that `-free` can stand for `wrapping_neg`. A queen
//! costs two steps, one turn to place her and one to take her back.

const MAX_N: usize = 32;

pub const fn probe(n: usize) -> u64 {
    let full: i64 = (1 << n) - 1;
    search(full, full)
}

/// Counts the solutions whose top queen stands on one of the squares in `top`.
pub const fn search(full: i64, top: i64) -> u64 {
    let mut stack = [(0, 0, 0, 0); MAX_N];
    let (mut columns, mut left, mut right, mut free) = (0, 0, 0, top);
    let mut row = 0;
    let mut solutions = 0;
    loop {
        if free != 0 {
            let queen = free & -free;
            stack[row] = (columns, left, right, free ^ queen);
            row += 1;
            columns |= queen;
            left = (left | queen) << 1;
            right = (right | queen) >> 1;
            free = full & !(columns | left | right);
            continue;
        }
        if columns == full {
            solutions += 1;
        }
        if row == 0 {
            return solutions;
        }
        row -= 1;
        (columns, left, right, free) = stack[row];
    }
}
