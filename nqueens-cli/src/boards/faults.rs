//! What keeps a board from being a solution.

use nqueens_core::MAX_N;
use nqueens_read::Written;

/// How many faulty boards are named, and how many faults of one kind in each.
pub const MAX_NAMED: usize = 10;

/// Those on an empty board, found in one pass over the queens.
pub fn of_board(board: &Written) -> Vec<String> {
    if let Some(flaw) = &board.flaw {
        return vec![flaw.clone()];
    } else if is_small_solution(board) {
        return Vec::new();
    }
    let size = board.size;
    // For each row, column and diagonal, 1 + the index of its latest queen, or 0.
    let mut holders = vec![0u32; 6 * size];
    let (mut faults, mut clashes) = (Vec::new(), 0);
    for (&(row, column), holder) in board.queens.iter().zip(1..) {
        let lines = [
            (row, "row"),
            (size + column, "column"),
            (2 * size + row + column, "diagonal, which rises to the right"),
            (5 * size + row - column, "diagonal, which falls to the right"),
        ];
        for (line, kind) in lines {
            let Some(earlier) = std::mem::replace(&mut holders[line], holder).checked_sub(1) else {
                continue;
            };
            clashes += 1;
            if clashes <= MAX_NAMED {
                let (other_row, other_column) = board.queens[earlier as usize];
                faults.push(format!(
                    "the queens at (row {other_row}, column {other_column}) and (row {row}, column {column}) share a {kind}"
                ));
            }
        }
    }
    if clashes > MAX_NAMED {
        faults.push(format!("and {} more clashes", clashes - MAX_NAMED));
    }

    let mut empty_rows = (0..size).filter(|&row| holders[row] == 0);
    let named: Vec<_> = empty_rows.by_ref().take(MAX_NAMED).map(|row| row.to_string()).collect();
    match (&named[..], empty_rows.count()) {
        ([], _) => {}
        ([row], _) => faults.push(format!("row {row} is empty")),
        (rows, 0) => faults.push(format!("rows {} are empty", rows.join(", "))),
        (rows, more) => faults.push(format!("rows {} and {more} more are empty", rows.join(", "))),
    }
    faults
}

/// A quick test without tables, which most boards of a long file pass.
fn is_small_solution(&Written { size, ref queens, .. }: &Written) -> bool {
    let add = |[rows, columns, rising, falling]: [u64; 4], &(row, column): &(usize, usize)| {
        [
            rows | 1 << row,
            columns | 1 << column,
            rising | 1 << (row + column),
            falling | 1 << (size + row - column),
        ]
    };
    size <= MAX_N
        && queens.len() == size
        && queens.iter().fold([0; 4], add).iter().all(|lines| lines.count_ones() as usize == size)
}

/// Those of a solution of the empty board, as an answer to `puzzle`.
pub fn of_answer(board: &Written, puzzle: &Written) -> Vec<String> {
    if board.size != puzzle.size {
        return vec![format!(
            "the board's size is {}, and the puzzle's is {}",
            board.size, puzzle.size
        )];
    }
    let mut columns = vec![0; board.size];
    board.queens.iter().for_each(|&(row, column)| columns[row] = column);
    let moved = puzzle.queens.iter().filter(|&&(row, column)| columns[row] != column);
    let taken = puzzle.blocked.iter().filter(|&&(row, column)| columns[row] == column);
    let mut faults = moved
        .map(|(row, column)| format!("the given queen at (row {row}, column {column}) is missing"))
        .chain(taken.map(|(row, column)| {
            format!("the queen at (row {row}, column {column}) is on a blocked square")
        }));
    let mut named = Vec::from_iter(faults.by_ref().take(MAX_NAMED));
    named.extend(
        Some(faults.count())
            .filter(|&more| more > 0)
            .map(|more| format!("and {more} more such squares")),
    );
    named
}
