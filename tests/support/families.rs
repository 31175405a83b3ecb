//! Seeded families of wide puzzles, each of which is hard from some side.

use fastrand::Rng;
use nqueens::{Puzzle, Square};

pub type Family = fn(&mut Rng, usize) -> Puzzle;

pub const FAMILIES: [(&str, Family); 7] = [
    ("sparse walls", sparse_walls),
    ("open beside tight", open_beside_tight),
    ("given queens", given_queens),
    ("a contradiction in a corner", contradiction_in_a_corner),
    ("k lines confined to k - 1", confined_lines),
    ("blocked diagonals", blocked_diagonals),
    ("a band", band),
];

/// The puzzle after 0, 1, 2 and 3 quarter turns.
pub fn turns(puzzle: Puzzle) -> [Puzzle; 4] {
    let n = puzzle.size();
    let mut turned = puzzle;
    [(); 4].map(|()| {
        let before = turned;
        turned = drawn(n, |row, column| before.square(n - 1 - column, row).unwrap());
        before
    })
}

/// The puzzle in all eight turns and mirrors.
pub fn images(puzzle: Puzzle) -> [Puzzle; 8] {
    let mirrored = drawn(puzzle.size(), |row, column| puzzle.square(column, row).unwrap());
    [turns(puzzle), turns(mirrored)].concat().try_into().unwrap()
}

/// For each row, the squares that are open, or just that of its queen.
pub fn masks(puzzle: &Puzzle) -> Vec<u32> {
    let n = puzzle.size();
    let with = |row, square| -> u32 {
        (0..n).map(|column| u32::from(puzzle.square(row, column) == Some(square)) << column).sum()
    };
    let mask = |row| match with(row, Square::Queen) {
        0 => with(row, Square::Free),
        queens if queens.is_power_of_two() => queens,
        _ => 0,
    };
    (0..n).map(mask).collect()
}

pub fn walled(n: usize, mut is_open: impl FnMut(usize, usize) -> bool) -> Puzzle {
    drawn(n, |row, column| if is_open(row, column) { Square::Free } else { Square::Blocked })
}

fn drawn(n: usize, mut square: impl FnMut(usize, usize) -> Square) -> Puzzle {
    let mut puzzle = Puzzle::new(n);
    for row in 0..n {
        for column in 0..n {
            puzzle = match square(row, column) {
                Square::Queen => puzzle.queen(row, column),
                Square::Blocked => puzzle.block(row, column),
                Square::Free => puzzle,
            };
        }
    }
    puzzle
}

/// A random solution: swaps queens for as long as that adds no clash.
pub fn planted(rng: &mut Rng, n: usize) -> Vec<usize> {
    let clashes = |columns: &[usize], a: usize| {
        (0..n).filter(|&b| a != b && a.abs_diff(b) == columns[a].abs_diff(columns[b])).count()
    };
    let mut columns: Vec<usize> = (0..n).collect();
    loop {
        rng.shuffle(&mut columns);
        for _ in 0..50 * n {
            let Some(a) = (0..n).find(|&row| clashes(&columns, row) > 0) else { return columns };
            let b = rng.usize(..n);
            let before = clashes(&columns, a) + clashes(&columns, b);
            columns.swap(a, b);
            if clashes(&columns, a) + clashes(&columns, b) > before {
                columns.swap(a, b);
            }
        }
    }
}

fn sparse_walls(rng: &mut Rng, n: usize) -> Puzzle {
    let (answer, spare) = (planted(rng, n), rng.usize(3..=8));
    walled(n, |row, column| column == answer[row] || rng.usize(..n) < spare)
}

fn open_beside_tight(rng: &mut Rng, n: usize) -> Puzzle {
    let (answer, open_rows, spare) = (planted(rng, n), rng.usize(5..=n / 2), rng.usize(1..=3));
    walled(n, |row, column| row < open_rows || column == answer[row] || rng.usize(..n) < spare)
}

/// Queens at peace with each other, which need not be part of a solution.
fn given_queens(rng: &mut Rng, n: usize) -> Puzzle {
    let mut puzzle = Puzzle::new(n);
    for _ in 0..rng.usize(1..=n - 10) {
        let (row, column) = (rng.usize(..n), rng.usize(..n));
        let safe =
            (0..n * n).map(|at| ((row + at / n) % n, (column + at) % n)).find(|&(row, column)| {
                puzzle.square(row, column) == Some(Square::Free) && !puzzle.is_attacked(row, column)
            });
        puzzle = safe.map_or(puzzle, |(row, column)| puzzle.queen(row, column));
    }
    puzzle
}

/// Two or three rows must put their queens in a square of that size, which has no solution.
fn contradiction_in_a_corner(rng: &mut Rng, n: usize) -> Puzzle {
    let side = rng.usize(2..=3);
    walled(n, |row, column| row < n - side || column < side)
}

fn confined_lines(rng: &mut Rng, n: usize) -> Puzzle {
    let k = rng.usize(3..=8);
    let columns = rng.choose_multiple(0..n, k - 1);
    walled(n, |row, column| row < n - k || columns.contains(&column))
}

fn blocked_diagonals(rng: &mut Rng, n: usize) -> Puzzle {
    let (answer, share) = (planted(rng, n), rng.usize(4..=9));
    let mut diagonals = |index: &dyn Fn(usize) -> usize| -> Vec<bool> {
        let is_used = |at| (0..n).any(|row| index(row) == at);
        (0..2 * n).map(|at| is_used(at) || rng.usize(..10) >= share).collect()
    };
    let (rising, falling) =
        (diagonals(&|row| row + answer[row]), diagonals(&|row| n + row - answer[row]));
    let walls = walled(n, |row, column| rising[row + column] && falling[n + row - column]);
    // With no queen given, few of the wider ones can be settled in a test's time.
    let given = rng.usize(..n / 2);
    let rows = rng.choose_multiple(0..n, given);
    rows.into_iter().fold(walls, |puzzle, row| puzzle.queen(row, answer[row]))
}

/// Only the diagonals near the main one are open: too few for every queen, or just enough.
fn band(rng: &mut Rng, n: usize) -> Puzzle {
    let width = rng.usize(n / 2 - 2..=n / 2 + 2);
    let mut puzzle = walled(n, |row, column| row.abs_diff(column) <= width);
    for _ in 0..rng.usize(..3 * n) {
        let (row, column) = (rng.usize(..n), rng.usize(..n));
        if row.abs_diff(column) <= width && !puzzle.is_attacked(row, column) {
            puzzle = puzzle.queen(row, column);
        }
    }
    puzzle
}
