//! What the reader makes of a text, judged by the plainest search.

use std::ops::ControlFlow;

use nqueens_read::{Error, Options, Written, read_finished};

pub type Squares = Vec<(usize, usize)>;

fn attacks(a: (usize, usize), b: (usize, usize)) -> bool {
    a.0 == b.0 || a.1 == b.1 || a.0.abs_diff(b.0) == a.1.abs_diff(b.1)
}

fn is_solution(Written { size, queens, flaw, .. }: &Written) -> bool {
    let is_safe = |index: usize| !queens[..index].iter().any(|&one| attacks(one, queens[index]));
    flaw.is_none() && queens.len() == *size && (0..*size).all(is_safe)
}

/// For each board of a text, its queens in order if it is a solution.
pub fn verdicts(bytes: &[u8], options: Options) -> Result<Vec<Option<Squares>>, Error> {
    let mut verdicts = Vec::new();
    read_finished(bytes, options, &mut |mut board| {
        board.queens.sort_unstable();
        verdicts.push(is_solution(&board).then_some(board.queens));
        ControlFlow::Continue(())
    })?;
    Ok(verdicts)
}

/// The columns of each solution, in order.
pub fn solutions(size: usize, queens: &Squares, blocked: &Squares) -> Vec<Vec<usize>> {
    let mut found = vec![Vec::new()];
    for row in 0..size {
        let is_open = |above: &[usize], column: usize| {
            !blocked.contains(&(row, column))
                && queens.iter().all(|queen| queen.0 != row || queen.1 == column)
                && !above.iter().copied().enumerate().any(|one| attacks(one, (row, column)))
        };
        let extend = |above: &Vec<usize>| {
            let columns = (0..size).filter(|&column| is_open(above, column));
            Vec::from_iter(columns.map(|column| [&above[..], &[column]].concat()))
        };
        found = found.iter().flat_map(extend).collect();
    }
    found
}
