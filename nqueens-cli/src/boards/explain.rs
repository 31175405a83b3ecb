//! `nqueens explain`: a puzzle's grade, and each hint in turn.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use nqueens_core::__private::{MAX_CHESS_SIZE, Reasoner, weigh};
use nqueens_core::{MAX_N, Puzzle, Square};
use nqueens_search::{Engine, any_solutions};

use super::input::{self, Subject};
use crate::outcome::{Answer, ignore_closed_pipe};

pub const EXAMPLES: &str = "\
Examples:
  nqueens explain level.txt
  nqueens generate 1 --sizes 8 --grades hard | nqueens explain -";

const LEGEND: &str = "`Q` is a queen, `x` is blocked, `-` is attacked, and `.` is open.";

/// The search that tells why a puzzle has no grade may take about a second.
const BUDGET: u64 = 200_000_000;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// A puzzle file, or - for standard input
    #[arg(value_name = "FILE")]
    board: PathBuf,

    #[command(flatten)]
    reading: input::Flags,
}

pub fn run(arguments: &Arguments) -> Result<Answer> {
    let puzzle = match input::subject(&arguments.board, arguments.reading, false)? {
        Subject::Puzzle(puzzle) => *puzzle,
        Subject::Huge(size) => bail!("{size} is too large to explain; give a size up to {MAX_N}"),
    };
    let grade = puzzle.grade();
    let story = match grade {
        Some(grade) => format!("Grade: {grade}\n{}\nSolved.\n", hints(puzzle)),
        None => without_grade(puzzle)?,
    };
    ignore_closed_pipe(io::stdout().write_all(story.as_bytes()).map_err(Into::into))?;
    Ok(grade.is_some().into())
}

fn without_grade(puzzle: Puzzle) -> Result<String> {
    let engine = Engine::from_env().map_err(|message| anyhow!(message))?;
    let mut budget = BUDGET;
    let found = any_solutions(&engine, &input::to_search(&puzzle), 2, Some(&mut budget), weigh);
    let (steps, cause) = match found.map(|table| table.len) {
        Ok(0) => (format!("{LEGEND}\n{}", drawn(&puzzle)), "the puzzle has no solution"),
        Ok(1) => (hints(puzzle), "the puzzle has one solution, but the next queen needs a guess"),
        Ok(_) => (hints(puzzle), "the puzzle has more than one solution"),
        Err(_) => (hints(puzzle), "the next queen needs a guess, if there is a solution at all"),
    };
    Ok(format!("Grade: none\n{steps}\nReasoning stops here: {cause}.\n"))
}

/// The board, and then each hint with the board that it gives.
fn hints(mut board: Puzzle) -> String {
    let mut steps = format!("{LEGEND}\n{}", drawn(&board));
    // `Puzzle::hint` would search again for each hint, with no limit.
    for number in 1.. {
        let Some(hint) = Reasoner::new().hint(&board) else { break };
        let (row, column) = hint.square();
        board = board.queen(row, column);
        steps += &format!("\n{number}. ({}) {hint}\n{}", hint.grade(), drawn(&board));
    }
    steps
}

/// The axes have the names that the hints use.
fn drawn(board: &Puzzle) -> String {
    let size = board.size();
    let is_chess = size <= MAX_CHESS_SIZE;
    let width = if is_chess { 2 } else { 3 };
    let mut lines = String::new();
    for row in 0..size {
        lines += &format!("{:5}", if is_chess { size - row } else { row });
        for column in 0..size {
            let mark = match board.square(row, column) {
                Some(Square::Queen) => 'Q',
                Some(Square::Blocked) => 'x',
                _ if board.is_attacked(row, column) => '-',
                _ => '.',
            };
            lines += &format!("{mark:>width$}");
        }
        lines += "\n";
    }
    let letters = ('a'..='z').take(size).map(|letter| format!("{letter:>width$}"));
    let numbers = (0..size).map(|column| format!("{column:width$}"));
    let axis: String = if is_chess { letters.collect() } else { numbers.collect() };
    format!("{lines}     {axis}\n")
}
