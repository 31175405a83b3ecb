//! The tightest-line search: it branches on whichever row or column has the fewest squares left.
//!
//! Rows from the top is a good order only where a board is evenly open. Elsewhere the trouble may
//! lie at the bottom, or in a column, and is found again for every way to fill the rows above it.
//! This search meets it first. Its solutions come in no useful order. It keeps its own stack, so
//! that it can pause while another search has a turn.

use super::line::Line;
use super::undecided::Undecided;
use crate::count::count_within;
use crate::masks::{MAX_N, Masks};
use crate::solution::Solution;

/// A node is two units of work, and one more for every eight rows that it updates. That is close to
/// its time. This is the average.
pub const WORK_PER_NODE: u64 = 3;

/// There is one part of each height at a time, and that of height h starts at slot h(h - 1) / 2.
const SLOTS: usize = MAX_N * (MAX_N + 1) / 2;

/// The search. A *part* is the rows that some queens have left open, with a slot for each.
pub struct Tightest {
    /// If it only counts, it pauses at a part that suits the counter. Otherwise it pauses at each
    /// solution, and where `work` gets to `pause_at`.
    is_counting: bool,
    pause_at: u64,
    /// The work so far: see [`WORK_PER_NODE`].
    pub work: u64,
    /// The solutions so far, and how many of them `next_solution` has given.
    count: u64,
    given: u64,
    size: usize,
    /// The heights of the first part and of the current one. Above the first, the search is over.
    first_height: usize,
    height: usize,
    /// The number of squares in the latest tightest line.
    fewest: usize,
    /// For each height, what is left to try of that part's tightest line.
    lines: [Slice; MAX_N + 1],
    /// The bit of each row's latest queen.
    queens: [u32; MAX_N],
    /// For each slot, its row on the board and the squares that are left there.
    rows: [u8; SLOTS],
    squares: [u32; SLOTS],
}

/// The squares where a range of slots crosses some columns.
#[derive(Clone, Copy)]
struct Slice {
    slot: usize,
    end: usize,
    columns: u32,
}

#[derive(Clone, Copy)]
struct Queen {
    slot: usize,
    row: u8,
    bit: u32,
}

/// With her, a descent only finds the line of the first part, whose rows are in place already.
const NO_QUEEN: Queen = Queen { slot: SLOTS, row: 0, bit: 0 };

/// What the rows of a new part are like.
struct Copied {
    /// The end of the part, or else the slot of a row with no square.
    up_to: usize,
    /// The columns that have a square.
    columns: u32,
    /// The slot of the first row that has one square, or else the end of the part.
    single: usize,
}

/// See [`Tightest::is_evenly_open`].
#[inline(never)] // Its callers should not keep room on the stack for a whole search.
pub const fn is_evenly_open(masks: &Masks) -> bool {
    let mut search = Tightest::IDLE;
    search.start(masks);
    search.is_evenly_open()
}

/// The tightest line, or `None` if the board is full or some line has no square.
#[inline(never)] // As above.
pub const fn tightest_line(masks: &Masks) -> Option<Line> {
    let mut search = Tightest::IDLE;
    search.start(masks);
    if search.height != search.first_height {
        return None;
    }
    Some(match search.lines[search.height] {
        Slice { slot, columns: u32::MAX, .. } => Line::Row(search.rows[slot] as usize),
        Slice { columns, .. } => Line::Column(columns.trailing_zeros() as usize),
    })
}

impl Tightest {
    /// A search with no board. It is started in place, as a copy would double the stack.
    pub const IDLE: Self = Self {
        is_counting: false,
        pause_at: 0,
        work: 0,
        count: 0,
        given: 0,
        size: 0,
        first_height: 0,
        height: 0,
        fewest: 0,
        lines: [Slice { slot: 0, end: 0, columns: 0 }; MAX_N + 1],
        queens: [0; MAX_N],
        rows: [0; SLOTS],
        squares: [0; SLOTS],
    };

    /// Takes up a board, in place of any other.
    pub const fn start(&mut self, masks: &Masks) {
        let height = masks.height();
        (self.first_height, self.height) = (height, height + 1);
        (self.queens, self.size) = (masks.allowed, masks.size);
        (self.count, self.given, self.work, self.fewest) = (0, 0, 0, 0);
        let (mut row, mut slot) = (0, (height * height - height) / 2);
        while row < masks.size {
            if masks.allowed[row] == 0 {
                return;
            }
            if masks.settled >> row & 1 == 0 {
                (self.rows[slot], self.squares[slot]) = (row as u8, masks.allowed[row]);
                slot += 1;
            }
            row += 1;
        }
        self.descend(NO_QUEEN);
    }

    /// For a search that has just been started: whether every line has over half of its squares.
    /// Then no order of lines does much better than rows from the top, whose queens cost far less.
    pub const fn is_evenly_open(&self) -> bool {
        2 * self.fewest > self.first_height
    }

    /// Goes on to the next solution, unless `self.work` gets to `work` first.
    pub const fn next_solution(&mut self, work: u64) -> Result<Option<Solution>, Undecided> {
        self.pause_at = work;
        if self.count == self.given && self.work < work {
            self.run();
        }
        if self.count > self.given {
            self.given += 1;
            Ok(Some(Solution::from_queens(self.size, &self.queens)))
        } else if self.height > self.first_height {
            Ok(None)
        } else {
            Err(Undecided)
        }
    }

