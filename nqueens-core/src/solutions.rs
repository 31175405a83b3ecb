//! A puzzle's solutions in order: the cursor, called back from the parts that have none.

use core::iter::FusedIterator;

use crate::cursor::{Cursor, Pause};
use crate::masks::{MAX_N, Masks};
use crate::solution::Solution;
use crate::tightest::{any_solution, is_evenly_open};

/// How many moves the cursor may make without a solution before we ask whether it is lost.
const PATIENCE: u64 = 1 << 12;

/// On an evenly open board, asking only starts to pay after a long search.
const PATIENCE_IF_OPEN: u64 = 1 << 20;

/// From when it was lost until the next solution.
const PATIENCE_IF_LOST: u64 = 1 << 7;

/// The iterator that [`Puzzle::solutions`](crate::Puzzle::solutions) returns.
#[derive(Clone, Debug)]
#[must_use = "iterators do nothing unless consumed"]
pub struct Solutions {
    cursor: Cursor,
    patience: u64,
    /// The latest solution that the other search found, as the bit of each row's queen.
    witness: Option<[u32; MAX_N]>,
}

impl Solutions {
    pub(crate) const fn within(masks: Masks) -> Self {
        let patience = if is_evenly_open(&masks) { PATIENCE_IF_OPEN } else { PATIENCE };
        Self { cursor: Cursor::new(masks), patience, witness: None }
    }

    /// [`Iterator::next`] for use in a `const`.
    pub const fn next_solution(&mut self) -> Option<Solution> {
        let mut patience = self.patience;
        loop {
            match self.cursor.walk(patience) {
                Pause::Solved => return Some(self.cursor.solution()),
                Pause::Finished => return None,
                Pause::Placed | Pause::Lifted => {
                    self.leave_dead_part();
                    (patience, self.patience) = (PATIENCE_IF_LOST, PATIENCE);
                }
            }
        }
    }

    /// Goes back to the topmost of the cursor's queens after which the board cannot be finished.
    const fn leave_dead_part(&mut self) {
        let mut depth = 0;
        while depth <= self.cursor.depth() {
            // The witness has the queens above the latest, or we would not have come this far.
            let is_proven = match &self.witness {
                Some(queens) => {
                    depth == 0 || queens[depth - 1] == 1 << self.cursor.column(depth - 1)
                }
                None => false,
            };
            if !is_proven {
                match any_solution(&self.cursor.board_at(depth)) {
                    None => return self.cursor.abandon(depth),
                    witness => self.witness = witness,
                }
            }
            depth += 1;
        }
    }
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        self.next_solution()
    }
}

impl FusedIterator for Solutions {}
