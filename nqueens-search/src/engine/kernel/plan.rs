//! What the kernel needs to know of a board, by open row.

use std::array;

use super::super::board::{Board, Columns, MAX_N};
use super::stacks::{Array, COLUMNS, FREE, MASKS, TRAILS, trail_mask};

/// How many rows must have a free square for a child to be kept.
pub const LOOKAHEAD: usize = 2;

/// Most of the tree lies a few rows above its leaves. There it pays to look at all rows that are
/// left, and to see that each unused column has a free square too.
pub const FULL_LOOKAHEAD: usize = 4;

/// An open row as seen from one above it.
#[derive(Clone, Copy, Default)]
pub struct RowBelow {
    pub allowed: u32,
    pub gap: u32,
}

pub struct Plan {
    /// The index of the last open row.
    pub last: usize,
    /// For each open row, the next few. Past the end of the board, the last row repeats.
    pub below: [[RowBelow; FULL_LOOKAHEAD]; MAX_N],
    pub first_free: u32,
    /// The columns that the open rows have to fill.
    pub open_columns: u32,
    /// The board's row for each open row.
    rows: [usize; MAX_N],
    /// The columns of the queens that are placed already.
    settled: Columns,
}

impl Plan {
    pub fn new(board: &Board) -> Self {
        // On a full board, row 0 with its one square stands in for an open row.
        let mut rows = [0; MAX_N];
        let mut open_columns = 0;
        for (slot, row) in rows.iter_mut().zip(board.open_rows()) {
            *slot = row;
            open_columns |= board.allowed[row];
        }
        let last = board.height().saturating_sub(1);
        let mut below = [[RowBelow::default(); FULL_LOOKAHEAD]; MAX_N];
        for level in 0..last {
            below[level] = array::from_fn(|ahead| {
                let row = rows[last.min(level + 1 + ahead)];
                RowBelow { allowed: board.allowed[row], gap: (row - rows[level]) as u32 }
            });
        }
        Self {
            last,
            below,
            first_free: board.allowed[rows[0]],
            open_columns,
            rows,
            settled: board.columns(),
        }
    }

    /// Reads a solution off the trails of a board on the last row's stack.
    pub fn solution(&self, stack: &[Array], index: usize) -> Columns {
        let (columns, mut trails) = (stack[COLUMNS].0[index], [0; TRAILS]);
        for (trail, marks) in trails.iter_mut().enumerate() {
            *marks = stack[MASKS + trail].0[index];
        }
        let mut queens = [columns; MAX_N];
        for (level, queen) in queens.iter_mut().enumerate() {
            for (trail, marks) in trails.iter().enumerate() {
                *queen &= !(marks ^ trail_mask(level, trail));
            }
        }
        queens[self.last] = stack[FREE].0[index];

        let mut solution = self.settled;
        for (&row, &queen) in self.rows[..=self.last].iter().zip(&queens) {
            solution[row] = queen.trailing_zeros() as u8;
        }
        solution
    }
}
