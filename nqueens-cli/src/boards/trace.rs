//! `nqueens trace`: the textbook search, told move by move.

use std::io::{self, BufWriter, Write};

use clap::builder::RangedU64ValueParser;
use nqueens_core::{MAX_N, Move, Step, steps};

use crate::outcome::Answer;

const LEGEND: &str = "\
The masks describe the first empty row, where `x` is attacked, `-` was tried and `o` is still to try.
Bit 0 of a mask is column 0. It is printed rightmost, so a mask mirrors the board.
";

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The size of the board
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(0..=MAX_N as u64))]
    n: usize,
    /// Stop after K moves
    #[arg(long, value_name = "K")]
    limit: Option<usize>,
}

pub fn run(&Arguments { n, limit }: &Arguments) -> anyhow::Result<Answer> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut board = Board { n, queens: Vec::new(), placed: vec![0; n], solutions: 0 };
    writeln!(out, "{LEGEND}")?;

    let mut moves = steps(n);
    for (index, step) in moves.by_ref().take(limit.unwrap_or(usize::MAX)).enumerate() {
        writeln!(out, "{}. {}", index + 1, board.play(step.action))?;
        if !matches!(step.action, Move::Solved(_)) {
            board.draw(&mut out, &step)?;
        }
        writeln!(out)?;
    }

    let ending = if moves.next().is_some() { "Stopped by --limit" } else { "The search is over" };
    writeln!(out, "{ending}. Solutions: {}", board.solutions)?;
    writeln!(out, "Queens placed in each row: {}", spaced(&board.placed))?;
    out.flush()?;
    Ok(Answer::Yes)
}

/// The search so far.
struct Board {
    n: usize,
    /// The column of each row's queen.
    queens: Vec<usize>,
    /// How many queens each row has seen.
    placed: Vec<u64>,
    solutions: u64,
}

impl Board {
    /// Makes a move, and says what it was.
    fn play(&mut self, action: Move) -> String {
        match action {
            Move::Place { row, column } => {
                self.queens.push(column);
                self.placed[row] += 1;
                format!("Place a queen on row {row}, column {column}")
            }
            Move::Backtrack { row, column } => {
                self.queens.pop();
                format!("Backtrack: take the queen off row {row}, column {column}")
            }
            Move::Solved(_) => {
                self.solutions += 1;
                format!("Solved: solution {} is [{}]", self.solutions, spaced(&self.queens))
            }
            other => format!("{other:?}"),
        }
    }

    /// The board, with the masks beside it.
    fn draw(&self, out: &mut impl Write, step: &Step) -> io::Result<()> {
        let n = self.n;
        let notes = [
            format!("columns {:0n$b}", step.columns),
            format!("left    {:0n$b}", step.left),
            format!("right   {:0n$b}", step.right),
            format!("free    {:0n$b}", step.free),
            self.outlook(step),
        ];
        for row in 0..n.max(notes.len()) {
            let squares = spaced((0..n).map(|column| self.square(row, column, step)));
            match notes.get(row) {
                Some(note) => writeln!(out, "    {squares}    {note}")?,
                None => writeln!(out, "    {squares}")?,
            }
        }
        Ok(())
    }

    fn square(&self, row: usize, column: usize, step: &Step) -> char {
        let is_in = |mask: u32| mask >> column & 1 == 1;
        match self.queens.get(row) {
            Some(&queen) if queen == column => 'Q',
            None if row >= self.n => ' ',
            _ if row != self.queens.len() => '.',
            _ if is_in(step.free) => 'o',
            _ if is_in(step.columns | step.left | step.right) => 'x',
            _ => '-',
        }
    }

    /// What the search will do next.
    fn outlook(&self, step: &Step) -> String {
        let (n, row) = (self.n, self.queens.len());
        if row == n {
            "every row has its queen".to_owned()
        } else if step.free != 0 {
            let column = step.free.trailing_zeros();
            format!("pick    {:0n$b}  the lowest free bit: column {column}", 1u32 << column)
        } else if matches!(step.action, Move::Place { .. }) {
            format!("dead end: all of row {row} is attacked")
        } else {
            format!("nothing is left to try in row {row}")
        }
    }
}

fn spaced(items: impl IntoIterator<Item: ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
