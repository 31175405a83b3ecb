//! The search for puzzles: it branches on whichever row or column has the fewest squares left.
//!
//! Rows from the top is a good order only where a board is evenly open. Elsewhere the trouble may
//! lie at the bottom, or in a column, and is found again for every way to fill the rows above it.
//! This search meets it first. Its solutions come in no useful order, so it only counts them, or
//! gives any one.

use core::ops::Range;

use crate::counter::count_within;
use crate::masks::{MAX_N, Masks};

/// A `while` loop that takes an eighth of the steps, as a const pays for turns and not for work.
/// Without it, this search would lose to the counter on some boards that are near the budget.
macro_rules! while_unrolled {
    ($condition:expr, $body:block) => {
        loop {
            if $condition $body else { break }
            if $condition $body else { break }
            if $condition $body else { break }
            if $condition $body else { break }
            if $condition $body else { break }
            if $condition $body else { break }
            if $condition $body else { break }
            if $condition $body else { break }
        }
    };
}

/// `u32::count_ones`, which would cost two steps.
macro_rules! count_ones {
    ($bits:ident) => {{
        let pairs = $bits - ($bits >> 1 & 0x5555_5555);
        let nibbles = (pairs & 0x3333_3333) + (pairs >> 2 & 0x3333_3333);
        let bytes = (nibbles + (nibbles >> 4)) & 0x0f0f_0f0f;
        ((bytes as u64 * 0x0101_0101) >> 24) as u8 as usize
    }};
}

/// Whether every line has over half of its squares. Then no order of lines does much better than rows from
/// the top, whose queens cost far less.
pub const fn is_evenly_open(masks: &Masks) -> bool {
    match Part::of(masks) {
        None => false,
        Some(part) => 2 * part.fewest > part.height,
    }
}

/// The number of solutions.
pub const fn count_all(masks: &Masks) -> u64 {
    if is_evenly_open(masks) { count_within(masks) } else { count_up_to(masks, NO_LIMIT) }
}

const NO_LIMIT: u64 = u64::MAX;

/// The number of solutions, or `limit` if there are more.
pub const fn count_up_to(masks: &Masks, limit: u64) -> u64 {
    match Part::of(masks) {
        None => 0,
        Some(mut part) => part.count(limit, &mut [0; MAX_N]),
    }
}

/// Some solution, as the bit of each open row's queen. The other rows are as in `masks`.
pub const fn any_solution(masks: &Masks) -> Option<[u32; MAX_N]> {
    let mut queens = masks.allowed;
    let Some(mut part) = Part::of(masks) else { return None };
    if part.count(1, &mut queens) == 1 { Some(queens) } else { None }
}

/// The rows that have no queen yet, and the tightest line through them.
struct Part {
    /// The first `height` are in use, each as its place on the board and its squares.
    rows: [(u32, u32); MAX_N],
    height: usize,
    /// The line is where these of `rows` cross these columns, and has `fewest` squares.
    line_rows: Range<usize>,
    line_columns: u32,
    fewest: usize,
}

impl Part {
    const fn of(masks: &Masks) -> Option<Self> {
        let mut part = Self::EMPTY;
        let mut row = 0;
        while_unrolled!(row < masks.size, {
            if masks.settled >> row & 1 == 0 || masks.allowed[row] == 0 {
                part.rows[part.height] = (row as u32, masks.allowed[row]);
                part.height += 1;
            }
            row += 1;
        });
        if part.find_line(MAX_N, 0, 0) { Some(part) } else { None }
    }

    const EMPTY: Self =
        Self { rows: [(0, 0); MAX_N], height: 0, line_rows: 0..0, line_columns: 0, fewest: 0 };

    /// Counts up to `limit`. If it gets that far, `queens` holds the last solution.
    const fn count(&mut self, limit: u64, queens: &mut [u32; MAX_N]) -> u64 {
        if self.height == 0 {
            return 1;
        }
        // A short and fairly open part is quicker to count from the top, above all in a const.
        let suits_counter =
            8 <= self.height && self.height <= 12 && 2 * self.fewest + 4 > self.height;
        if suits_counter && limit == NO_LIMIT {
            return count_within(&self.masks());
        }
        let (mut index, mut count) = (self.line_rows.start, 0);
        while_unrolled!(index < self.line_rows.end && count < limit, {
            let (row, squares) = self.rows[index];
            let choices = squares & self.line_columns;
            if choices == 0 {
                index += 1;
            } else {
                let queen = choices & !(choices - 1);
                self.rows[index].1 ^= queen;
                queens[row as usize] = queen;
                let mut rest = Self { rows: self.rows, height: self.height - 1, ..Self::EMPTY };
                if rest.find_line(index, row, queen) {
                    count +=
                        rest.count(if limit == NO_LIMIT { limit } else { limit - count }, queens);
                }
            }
        });
        count
    }

    /// The part as the counter takes it. The other rows pass for settled.
    const fn masks(&self) -> Masks {
        let size = self.rows[self.height - 1].0 as usize + 1;
        let mut masks = Masks { size, allowed: [u32::MAX; MAX_N], settled: u32::MAX };
        let mut index = 0;
        while_unrolled!(index < self.height, {
            let (row, squares) = self.rows[index];
            masks.allowed[row as usize] = squares;
            masks.settled ^= 1 << row;
            index += 1;
        });
        masks
    }

    /// Takes away the squares that a queen attacks, and finds the tightest line. Gives `false` if
    /// a row or a column has no square left.
    const fn find_line(&mut self, filled: usize, queens_row: u32, queen: u32) -> bool {
        // The number of squares in every column at once, as one word for each binary digit. A full
        // column of 32 passes for 16, which does no harm.
        let (mut ones, mut twos, mut fours, mut eights, mut sixteens) = (0, 0, 0, 0, 0);
        let (mut index, mut tightest, mut fewest) = (0, 0, MAX_N);
        while_unrolled!(index < self.height, {
            let (row, squares) = self.rows[index + (index >= filled) as usize];
            #[expect(clippy::manual_abs_diff, reason = "a call would cost a step")]
            let gap = if row < queens_row { queens_row - row } else { row - queens_row };
            let squares = squares & !(queen | queen << gap | queen >> gap);
            if squares == 0 {
                return false;
            }
            self.rows[index] = (row, squares);
            let in_row = count_ones!(squares);
            if in_row < fewest {
                (tightest, fewest) = (index, in_row);
            }
            sixteens |= squares & ones & twos & fours & eights;
            eights ^= squares & ones & twos & fours;
            fours ^= squares & ones & twos;
            twos ^= squares & ones;
            ones ^= squares;
            index += 1;
        });
        let mut columns = ones | twos | fours | eights | sixteens;
        if count_ones!(columns) < self.height {
            return false;
        }
        (self.line_rows, self.line_columns, self.fewest) = (tightest..tightest + 1, !0, fewest);
        if fewest == 1 || columns == 0 {
            return true;
        }

        // From the highest digit down, keep the columns that have a 0 there, if any do.
        let (digits, mut place, mut in_column) = ([ones, twos, fours, eights, sixteens], 5, 0);
        while_unrolled!(place > 0, {
            place -= 1;
            match columns & !digits[place] {
                0 => in_column += 1 << place,
                lower => columns = lower,
            }
        });
        if in_column < fewest {
            let first = columns & !(columns - 1);
            (self.line_rows, self.line_columns, self.fewest) = (0..self.height, first, in_column);
        }
        true
    }
}
