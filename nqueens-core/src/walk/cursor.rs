//! The cursor: the textbook search, row by row and left to right, as a walk that can pause.

use crate::masks::{MAX_N, Masks, full_row};
use crate::solution::Solution;

/// What the queens above a row do to it.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    pub columns: u32,
    pub left: u32,
    pub right: u32,
    /// The free squares that have not been tried yet.
    pub free: u32,
    /// The nearest row above that has a square left to try.
    back: Option<u8>,
}

/// Why the walk paused.
#[derive(Clone, Copy, Debug)]
pub enum Pause {
    Placed,
    Solved,
    Finished,
}

#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    masks: Masks,
    rows: [Row; MAX_N + 1],
    /// The number of queens on the board, which is also the row to fill next.
    depth: usize,
    /// Whether the full board has been reported since its last queen was placed.
    reported: bool,
}

impl Cursor {
    #[inline(never)] // As for `Masks::has_empty_row`.
    pub const fn new(masks: Masks) -> Self {
        let free = if masks.has_empty_row() { 0 } else { masks.allowed[0] };
        let top = Row { columns: 0, left: 0, right: 0, free, back: None };
        Self { masks, rows: [top; MAX_N + 1], depth: 0, reported: false }
    }

    /// Walks to the next solution, in lexicographic order.
    pub const fn next_solution(&mut self) -> Option<Solution> {
        match self.walk(u64::MAX) {
            Pause::Solved => Some(self.solution()),
            _ => None,
        }
    }

    /// Places at most so many `queens`, and stops early at a solution. The loop calls nothing and
    /// loops once for each queen, which lets a const get to the first solution of n = 22.
    pub const fn walk(&mut self, mut queens: u64) -> Pause {
        while queens > 0 {
            if self.rows[self.depth].free == 0 {
                if self.depth == self.masks.size && !self.reported {
                    self.reported = true;
                    return Pause::Solved;
                }
                let Some(back) = self.rows[self.depth].back else { return Pause::Finished };
                self.depth = back as usize;
            }
            let Row { columns, left, right, free, back } = self.rows[self.depth];
            let rest = free & (free - 1);
            let queen = free ^ rest;
            self.rows[self.depth].free = rest;
            let back = if rest != 0 { Some(self.depth as u8) } else { back };

            let (columns, left, right) =
                (columns | queen, (left | queen) << 1, (right | queen) >> 1);
            let depth = self.depth + 1;
            let allowed = if depth < self.masks.size { self.masks.allowed[depth] } else { 0 };
            let free = allowed & !(columns | left | right);
            self.rows[depth] = Row { columns, left, right, free, back };
            (self.depth, self.reported, queens) = (depth, false, queens - 1);
        }
        Pause::Placed
    }

    /// Takes back the last queen if nothing is left to do below her, and says whether it did.
    pub const fn lift(&mut self) -> bool {
        let is_done = self.row().free == 0 && (self.depth < self.masks.size || self.reported);
        let can_lift = is_done && self.depth > 0;
        self.depth -= can_lift as usize;
        can_lift
    }

    /// The board as it was with only the top `depth` of its queens.
    pub const fn board_at(&self, depth: usize) -> Masks {
        let Row { columns, mut left, mut right, .. } = self.rows[depth];
        let mut masks = self.masks;
        masks.settled |= full_row(depth);
        let mut row = 0;
        while row < masks.size {
            if row < depth {
                masks.allowed[row] = self.rows[row + 1].columns ^ self.rows[row].columns;
            } else {
                masks.allowed[row] &= !(columns | left | right);
                (left, right) = (left << 1, right >> 1);
            }
            row += 1;
        }
        masks
    }

    /// Skips all that is left to try below the top `depth` queens.
    pub const fn abandon(&mut self, depth: usize) {
        self.depth = depth;
        self.rows[depth].free = 0;
    }

    pub const fn size(&self) -> usize {
        self.masks.size
    }

    pub const fn depth(&self) -> usize {
        self.depth
    }

    /// The row to fill next.
    pub const fn row(&self) -> Row {
        self.rows[self.depth]
    }

    /// The column of the queen that was last placed in `row`, even if it has just been lifted.
    pub const fn column(&self, row: usize) -> usize {
        (self.rows[row + 1].columns ^ self.rows[row].columns).trailing_zeros() as usize
    }

    /// The board, which must be full.
    pub const fn solution(&self) -> Solution {
        let mut columns = [0; MAX_N];
        let mut row = 0;
        while row < self.depth {
            columns[row] = self.column(row) as u8;
            row += 1;
        }
        Solution::from_valid(self.depth, columns)
    }
}
