//! The one input of every search: for each row, the columns where its queen may stand.

/// The largest board: a row is one `u32`.
pub const MAX_N: usize = 32;

/// A board as the searches see it. A puzzle or a symmetry case is just masks with fewer bits.
#[derive(Clone, Copy, Debug)]
pub struct Masks {
    /// The number of rows, and of columns.
    pub size: usize,
    /// Bit 0 is column 0.
    pub allowed: [u32; MAX_N],
    /// One bit for each row whose queen is known, and whose attacks are gone from `allowed`.
    pub settled: u32,
}

impl Masks {
    /// The empty board.
    #[track_caller]
    pub const fn open(size: usize) -> Self {
        assert!(size <= MAX_N, "the board is too large: n may be at most 32 (`MAX_N`)");
        Self { size, allowed: [full_row(size); MAX_N], settled: 0 }
    }

    /// The board that allows only these columns in each row.
    #[inline]
    pub fn within(allowed: &[u32]) -> Self {
        let mut masks = Self::open(allowed.len());
        masks.allowed[..allowed.len()].copy_from_slice(allowed);
        masks
    }

    /// Places a queen. On a square that is not allowed, it leaves its row empty.
    pub const fn with_queen(mut self, row: usize, column: usize) -> Self {
        let queen = 1u32 << column;
        let mut other = 0;
        while other < self.size {
            #[expect(clippy::manual_abs_diff, reason = "a call is slow to interpret")]
            let gap = if other < row { row - other } else { other - row };
            self.allowed[other] &=
                if gap == 0 { queen } else { !(queen | queen << gap | queen >> gap) };
            other += 1;
        }
        self.settled |= 1 << row;
        self
    }

    /// The number of rows that have no queen yet.
    pub const fn height(&self) -> usize {
        self.size - self.settled.count_ones() as usize
    }

    /// Whether some row has no square left, so that there is no solution.
    #[inline(never)] // Each caller would unroll it 32 times, in every first build.
    pub const fn has_empty_row(&self) -> bool {
        let mut row = 0;
        while row < self.size && self.allowed[row] != 0 {
            row += 1;
        }
        row < self.size
    }
}

/// The mask of all `size` columns.
pub const fn full_row(size: usize) -> u32 {
    ((1u64 << size) - 1) as u32
}
