//! Cuts a board into smaller ones: one for each square of a line, with a queen on it.

use super::super::board::Board;

/// A board, and the line along which it is being cut.
#[derive(Clone, Copy)]
pub struct Fork {
    /// Without the squares that have been tried.
    pub board: Board,
    /// The line is where these rows and columns cross.
    rows: u32,
    columns: u32,
    /// The number of squares that the line had at first. It is 0 for a full board.
    pub squares: u32,
}

impl Fork {
    /// At the first open row, which gives the parts in lexicographic order.
    pub fn at_top(board: Board) -> Self {
        let open = board.open_row_mask();
        let squares = board.open_rows().next().map_or(0, |row| board.allowed[row].count_ones());
        Self { board, rows: open & open.wrapping_neg(), columns: u32::MAX, squares }
    }

    /// At the row or column that has the fewest squares, or `None` if one has no square at all.
    pub fn at_tightest(board: Board) -> Option<Self> {
        // The number of squares in every column at once, as one word for each binary digit.
        let mut digits = [0u32; 6];
        let (mut rows, mut squares, mut columns) = (0, u32::MAX, 0u32);
        for row in board.open_rows() {
            let mut carry = board.allowed[row];
            if carry == 0 {
                return None;
            }
            if carry.count_ones() < squares {
                (rows, squares) = (1 << row, carry.count_ones());
            }
            columns |= carry;
            for digit in &mut digits {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
        }
        if (columns.count_ones() as usize) < board.height() {
            return None;
        }

        // From the highest digit down, keep the columns that have a 0 there, if any do.
        let mut in_column = 0;
        for digit in digits.iter().rev() {
            let lower = columns & !digit;
            in_column = 2 * in_column + u32::from(lower == 0);
            columns = if lower == 0 { columns } else { lower };
        }
        Some(if in_column < squares && rows != 0 {
            let (rows, columns) = (board.open_row_mask(), columns & columns.wrapping_neg());
            Self { board, rows, columns, squares: in_column }
        } else {
            Self { board, rows, columns: u32::MAX, squares: if rows == 0 { 0 } else { squares } }
        })
    }

    /// For a fork at the tightest line: whether it has over half of its squares. Then no order of lines does
    /// much better than rows from the top.
    pub fn is_evenly_open(&self) -> bool {
        2 * self.squares as usize > self.board.height()
    }

    /// Takes the line's next square, as its row and the bit of its column.
    pub fn next_square(&mut self) -> Option<(usize, u32)> {
        while self.rows != 0 {
            let row = self.rows.trailing_zeros() as usize;
            let choices = self.board.allowed[row] & self.columns;
            if choices != 0 {
                let queen = choices & choices.wrapping_neg();
                self.board.allowed[row] ^= queen;
                return Some((row, queen));
            }
            self.rows &= self.rows - 1;
        }
        None
    }

    /// The board with a queen on a square that `next_square` gave.
    pub fn with_queen(&self, row: usize, queen: u32) -> Board {
        let mut part = self.board;
        part.allowed[row] = queen;
        part.place(row, queen);
        part
    }
}

impl Iterator for Fork {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        let (row, queen) = self.next_square()?;
        Some(self.with_queen(row, queen))
    }
}
