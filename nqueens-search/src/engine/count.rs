//! Counts solutions: cuts a board into jobs, and adds up what the kernel finds in each.

use std::ops::ControlFlow;

use super::board::Board;
use super::kernel::Kernel;
use super::prefixes::Prefixes;
use super::random::Random;
use super::settings::Engine;
use super::symmetry;
use super::threads::{self, Found, Job};

/// Shards are dealt this many parts or more, so that they come out about equal.
const PARTS_PER_SHARD: usize = 32;

/// One of `count` parts of a search. The parts depend on nothing but the board and `count`.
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

    /// Parts are dealt to the shards in turn.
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
        assert!(!fundamental || board.is_empty(), "only the empty board is symmetric");
        let threads = self.threads_for(board);
        let enough = match board.height() {
            _ if board.is_tiny() => 1,
            ..=19 => 16 * threads,
            // A search of minutes needs short jobs to show progress.
            _ => 16_384,
        };
        let mut jobs = split(&deal(board, shard), enough, Shard::WHOLE);
        let job_count = jobs.len();
        Random::default().sample(&mut jobs, job_count);

        let (mut total, mut done) = (0, 0);
        threads::run(
            self.backend,
            threads.min(job_count).max(1),
            &mut jobs.into_iter(),
            &|kernel, job| Found { count: count_job(kernel, job, fundamental), ..Found::default() },
            &mut |found| {
                total += found.count;
                done += 1;
                progress(done, job_count as u64);
                ControlFlow::Continue(())
            },
        );
        total
    }
}

fn count_job(kernel: &mut Kernel, job: &Job, fundamental: bool) -> u128 {
    let board = &job.board;
    match (job.period, fundamental) {
        (Some(period), false) => 2 * u128::from(period) * u128::from(kernel.count(board)),
        // A turn maps this case onto itself, so it holds several members of some classes.
        (Some(period @ (1 | 2)), true) => {
            let mut classes = 0;
            kernel.list(board, &mut |solution| {
                classes += u128::from(symmetry::is_smallest_of_turns(board.size, solution, period));
            });
            classes
        }
        _ => kernel.count(board).into(),
    }
}

/// Cuts the search into parts, and gives those of one shard.
fn deal(board: &Board, shard: Shard) -> Vec<Job> {
    let enough = if shard.count == 1 { 1 } else { PARTS_PER_SHARD * shard.count };
    if board.size < 2 || !board.is_empty() {
        return split(&[Job { board: *board, period: None, placements: 0 }], enough, shard);
    }
    // If the cases are parts enough, the other shards' boards need not be set up.
    let cases = symmetry::cases(board.size);
    let wanted = if cases.len() >= enough { shard } else { Shard::WHOLE };
    let mut roots = Vec::new();
    for (index, case) in cases.iter().enumerate() {
        if wanted.has(index) {
            roots.push(Job { board: case.board(), period: Some(case.period), placements: 0 });
        }
    }
    if wanted == shard { roots } else { split(&roots, enough, shard) }
}

/// Fills the fewest rows that make `enough` parts, or all if none do, and gives a shard's parts.
fn split(jobs: &[Job], enough: usize, shard: Shard) -> Vec<Job> {
    let mut depth = 0;
    loop {
        let (mut parts, mut total, mut is_finished) = (Vec::new(), 0, true);
        for job in jobs {
            for board in Prefixes::new(&job.board, depth) {
                if shard.has(total) {
                    parts.push(Job { board, ..*job });
                }
                total += 1;
                is_finished &= board.height() == 0;
            }
        }
        if total >= enough || is_finished {
            return parts;
        }
        depth += 1;
    }
}
