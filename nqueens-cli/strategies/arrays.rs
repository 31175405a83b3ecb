//! An array in place of bitmasks: the search as one first writes it.
//!
//! It tries every square of a row against every queen above. Each comparison is a call and a
//! turn of a loop, so most steps go to squares that never get a queen.

const MAX_N: usize = 32;

pub const fn probe(n: usize) -> u64 {
    place(n, 0, [0; MAX_N])
}

/// `queens` holds the column of the queen in each row above `row`.
const fn place(n: usize, row: usize, mut queens: [usize; MAX_N]) -> u64 {
    if row == n {
        return 1;
    }
    let mut solutions = 0;
    let mut column = 0;
    while column < n {
        if is_safe(&queens, row, column) {
            queens[row] = column;
            solutions += place(n, row + 1, queens);
        }
        column += 1;
    }
    solutions
}

const fn is_safe(queens: &[usize; MAX_N], row: usize, column: usize) -> bool {
    let mut above = 0;
    while above < row {
        let aside = queens[above].abs_diff(column);
        if aside == 0 || aside == row - above {
            return false;
        }
        above += 1;
    }
    true
}
