//! Cuts a board into small parts that are in lexicographic order, by filling its top rows.

use std::sync::atomic::Ordering;

use super::super::board::Board;
use super::super::kernel::Kernel;
use super::fork::Fork;
use super::tightest::{self, Limits};

/// The parts of a board. It fills a row only where the tightest-line search has not shown that the
/// board cannot be finished, so it does not lose its way in a part that has no solution.
pub struct Prefixes<'a> {
    /// The whole board, until it has been looked at.
    root: Option<Board>,
    /// The boards whose top open row is being filled, each in every way.
    path: Vec<Fork>,
    kernel: Kernel,
    is_job: fn(&Board) -> bool,
    /// Once `work` is past this, it proves no more parts dead, but for a line with no square.
    proof_work: u64,
    limits: Limits<'a>,
    /// The work so far.
    pub work: u64,
}

impl<'a> Prefixes<'a> {
    /// Cuts until a part `is_job`, and ends early at the limit on work.
    pub fn new(
        board: Board,
        is_evenly_open: bool,
        is_job: fn(&Board) -> bool,
        kernel: Kernel,
        limits: Limits<'a>,
    ) -> Self {
        // On an evenly open board, the kernel's threads get through a dead part sooner than one
        // search here can prove it dead. Elsewhere a proof can be unlucky where a walk from the top
        // is not, so proofs may not take the whole budget.
        let proof_work = if is_evenly_open { 0 } else { limits.work / 3 };
        Self { root: Some(board), path: Vec::new(), kernel, is_job, proof_work, limits, work: 0 }
    }
}

impl Iterator for Prefixes<'_> {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        while self.work <= self.limits.work && !self.limits.is_cancelled.load(Ordering::Relaxed) {
            let Some(board) = self.root.take().or_else(|| self.path.last_mut()?.next()) else {
                self.path.pop()?;
                continue;
            };
            if (self.is_job)(&board) {
                return Some(board);
            }
            if board.is_solvable {
                self.path.push(Fork::at_top(board));
                continue;
            }
            let work = self.proof_work.saturating_sub(self.work);
            let limits = Limits { solutions: 1, work, ..self.limits };
            let tally = tightest::search(&mut self.kernel, &board, limits, None);
            self.work += tally.work;
            if tally.solutions > 0 || tally.is_unfinished {
                self.path.push(Fork::at_top(board));
            }
        }
        None
    }
}
