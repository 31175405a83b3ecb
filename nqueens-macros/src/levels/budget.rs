//! The one budget of work that all the levels of a pack share.

use nqueens_core::__private::{Reasoner, weigh};
use nqueens_core::Puzzle;
use nqueens_search::{Engine, Table, any_solutions};

use crate::board::masks;

/// Reasoning runs unoptimised, so a unit of its work takes as long as this many positions.
const POSITIONS_PER_REASONING: u64 = 4;

pub struct Budget {
    /// `None` if there is no limit.
    whole: Option<u64>,
    left: Option<u64>,
    /// The level that has taken the most work at once so far.
    dearest: Spent,
}

struct Spent {
    work: u64,
    index: usize,
    puzzle: Puzzle,
}

impl Budget {
    pub fn new(whole: Option<u64>) -> Self {
        Self { whole, left: whole, dearest: Spent { work: 0, index: 0, puzzle: Puzzle::new(0) } }
    }

    /// Up to `wanted` solutions of the level at `index`, unless the budget runs out first.
    pub fn search(
        &mut self,
        engine: &Engine,
        index: usize,
        puzzle: &Puzzle,
        wanted: usize,
    ) -> Option<Table> {
        let before = self.left.unwrap_or(0);
        let found = any_solutions(engine, &masks(puzzle), wanted, self.left.as_mut(), weigh);
        self.note(before - self.left.unwrap_or(0), index, puzzle);
        found.ok()
    }

    /// The level as far as hints take it, unless that uses up the budget.
    pub fn reason(&mut self, index: usize, puzzle: &Puzzle) -> Option<Puzzle> {
        let mut reasoner = Reasoner::new();
        let (board, _) = reasoner.finish(puzzle);
        if let Some(left) = self.left {
            let work = left.min(POSITIONS_PER_REASONING * reasoner.work);
            self.left = Some(left - work);
            self.note(work, index, puzzle);
        }
        if self.left == Some(0) { None } else { Some(board) }
    }

    fn note(&mut self, work: u64, index: usize, puzzle: &Puzzle) {
        if work > self.dearest.work {
            self.dearest = Spent { work, index, puzzle: *puzzle };
        }
    }

    /// The index of the level to blame, and what to say of it.
    pub fn refusal(&self) -> (usize, String) {
        let (Spent { work, index, puzzle }, whole) =
            (&self.dearest, self.whole.unwrap_or(u64::MAX));
        let problem = format!(
            "the search of this pack reached its limit of {:e} positions, and this level took \
             the most, {:.1}%; add queens or blocked squares, split the pack, or add `allow_slow` \
             to wait for it\n\n{puzzle}",
            whole as f64,
            100.0 * *work as f64 / whole as f64,
        );
        (*index, problem)
    }
}