    /// Goes on to the end, and gives the number of solutions, with those that it has given.
    pub const fn count_all(&mut self) -> u64 {
        (self.is_counting, self.pause_at) = (true, u64::MAX);
        loop {
            self.run();
            if self.height > self.first_height {
                return self.count;
            }
            self.count += count_within(&self.masks());
            self.height += 1;
        }
    }

    /// Tries one square after another, up to the end or a pause.
    const fn run(&mut self) {
        while self.height <= self.first_height {
            let line = &mut self.lines[self.height];
            if line.slot == line.end {
                self.height += 1;
            } else if self.squares[line.slot] & line.columns == 0 {
                line.slot += 1;
            } else {
                let queen = self.place();
                if !self.descend(queen) {
                    return;
                }
            }
        }
    }

    /// Puts a queen on the next square of the current line.
    const fn place(&mut self) -> Queen {
        let line = &mut self.lines[self.height];
        let (slot, row) = (line.slot, self.rows[line.slot]);
        let choices = self.squares[slot] & line.columns;
        let bit = choices & !(choices - 1);
        line.slot += (choices == bit) as usize;
        self.squares[slot] ^= bit;
        self.queens[row as usize] = bit;
        Queen { slot, row, bit }
    }

    /// Goes down to the part that a queen leaves, unless that is empty or has a line with no square.
    /// Gives `false` to pause.
    const fn descend(&mut self, queen: Queen) -> bool {
        let height = self.height - 1;
        let first = (height * height - height) / 2;
        let end = first + height;
        let Copied { up_to, columns, single } = self.copy_rows(queen, first, end);
        self.work += (2 + (up_to - first) / 8) as u64;
        if height == 0 {
            self.count += 1;
            return self.is_counting;
        }
        if up_to < end || (columns.count_ones() as usize) < height {
            return self.work < self.pause_at;
        }

        // No line is tighter than a row of one square.
        let (line, fewest) = if single < end {
            (Slice { slot: single, end: single + 1, columns: !0 }, 1)
        } else {
            self.tightest_among(first, end, columns)
        };
        (self.lines[height], self.height, self.fewest) = (line, height, fewest);
        // A short and fairly open part is quicker to count from the top, above all in a const.
        let suits_counter = 8 <= height && height <= 12 && 2 * fewest + 4 > height;
        self.work < self.pause_at && !(self.is_counting && suits_counter)
    }

    /// Fills the slots from `first` to `end` with the other rows of the queen's part, less what she
    /// attacks. It stops at a row that has no square left.
    const fn copy_rows(&mut self, queen: Queen, first: usize, end: usize) -> Copied {
        let mut from = if queen.bit == 0 { first } else { end };
        let (mut slot, mut columns, mut single) = (first, 0, end);
        while slot < end {
            from += (from == queen.slot) as usize;
            let row = self.rows[from];
            #[expect(clippy::manual_abs_diff, reason = "a call is slow to interpret")]
            let gap = if row < queen.row { queen.row - row } else { row - queen.row };
            let squares = self.squares[from] & !(queen.bit | queen.bit << gap | queen.bit >> gap);
            if squares == 0 {
                break;
            }
            if squares & (squares - 1) == 0 && single == end {
                single = slot;
            }
            self.rows[slot] = row;
            self.squares[slot] = squares;
            columns |= squares;
            from += 1;
            slot += 1;
        }
        Copied { up_to: slot, columns, single }
    }

    /// The tightest line of the part in these slots and `columns`, and its number of squares.
    const fn tightest_among(&self, first: usize, end: usize, mut columns: u32) -> (Slice, usize) {
        // Count the squares of each row, and of all columns at once, with one word for each binary
        // digit. A full column of 32 passes for 16, which at worst costs some speed.
        let (mut ones, mut twos, mut fours, mut eights, mut sixteens) = (0, 0, 0, 0, 0);
        let (mut slot, mut tightest, mut fewest) = (first, first, MAX_N);
        while slot < end {
            let squares = self.squares[slot];
            let in_row = squares.count_ones() as usize;
            if in_row < fewest {
                (tightest, fewest) = (slot, in_row);
            }
            sixteens |= squares & ones & twos & fours & eights;
            eights ^= squares & ones & twos & fours;
            fours ^= squares & ones & twos;
            twos ^= squares & ones;
            ones ^= squares;
            slot += 1;
        }

        // From the highest digit down, keep the columns that have a 0 there, if any do.
        let (digits, mut place, mut in_column) = ([ones, twos, fours, eights, sixteens], 5, 0);
        while place > 0 {
            place -= 1;
            match columns & !digits[place] {
                0 => in_column += 1 << place,
                lower => columns = lower,
            }
        }
        if in_column < fewest {
            (Slice { slot: first, end, columns: columns & !(columns - 1) }, in_column)
        } else {
            (Slice { slot: tightest, end: tightest + 1, columns: !0 }, fewest)
        }
    }

    /// The current part, as the counter takes it. The other rows pass for settled.
    const fn masks(&self) -> Masks {
        let (first, height) = ((self.height * self.height - self.height) / 2, self.height);
        let size = self.rows[first + height - 1] as usize + 1;
        let mut masks = Masks { size, allowed: [u32::MAX; MAX_N], settled: u32::MAX };
        let mut slot = first;
        while slot < first + height {
            masks.allowed[self.rows[slot] as usize] = self.squares[slot];
            masks.settled ^= 1 << self.rows[slot];
            slot += 1;
        }
        masks
    }
}
