//! Checks the boards of other solvers, which may have any size and hold any numbers.
//!
//! The quick way is to tally the queens on each line, but a tally for every line would need an
//! allocation. So a *window* of tallies on the stack moves along the lines, and the queens are read
//! once for each place where it stops.

/// Up to this size, it is quicker to compare all pairs of queens.
const SMALL: usize = 64;

/// The words in a window.
const WINDOW: usize = 1024;

/// The tallies in a window, and in the large one. That is for boards that are themselves as large,
/// which no 16-bit target can hold.
const TALLIES: usize = WINDOW * size_of::<usize>() / size_of::<u16>();
const MORE_TALLIES: usize = if usize::BITS > 16 { 32 * TALLIES } else { TALLIES };

/// For the columns and both kinds of diagonal: the sideways step of a line from row to row.
const SLOPES: [i8; 3] = [0, 1, -1];

/// The number of pairs of queens that share a column or a diagonal.
///
/// `columns[row]` is the column of that row's queen. Any number will do, even one that is off the
/// board, so use [`is_solution`] for the final check.
///
/// ```
/// # use nqueens_core as nqueens;
/// assert_eq!(nqueens::conflicts(&[1, 3, 0, 2]), 0);
/// assert_eq!(nqueens::conflicts(&[0, 1, 2, 3]), 6, "each of four attacks the other three");
/// ```
///
/// # Cost
///
/// In a release build, 2,000 queens take about 10 µs, and a million under a tenth of a second. Columns
/// that lie far off the board can make the time grow with the square of the size. Above 64 queens
/// it takes about 1,024 words of stack, which is 8 KB on a 64-bit target. From 32,768 queens it takes
/// 32,768 words.
#[must_use]
pub const fn conflicts(columns: &[usize]) -> u64 {
    if columns.len() <= SMALL {
        return conflicts_by_pairs(columns);
    }
    let (mut pairs, mut family) = (0u64, 0);
    while family < SLOPES.len() {
        pairs = pairs.saturating_add(if columns.len() < 32 * WINDOW {
            pairs_in_line::<TALLIES>(columns, SLOPES[family])
        } else {
            pairs_in_line::<MORE_TALLIES>(columns, SLOPES[family])
        });
        family += 1;
    }
    pairs
}

/// Whether these columns, one for each row from the top, solve the board of their length.
///
/// That means no [`conflicts`], and no column that is off the board. The size has no limit.
///
/// ```
/// # use nqueens_core as nqueens;
/// let board: Vec<usize> = (0..1000).map(|row| (2 * row + 1) % 1001).collect();
/// assert!(nqueens::is_solution(&board));
/// assert!(!nqueens::is_solution(&[1, 3, 256, 2]));
/// ```
///
/// # Cost
///
/// For n queens, it reads the slice about 4 + n / 13,000 times on a 64-bit target. In a release
/// build, a million queens take under a tenth of a second. It takes about 1,024 words of stack.
#[must_use]
pub const fn is_solution(columns: &[usize]) -> bool {
    let (size, mut row) = (columns.len(), 0);
    while row < size {
        if columns[row] >= size {
            return false;
        }
        row += 1;
    }
    if size <= SMALL {
        return conflicts_by_pairs(columns) == 0;
    }
    let [down, right, left] = SLOPES;
    !(shares_a_line(columns, down) || shares_a_line(columns, right) || shares_a_line(columns, left))
}

const fn conflicts_by_pairs(columns: &[usize]) -> u64 {
    let (mut pairs, mut row) = (0, 1);
    while row < columns.len() {
        let mut above = 0;
        while above < row {
            let across = columns[row].abs_diff(columns[above]);
            pairs += (across == 0 || across == row - above) as u64;
            above += 1;
        }
        row += 1;
    }
    pairs
}

