//! Counts solutions: cuts a board into jobs, and adds up what is found in each.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use super::board::Board;
use super::kernel::Kernel;
use super::list::OverBudget;
use super::random::Random;
use super::settings::Engine;
use super::threads::{self, Found, Job};
use super::tree::symmetry;
use super::tree::tightest::{self, Limits, Way};

/// Shards are dealt this many parts or more, so that they come out about equal.
const PARTS_PER_SHARD: usize = 32;

/// One of `count` parts of a search. The parts depend on nothing but the board and `count`, and
/// are a stored format: they must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    /// From 0 to `count - 1`.
    pub index: usize,
    /// The number of shards.
    pub count: usize,
}

impl Shard {
    /// The whole search.
    pub const WHOLE: Self = Self { index: 0, count: 1 };

    /// Parts are dealt to the shards one by one.
    fn has(self, part: usize) -> bool {
        part % self.count == self.index
    }
}

impl Engine {
    /// The number of solutions in a shard. `fundamental` counts classes of them instead, and is
    /// for the empty board only.
    ///
    /// `progress` hears how many jobs are done, and how many there are. They come in random
    /// order, so that the share that is done predicts the time left.
    pub fn count(
        &self,
        board: &Board,
        fundamental: bool,
        shard: Shard,
        progress: &mut (dyn FnMut(u64, u64) + Send),
    ) -> u128 {
        self.count_jobs(board, fundamental, shard, u64::MAX, progress).0
    }

    /// The number of a puzzle's solutions, unless that takes more work than `budget`. Work is
    /// counted the same way on every machine.
    pub fn count_within(&self, board: &Board, budget: u64) -> Result<u128, OverBudget> {
        match self.count_jobs(board, false, Shard::WHOLE, budget, &mut |_, _| {}) {
            (count, work) if work <= budget => Ok(count),
            _ => Err(OverBudget { found: 0 }),
        }
    }

    /// Gives the count and the work. If that is past `budget`, the count is incomplete.
    fn count_jobs(
        &self,
        board: &Board,
        fundamental: bool,
        shard: Shard,
        budget: u64,
        progress: &mut (dyn FnMut(u64, u64) + Send),
    ) -> (u128, u64) {
        assert!(!fundamental || board.is_empty(), "only the empty board is symmetric");
        let threads = self.threads_for(board);
        let enough = match board.bound() {
            // A search of minutes needs short jobs to show progress.
            1e19.. => 16_384,
            _ if board.is_empty() => 16 * threads,
            // A puzzle's work must not depend on the threads.
            _ => 1024,
        };
        let mut jobs = deal(board, shard);
        while jobs.len() < enough && !are_all_small(&jobs) {
            jobs = split(&jobs, 1, Shard::WHOLE).0;
        }
        let job_count = jobs.len();
        Random::default().shuffle(&mut jobs);

        let is_cancelled = &AtomicBool::new(false);
        let limits = Limits { solutions: u64::MAX, work: budget, is_cancelled };
        let (mut total, mut work, mut done) = (0, 0, 0);
        threads::run(
            self,
            threads.min(job_count).max(1),
            is_cancelled,
            &mut jobs.into_iter(),
            &|kernel, job| count_job(kernel, job, fundamental, limits),
            &mut |found| {
                total += found.count;
                work = found.work.saturating_add(work);
                done += 1;
                progress(done, job_count as u64);
                if work > budget { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            },
        );
        (total, work)
    }
}

fn count_job(kernel: &mut Kernel, job: &Job, fundamental: bool, limits: Limits) -> Found {
    let board = &job.board;
    let (count, work) = match (job.period, fundamental) {
        (None, _) => {
            let tally = tightest::search(kernel, board, limits, None);
            (tally.solutions.into(), tally.work)
        }
        // A symmetry case is evenly open, and goes straight to the kernel.
        (Some(period), false) => {
            (2 * u128::from(period) * u128::from(kernel.search(board, None).solutions), 0)
        }
        // A rotation maps this case onto itself, so it holds several members of some classes.
        (Some(period @ (1 | 2)), true) => {
            let mut classes = 0;
            let mut count_class = |solution: &_| {
                classes +=
                    u128::from(symmetry::is_smallest_of_rotations(board.size, solution, period));
            };
            kernel.search(board, Some(&mut count_class));
            (classes, 0)
        }
        (Some(_), true) => (kernel.search(board, None).solutions.into(), 0),
    };
    Found { count, work, ..Found::default() }
}

/// Cuts the search into parts, and gives those of one shard.
fn deal(board: &Board, shard: Shard) -> Vec<Job> {
    let enough = if shard.count == 1 { 1 } else { PARTS_PER_SHARD * shard.count };
    let mut roots = Vec::new();
    if board.size >= 2 && board.is_empty() {
        // If the cases are parts enough, the other shards' boards need not be set up.
        let cases = symmetry::cases(board.size);
        let are_enough = cases.len() >= enough;
        for (index, case) in cases.iter().enumerate() {
            if !are_enough || shard.has(index) {
                roots.push(Job { board: case.board(), period: Some(case.period), work: 0 });
            }
        }
        if are_enough {
            return roots;
        }
    } else if !board.is_hopeless() {
        roots.push(Job { board: *board, period: None, work: 0 });
    }

    // From the roots each time, as all shards' parts together may not fit in memory.
    let mut depth = 0;
    loop {
        let (parts, cut) = split(&roots, depth, shard);
        if cut.parts >= enough || !cut.could_go_on {
            return parts;
        }
        depth += 1;
    }
}

fn are_all_small(jobs: &[Job]) -> bool {
    jobs.iter().all(|job| job.board.is_small())
}

/// What became of all shards' parts in a split.
#[derive(Default)]
struct Cut {
    parts: usize,
    /// Whether some part is not small yet.
    could_go_on: bool,
}

/// Forks each job `depth` times over, or until it is small, and gives one shard's parts.
fn split(jobs: &[Job], depth: usize, shard: Shard) -> (Vec<Job>, Cut) {
    fn descend(job: &Job, depth: usize, shard: Shard, parts: &mut Vec<Job>, cut: &mut Cut) {
        let is_small = job.board.is_small();
        match Way::through(job.board) {
            None => {}
            Some(Way::Fork(fork)) if depth > 0 && !is_small => {
                for board in fork {
                    descend(&Job { board, ..*job }, depth - 1, shard, parts, cut);
                }
            }
            Some(_) => {
                if shard.has(cut.parts) {
                    parts.push(*job);
                }
                cut.parts += 1;
                cut.could_go_on |= !is_small;
            }
        }
    }
    let (mut parts, mut cut) = (Vec::new(), Cut::default());
    for job in jobs {
        descend(job, depth, shard, &mut parts, &mut cut);
    }
    (parts, cut)
}
