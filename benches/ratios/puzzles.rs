//! Wide puzzles, beside a plain recursion on the tightest line.

use std::fs;
use std::path::Path;

use nqueens::{Puzzle, Solution};

use crate::families::{FAMILIES, masks, turns};
use crate::measure::{Cost, best_of, faster, time};
use crate::recursion::Recursion;
use crate::scratch::ROOT;
use crate::shell::Binary;

/// A question is left out if the recursion needs more queens than this: about 0.1 s.
const FUEL: u64 = 400_000;

/// What is asked, as the recursion, `Puzzle` and the command take it.
struct Question(&'static str, fn(&mut Recursion) -> u64, fn(&Puzzle) -> u64, Option<&'static str>);

const QUESTIONS: [Question; 4] = [
    Question("count", |plain| plain.count(u64::MAX), Puzzle::count, Some("count")),
    Question(
        "solve",
        |plain| plain.first(1).len() as u64,
        |puzzle| puzzle.solve().is_some().into(),
        Some("solve"),
    ),
    Question(
        "first five",
        |plain| plain.first(5).len() as u64,
        |puzzle| puzzle.solutions().take(5).count() as u64,
        Some("solve --limit 5"),
    ),
    Question(
        "is_unique",
        |plain| (plain.count(2) == 1).into(),
        |puzzle| puzzle.is_unique().into(),
        None,
    ),
];

pub fn all() {
    let binary = Binary::build();
    families(&binary);
    for name in ["unique-28", "2x2-corner-20", "4x4-corner-20", "fooled-estimate"] {
        let path = Path::new(ROOT).join(format!("tests/levels/{name}.txt"));
        let masks = masks(&fs::read_to_string(&path).unwrap().parse().unwrap());
        let mut plain = || time(|| Recursion::new(&masks, u64::MAX).first(1));
        let costs = best_of(9, [&mut || ask(&binary, "solve", &path), &mut plain]);
        faster(&format!("nqueens solve {name}.txt, against the recursion"), costs);
    }
    candidates();
}

/// Prints the worst share of the allowance: three times the recursion's time, and 10 ms.
fn families(binary: &Binary) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzle.txt");
    let mut rng = fastrand::Rng::with_seed(1);
    for (name, family) in FAMILIES {
        let puzzles: Vec<_> = (17..=32).flat_map(|n| turns(family(&mut rng, n))).collect();
        for Question(question, plain, method, arguments) in QUESTIONS {
            let (mut worst, mut asked) = ([0.0f64; 2], 0);
            for puzzle in &puzzles {
                let (mut recursion, mut expected) = (Recursion::new(&masks(puzzle), FUEL), 0);
                let allowance = 3.0 * time(|| expected = plain(&mut recursion)).seconds + 0.01;
                if recursion.fuel == 0 {
                    continue;
                }
                fs::write(&path, puzzle.to_string()).unwrap();
                let mut by_method = || time(|| assert_eq!(method(puzzle), expected));
                let mut by_command =
                    || arguments.map_or(time(|| ()), |arguments| ask(binary, arguments, &path));
                for (worst, cost) in
                    worst.iter_mut().zip(best_of(2, [&mut by_method, &mut by_command]))
                {
                    *worst = worst.max(cost.seconds / allowance);
                }
                asked += 1;
            }
            let ([method, command], what) =
                (worst, format!("{name}, {question}, worst of {asked}"));
            let command =
                arguments.map_or(String::new(), |_| format!("; the command {command:.2}"));
            println!("{what:<58} {method:7.2} of the allowance{command}");
        }
    }
}

/// Status 1 is an answer too: there is no solution.
pub fn ask(binary: &Binary, arguments: &str, path: &Path) -> Cost {
    let mut command = binary.command(arguments);
    command.arg(path);
    time(|| assert!(matches!(command.output().unwrap().status.code(), Some(0 | 1))))
}

fn candidates() {
    let level = Puzzle::new(24).queen(11, 5);
    let squares = || (0..24).flat_map(|row| (0..24).map(move |column| (row, column)));
    let mut hinted =
        || time(|| squares().filter(|&(row, column)| level.is_candidate(row, column)).count());
    let mut solved =
        || time(|| squares().filter_map(|(row, column)| level.queen(row, column).solve()).count());
    faster(
        "is_candidate for every square of 24, against solve",
        best_of(3, [&mut hinted, &mut solved]),
    );

    let empty = std::hint::black_box(Puzzle::new(32));
    let mut listed = || time(|| empty.solutions().take(2).collect::<Vec<Solution>>());
    let costs = best_of(3, [&mut || time(|| empty.is_unique()), &mut listed]);
    faster("is_unique of the empty 32, against its first two solutions", costs);
}
