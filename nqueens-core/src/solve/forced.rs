//! Places the queens that are forced, so that a hopeless puzzle fails before any search.

use crate::masks::{MAX_N, Masks};

/// Places every queen that has one square left in its row or in its column, until none has.
/// A board that proves to have no solution comes back with an empty row.
pub const fn with_forced_queens(mut masks: Masks) -> Masks {
    while !masks.has_empty_row() {
        let Some((row, column)) = forced_queen(&masks) else {
            if !rows_can_have_a_line_each(&masks) {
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

/// Whether the rows can have a column each, and a diagonal each in either direction. If k rows are
/// confined to k - 1 such lines, they cannot, and a search would try every way to fill them.
const fn rows_can_have_a_line_each(masks: &Masks) -> bool {
    let mut direction = 0;
    while direction < 3 {
        let mut matching = Matching { lines: [0; MAX_N], rows: [0; 2 * MAX_N], taken: 0, asked: 0 };
        let mut row = 0;
        while row < masks.size {
            // A shift that depends on the row turns columns into diagonals.
            matching.lines[row] = (masks.allowed[row] as u64) << [0, row, MAX_N - row][direction];
            matching.asked = 0;
            if !matching.find_line(row) {
                return false;
            }
            row += 1;
        }
        direction += 1;
    }
    true
}

struct Matching {
    /// For each row, the lines that it may have.
    lines: [u64; MAX_N],
    /// For each line that is `taken`, the row that has it.
    rows: [u8; 2 * MAX_N],
    taken: u64,
    /// The lines whose rows have been asked to make way for the latest row.
    asked: u64,
}

impl Matching {
    /// Finds a line for `row`: one that is not taken, or one whose row can find another.
    const fn find_line(&mut self, row: usize) -> bool {
        loop {
            let choices = self.lines[row] & !self.asked;
            if choices == 0 {
                return false;
            }
            let free = choices & !self.taken;
            let line = if free != 0 { free } else { choices }.trailing_zeros() as usize;
            self.asked |= 1 << line;
            if free != 0 || self.find_line(self.rows[line] as usize) {
                self.rows[line] = row as u8;
                self.taken |= 1 << line;
                return true;
            }
        }
    }
}
