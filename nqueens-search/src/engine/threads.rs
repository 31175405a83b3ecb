//! Runs jobs on several threads, and hands on their results in the jobs' order.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::board::{Board, Columns};
use super::kernel::Kernel;
use super::settings::Engine;

/// A board to search.
#[derive(Clone, Copy)]
pub struct Job {
    pub board: Board,
    /// The period of the symmetry case that the board is part of, if it is.
    pub period: Option<u8>,
    /// The work that it took to find this board.
    pub work: u64,
}

/// What a job found.
#[derive(Default)]
pub struct Found {
    pub count: u128,
    pub solutions: Vec<Columns>,
    /// The job's board, if it has more solutions than a job may hold.
    pub overflowed: Option<Board>,
    /// The job's cost, in a unit that is the same for every backend.
    pub work: u64,
}

type Jobs<'a> = &'a mut (dyn Iterator<Item = Job> + Send);
type Search<'a> = &'a (dyn Fn(&mut Kernel, &Job) -> Found + Sync);
type Sink<'a> = &'a mut (dyn FnMut(Found) -> ControlFlow<()> + Send);

struct Results<'a> {
    sink: Sink<'a>,
    /// One slot for each job that has started and not yet gone to the sink.
    slots: VecDeque<Option<Found>>,
    delivered: usize,
}

struct Pool<'a> {
    /// Under a lock of their own, as the next may take long to find, and results must not wait.
    jobs: Mutex<Jobs<'a>>,
    results: Mutex<Results<'a>>,
    has_room: Condvar,
    /// How far workers may run ahead of the oldest job. This bounds memory.
    max_slots: usize,
    is_cancelled: &'a AtomicBool,
}

/// Searches every job until `sink` breaks, which sets `is_cancelled`. The calling thread works too,
/// so nothing is lost where threads cannot be started.
pub fn run<'a>(
    engine: &Engine,
    threads: usize,
    is_cancelled: &'a AtomicBool,
    jobs: Jobs<'a>,
    search: Search,
    sink: Sink<'a>,
) {
    let pool = Pool {
        jobs: Mutex::new(jobs),
        results: Mutex::new(Results { sink, slots: VecDeque::new(), delivered: 0 }),
        has_room: Condvar::new(),
        max_slots: 64 + 4 * threads,
        is_cancelled,
    };
    let work = || pool.work(&mut Kernel::new(engine.backend), search);
    (engine.on_threads)(threads, &work);
}

impl<'a> Pool<'a> {
    fn work(&self, kernel: &mut Kernel, search: Search) {
        let _stop_the_others_on_panic = StopOnPanic(self);
        while let Some((index, job)) = self.take() {
            self.deliver(index, search(kernel, &job));
        }
    }

    fn take(&self) -> Option<(usize, Job)> {
        let mut jobs = self.jobs.lock().ok()?;
        if self.is_cancelled() {
            return None;
        }
        let job = jobs.next()?;
        let is_full =
            |results: &mut Results| !self.is_cancelled() && results.slots.len() >= self.max_slots;
        let mut results = self.has_room.wait_while(self.results(), is_full).ok()?;
        results.slots.push_back(None);
        Some((results.delivered + results.slots.len() - 1, job))
    }

    fn deliver(&self, index: usize, found: Found) {
        let results = &mut *self.results();
        let was_full = results.slots.len() >= self.max_slots;
        results.slots[index - results.delivered] = Some(found);
        while let Some(found) = results.slots.front_mut().and_then(Option::take) {
            results.slots.pop_front();
            results.delivered += 1;
            if !self.is_cancelled() && (results.sink)(found).is_break() {
                self.is_cancelled.store(true, Ordering::Relaxed);
            }
        }
        if was_full {
            self.has_room.notify_all();
        }
    }

    fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }

    fn results(&self) -> MutexGuard<'_, Results<'a>> {
        self.results.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Without it, the other workers would wait for ever for a result that never comes.
struct StopOnPanic<'a, 'b>(&'a Pool<'b>);

impl Drop for StopOnPanic<'_, '_> {
    fn drop(&mut self) {
        if thread::panicking() {
            let _no_worker_is_about_to_wait = self.0.results();
            self.0.is_cancelled.store(true, Ordering::Relaxed);
            self.0.has_room.notify_all();
        }
    }
}
