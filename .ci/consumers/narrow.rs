//! A library for a 16-bit target, which cannot hold the largest of the default sizes.

#![no_std]

use nqueens::{Grade, Levels, Packed, Puzzle, count, levels, solutions, solve};

const N: usize = 8;

pub static TABLE: &[[u8; N]; count!(N)] = solutions!(N);
pub static LARGEST: &[[u8; N + 3]] = solutions!(N + 3);
pub static ROWS: &[[&str; N]] = solutions!(N, format = rows);
pub static PACKED: Packed = solutions!(N + 4, format = packed, sizes = 4..=13);
pub static LITERAL: &[[u8; 12]] = solutions!(12, limit = 2730);
pub static FIRST: [u8; N] = solve!(N);
pub static WIDE_COUNT: u32 = count!(14);
pub static PACK: Levels = levels!(file = "levels.txt");

const _: () = assert!(PACK.puzzle(1559).unwrap().is_solved_by(&PACK.answer(1559).unwrap()));
pub const MADE: Levels = levels!(generate = 1, sizes = 8, grades = easy, seed = 70_000);
const _: () = assert!(
    Puzzle::generate(8, Grade::Easy, 70_000).unwrap().is_solved_by(&MADE.answer(0).unwrap())
);
const _: () = assert!(nqueens::conflicts(&[usize::MAX; 400]) == 400 * 399 / 2);

pub fn generic<const M: usize>(ways: usize) -> Option<(usize, &'static [[u8; M]])> {
    matches!(ways, count!(N)).then_some((count!(M), solutions!(M, slice)))
}

pub fn six() -> Option<(usize, &'static [[u8; 6]])> {
    generic(92)
}
