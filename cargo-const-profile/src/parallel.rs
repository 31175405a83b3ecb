//! Runs a few compilers side by side.

use std::num::NonZero;
use std::sync::{Mutex, OnceLock};
use std::thread;

/// Does `work` on each job, starting them in order.
pub fn map<J: Sync, R: Send + Sync>(jobs: &[J], work: impl Fn(&J) -> R + Sync) -> Vec<R> {
    let results: Vec<OnceLock<R>> = jobs.iter().map(|_| OnceLock::new()).collect();
    let queue = Mutex::new(jobs.iter().zip(&results));
    let next = || queue.lock().ok()?.next();
    thread::scope(|scope| {
        for _ in 0..workers() {
            scope.spawn(|| {
                while let Some((job, result)) = next() {
                    result.get_or_init(|| work(job));
                }
            });
        }
    });
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}

/// Few enough that two seldom share a physical core, which would inflate their CPU times.
fn workers() -> usize {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    (cores / 2).clamp(2, 4).min(cores)
}
