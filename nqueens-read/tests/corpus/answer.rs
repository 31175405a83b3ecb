//! What the reader makes of a case, judged by the plainest search; and what a release does.

use std::io::Write;
use std::ops::ControlFlow;
use std::path::Path;
use std::process::{Command, Stdio};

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

pub fn of_release(program: &Path, case: &Case) -> String {
    let arguments = case.arguments.replace("count", "solve --all --format columns --threads 1");
    let mut command = Command::new(program);
    command.args(arguments.split(' ')).arg("-").stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::null()).spawn().unwrap();
    // It may refuse the text before it has read it all.
    let _ = child.stdin.take().unwrap().write_all(&case.bytes());
    let output = child.wait_with_output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    let columns = |line: &str| line.split_whitespace().map(|it| it.parse().unwrap()).collect();
    match (output.status.code(), printed.lines().last().unwrap_or_default()) {
        (Some(2), _) => REFUSE.to_owned(),
        _ if case.is_puzzle() => of_puzzle(&Vec::from_iter(printed.lines().map(columns))),
        (_, "valid") => "valid 1".to_owned(),
        (_, "invalid") => "invalid 1 of 1".to_owned(),
        (_, verdict) => verdict.replace(": all", "").replace(':', "").replace(" boards", ""),
    }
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
