//! The search for puzzles: it branches on whichever row or column has the fewest squares left.
//!
//! Rows from the top is a good order only where a board is evenly open. Elsewhere the trouble may
//! lie at the bottom, or in a column, and is found again for every way to fill the rows above it.
//! This search meets it first. Its solutions come in no useful order, so it only counts them, or
//! gives any one.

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

const NO_LIMIT: u64 = u64::MAX;

/// Whether every line has over half of its squares. Then no order of lines does much better than
/// rows from the top, whose queens cost far less.
pub const fn is_evenly_open(masks: &Masks) -> bool {
    let mut part = Part::of(masks);
    part.place(None) && 2 * part.fewest > part.height
}

/// The number of solutions.
pub const fn count_all(masks: &Masks) -> u64 {
    if is_evenly_open(masks) { count_within(masks) } else { count_up_to(masks, NO_LIMIT) }
}

/// The number of solutions, or `limit` if there are more.
pub const fn count_up_to(masks: &Masks, limit: u64) -> u64 {
    Part::of(masks).count_after(None, limit, &mut [0; MAX_N])
}

/// Some solution, as the bit of each open row's queen. The other rows are as in `masks`.
pub const fn any_solution(masks: &Masks) -> Option<[u32; MAX_N]> {
    let mut queens = masks.allowed;
    if Part::of(masks).count_after(None, 1, &mut queens) == 1 { Some(queens) } else { None }
}

/// A queen, as her row's index in a `Part` and the bit of her column.
type Queen = (usize, u32);

/// The rows that have no queen yet, and the tightest line through them.
#[derive(Clone, Copy)]
struct Part {
    /// The first `height` are in use, each as its place on the board and its squares.
    rows: [(u32, u32); MAX_N],
    height: usize,
    /// The line is where this range of `rows` crosses these columns, and has `fewest` squares.
    line_rows: (usize, usize),
    line_columns: u32,
    fewest: usize,
}

impl Part {
    /// It has no line until `place` has found one.
    const fn of(masks: &Masks) -> Self {
        let (mut rows, mut height, mut row) = ([(0, 0); MAX_N], 0, 0);
        while row < masks.size {
            if masks.settled >> row & 1 == 0 || masks.allowed[row] == 0 {
                rows[height] = (row as u32, masks.allowed[row]);
                height += 1;
            }
            row += 1;
        }
        Self { rows, height, line_rows: (0, 0), line_columns: 0, fewest: 0 }
    }

    /// Counts the solutions that have this queen, up to `limit`. If it gets that far, `queens`
    /// holds the last of them.
    const fn count_after(
        &self,
        queen: Option<Queen>,
        limit: u64,
        queens: &mut [u32; MAX_N],
    ) -> u64 {
        let mut rest = *self;
        if !rest.place(queen) {
            return 0;
        }
        let Self { height, fewest, line_rows: (mut index, end), line_columns, .. } = rest;
        if height == 0 {
            return 1;
        }
        // A short and fairly open part is quicker to count from the top, above all in a const.
        if limit == NO_LIMIT && 8 <= height && height <= 12 && 2 * fewest + 4 > height {
            return count_within(&rest.masks());
        }
        let mut count = 0;
        while_unrolled!(index < end && count < limit, {
            let (row, squares) = rest.rows[index];
            let choices = squares & line_columns;
            if choices == 0 {
                index += 1;
            } else {
                let column = choices & !(choices - 1);
                rest.rows[index].1 ^= column;
                queens[row as usize] = column;
                let wanted = if limit == NO_LIMIT { limit } else { limit - count };
                count += rest.count_after(Some((index, column)), wanted, queens);
            }
        });
        count
    }

    /// The part as the counter takes it. The other rows pass for settled.
    const fn masks(&self) -> Masks {
        let size = self.rows[self.height - 1].0 as usize + 1;
        let mut masks = Masks { size, allowed: [u32::MAX; MAX_N], settled: u32::MAX };
        let mut index = 0;
        while index < self.height {
            let (row, squares) = self.rows[index];
            masks.allowed[row as usize] = squares;
            masks.settled ^= 1 << row;
            index += 1;
        }
        masks
    }

    /// Takes away a queen's row and all that she attacks, and finds the tightest line. Gives `false`
    /// if a row or a column has no square left.
    const fn place(&mut self, queen: Option<Queen>) -> bool {
        let (filled, queens_row, queen) = match queen {
            Some((index, column)) => (index, self.rows[index].0, column),
            None => (MAX_N, 0, 0),
        };
        self.height -= (queen != 0) as usize;

        // The number of squares in every column at once, as one word for each binary digit. A full
        // column of 32 passes for 16, which at worst costs some speed.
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
        (self.line_rows, self.line_columns, self.fewest) = ((tightest, tightest + 1), !0, fewest);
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
            (self.line_rows, self.line_columns, self.fewest) = ((0, self.height), first, in_column);
        }
        true
    }
}
