//! The board as a player sees it: the squares that are free, and that no queen attacks.

use crate::masks::{MAX_N, full_row};
use crate::puzzle::bits::take_lowest;
use crate::puzzle::{Puzzle, parts_of};
use crate::solve::Line;

#[derive(Clone, Copy)]
pub struct OpenSquares {
    pub size: usize,
    /// The open columns of each row. A row that has a queen has none.
    pub in_row: [u32; MAX_N],
    /// The rows that have no queen, and the columns that have none.
    pub rows: u32,
    columns: u32,
    /// Those of `rows` that have no open square.
    empty_rows: u32,
    /// The columns that have an open square, and those that have two or more.
    seen: u32,
    seen_twice: u32,
}

impl OpenSquares {
    #[inline]
    pub const fn of(puzzle: &Puzzle) -> Self {
        let (_, mut queens, mut in_row) = parts_of(puzzle);
        let (size, all, mut row) = (puzzle.size(), full_row(puzzle.size()), 0);
        while row < size {
            in_row[row] ^= all;
            row += 1;
        }
        let mut open =
            Self { size, in_row, rows: all, columns: all, empty_rows: 0, seen: 0, seen_twice: 0 };
        open.close_lines_of(0, 0);
        while row > 0 {
            row -= 1;
            while queens[row] != 0 {
                open.place((row, take_lowest(&mut queens[row])));
            }
        }
        open
    }

    #[inline]
    pub const fn place(&mut self, (row, column): (usize, usize)) {
        self.in_row[row] = 0;
        self.rows &= !(1 << row);
        self.columns &= !(1 << column);
        self.close_lines_of(row, 1 << column);
    }

    /// Closes the column and the diagonals of `queen`, which is one bit or none, and tallies what is left.
    #[inline]
    const fn close_lines_of(&mut self, row: usize, queen: u32) {
        let (mut rows, mut empty_rows, mut seen, mut seen_twice) = (self.rows, 0, 0, 0);
        while rows != 0 {
            let other = rows.trailing_zeros() as usize;
            rows &= rows - 1;
            #[expect(clippy::manual_abs_diff, reason = "the macros run this unoptimised")]
            let gap = if other < row { row - other } else { other - row };
            let open = self.in_row[other] & !(queen | queen << gap | queen >> gap);
            self.in_row[other] = open;
            seen_twice |= seen & open;
            seen |= open;
            if open == 0 {
                empty_rows |= 1 << other;
            }
        }
        (self.empty_rows, self.seen, self.seen_twice) = (empty_rows, seen, seen_twice);
    }

    /// A line that has neither a queen nor an open square.
    #[inline]
    pub const fn empty_line(&self) -> Option<Line> {
        match (self.empty_rows, self.columns & !self.seen) {
            (0, 0) => None,
            (0, columns) => Some(Line::Column(columns.trailing_zeros() as usize)),
            (rows, _) => Some(Line::Row(rows.trailing_zeros() as usize)),
        }
    }

    /// The squares of a row that are the last of that row, or of their column.
    #[inline]
    pub const fn forced_in(&self, row: usize) -> u32 {
        let open = self.in_row[row];
        if open == 0 || open & (open - 1) == 0 { open } else { open & !self.seen_twice }
    }
}
