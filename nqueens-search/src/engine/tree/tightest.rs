//! The search for puzzles: it branches on whichever row or column has the fewest squares left.
//!
//! Rows from the top is a good order only where a board is evenly open. Elsewhere the trouble may
//! lie at the bottom, or in a column, and is found again for every way to fill the rows above it.
//! This search meets it first. A queen costs it as much as dozens cost the kernel, so the kernel
//! still gets every part that is too small to hide much trouble.
//!
//! Work is counted in the kernel's nodes, and comes out the same on every backend.

use std::sync::atomic::{AtomicBool, Ordering};

use super::super::board::{Board, Columns};
use super::super::kernel::{Kernel, Totals, Visit};
use super::fork::Fork;

/// The work of finding a tightest line on a wide board, and of starting the kernel.
pub const FORK_WORK: u64 = 100;
pub const KERNEL_WORK: u64 = 500;

/// The kernel cannot stop at a solution, so a search for just a few first tries without it.
const WORK_BEFORE_KERNEL: u64 = 500 * FORK_WORK;

/// How to go through all of a board.
pub enum Way {
    Kernel,
    Fork(Fork),
}

impl Way {
    /// Gives `None` if a line has no square. The figures are from trials on seeded puzzles.
    pub fn through(board: Board) -> Option<Self> {
        let tightest = Fork::at_tightest(board)?;
        let (fewest, height) = (tightest.squares as usize, board.height());
        // Tall enough to fill the kernel's vectors; but the tighter, the shorter and the more even.
        let suits_kernel = fewest >= 2
            && (8..=10 + 2 * fewest).contains(&height)
            && board.open_squares() <= (fewest + 4) * height
            && board.is_small();
        if suits_kernel {
            return Some(Self::Kernel);
        }
        // Where no line is tight, the kernel does best with the rows below a filled top.
        let top = Fork::at_top(board);
        let is_loose = fewest >= 6 && top.squares < 2 * tightest.squares;
        Some(Self::Fork(if is_loose { top } else { tightest }))
    }
}

/// When a search may stop before its end.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    /// It stops at or soon after this many solutions, or beyond this much work.
    pub solutions: u64,
    pub work: u64,
    /// Set once nobody waits for its result.
    pub is_cancelled: &'a AtomicBool,
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub solutions: u64,
    pub work: u64,
    /// Whether it stopped at a limit, with parts still to search.
    pub is_unfinished: bool,
}

/// Gives the work of the search's next turn. At 0 it stops, and may ask again as it returns.
type Turns<'a> = Option<&'a mut dyn FnMut() -> u64>;

/// Counts a board's solutions, and visits them in no useful order.
pub fn search(kernel: &mut Kernel, board: &Board, limits: Limits, visit: Visit) -> Tally {
    Search { kernel, visit, limits, turns: None, turn_end: 0, tally: Tally::default() }.run(board)
}

/// At most `limit` solutions, whichever come first, in order. They are the same on every backend.
pub fn some(
    kernel: &mut Kernel,
    board: &Board,
    limit: u64,
    work: u64,
    turns: Turns,
) -> (Vec<Columns>, Tally) {
    let limits = Limits { solutions: limit, work, is_cancelled: &AtomicBool::new(false) };
    let mut found: Vec<Columns> = Vec::new();
    let mut keep_smallest = |solution: &Columns| {
        found.insert(found.partition_point(|other| other < solution), *solution);
        found.truncate(limit as usize);
    };
    let visit: Visit = Some(&mut keep_smallest);
    let tally =
        Search { kernel, visit, limits, turns, turn_end: 0, tally: Tally::default() }.run(board);
    (found, tally)
}

struct Search<'a, 'b, 'c> {
    kernel: &'a mut Kernel,
    visit: Visit<'b>,
    limits: Limits<'a>,
    turns: Turns<'c>,
    /// The work at which the current turn ends.
    turn_end: u64,
    tally: Tally,
}

impl Search<'_, '_, '_> {
    fn run(mut self, board: &Board) -> Tally {
        if !board.is_hopeless() {
            self.explore(*board);
        }
        self.tally
    }

    fn explore(&mut self, board: Board) {
        self.tally.work += FORK_WORK;
        let wants_few = self.limits.solutions <= 2 && self.tally.work < WORK_BEFORE_KERNEL;
        let way =
            if wants_few { Fork::at_tightest(board).map(Way::Fork) } else { Way::through(board) };
        match way {
            None => {}
            Some(Way::Kernel) => {
                let totals = self.run_kernel(&board);
                self.tally.solutions += totals.solutions;
                self.tally.work += KERNEL_WORK + totals.nodes;
            }
            Some(Way::Fork(_)) if board.height() == 0 => {
                self.tally.solutions += 1;
                if let Some(visit) = &mut self.visit {
                    visit(&board.columns());
                }
            }
            Some(Way::Fork(fork)) => {
                for part in fork {
                    if self.should_stop() {
                        self.tally.is_unfinished = true;
                        return;
                    }
                    self.explore(part);
                }
            }
        }
    }

    fn run_kernel(&mut self, board: &Board) -> Totals {
        // Counting takes half as long as listing, and a search for a few finds none in most parts.
        if self.limits.solutions <= 2 && self.visit.is_some() {
            let totals = self.kernel.search(board, None);
            if totals.solutions == 0 {
                return totals;
            }
        }
        self.kernel.search(board, self.visit.as_mut().map(|visit| &mut **visit as _))
    }

    fn is_out_of_turns(&mut self) -> bool {
        let Some(next_turn) = &mut self.turns else { return false };
        if self.tally.work >= self.turn_end {
            self.turn_end = self.tally.work.saturating_add(next_turn());
        }
        self.tally.work == self.turn_end
    }

    fn should_stop(&mut self) -> bool {
        self.tally.solutions >= self.limits.solutions
            || self.tally.work > self.limits.work
            || self.is_out_of_turns()
            || self.limits.is_cancelled.load(Ordering::Relaxed)
    }
}
