//! Shows a puzzle that has no solution, or several.

use nqueens_core::{Puzzle, Solution};
use nqueens_search::Table;

/// An empty board is not drawn, as the call may have given only its size.
pub fn no_solution(puzzle: &Puzzle) -> String {
    if is_empty(puzzle) { cause(puzzle) } else { no_solution_drawn(puzzle) }
}

pub fn no_solution_drawn(puzzle: &Puzzle) -> String {
    format!("{}\n\n{puzzle}", cause(puzzle))
}

fn cause(puzzle: &Puzzle) -> String {
    if is_empty(puzzle) {
        return format!("n = {} has no solution; every size but 2 and 3 has one", puzzle.size());
    }
    "this puzzle has no solution; remove a queen or a blocked square".into()
}

fn is_empty(puzzle: &Puzzle) -> bool {
    *puzzle == Puzzle::new(puzzle.size())
}

pub fn several_solutions(puzzle: &Puzzle, table: &Table) -> String {
    let mut pictures = vec![format!("puzzle\n{puzzle}")];
    for (title, columns) in ["first", "second"].iter().zip(table.bytes.chunks(puzzle.size())) {
        pictures.extend(Solution::new(columns).map(|solution| format!("{title}\n{solution}")));
    }
    let width = puzzle.size().max("puzzle".len());
    let mut message = "this puzzle has more than one solution; add a queen or a blocked square, \
                       or remove `unique`\n"
        .to_owned();
    for line in 0..=puzzle.size() {
        let cells = pictures.iter().filter_map(|picture| picture.lines().nth(line));
        let cells: Vec<_> = cells.map(|cell| format!("{cell:width$}")).collect();
        message = format!("{message}\n{}", cells.join("   ").trim_end());
    }
    message
}
