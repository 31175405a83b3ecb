//! What a search for one or two solutions has found.

use super::tightest::Tightest;
use crate::solution::Solution;

/// One solution shows that a board can be finished, and a second that it is not unique.
#[derive(Clone, Copy)]
pub struct Found {
    pub solutions: [Option<Solution>; 2],
    pub count: usize,
    pub wanted: usize,
}

impl Found {
    /// No solution yet, of the one or two that are wanted.
    pub const fn none_of(wanted: usize) -> Self {
        Self { solutions: [None; 2], count: 0, wanted }
    }

    pub const fn is_enough(&self) -> bool {
        self.count == self.wanted
    }

    /// Several searches add to one `Found`, so a solution may come again.
    const fn add(&mut self, solution: Solution) {
        if let Some(first) = &self.solutions[0]
            && first.compare(&solution) == 0
        {
            return;
        }
        self.solutions[self.count] = Some(solution);
        self.count += 1;
    }

    /// Adds a search's solutions until there are enough or it has no more, and then gives `true`.
    /// Gives `false` if the search's work gets to `work` first.
    pub const fn fill_from(&mut self, search: &mut Tightest, work: u64) -> bool {
        while !self.is_enough() {
            match search.next_solution(work) {
                Ok(Some(solution)) => self.add(solution),
                Ok(None) => break,
                Err(_) => return false,
            }
        }
        true
    }
}
