//! What the reader makes of a case, judged by the plainest search.

use std::ops::ControlFlow;

use nqueens_read::{Error, Written, read_finished, read_puzzle};

use crate::case::Case;

pub const REFUSE: &str = "refuse";

pub fn today(case: &Case) -> Result<String, Error> {
    let (bytes, options) = (case.bytes(), case.options());
    if case.is_puzzle() {
        let (puzzle, _) = read_puzzle(&bytes[..], options)?;
        return Ok(of_puzzle(&solutions(&puzzle)));
    }
    let (mut invalid, mut total) = (0, 0);
    read_finished(&bytes[..], options, &mut |board| {
        total += 1;
        invalid += usize::from(!is_solution(&board));
        ControlFlow::Continue(())
    })?;
    Ok(if invalid == 0 {
        format!("valid {total}")
    } else {
        format!("invalid {invalid} of {total}")
    })
}

/// The count, and the columns of the first solution, which show a puzzle that was turned over.
fn of_puzzle(solutions: &[Vec<usize>]) -> String {
    let first: String = solutions.iter().take(1).flatten().map(usize::to_string).collect();
    format!("{} {first}", solutions.len()).trim_end().to_owned()
}

fn attacks(a: (usize, usize), b: (usize, usize)) -> bool {
    a.0 == b.0 || a.1 == b.1 || a.0.abs_diff(b.0) == a.1.abs_diff(b.1)
}

fn is_solution(Written { size, queens, flaw, .. }: &Written) -> bool {
    let is_safe = |index: usize| !queens[..index].iter().any(|&one| attacks(one, queens[index]));
    flaw.is_none() && queens.len() == *size && (0..*size).all(is_safe)
}

fn solutions(Written { size, queens, blocked, .. }: &Written) -> Vec<Vec<usize>> {
    let mut found = vec![Vec::new()];
    for row in 0..*size {
        let is_open = |above: &[usize], column: usize| {
            !blocked.contains(&(row, column))
                && queens.iter().all(|queen| queen.0 != row || queen.1 == column)
                && !above.iter().copied().enumerate().any(|one| attacks(one, (row, column)))
        };
        let extend = |above: &Vec<usize>| {
            let columns = (0..*size).filter(|&column| is_open(above, column));
            Vec::from_iter(columns.map(|column| [&above[..], &[column]].concat()))
        };
        found = found.iter().flat_map(extend).collect();
    }
    found
}
