//! The counter: a backtracking search in one flat loop, with no recursion and no allocation.
//!
//! Queens go down the board, one to a row. Three masks say which squares of the current row they
//! attack: `columns` straight down, and `left` and `right` along the diagonals. Going down a row
//! shifts `left` one bit to the left, and `right` one bit to the right. Whatever no mask covers is
//! `free`.
//!
//! Column 0 is bit 0. A number is written with bit 0 on the right, so a mask reads as the mirror
//! image of its row. These are the masks of the second row, as `nqueens trace 4` prints them:
//!
//! ```text
//!   . Q . .    columns 0010
//!   x x x o    left    0100
//!   . . . .    right   0001
//!   . . . .    free    1000    only column 3, marked `o`
//! ```
//!
//! A row that was given its queen beforehand is left out, as its attacks are gone from the other
//! rows already. So each row has a `gap`, its distance from the row before it in the search, and
//! the diagonals shift by that much. Below the last row lies a sentinel row that allows nothing:
//! a full board looks like any dead end, and only there does the loop ask which of the two it is.
//!
//! The loop is written for rustc's interpreter, which charges one step of a const's budget for
//! each call and each iteration of a loop, and takes time for every statement. So it calls nothing,
//! loops once for each queen that it places, and only remembers rows that still have a choice.

use crate::masks::{MAX_N, Masks};

/// One bit for each column. Signed, because `-free` costs no step and `wrapping_neg` costs two;
/// wider than the board, so that the sign bit is never a square.
type Bits = i64;

/// Counts the ways to put a queen on every row, within the squares that `masks` allows.
pub const fn count_within(masks: &Masks) -> u64 {
    if masks.has_empty_row() {
        return 0;
    }
    let (rows, height) = open_rows(masks);
    if height == 0 {
        return 1;
    }

    let (mut columns, mut left, mut right): (Bits, Bits, Bits) = (0, 0, 0);
    let (mut free, _) = rows[0];
    let mut next_row = 1;
    let mut solutions = 0;

    // The choices to come back to, at most one for each row.
    let mut stack = [(next_row, columns, left, right, free); MAX_N];
    let mut pending = 0;

    loop {
        // Place a queen on the lowest free bit, and keep the other bits for later.
        let queen = free & -free;
        if free != queen {
            stack[pending] = (next_row, columns, left, right, free ^ queen);
            pending += 1;
        }

        // See what that leaves of the next row.
        let (allowed, gap) = rows[next_row];
        columns |= queen;
        left = (left | queen) << gap;
        right = (right | queen) >> gap;
        free = allowed & !(columns | left | right);

        if free != 0 {
            next_row += 1;
            continue;
        }

        // A dead end, or the end of the board: backtrack to the latest choice.
        if next_row == height {
            solutions += 1;
        }
        if pending == 0 {
            return solutions;
        }
        pending -= 1;
        (next_row, columns, left, right, free) = stack[pending];
    }
}

/// Lists the rows that have no queen yet, and says how many they are. Each comes as its allowed
/// squares and its gap. The sentinel row comes after them.
const fn open_rows(masks: &Masks) -> ([(Bits, u32); MAX_N + 1], usize) {
    let mut rows = [(0, 0); MAX_N + 1];
    let (mut row, mut height, mut gap) = (0, 0, 1);
    while row < masks.size {
        if masks.settled >> row & 1 == 0 {
            rows[height] = (masks.allowed[row] as Bits, gap);
            height += 1;
            gap = 0;
        }
        gap += 1;
        row += 1;
    }
    (rows, height)
}
