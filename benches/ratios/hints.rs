//! Hints with reasons, beside the search's hints that have none.

use nqueens::{Grade, Puzzle};

use crate::measure::{as_long, best_of, time};

const LEVELS: u64 = 50;

pub fn all() {
    for (n, grade) in [(12, Grade::Easy), (12, Grade::Expert), (32, Grade::Expert)] {
        let mut levels = Vec::new();
        let made =
            time(|| levels.extend((0..LEVELS).flat_map(|seed| Puzzle::generate(n, grade, seed))));
        println!(
            "{:<58} {:7.2} ms",
            format!("making one {grade} level of {n}"),
            1e3 * made.seconds / LEVELS as f64
        );

        // The first hint is the dearest.
        let mut hinted = || time(|| levels.iter().flat_map(Puzzle::hint).collect::<Vec<_>>());
        let candidates = |level: &Puzzle| {
            (0..n * n).filter(|square| level.is_candidate(square / n, square % n)).count()
        };
        let mut searched = || time(|| levels.iter().map(candidates).sum::<usize>());
        as_long(
            &format!("hint of {LEVELS} {grade} levels of {n}, against is_candidate"),
            best_of(5, [&mut hinted, &mut searched]),
        );
    }
}
