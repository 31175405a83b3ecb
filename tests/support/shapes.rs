//! Seeded families of the shapes that a level designer draws, where every line may be roomy and the
//! diagonals still run short.

use fastrand::Rng;
use nqueens::Puzzle;

use crate::families::{Family, walled};

pub const SHAPES: [(&str, Family); 11] = [
    ("a corner", corner),
    ("two corners", two_corners),
    ("a hole", hole),
    ("a band", band),
    ("a blocked band", blocked_band),
    ("a diamond", diamond),
    ("one colour", one_colour),
    ("tiles", tiles),
    ("blocks", blocks),
    ("rectangles", rectangles),
    ("a pocket", pocket),
];

fn corner(rng: &mut Rng, n: usize) -> Puzzle {
    let (height, width) = (rng.usize(n / 4..=n / 2 + 1), rng.usize(n / 4..=n / 2 + 1));
    walled(n, |row, column| row >= height || column >= width)
}

fn two_corners(rng: &mut Rng, n: usize) -> Puzzle {
    let (top, bottom) = (rng.usize(n / 5..=n / 2), rng.usize(n / 5..=n / 2));
    walled(n, |row, column| row.max(column) >= top && row.min(column) < n - bottom)
}

fn hole(rng: &mut Rng, n: usize) -> Puzzle {
    let rim = rng.usize(n / 5..=n / 3);
    walled(n, |row, column| row.min(column) < rim || row.max(column) >= n - rim)
}

fn band(rng: &mut Rng, n: usize) -> Puzzle {
    let width = rng.usize(n / 2 - 1..=2 * n / 3);
    walled(n, |row, column| row.abs_diff(column) <= width)
}

/// The narrowest band that has a diagonal for every queen, with one to three more squares blocked.
pub fn pitted_band(rng: &mut Rng, n: usize) -> Puzzle {
    let is_in_band = |square: &usize| (square / n).abs_diff(square % n) <= n / 2;
    let (squares, count): (Vec<_>, _) = ((0..n * n).filter(is_in_band).collect(), rng.usize(1..=3));
    let pits = rng.choose_multiple(squares, count);
    walled(n, |row, column| is_in_band(&(row * n + column)) && !pits.contains(&(row * n + column)))
}

fn blocked_band(rng: &mut Rng, n: usize) -> Puzzle {
    let width = rng.usize(..=n / 4);
    walled(n, |row, column| row.abs_diff(column) > width)
}

fn diamond(rng: &mut Rng, n: usize) -> Puzzle {
    let radius = rng.usize(n..=3 * n / 2);
    walled(n, |row, column| (2 * row + 1).abs_diff(n) + (2 * column + 1).abs_diff(n) <= radius)
}

fn one_colour(rng: &mut Rng, n: usize) -> Puzzle {
    let colour = rng.usize(..2);
    walled(n, |row, column| (row + column) % 2 == colour || rng.usize(..n * n) < 4)
}

fn tiles(rng: &mut Rng, n: usize) -> Puzzle {
    let (side, tile) = (rng.usize(2..=5), rng.u32(..) | rng.u32(..) & rng.u32(..));
    walled(n, |row, column| tile >> (row % side * side + column % side) & 1 == 1)
}

fn blocks(rng: &mut Rng, n: usize) -> Puzzle {
    let (across, pattern) = (rng.usize(3..=5), rng.u32(..) | rng.u32(..));
    walled(n, |row, column| pattern >> (row * across / n * across + column * across / n) & 1 == 1)
}

fn rectangles(rng: &mut Rng, n: usize) -> Puzzle {
    let count = rng.usize(1..=4);
    let mut side = || {
        let length = rng.usize(2..=n / 2);
        let start = rng.usize(..n).saturating_sub(length / 2).min(n - length);
        start..start + length
    };
    let walls: Vec<_> = (0..count).map(|_| (side(), side())).collect();
    walled(n, |row, column| {
        !walls.iter().any(|(rows, columns)| rows.contains(&row) && columns.contains(&column))
    })
}

/// Some rows at the top are confined to a few more columns than they need.
fn pocket(rng: &mut Rng, n: usize) -> Puzzle {
    let height = rng.usize(n / 5..=n / 2);
    let width = height + rng.usize(..=n / 4);
    let left = rng.usize(..=n - width);
    walled(n, |row, column| row >= height || (left..left + width).contains(&column))
}

/// The boards of `tests/levels/shapes.tsv`: each one's name, whether it has a solution, and itself.
pub fn judged() -> impl Iterator<Item = (&'static str, bool, Puzzle)> {
    include_str!("../levels/shapes.tsv").lines().skip(1).map(|line| {
        let cells: Vec<_> = line.split('\t').collect();
        (cells[0], cells[1] == "yes", cells[2].replace('/', "\n").parse().unwrap())
    })
}
