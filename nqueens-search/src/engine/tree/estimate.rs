//! Predicts the work of a search without doing it.
//!
//! Knuth's estimate follows a random path down the tree and multiplies the numbers of choices.
//! Most paths of this tree die early, so we follow a crowd of them at once, each of which stands
//! for many, and refill the crowd from the survivors' children. A tree that is never wider than the
//! crowd is counted exactly.
//!
//! The whole crowd can still die in a bottleneck, and so miss a huge tree behind it. So we first
//! look for one real solution, and its path always stays in the crowd.

use super::super::board::{Board, Columns};
use super::super::kernel::{Backend, Kernel};
use super::fork::Fork;
use super::tightest::{self, FORK_WORK, KERNEL_WORK, Way};

const CROWD: f64 = 2048.0;

/// The most work to spend on finding a solution: some tens of milliseconds.
const GUIDE_WORK: u64 = 20_000_000;

/// The predicted size of a search. It is the same on every machine.
#[derive(Clone, Debug)]
pub struct Estimate {
    nodes: f64,
    solutions: f64,
}

/// A member of the crowd.
struct Path {
    fork: Fork,
    stands_for: f64,
    is_in_kernel: bool,
    /// Whether it leads to the solution that we found.
    is_guide: bool,
}

impl Estimate {
    /// Takes a few milliseconds, and some tens if a solution is hard to find.
    pub fn of(board: &Board) -> Self {
        let mut estimate = Self { nodes: 0.0, solutions: 0.0 };
        let mut kernel = Kernel::new(Backend::available()[0]);
        let (guides, tally) = tightest::some(&mut kernel, board, 1, GUIDE_WORK, None);
        if guides.is_empty() && !tally.is_unfinished {
            return Self { nodes: tally.work as f64, ..estimate };
        }
        let mut crowd = Vec::new();
        estimate.join(&mut crowd, *board, 1.0, false, !guides.is_empty());
        while !crowd.is_empty() {
            crowd = estimate.descend(crowd, guides.first());
        }
        estimate
    }

    /// The work of the whole search, in queens that the kernel would place in the same time.
    pub fn nodes(&self) -> f64 {
        self.nodes
    }

    /// The number of solutions.
    pub fn solutions(&self) -> f64 {
        self.solutions
    }

    /// Gives a sample of the crowd's children.
    fn descend(&mut self, mut crowd: Vec<Path>, guide: Option<&Columns>) -> Vec<Path> {
        let mut width = 0.0;
        for path in &crowd {
            width += path.stands_for * f64::from(path.fork.squares);
        }
        // Children that stand for less than a share are lumped, and one in each lump is kept.
        let share = width / CROWD;
        let (mut children, mut lump) = (Vec::new(), share / 2.0);
        for path in &mut crowd {
            let work = if path.is_in_kernel { 1.0 } else { FORK_WORK as f64 };
            while let Some((row, queen)) = path.fork.next_square() {
                self.nodes += work * path.stands_for;
                let is_guide = path.is_guide && guide.is_some_and(|guide| queen == 1 << guide[row]);
                let mut stands_for = path.stands_for;
                if !is_guide && stands_for < share {
                    lump += stands_for;
                    if lump < share {
                        continue;
                    }
                    (lump, stands_for) = (lump - share, share);
                }
                let child = path.fork.with_queen(row, queen);
                self.join(&mut children, child, stands_for, path.is_in_kernel, is_guide);
            }
        }
        children
    }

    /// Adds a board to the crowd, forked where the search would fork it.
    fn join(
        &mut self,
        crowd: &mut Vec<Path>,
        board: Board,
        stands_for: f64,
        is_in_kernel: bool,
        is_guide: bool,
    ) {
        if board.height() == 0 {
            self.solutions += stands_for;
            return;
        }
        let way = if is_in_kernel { Some(Way::Kernel) } else { Way::through(board) };
        if !is_in_kernel && matches!(way, Some(Way::Kernel)) {
            self.nodes += stands_for * KERNEL_WORK as f64;
        }
        let (fork, is_in_kernel) = match way {
            Some(Way::Kernel) => (Fork::at_top(board), true),
            Some(Way::Fork(fork)) => (fork, false),
            None => return,
        };
        crowd.push(Path { fork, stands_for, is_in_kernel, is_guide });
    }
}
