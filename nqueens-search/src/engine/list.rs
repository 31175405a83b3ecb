//! Lists solutions in lexicographic order.
//!
//! The kernel finds solutions in no useful order. So each job is one way to fill the top rows,
//! and sorts its own few thousand solutions; the jobs are in order already.

use std::iter;
use std::ops::ControlFlow;

use super::board::{Board, Columns};
use super::estimate::Estimate;
use super::kernel::Kernel;
use super::prefixes::Prefixes;
use super::settings::Engine;
use super::symmetry::{is_fundamental, mirrored};
use super::threads::{self, Found, Job};

const NODES_PER_JOB: f64 = 250_000.0;

/// What it costs to start a job, and to place a queen outside the kernel, in the kernel's nodes.
const JOB_WORK: u64 = 500;
const PLACEMENT_WORK: u64 = 25;

/// Which solutions to list. All but `All` are for the empty board only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    /// Every solution.
    All,
    /// Those that are no larger than their mirror image.
    FirstHalf,
    /// Those that are no larger than any of their images.
    Fundamental,
}

/// What to list, and when to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listing {
    /// Which solutions.
    pub selection: Selection,
    /// The most solutions.
    pub limit: Option<u64>,
    /// The most work, in nodes of the search. They are counted the same way on every machine.
    pub budget: Option<u64>,
}

/// The budget ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OverBudget {
    /// The solutions listed until then.
    pub found: u64,
}

/// Solutions in lexicographic order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// The number of solutions.
    pub len: usize,
    /// Their columns, end to end.
    pub bytes: Vec<u8>,
}

impl Engine {
    /// Hands solutions to `sink` in order, a batch at a time, until it breaks. Returns how many
    /// it was given.
    pub fn list(
        &self,
        board: &Board,
        listing: Listing,
        sink: &mut (dyn FnMut(&[Columns]) -> ControlFlow<()> + Send),
    ) -> Result<u64, OverBudget> {
        let mut board = *board;
        if listing.selection != Selection::All {
            assert!(board.is_empty(), "only the empty board is symmetric");
            board.allowed[0] &= (1 << board.size.div_ceil(2)) - 1;
        }
        let limit = listing.limit.unwrap_or(u64::MAX);
        let budget = listing.budget.unwrap_or(u64::MAX);
        let depth = if board.is_tiny() {
            0
        } else {
            Estimate::of(&board).depth_for_parts_of(NODES_PER_JOB)
        };

        let mut prefixes = Prefixes::new(&board, depth);
        let most_placements = budget / PLACEMENT_WORK;
        let (mut found, mut work, mut satisfied) = (0, 0, false);
        threads::run(
            self.backend,
            if depth == 0 { 1 } else { self.threads_for(&board) },
            &mut iter::from_fn(|| {
                let before = prefixes.placements;
                let board = prefixes.next_within(most_placements)?;
                Some(Job { board, period: None, placements: prefixes.placements - before })
            }),
            &|kernel, job| list_job(kernel, job, listing.selection),
            &mut |batch| {
                let wanted = (limit - found).min(batch.solutions.len() as u64);
                found += wanted;
                work += batch.work;
                satisfied = sink(&batch.solutions[..wanted as usize]).is_break() || found == limit;
                if satisfied || work > budget {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            },
        );
        let exhausted = work > budget || prefixes.placements > most_placements;
        if exhausted && !satisfied { Err(OverBudget { found }) } else { Ok(found) }
    }

    /// Collects a listing.
    pub fn table(&self, board: &Board, mut listing: Listing) -> Result<Table, OverBudget> {
        let size = board.size;
        let by_mirror = size >= 2
            && board.is_empty()
            && listing.selection == Selection::All
            && listing.limit.is_none();
        if by_mirror {
            listing.selection = Selection::FirstHalf;
        }
        let mut bytes = Vec::new();
        let len = self.list(board, listing, &mut |solutions| {
            for solution in solutions {
                bytes.extend_from_slice(&solution[..size]);
            }
            ControlFlow::Continue(())
        })? as usize;
        if !by_mirror {
            return Ok(Table { len, bytes });
        }

        bytes.resize(2 * len * size, 0);
        let (first, second) = bytes.split_at_mut(len * size);
        for (solution, image) in first.chunks_exact(size).zip(second.rchunks_exact_mut(size)) {
            image.copy_from_slice(solution);
        }
        second.iter_mut().for_each(|column| *column = size as u8 - 1 - *column);
        Ok(Table { len: 2 * len, bytes })
    }
}

fn list_job(kernel: &mut Kernel, job: &Job, selection: Selection) -> Found {
    let size = job.board.size;
    let mut solutions = Vec::new();
    let nodes = kernel.list(&job.board, &mut |solution| {
        let selected = match selection {
            Selection::All => true,
            Selection::FirstHalf => sort_key(solution) <= sort_key(&mirrored(size, solution)),
            Selection::Fundamental => is_fundamental(size, solution),
        };
        if selected {
            solutions.push(*solution);
        }
    });
    solutions.sort_unstable_by_key(sort_key);
    Found { count: 0, solutions, work: nodes + JOB_WORK + PLACEMENT_WORK * job.placements }
}

/// Sorts as the columns do, without a call to `memcmp`.
fn sort_key(solution: &Columns) -> (u128, u128) {
    let halves = solution.as_chunks().0;
    (u128::from_be_bytes(halves[0]), u128::from_be_bytes(halves[1]))
}
