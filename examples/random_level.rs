//! The level of the day: `cargo run --example random_level`. For another size, add `-- 9`.
//!
//! A seed gives the same level on every machine and in every release. So with the date as the seed,
//! all players get the same level, and no server is needed.

use std::process::ExitCode;
use std::time::UNIX_EPOCH;

use nqueens::{Grade, MAX_N, Puzzle};

const SECONDS_PER_DAY: u64 = 24 * 60 * 60;

/// Days count from 1 January 1970, in UTC.
pub fn level_of(day: u64, size: usize) -> Option<Puzzle> {
    Puzzle::generate(size, Grade::Medium, day)
}

fn main() -> ExitCode {
    let day = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / SECONDS_PER_DAY;
    let size = std::env::args().nth(1).map_or(Some(8), |size| size.parse().ok());
    let Some(level) = size.and_then(|size| level_of(day, size)) else {
        eprintln!("give a size from 4 to {MAX_N}");
        return ExitCode::FAILURE;
    };
    println!("Day {day}\n{level}");
    if let Some(hint) = level.hint() {
        println!("\n// To start you off: {hint}");
    }
    ExitCode::SUCCESS
}
