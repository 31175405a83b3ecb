//! Narrows masks by what is forced, so that a hopeless puzzle fails before any search.

use crate::masks::{MAX_N, Masks, full_row};

/// Places every queen that has one square left in its row or in its column, until none has.
/// A board that turns out to have no solution comes back with an empty row.
pub const fn narrow(mut masks: Masks) -> Masks {
    while !masks.has_empty_row() {
        let Some((row, column)) = forced_queen(&masks) else {
            if !rows_can_have_a_column_each(&masks) {
                masks.allowed[0] = 0;
            }
            break;
        };
        masks = masks.with_queen(row, column);
    }
    masks
}

const fn forced_queen(masks: &Masks) -> Option<(usize, usize)> {
    let (mut seen, mut seen_twice) = (0, 0);
    let mut row = 0;
    while row < masks.size {
        seen_twice |= seen & masks.allowed[row];
        seen |= masks.allowed[row];
        row += 1;
    }
    row = 0;
    while row < masks.size {
        let allowed = masks.allowed[row];
        let forced = if allowed & (allowed - 1) == 0 { allowed } else { allowed & !seen_twice };
        if forced != 0 && masks.settled >> row & 1 == 0 {
            return Some((row, forced.trailing_zeros() as usize));
        }
        row += 1;
    }
    None
}

/// Whether rooks could finish the board. If k lines are confined to k - 1, they cannot, and a
/// search would have to try every way to fill them.
const fn rows_can_have_a_column_each(masks: &Masks) -> bool {
    let mut rooks = Rooks { rows: [0; MAX_N], empty_columns: full_row(masks.size), moved: 0 };
    let mut row = 0;
    while row < masks.size && rooks.place(masks, row) {
        rooks.moved = 0;
        row += 1;
    }
    row == masks.size
}

struct Rooks {
    /// For each column that has a rook, its row.
    rows: [usize; MAX_N],
    empty_columns: u32,
    /// The columns whose rooks have been asked to make way for the latest one.
    moved: u32,
}

impl Rooks {
    /// Finds a column for the rook of `row`: an empty one, or one whose rook can find another.
    const fn place(&mut self, masks: &Masks, row: usize) -> bool {
        loop {
            let choices = masks.allowed[row] & !self.moved;
            if choices == 0 {
                return false;
            }
            let empty = choices & self.empty_columns;
            let column = if empty != 0 { empty } else { choices }.trailing_zeros() as usize;
            self.moved |= 1 << column;
            if empty != 0 || self.place(masks, self.rows[column]) {
                self.rows[column] = row;
                self.empty_columns &= !(1 << column);
                return true;
            }
        }
    }
}
