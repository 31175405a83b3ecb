//! Any solution on shaped boards, by `Puzzle` and by the command.

use std::fs;

use nqueens::{Puzzle, Square};

use crate::families::{images, turns, walled};
use crate::measure::{best_of, time};
use crate::puzzles::ask;
use crate::shaped::{SHAPES, judged, pitted_band};
use crate::shell::Binary;

/// A board is given up after this much effort: about half a second.
const EFFORT: u64 = 5_000_000;

pub fn all() {
    by_method_and_command("the judged shapes", judged().map(|(.., puzzle)| puzzle));
    let mut rng = fastrand::Rng::with_seed(1);
    let bands = (22..=32).flat_map(|n| [n; 40]).map(|n| pitted_band(&mut rng, n));
    by_method_and_command("bands with a few more walls", bands);
    for (name, shape) in SHAPES {
        let mut rng = fastrand::Rng::with_seed(1);
        let puzzles = (20..=32).flat_map(|n| images(shape(&mut rng, n)));
        let seconds = |puzzle: Puzzle| {
            let mut is_decided = false;
            let cost = time(|| is_decided = puzzle.any_solution_within(EFFORT / 2).is_ok());
            if is_decided { cost.seconds } else { f64::INFINITY }
        };
        spread(&format!("any solution, {name}"), puzzles.map(seconds).collect());
    }
    for (turn, level) in
        turns(walled(32, |row, column| row >= 13 || column >= 13)).iter().enumerate()
    {
        hints(turn, level);
    }
}

/// Times `any_solution` and the command on each board.
fn by_method_and_command(what: &str, puzzles: impl Iterator<Item = Puzzle>) {
    let (binary, folder) = (Binary::build(), tempfile::tempdir().unwrap());
    let path = folder.path().join("puzzle.txt");
    fs::write(&path, "Q").unwrap();
    let [start_up] = best_of(9, [&mut || ask(&binary, "solve --any --threads 1", &path)]);

    let (mut by_method, mut by_command) = (Vec::new(), Vec::new());
    for puzzle in puzzles {
        if puzzle.any_solution_within(EFFORT).is_err() {
            // The command has no limit, so it is not asked.
            by_method.push(f64::INFINITY);
            by_command.push(f64::INFINITY);
            continue;
        }
        fs::write(&path, puzzle.to_string()).unwrap();
        let mut command = || ask(&binary, "solve --any --threads 1", &path);
        let [method, command] = best_of(3, [&mut || time(|| puzzle.any_solution()), &mut command]);
        by_method.push(method.seconds);
        by_command.push(command.seconds - start_up.seconds);
    }
    spread(&format!("any_solution of {what}"), by_method);
    spread("solve --any of the same, less its start-up", by_command);
}

fn hints(turn: usize, level: &Puzzle) {
    let squares = (0..32).flat_map(|row| (0..32).map(move |column| (row, column)));
    let free = squares.filter(|&(row, column)| level.square(row, column) == Some(Square::Free));
    let hint = |(row, column)| best_of(2, [&mut || time(|| level.is_candidate(row, column))]);
    let seconds: Vec<_> = free.map(|square| hint(square)[0].seconds).collect();
    let (slowest, sum) = (seconds.iter().copied().fold(0.0, f64::max), seconds.iter().sum::<f64>());
    let what = format!("is_candidate for {} squares of an L, in turn {turn}", seconds.len());
    println!("{what:<58} {:7.2} ms at most, and {sum:.2} s in all", 1e3 * slowest);
}

fn spread(what: &str, mut seconds: Vec<f64>) {
    seconds.sort_by(f64::total_cmp);
    let [quick, fair] = [0.01, 0.1].map(|limit| seconds.partition_point(|&one| one <= limit));
    let (median, all) = (1e3 * seconds[seconds.len() / 2], seconds.len());
    println!(
        "{what:<58} {median:7.2} ms median; of {all}, {quick} within 10 ms, {fair} within 100"
    );
}
