//! Shows a puzzle that has no solution, or several.

use nqueens_core::__private::lines;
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
    format!(
        "this puzzle has more than one solution; add a queen or a blocked square, or remove `unique`\n{}",
        beside_two_solutions("puzzle", puzzle, table)
    )
}

/// Three boards side by side, with a line end before each row.
pub fn beside_two_solutions(heading: &str, puzzle: &Puzzle, table: &Table) -> String {
    let size = puzzle.size();
    let draw = |title: &str, columns| match Solution::new(columns) {
        Ok(solution) => format!("{title}\n{solution}"),
        Err(error) => error.to_string(),
    };
    let (first, second) = table.bytes.split_at(size);
    let (first, second) = (draw("first", first), draw("second", second));
    let (mut first, mut second) = (lines(&first), lines(&second));

    let (width, mut message) = (size.max(heading.len()).max("first".len()), String::new());
    for left in lines(&format!("{heading}\n{puzzle}")) {
        let (middle, right) = (first.next().unwrap_or(""), second.next().unwrap_or(""));
        message += &format!("\n{left:width$}   {middle:width$}   {right}");
    }
    message
}
