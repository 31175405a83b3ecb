//! How a search runs. No setting changes its result.

use std::{env, thread};

use super::board::Board;
use super::kernel::Backend;

/// More threads than this are never started.
pub const MAX_THREADS: usize = 1024;

/// The kernel and the number of threads to search with.
#[derive(Clone, Copy, Debug)]
pub struct Engine {
    /// The kernel.
    pub backend: Backend,
    /// The most threads to use, or `None` for one on each core.
    pub threads: Option<usize>,
    pub(super) on_threads: fn(usize, &(dyn Fn() + Sync)),
}

impl Engine {
    /// The best kernel on all cores, unless `NQUEENS_BACKEND` or `NQUEENS_THREADS` says otherwise.
    #[inline]
    pub fn from_env() -> Result<Self, String> {
        Self::with(None, None)
    }

    /// The same, but where a setting is given, its variable is not read.
    #[inline]
    pub fn with(backend: Option<Backend>, threads: Option<usize>) -> Result<Self, String> {
        let backend = match (backend, variable("NQUEENS_BACKEND")) {
            (Some(backend), _) => backend,
            (_, Some(name)) => name.parse().map_err(|error| format!("NQUEENS_BACKEND: {error}"))?,
            _ => Backend::available()[0],
        };
        let threads = match (threads, variable("NQUEENS_THREADS")) {
            (None, Some(text)) => match text.parse() {
                Ok(threads @ 1..) => Some(threads),
                _ => {
                    return Err(format!(
                        "NQUEENS_THREADS is {text:?}; set it to a number from 1 up, or unset it"
                    ));
                }
            },
            _ => threads,
        };
        Ok(Self { backend, threads, on_threads })
    }

    /// The threads to use for a board.
    pub(super) fn threads_for(&self, board: &Board) -> usize {
        if board.is_small() {
            return 1;
        }
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        self.threads.unwrap_or_else(cores).clamp(1, MAX_THREADS)
    }
}

/// Calls `work` on so many threads, this one included. It takes longer to optimise than it ever
/// runs, so the caller of `Engine::with` compiles it.
#[inline]
fn on_threads(threads: usize, work: &(dyn Fn() + Sync)) {
    thread::scope(|scope| {
        for _ in 1..threads {
            if thread::Builder::new().spawn_scoped(scope, work).is_err() {
                break;
            }
        }
        work();
    });
}

#[inline]
fn variable(name: &str) -> Option<String> {
    let value = env::var_os(name)?.to_string_lossy().trim().to_owned();
    (!value.is_empty()).then_some(value)
}
