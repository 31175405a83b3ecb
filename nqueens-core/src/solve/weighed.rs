//! The weighed search, for boards where every line is roomy and yet the diagonals run short.
//!
//! The tightest-line search looks one queen ahead, so on a board such as an L it meets the shortage only
//! in the last rows, again and again. Weights see it at once.
//!
//! # Weights
//!
//! Every row, column, diagonal and antidiagonal has a positive *factor*. A free square's *weight*
//! is the product of the factors of its four lines. A *round* takes the four families of lines one
//! after another, rows last, and scales each line's factor so that its weights add up to 1. A diagonal or an
//! antidiagonal may stay empty, so its factor stops at 1. A line with no free square has the factor
//! 1. After some rounds, a weight is roughly the share of all solutions that use the square.
//!
//! # The bound
//!
//! After any round, **there are at most 1 / P solutions, where P is the product of all factors.**
//!
//! 1. Take a solution, and multiply the weights of its queens. Each open row and column has one
//!    queen, so its factor appears once. That of a diagonal appears once or not at all, and leaving
//!    out a factor of at most 1 cannot lower a product. So the result is at least P.
//! 2. Multiply the rows' sums of weights together, which gives 1 × 1 × ... = 1. Multiplied out, that
//!    has a positive term for each way to choose a square in every row, the solutions among them.
//! 3. So the solutions' products add up to at most 1, and each is at least P.
//!
//! A bound below 1 therefore proves that there is no solution. The proof asks nothing of the
//! factors but that the rows add up to 1 and that no diagonal is above 1. Only the rows' sums and
//! the product are open to rounding, by less than one part in a million million.
//!
//! # The search
//!
//! Weigh the board, and give it up if the bound says so. Otherwise try a queen on the heaviest
//! square of the tightest line. Then block that square, and begin again.
//!
//! A bad first choice can take for ever to undo, and would be made again in every turn. So half of
//! a turn goes to short searches of *thinned* copies of the board, in which a few more blocked
//! squares lead to other choices. A solution of a copy solves the board. A copy with none proves
//! nothing.

use super::found::Found;
use super::line::Line;
use super::tightest::{Tightest, WORK_PER_NODE, tightest_line};
use crate::masks::{MAX_N, Masks};

/// With this many open rows or fewer, the tightest-line search is quicker.
pub const TIGHTEST_HEIGHT: usize = 14;

/// When to stop weighing: after so many rounds, or at one that leaves more than this share of the
/// bound.
#[derive(Clone, Copy)]
struct Care {
    rounds: u32,
    stalled: f64,
}

const FOR_THE_BOARD: Care = Care { rounds: 2000, stalled: 0.98 };

/// A part starts from its parent's factors, which are nearly right.
const FOR_A_PART: Care = Care { rounds: 4, stalled: 0.9 };

/// The most work for one thinned copy: enough to weigh it, and to go down it a few times.
const FOR_A_COPY: u64 = 37_500;

/// A bound below this counts as below 1, which leaves ample room for rounding.
const REFUTED: f64 = 0.9;

/// No factor but a row's is let past this or its inverse. A row's then stays within 10^±92, so that
/// no weight overflows, vanishes or fails to be a number, however many rounds there are.
const MAX_FACTOR: f64 = 1e30;

/// All lines are numbered in one run: the diagonals, antidiagonals, columns and rows.
const FIRST_LINES: [usize; 5] = [0, 2 * MAX_N, 4 * MAX_N, 5 * MAX_N, 6 * MAX_N];

/// For each of the four families, the least and the most that a factor may be.
const FACTOR_RANGES: [(f64, f64); 4] = [
    (1.0 / MAX_FACTOR, 1.0),
    (1.0 / MAX_FACTOR, 1.0),
    (1.0 / MAX_FACTOR, MAX_FACTOR),
    (0.0, f64::INFINITY),
];

type Factors = [f64; FIRST_LINES[4]];

/// A square, as the number of its line in each family.
type Lines = [u8; 4];

const fn lines_of(row: usize, column: usize) -> Lines {
    let [diagonals, antidiagonals, columns, rows, _] = FIRST_LINES;
    [
        (diagonals + MAX_N + row - column) as u8,
        (antidiagonals + row + column) as u8,
        (columns + column) as u8,
        (rows + row) as u8,
    ]
}

#[inline(always)] // The macros run this search unoptimised.
const fn weight(factors: &Factors, [a, b, c, d]: Lines) -> f64 {
    factors[a as usize] * factors[b as usize] * (factors[c as usize] * factors[d as usize])
}

/// Makes one round over the free squares, and gives the bound.
const fn round(factors: &mut Factors, squares: &[Lines]) -> f64 {
    // The product can leave the range of a float on its way, so powers of this are counted apart.
    const HUGE: f64 = 1e100;
    let (mut product, mut powers) = (1.0, 0);

    let (mut sums, len): (Factors, _) = ([0.0; FIRST_LINES[4]], squares.len());
    let mut family = 0;
    while family < 4 {
        let mut index = 0;
        while index < len {
            sums[squares[index][family] as usize] += weight(factors, squares[index]);
            index += 1;
        }
        let (least, most) = FACTOR_RANGES[family];
        let (mut line, end) = (FIRST_LINES[family], FIRST_LINES[family + 1]);
        while line < end {
            let factor = if sums[line] == 0.0 { 1.0 } else { factors[line] / sums[line] };
            let factor = if factor < least { least } else { factor };
            factors[line] = if factor > most { most } else { factor };
            product *= factors[line];
            if product > HUGE {
                (product, powers) = (product / HUGE, powers + 1);
            } else if product < 1.0 / HUGE {
                (product, powers) = (product * HUGE, powers - 1);
            }
            line += 1;
        }
        family += 1;
    }
    // Past one power either way, the product is above 10^100 or below its inverse.
    match powers {
        ..-1 => f64::INFINITY,
        -1 => HUGE / product,
        0 => 1.0 / product,
        1 => 1.0 / HUGE / product,
        2.. => 0.0,
    }
}