/// The pairs of queens that share a line of this slope.
#[inline(never)] // A small board should not pay for the window in stack.
const fn pairs_in_line<const LINES: usize>(columns: &[usize], slope: i8) -> u64 {
    // A line is known by its column in row 0, or in the last row if that keeps the number positive.
    // It is wider than a column, so that the lines of huge columns do not wrap around.
    let top = if slope > 0 { columns.len() as u128 - 1 } else { 0 };
    let (mut pairs, mut first_line) = (0u64, 0u128);
    while first_line != u128::MAX {
        let mut queens_on = [0u16; LINES];
        let (mut row, mut shift, mut next_window) = (0, top.wrapping_sub(first_line), u128::MAX);
        while row < columns.len() {
            // A line before the window wraps around, to a place beyond all others.
            let place = shift.wrapping_add(columns[row] as u128);
            if place >= LINES as u128 {
                next_window = if place < next_window { place } else { next_window };
            } else if queens_on[place as usize] < u16::MAX {
                let queens = queens_on[place as usize];
                queens_on[place as usize] += 1;
                let is_full = queens + 1 == u16::MAX;
                let later = if is_full { pairs_past_full_tally(columns, row, slope) } else { 0 };
                pairs = pairs.saturating_add(queens as u64).saturating_add(later);
            }
            (row, shift) = (row + 1, shift.wrapping_sub(slope as u128));
        }
        first_line = first_line.saturating_add(next_window);
    }
    pairs
}

/// The pairs that later queens add on a line whose tally the queen of `row` has filled.
#[cold]
const fn pairs_past_full_tally(columns: &[usize], mut row: usize, slope: i8) -> u64 {
    let (mut pairs, mut queens, mut column) = (0u64, u16::MAX as u64, columns[row] as i128);
    while row + 1 < columns.len() {
        (row, column) = (row + 1, column + slope as i128);
        if columns[row] as i128 == column {
            (pairs, queens) = (pairs.saturating_add(queens), queens + 1);
        }
    }
    pairs
}

/// Whether two queens share a line of this slope. All are on the board, so a line needs only a bit,
/// and its number is below twice the size.
#[inline(never)] // As for `pairs_in_line`.
const fn shares_a_line(columns: &[usize], slope: i8) -> bool {
    const BITS: usize = usize::BITS as usize;
    let (size, mut first_line) = (columns.len(), 0);
    let (top, lines) =
        (if slope > 0 { size - 1 } else { 0 }, if slope == 0 { size } else { 2 * size });
    while first_line < lines {
        let mut taken = [0usize; WINDOW];
        let (mut row, mut shift) = (0, top);
        while row < size {
            let place = (columns[row] + shift).wrapping_sub(first_line);
            if place < WINDOW * BITS {
                let (word, bit) = (place / BITS, 1 << (place % BITS));
                if taken[word] & bit != 0 {
                    return true;
                }
                taken[word] |= bit;
            }
            (row, shift) = (row + 1, shift.wrapping_sub(slope as usize));
        }
        first_line += WINDOW * BITS;
    }
    false
}

#[cfg(test)]
mod tests {
    extern crate std;

    use std::vec::Vec;

    use super::{SLOPES, WINDOW, shares_a_line};

    #[test]
    fn one_shared_line_is_found_at_each_edge_of_a_window() {
        let span = WINDOW * usize::BITS as usize;
        let size = 2 * span + 2;
        let edges = [0, span - 2, span - 1, span, span + 1, 2 * span - 1, 2 * span];
        for (slope, side) in SLOPES.into_iter().flat_map(|slope| [(slope, 0), (slope, size - 1)]) {
            // Each queen has a line of this slope to itself.
            let apart: Vec<_> = (0..size).map(|row| if slope == 0 { row } else { side }).collect();
            assert!(!shares_a_line(&apart, slope));
            for row in edges {
                let mut board = apart.clone();
                match board[row].checked_add_signed(slope.into()).filter(|&next| next < size) {
                    Some(next) => board[row + 1] = next,
                    None => board[row] = board[row + 1].wrapping_add_signed((-slope).into()),
                }
                assert!(shares_a_line(&board, slope), "slope {slope}, side {side}, row {row}");
            }
        }
    }
}
