//! A puzzle's solutions in order: the cursor, called back from the parts that have none.

use core::iter::FusedIterator;

use super::questions::find;
use super::tightest::is_evenly_open;
use crate::masks::Masks;
use crate::solution::Solution;
use crate::walk::{Cursor, Pause};

/// How many queens the cursor may place without a solution before we ask whether it is lost.
const PATIENCE: u64 = 1 << 11;

/// On an evenly open board, asking only starts to pay after a long search. This is enough for every
/// empty board up to 27, of which 22 needs the most.
const PATIENCE_IF_OPEN: u64 = 1_750_000;

/// From when it was lost until the next solution.
const PATIENCE_IF_LOST: u64 = 1 << 6;

/// The iterator that [`Puzzle::solutions`](crate::Puzzle::solutions) returns.
#[derive(Clone, Debug)]
#[must_use = "iterators do nothing unless consumed"]
pub struct Solutions {
    cursor: Cursor,
    patience: u64,
    /// The latest solution that another search found.
    witness: Option<Solution>,
}

impl Solutions {
    pub(crate) const fn within(masks: Masks) -> Self {
        let patience = if is_evenly_open(&masks) { PATIENCE_IF_OPEN } else { PATIENCE };
        Self { cursor: Cursor::new(masks), patience, witness: None }
    }

    /// [`Iterator::next`] for use in a `const`.
    pub const fn next_solution(&mut self) -> Option<Solution> {
        match self.cursor.walk(self.patience) {
            Pause::Solved => Some(self.cursor.solution()),
            Pause::Finished => None,
            Pause::Placed => self.find_the_way(),
        }
    }

    /// The next solution, for a cursor that is lost.
    #[inline(never)] // A cursor that is not should not pay for it in stack.
    const fn find_the_way(&mut self) -> Option<Solution> {
        self.patience = PATIENCE;
        loop {
            // Go back to the topmost queen after which the board cannot be finished.
            let mut depth = 0;
            while depth <= self.cursor.depth() {
                if !self.has_witness_for(depth) {
                    match find(&self.cursor.board_at(depth), 1).solutions[0] {
                        None => self.cursor.abandon(depth),
                        witness => self.witness = witness,
                    }
                }
                depth += 1;
            }
            match self.cursor.walk(PATIENCE_IF_LOST) {
                Pause::Solved => return Some(self.cursor.solution()),
                Pause::Finished => return None,
                Pause::Placed => {}
            }
        }
    }

    /// Whether the witness has the cursor's top `depth` queens, given that it has all but the last.
    const fn has_witness_for(&self, depth: usize) -> bool {
        match &self.witness {
            Some(_) if depth == 0 => true,
            Some(witness) => witness.columns()[depth - 1] as usize == self.cursor.column(depth - 1),
            None => false,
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
