//! The one budget of work that all the levels of a pack share.

use nqueens_core::__private::weigh;
use nqueens_core::Puzzle;
use nqueens_search::{Engine, Table, any_solutions};

use super::fault::Fault;
use crate::board::masks;

pub struct Budget {
    /// `None` if there is no limit.
    whole: Option<u64>,
    left: Option<u64>,
    /// The level that has taken the most work so far.
    dearest: Spent,
}

struct Spent {
    work: u64,
    line: usize,
    puzzle: Puzzle,
}

impl Budget {
    pub fn new(whole: Option<u64>) -> Self {
        Self { whole, left: whole, dearest: Spent { work: 0, line: 0, puzzle: Puzzle::new(0) } }
    }

    /// Up to `wanted` solutions of the level at `line`, unless the budget runs out first.
    pub fn search(
        &mut self,
        engine: &Engine,
        line: usize,
        puzzle: &Puzzle,
        wanted: usize,
    ) -> Result<Table, Fault> {
        let before = self.left.unwrap_or(0);
        let found = any_solutions(engine, &masks(puzzle), wanted, self.left.as_mut(), weigh);
        let work = before - self.left.unwrap_or(0);
        if work > self.dearest.work {
            self.dearest = Spent { work, line, puzzle: *puzzle };
        }
        found.map_err(|_| self.refusal())
    }

    fn refusal(&self) -> Fault {
        let (Spent { work, line, puzzle }, whole) = (&self.dearest, self.whole.unwrap_or(u64::MAX));
        let problem = format!(
            "the search of this pack reached its limit of {:e} positions, and this level took \
             the most, {:.1}%; add queens or blocked squares, split the pack, or add `allow_slow` \
             to wait for it\n\n{puzzle}",
            whole as f64,
            100.0 * *work as f64 / whole as f64,
        );
        Fault { line: *line, problem }
    }
}
