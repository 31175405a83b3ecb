//! Makes a random level that has one solution: `cargo run --example random_level -- 9`.
//!
//! A level with one solution need not be a fair one. In a trial of 365 such levels, placing only
//! forced queens finished 10, so a player has to guess and go back in most.

use std::process::ExitCode;

use nqueens::{MAX_N, Puzzle, Solution};

fn shuffled(size: usize) -> Vec<usize> {
    let mut numbers: Vec<usize> = (0..size).collect();
    fastrand::shuffle(&mut numbers);
    numbers
}

/// Fills the rows in random order, each on a random square that still leads to a solution.
fn random_answer(size: usize) -> Option<Solution> {
    let mut board = Puzzle::new(size);
    for row in shuffled(size) {
        let column = shuffled(size).into_iter().find(|&column| board.is_candidate(row, column))?;
        board = board.queen(row, column);
    }
    board.try_into().ok()
}

/// Takes away the answer's queens in random order, but for those that keep the level unique. Every
/// board on the way is nearly full, and so quick to check.
pub fn level_for(answer: Solution) -> Puzzle {
    let mut level = Puzzle::from(answer);
    for row in shuffled(answer.size()) {
        let harder = level.clear(row, answer.columns()[row].into());
        if harder.is_unique() {
            level = harder;
        }
    }
    level
}

fn main() -> ExitCode {
    let size = std::env::args().nth(1).map_or(Some(8), |size| size.parse().ok());
    let Some(answer) = size.filter(|size| (4..=MAX_N).contains(size)).and_then(random_answer)
    else {
        eprintln!("give a size from 4 to {MAX_N}");
        return ExitCode::FAILURE;
    };
    println!("{}\n\nAnswer\n{answer}", level_for(answer));
    ExitCode::SUCCESS
}
