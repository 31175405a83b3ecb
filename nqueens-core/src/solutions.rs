//! A puzzle's solutions in order: the cursor, called back from the parts that have none.

use core::iter::FusedIterator;

use crate::cursor::{Cursor, Pause};
use crate::found::Found;
use crate::masks::Masks;
use crate::solution::Solution;
use crate::tightest::{Openness, Tightest};
use crate::turns::{Ending, Rivals, Turns};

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
    /// The latest solution that another search found.
    witness: Option<Solution>,
    turns: Turns,
}

impl Solutions {
    pub(crate) const fn within(masks: Masks) -> Self {
        let (patience, turns) = match Openness::of(&masks) {
            Openness::Tight => (PATIENCE, Turns::PATIENT),
            Openness::Half => (PATIENCE, Turns::ROOMY),
            Openness::Even => (PATIENCE_IF_OPEN, Turns::PATIENT),
        };
        Self { cursor: Cursor::new(masks), patience, witness: None, turns }
    }

    /// [`Iterator::next`] for use in a `const`.
    pub const fn next_solution(&mut self) -> Option<Solution> {
        match self.cursor.walk(self.patience) {
            Pause::Solved => Some(self.cursor.solution()),
            Pause::Finished => None,
            Pause::Placed | Pause::Lifted => self.find_the_way(),
        }
    }

    /// The next solution, for a cursor that is lost.
    #[inline(never)] // A cursor that is not should not pay for it in stack.
    const fn find_the_way(&mut self) -> Option<Solution> {
        self.patience = PATIENCE;
        // A proof can take longer than the walk that it saves, so a copy of the cursor walks on.
        let mut walker = self.cursor;
        let (mut plain, mut depth) = (Tightest::IDLE, 0);
        loop {
            // Go back to the topmost queen after which the board cannot be finished.
            while depth <= self.cursor.depth() {
                if !self.has_witness_for(depth) {
                    let board = self.cursor.board_at(depth);
                    plain.start(&board);
                    // For the first solution in order, weights only help on the whole board.
                    let weighed = if depth == 0 { Some(&board) } else { None };
                    let (rivals, mut found) =
                        (Rivals { weighed, cursor: Some(&mut walker) }, Found::none_of(1));
                    match self.turns.take(&mut plain, &mut found, rivals) {
                        Ending::Complete => {}
                        Ending::Walked(next) => {
                            self.cursor = walker;
                            return next;
                        }
                        Ending::OutOfWork => panic!("these turns have no limit"),
                    }
                    match found.solutions[0] {
                        None => self.cursor.abandon(depth),
                        witness => self.witness = witness,
                    }
                }
                depth += 1;
            }
            match self.cursor.walk(PATIENCE_IF_LOST) {
                Pause::Solved => return Some(self.cursor.solution()),
                Pause::Finished => return None,
                Pause::Placed | Pause::Lifted => depth = 0,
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
