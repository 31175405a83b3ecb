//! The input of every search. A puzzle, a symmetry case, a shard and a job are all boards.

pub const MAX_N: usize = 32;

/// A solution's columns, row by row, followed by zeros.
pub type Columns = [u8; MAX_N];

/// For each row, the columns where its queen may stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) size: usize,
    pub(super) allowed: [u32; MAX_N],
    /// One bit for each row whose queen is placed, and whose attacks are gone from `allowed`.
    settled: u32,
    /// Whether it is known to have a solution.
    pub(super) is_solvable: bool,
}

impl Board {
    /// A board from one mask for each of its at most 32 rows. Bit 0 is column 0.
    pub fn new(masks: &[u32]) -> Self {
        let mut board = Self::empty(masks.len());
        for (allowed, mask) in board.allowed.iter_mut().zip(masks) {
            *allowed &= mask;
        }
        for row in 0..board.size {
            if board.allowed[row].is_power_of_two() {
                board.place(row, board.allowed[row]);
            }
        }
        board
    }

    /// The board on which every square is allowed.
    pub fn empty(size: usize) -> Self {
        let mut allowed = [0; MAX_N];
        allowed[..size].fill(full_row(size));
        Self { size, allowed, settled: 0, is_solvable: false }
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The mask of each row.
    #[inline]
    pub fn masks(&self) -> &[u32] {
        &self.allowed[..self.size]
    }

    /// The board, once a search has shown whether it has a solution. No later one asks again.
    #[inline]
    pub fn known_to_be(mut self, is_solvable: bool) -> Self {
        self.is_solvable = is_solvable;
        if !is_solvable {
            self.allowed[0] = 0;
        }
        self
    }

    /// Whether every square is allowed.
    pub fn is_empty(&self) -> bool {
        self.allowed == Self::empty(self.size).allowed
    }

    /// Places the queen whose column is the one bit of `queen`.
    pub(super) fn place(&mut self, row: usize, queen: u32) {
        self.allowed[row] &= queen;
        self.settled |= 1 << row;
        self.is_solvable = false;
        for other in self.open_rows() {
            let gap = row.abs_diff(other);
            self.allowed[other] &= !(queen | queen << gap | queen >> gap);
        }
    }

    pub(super) fn is_hopeless(&self) -> bool {
        self.allowed[..self.size].contains(&0)
    }

    /// The rows that have no queen yet, from the top.
    pub(super) fn open_rows(&self) -> impl Iterator<Item = usize> + use<> {
        Bits(self.open_row_mask())
    }

    pub(super) fn open_row_mask(&self) -> u32 {
        full_row(self.size) & !self.settled
    }

    pub(super) fn open_squares(&self) -> usize {
        self.open_rows().map(|row| self.allowed[row].count_ones() as usize).sum()
    }

    /// The columns of the queens. Those of open rows mean nothing.
    pub(super) fn columns(&self) -> Columns {
        let mut columns = [0; MAX_N];
        for (column, queen) in columns.iter_mut().zip(&self.allowed[..self.size]) {
            *column = queen.trailing_zeros() as u8;
        }
        columns
    }

    /// A bound on the number of solutions, which also says roughly how large the search is.
    ///
    /// By Bregman's theorem, rooks can stand in at most as many ways as the product, over the rows,
    /// of the c-th root of c!, for a row of c squares. That root is at most (21c + 29) / 50.
    pub(super) fn bound(&self) -> f64 {
        let mut bound = 1.0;
        for row in self.open_rows() {
            bound *= f64::from(21 * self.allowed[row].count_ones() + 29) * 0.02;
        }
        bound
    }

    /// Whether the search is short enough to be done in one piece: a few milliseconds.
    pub(super) fn is_small(&self) -> bool {
        self.bound() <= 1e10
    }

    /// The number of open rows.
    pub(super) fn height(&self) -> usize {
        self.size - self.settled.count_ones() as usize
    }
}

fn full_row(size: usize) -> u32 {
    ((1u64 << size) - 1) as u32
}

/// The places of a mask's set bits, from the lowest.
pub struct Bits(pub u32);

impl Iterator for Bits {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let lowest = std::num::NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(lowest as usize)
    }
}
