//! `nqueens check`.

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, Result};
use nqueens_read::{Error, Written, read_finished};

use super::input;
use super::roll::Roll;
use crate::outcome::{Answer, complain, ignore_closed_pipe};

pub const EXAMPLES: &str = "\
Examples:
  nqueens check board.txt
  echo 1 3 0 2 | nqueens check -
  ./my-solver 10 | nqueens check - --all";

/// How many clashes, and how many empty rows, are named for each board; and how many repeats in all.
const MAX_NAMED: usize = 10;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// One board or many, as a grid, columns, pairs, chess squares, JSON or FEN; - is standard input
    file: PathBuf,

    /// Also require every solution of the boards' size, each exactly once; for sizes up to 16
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    reading: input::Flags,
}

pub fn run(&Arguments { ref file, all, reading }: &Arguments) -> Result<Answer> {
    let output = BufWriter::new(io::stdout().lock());
    let mut judge = Judge { output, all, roll: None, total: 0, invalid: 0, repeats: 0 };
    let options = reading.options();
    if let Some(size) = options.size.filter(|_| all) {
        judge.roll = Some(Roll::new(size)?);
    }

    let mut judged = Ok(());
    let summary = read_finished(input::open(file)?, options, &mut |board| {
        judged = judge.take(&board);
        if judged.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    match summary {
        Ok(summary) if summary.is_worth_telling() => complain(format_args!("note: {summary}")),
        Ok(_) | Err(Error::Stopped) => {}
        // That is the whole list for 2 and 3, and lacks all of any other.
        Err(Error::NoBoard) if judge.roll.is_some() => {}
        Err(error) => return Err(error).with_context(|| input::name(file)),
    }
    ignore_closed_pipe(judged.and_then(|()| judge.conclude()))?;
    Ok(judge.is_content().into())
}

struct Judge<W> {
    output: W,
    all: bool,
    roll: Option<Roll>,
    total: u64,
    invalid: u64,
    repeats: u64,
}

impl<W: Write> Judge<W> {
    fn take(&mut self, board: &Written) -> Result<()> {
        self.total += 1;
        let mut faults = faults(board);
        if self.all && self.roll.is_none() {
            self.roll = Some(Roll::new(board.size)?);
        }
        if let Some(Roll { size, .. }) =
            self.roll.as_ref().filter(|roll| roll.size != board.size && faults.is_empty())
        {
            faults
                .push(format!("the board's size is {}, and the first one's is {size}", board.size));
        }
        self.invalid += u64::from(!faults.is_empty());
        if let Some(earlier) = self
            .roll
            .as_mut()
            .filter(|_| faults.is_empty())
            .and_then(|roll| roll.tick(board, self.total))
        {
            self.repeats += 1;
            faults.extend(
                (self.repeats <= MAX_NAMED as u64).then(|| format!("repeats board {earlier}")),
            );
        }
        for fault in faults {
            writeln!(self.output, "board {}, line {}: {fault}", self.total, board.at.line)?;
        }
        Ok(())
    }

    fn is_content(&self) -> bool {
        self.invalid + self.repeats == 0
            && self.roll.as_ref().is_none_or(|roll| roll.missing().next().is_none())
    }

    fn conclude(&mut self) -> Result<()> {
        let Self { total, invalid, repeats, .. } = *self;
        let verdict = match (&self.roll, total, invalid) {
            (Some(roll), ..) if self.is_content() => {
                format!("valid: all {} solutions, each once", roll.len())
            }
            (Some(roll), ..) => {
                if let Some(columns) = roll.missing().next() {
                    let columns: Vec<_> = columns.map(|column| column.to_string()).collect();
                    writeln!(self.output, "the first missing solution is {}", columns.join(" "))?;
                }
                let (missing, solutions) = (roll.missing().count(), roll.len());
                format!(
                    "invalid: {missing} of {solutions} solutions missing, {repeats} repeated, {invalid} with faults"
                )
            }
            (None, 1, 0) => "valid".into(),
            (None, 1, _) => "invalid".into(),
            (None, _, 0) => format!("valid: all {total} boards"),
            (None, ..) => format!("invalid: {invalid} of {total} boards"),
        };
        writeln!(self.output, "{verdict}")?;
        Ok(self.output.flush()?)
    }
}

/// What keeps a board from being a solution, found in one pass over its queens.
fn faults(board: &Written) -> Vec<String> {
    if let Some(flaw) = &board.flaw {
        return vec![flaw.clone()];
    }
    let size = board.size;
    // For each row, column and diagonal, 1 + the index of its latest queen, or 0.
    let mut holders = vec![0u32; 6 * size];
    let (mut faults, mut clashes) = (Vec::new(), 0);
    for (&(row, column), holder) in board.queens.iter().zip(1..) {
        let lines = [
            (row, "row"),
            (size + column, "column"),
            (2 * size + row + column, "diagonal"),
            (5 * size + row - column, "diagonal"),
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
