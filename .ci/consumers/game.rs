//! A WebAssembly module with a plain table, packed ones for sizes 4 to 12, a weighed search and the generator.

#![no_main]

use std::hint::black_box;

use nqueens::{Grade, Packed, Puzzle, levels, puzzle, solutions};

static PLAIN: &[[u8; 10]] = solutions!(10);
static PACKED: [Packed; 9] = solutions!(4..=12, format = packed);

#[unsafe(no_mangle)]
extern "C" fn len(n: usize) -> usize {
    PACKED[n - 4].len()
}

#[unsafe(no_mangle)]
extern "C" fn packed_column(n: usize, index: usize, row: usize) -> u8 {
    PACKED[n - 4].get(index).unwrap().columns()[row]
}

#[unsafe(no_mangle)]
extern "C" fn plain_column(index: usize, row: usize) -> u8 {
    PLAIN[index][row]
}

#[unsafe(no_mangle)]
extern "C" fn solves_as_a_const_does() -> bool {
    const LEVEL: Puzzle = puzzle!(file = "corner-23.txt");
    black_box(LEVEL).any_solution() == Some(const { LEVEL.any_solution().unwrap() })
}

#[unsafe(no_mangle)]
extern "C" fn generates_as_the_host_does() -> bool {
    let by_host = levels!(generate = 1, sizes = 32, grades = expert, seed = 0xffff_ffff_ffff);
    Puzzle::generate(black_box(32), Grade::Expert, 0xffff_ffff_ffff) == by_host.puzzle(0)
}
