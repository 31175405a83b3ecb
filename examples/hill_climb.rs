//! A solver of your own, scored and checked by this crate: `cargo run --example hill_climb`.

use nqueens::{Solution, conflicts, is_solution};

/// Swaps two rows' queens at random, and keeps the swap unless it makes things worse.
pub fn climb(size: usize) -> Vec<usize> {
    assert!(size == 1 || size > 3, "the climb would never end");
    let mut board: Vec<usize> = (0..size).collect();
    loop {
        // Each start is afresh, as a climb can end on a hill that is not the highest.
        fastrand::shuffle(&mut board);
        let mut score = conflicts(&board);
        for _ in 0..10 * size * size {
            if score == 0 {
                return board;
            }
            let (a, b) = (fastrand::usize(..size), fastrand::usize(..size));
            board.swap(a, b);
            match conflicts(&board) {
                new_score if new_score <= score => score = new_score,
                _ => board.swap(a, b),
            }
        }
    }
}

fn main() -> Result<(), nqueens::Error> {
    let large = climb(200);
    println!("200 queens: is {:?}... a solution? {}", &large[..5], is_solution(&large));

    // Up to 32 queens, a `Solution` can draw the board, or name the two queens that clash.
    println!("{}", Solution::from_indices(&climb(8))?);
    Ok(())
}
