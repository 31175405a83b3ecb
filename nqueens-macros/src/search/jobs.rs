//! Follows Cargo's limit on parallel work, where a variable sets it.

use std::{env, thread};

/// The most threads that `CARGO_BUILD_JOBS` allows, if it sets a limit. We do not follow `-j`
/// or a configuration file, which would take a client for Cargo's jobserver.
pub fn allowed_threads() -> Option<usize> {
    let jobs = env::var("CARGO_BUILD_JOBS").ok()?;
    threads(&jobs, thread::available_parallelism().map_or(1, usize::from))
}

/// `default` sets no limit. Nor does a value that Cargo refuses: it has been overridden, if we run.
fn threads(jobs: &str, cores: usize) -> Option<usize> {
    let spared = jobs.strip_prefix('-');
    match spared.unwrap_or(jobs).parse().ok()? {
        0 => None,
        count if spared.is_some() => Some(cores.saturating_sub(count).max(1)),
        count => Some(cores.min(count)),
    }
}

#[cfg(test)]
mod tests {
    use super::threads;

    #[test]
    fn every_value_means_what_it_does_to_cargo() {
        for (jobs, expected) in [("1", 1), ("+3", 3), ("64", 8), ("-2", 6), ("-8", 1), ("-99", 1)] {
            assert_eq!(threads(jobs, 8), Some(expected), "{jobs}");
        }
        assert_eq!(["default", "0", "", "many"].map(|jobs| threads(jobs, 8)), [None; 4]);
    }
}
