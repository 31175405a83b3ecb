//! Seeded packs of levels that have one solution each.

use std::ops::RangeInclusive;

use fastrand::Rng;
use nqueens::Puzzle;

/// Gives away squares of a random solution, and blocks others, until no other solution is left.
pub fn unique_level(rng: &mut Rng, n: usize) -> Puzzle {
    let mut start = || Puzzle::new(n).queen(rng.usize(..n), rng.usize(..n)).any_solution();
    let answer = std::iter::repeat_with(&mut start).flatten().next().unwrap();
    let mut level = Puzzle::new(n);
    while !level.is_unique() {
        for _ in 0..n / 2 + 1 {
            let (row, column) = (rng.usize(..n), rng.usize(..n));
            let is_queen = column == answer[row].into();
            level = if is_queen { level.queen(row, column) } else { level.block(row, column) };
        }
    }
    level
}

/// The text of a pack, and its levels.
pub fn pack(count: usize, sizes: RangeInclusive<usize>) -> (String, Vec<Puzzle>) {
    let mut rng = Rng::with_seed(1);
    let levels: Vec<_> = sizes.cycle().take(count).map(|n| unique_level(&mut rng, n)).collect();
    let drawn = |(level, number)| format!("// Level {number}\n{level}\n\n");
    (levels.iter().zip(1..).map(drawn).collect(), levels)
}