/// The heaviest free square of a line, as its row and column.
const fn heaviest(masks: &Masks, line: Line, factors: &Factors) -> (usize, usize) {
    let (mut heaviest, mut most, mut index) = ((0, 0), 0.0, 0);
    while index < masks.size {
        let (row, column) = match line {
            Line::Row(row) => (row, index),
            Line::Column(column) => (index, column),
        };
        if masks.allowed[row] >> column & 1 == 1 {
            let weight = weight(factors, lines_of(row, column));
            if weight > most {
                (heaviest, most) = ((row, column), weight);
            }
        }
        index += 1;
    }
    heaviest
}

/// Adds a board's solutions to `found` until there are enough or no more, and then gives `true`.
/// Gives `false` after a `turn` of work, or after `limit` if that is less. Work is counted as the
/// tightest-line search counts it.
#[inline(never)] // A small board never comes here, and should not pay for it in stack.
pub const fn take_turn(masks: &Masks, found: &mut Found, turn: u64, limit: u64) -> bool {
    let mut work_left = if turn < limit { turn } else { limit };
    if Search::run(*masks, found, turn / 2, &mut work_left) {
        return true;
    }
    // Each turn has a length of its own, and so other copies.
    let mut random = turn;
    while work_left > 0 && !found.is_enough() {
        Search::run(thinned(*masks, &mut random), found, FOR_A_COPY, &mut work_left);
    }
    found.is_enough()
}

/// A copy of the board with up to one more square blocked in each open row.
const fn thinned(mut masks: Masks, random: &mut u64) -> Masks {
    let mut row = 0;
    while row < masks.size {
        // The multiplier of Knuth's MMIX.
        *random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        if masks.settled >> row & 1 == 0 {
            masks.allowed[row] &= !(1 << ((*random >> 32) % masks.size as u64));
        }
        row += 1;
    }
    masks
}

struct Search<'a> {
    found: &'a mut Found,
    work_left: u64,
}

impl Search<'_> {
    /// Explores a board with a `share` of `work_left`.
    const fn run(masks: Masks, found: &mut Found, share: u64, work_left: &mut u64) -> bool {
        let share = if share < *work_left { share } else { *work_left };
        let mut search = Search { found, work_left: share };
        // Even a board that fails at a glance costs something, so that a turn ends.
        search.spend(7 * WORK_PER_NODE);
        let is_finished = search.explore(masks, &[1.0; FIRST_LINES[4]], FOR_THE_BOARD);
        *work_left -= share - search.work_left;
        is_finished
    }

    /// Adds a board's solutions until there are enough. Gives `false` if the work runs out first.
    const fn explore(&mut self, mut masks: Masks, parents: &Factors, mut care: Care) -> bool {
        if masks.height() <= TIGHTEST_HEIGHT {
            return self.finish_by_tightest(&masks);
        }
        let mut factors = *parents;
        while !self.found.is_enough()
            && let Some(line) = tightest_line(&masks)
            && self.weigh(&masks, &mut factors, care) >= REFUTED
        {
            let (row, column) = heaviest(&masks, line, &factors);
            care = FOR_A_PART;
            if self.work_left == 0 || !self.explore(masks.with_queen(row, column), &factors, care) {
                return false;
            }
            masks.allowed[row] ^= 1 << column;
        }
        true
    }

    /// Makes some rounds, and gives the bound. Every open row and column must have a free square.
    #[inline(never)] // Its list would otherwise be on the stack once for each queen.
    const fn weigh(&mut self, masks: &Masks, factors: &mut Factors, care: Care) -> f64 {
        let (mut squares, mut len, mut row) = ([[0; 4]; MAX_N * MAX_N], 0, 0);
        while row < masks.size {
            let mut free = if masks.settled >> row & 1 == 0 { masks.allowed[row] } else { 0 };
            let mut column = 0;
            while free != 0 {
                squares[len] = lines_of(row, column);
                len += (free & 1) as usize;
                (free, column) = (free >> 1, column + 1);
            }
            row += 1;
        }
        let squares = squares.split_at(len).0;

        // These costs, in nodes of the tightest-line search, are from timing.
        self.spend(7 * WORK_PER_NODE);
        let (mut before, mut rounds) = (f64::INFINITY, 0);
        loop {
            let bound = round(factors, squares);
            self.spend((48 + len as u64) * WORK_PER_NODE / 12);
            rounds += 1;
            let is_enough = bound < REFUTED || bound > care.stalled * before;
            if is_enough || rounds == care.rounds || self.work_left == 0 {
                return bound;
            }
            before = bound;
        }
    }

    #[inline(never)] // As for `weigh`.
    const fn finish_by_tightest(&mut self, masks: &Masks) -> bool {
        let mut tightest = Tightest::IDLE;
        tightest.start(masks);
        let is_finished = self.found.fill_from(&mut tightest, self.work_left);
        self.spend(tightest.work);
        is_finished
    }

    const fn spend(&mut self, work: u64) {
        self.work_left = self.work_left.saturating_sub(work);
    }
}

#[cfg(test)]
mod tests;
