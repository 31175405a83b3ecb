//! Lists solutions in lexicographic order.
//!
//! A search finds solutions in no useful order. So each job is one way to fill the top rows, and
//! sorts its own few thousand solutions; the jobs are in order already.

use std::iter;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use super::board::{Board, Columns};
use super::kernel::Kernel;
use super::settings::Engine;
use super::threads::{self, Found, Job};
use super::tree::fork::Fork;
use super::tree::prefixes::Prefixes;
use super::tree::symmetry::{is_fundamental, mirrored};
use super::tree::tightest::{self, Limits};

/// The most solutions that a job holds: 256 KiB. A board that has more is cut up again.
const JOB_SOLUTIONS: u64 = 8192;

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
    /// The work that it took to find them.
    pub work: u64,
}

impl Table {
    /// These solutions of a board of `size`.
    #[inline]
    pub fn of(size: usize, solutions: &[Columns], work: u64) -> Self {
        let mut bytes = Vec::new();
        append(&mut bytes, size, solutions);
        Self { len: solutions.len(), bytes, work }
    }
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
        self.list_with_work(board, listing, sink).map(|(found, _)| found)
    }

    fn list_with_work(
        &self,
        board: &Board,
        listing: Listing,
        sink: &mut (dyn FnMut(&[Columns]) -> ControlFlow<()> + Send),
    ) -> Result<(u64, u64), OverBudget> {
        let is_whole = listing.selection == Selection::All;
        assert!(is_whole || board.is_empty(), "only the empty board is symmetric");
        // A list of nothing needs no search.
        if listing.limit == Some(0) {
            return Ok((0, 0));
        }
        let mut list =
            List { engine: *self, listing, sink, found: 0, work: 0, is_satisfied: false };
        list.add(*board, is_likely_to_fit);
        let found = list.found;
        if list.is_over_budget() && !list.is_satisfied {
            Err(OverBudget { found })
        } else {
            Ok((found, list.work))
        }
    }

    /// `wanted` solutions, whichever come first, or all if there are fewer. It works in turns, whose
    /// lengths it asks of `next_turn`, and gives up if that says 0. Its work comes off `budget`.
    pub fn any(
        &self,
        board: &Board,
        wanted: usize,
        budget: &mut u64,
        next_turn: &mut dyn FnMut() -> u64,
    ) -> Result<Table, OverBudget> {
        let kernel = &mut Kernel::new(self.backend);
        let (solutions, tally) =
            tightest::some(kernel, board, wanted as u64, *budget, Some(next_turn));
        *budget = budget.saturating_sub(tally.work);
        if solutions.len() < wanted && tally.is_unfinished {
            return Err(OverBudget { found: tally.solutions });
        }
        Ok(Table::of(board.size, &solutions, tally.work))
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
        let (len, work) = self.list_with_work(board, listing, &mut |solutions| {
            append(&mut bytes, size, solutions);
            ControlFlow::Continue(())
        })?;
        let len = len as usize;
        if !by_mirror {
            return Ok(Table { len, bytes, work });
        }

        bytes.resize(2 * len * size, 0);
        let (first, second) = bytes.split_at_mut(len * size);
        for (solution, image) in first.chunks_exact(size).zip(second.rchunks_exact_mut(size)) {
            image.copy_from_slice(solution);
        }
        second.iter_mut().for_each(|column| *column = size as u8 - 1 - *column);
        Ok(Table { len: 2 * len, bytes, work })
    }
}

fn append(bytes: &mut Vec<u8>, size: usize, solutions: &[Columns]) {
    for solution in solutions {
        bytes.extend_from_slice(&solution[..size]);
    }
}

/// A listing under way.
struct List<'a> {
    engine: Engine,
    listing: Listing,
    sink: &'a mut (dyn FnMut(&[Columns]) -> ControlFlow<()> + Send),
    found: u64,
    work: u64,
    is_satisfied: bool,
}

impl List<'_> {
    fn add(&mut self, mut board: Board, is_job: fn(&Board) -> bool) {
        let Self { engine, listing: Listing { selection, budget, .. }, .. } = *self;
        let is_evenly_open = Fork::at_tightest(board).is_some_and(|fork| fork.is_evenly_open());
        if selection != Selection::All {
            board.allowed[0] &= (1 << board.size.div_ceil(2)) - 1;
        }
        let is_cancelled = &AtomicBool::new(false);
        let work = budget.unwrap_or(u64::MAX);
        let limits = Limits { solutions: JOB_SOLUTIONS + 1, work, is_cancelled };
        let kernel = Kernel::new(engine.backend);
        let mut prefixes = Prefixes::new(board, is_evenly_open, is_job, kernel, limits);
        let mut charged = 0;
        threads::run(
            &engine,
            engine.threads_for(&board),
            is_cancelled,
            &mut iter::from_fn(|| {
                let board = prefixes.next()?;
                let work = prefixes.work - std::mem::replace(&mut charged, prefixes.work);
                Some(Job { board, period: None, work })
            }),
            &|kernel, job| list_job(kernel, job, selection, limits),
            &mut |found| self.receive(&found),
        );
        // The work after the last job. Threads run ahead, so it only counts if they all ran out.
        if !self.is_satisfied {
            self.work += prefixes.work - charged;
        }
    }

    fn receive(&mut self, job: &Found) -> ControlFlow<()> {
        self.work += job.work;
        if let Some(board) = job.overflowed {
            self.add(board, is_sure_to_fit);
        } else {
            let limit = self.listing.limit.unwrap_or(u64::MAX);
            let wanted = (limit - self.found).min(job.solutions.len() as u64);
            self.found += wanted;
            let flow = (self.sink)(&job.solutions[..wanted as usize]);
            self.is_satisfied = flow.is_break() || self.found == limit;
        }
        if self.is_satisfied || self.is_over_budget() {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    fn is_over_budget(&self) -> bool {
        self.listing.budget.is_some_and(|budget| self.work > budget)
    }
}

fn is_likely_to_fit(board: &Board) -> bool {
    // On open boards, the diagonals leave about this share of the rooks' ways in each row.
    let expected = board.open_rows().fold(board.bound(), |ways, _| 0.45 * ways);
    board.is_small() && expected <= JOB_SOLUTIONS as f64 / 2.0
}

fn is_sure_to_fit(board: &Board) -> bool {
    board.bound() <= JOB_SOLUTIONS as f64
}

fn list_job(kernel: &mut Kernel, job: &Job, selection: Selection, limits: Limits) -> Found {
    let size = job.board.size;
    let mut solutions = Vec::new();
    let mut keep_selected = |solution: &Columns| {
        let selected = match selection {
            Selection::All => true,
            Selection::FirstHalf => sort_key(solution) <= sort_key(&mirrored(size, solution)),
            Selection::Fundamental => is_fundamental(size, solution),
        };
        if selected && (solutions.len() as u64) < JOB_SOLUTIONS {
            solutions.push(*solution);
        }
    };
    // A job is short, and half of one would be no use.
    let limits = Limits { work: u64::MAX, ..limits };
    let tally = tightest::search(kernel, &job.board, limits, Some(&mut keep_selected));
    solutions.sort_unstable_by_key(sort_key);
    let overflowed = (tally.solutions > JOB_SOLUTIONS).then_some(job.board);
    Found { count: 0, solutions, overflowed, work: job.work + tally.work }
}

/// Sorts as the columns do, without a call to `memcmp`.
fn sort_key(solution: &Columns) -> (u128, u128) {
    let halves = solution.as_chunks().0;
    (u128::from_be_bytes(halves[0]), u128::from_be_bytes(halves[1]))
}
