//! `nqueens trace`: the textbook search, told move by move.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::bail;
use nqueens_core::__private::steps_within;
use nqueens_core::{MAX_N, Move, Puzzle, Square, Step};

use super::input::{self, Subject};
use crate::outcome::Answer;

pub const EXAMPLES: &str = "\
Examples:
  nqueens trace 4
  nqueens trace 8 --first
  nqueens trace level.txt --limit 20";

const LEGEND: &str = "\
The masks describe the first empty row, where `x` is attacked, `-` was tried and `o` is still to try.
Bit 0 of a mask is column 0. It is printed rightmost, so a mask mirrors the board.
";

const PUZZLE_LEGEND: &str = "A `q` is a given queen that the search has yet to reach. A `#` is blocked, or attacked by a given queen.\n";

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// A size up to 32, a puzzle file, or - for standard input
    #[arg(value_name = "N|FILE", allow_negative_numbers = true)]
    board: PathBuf,

    /// Stop at the first solution
    #[arg(long)]
    first: bool,

    /// Stop after K moves
    #[arg(long, value_name = "K")]
    limit: Option<usize>,

    #[command(flatten)]
    reading: input::Flags,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Answer> {
    let puzzle = match input::subject(&arguments.board, arguments.reading, false)? {
        Subject::Puzzle(puzzle) => *puzzle,
        Subject::Huge(size) => bail!("{size} is too large to search; give a size up to {MAX_N}"),
    };
    let (n, allowed) = (puzzle.size(), allowed_columns(&puzzle));
    let moves = steps_within(&allowed);
    let mut board =
        Board { n, puzzle, allowed, queens: Vec::new(), placed: vec![0; n], solutions: 0 };
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "{LEGEND}{}", if puzzle == Puzzle::new(n) { "" } else { PUZZLE_LEGEND })?;

    let mut ending = "The search is over";
    for (index, step) in moves.enumerate() {
        if arguments.limit == Some(index) {
            ending = "Stopped by --limit";
            break;
        }
        writeln!(out, "{}. {}", index + 1, board.play(step.action))?;
        if !matches!(step.action, Move::Solved(_)) {
            board.draw(&mut out, &step)?;
        }
        writeln!(out)?;
        if arguments.first && board.solutions > 0 {
            ending = "Stopped by --first";
            break;
        }
    }

    if let Some(row) = board.allowed.iter().position(|&columns| columns == 0) {
        writeln!(
            out,
            "The puzzle leaves no square in row {row}, so there is nothing to try.\n{puzzle}\n"
        )?;
    }
    writeln!(out, "{ending}. Solutions: {}", board.solutions)?;
    writeln!(out, "Queens placed in each row: {}", spaced(&board.placed))?;
    out.flush()?;
    Ok(Answer::Yes)
}

/// For each row, the columns that are neither blocked nor attacked by one of the puzzle's queens.
fn allowed_columns(puzzle: &Puzzle) -> Vec<u32> {
    let is_allowed = |row: usize, column: usize| {
        puzzle.square(row, column) != Some(Square::Blocked) && !puzzle.is_attacked(row, column)
    };
    let lines = || 0..puzzle.size();
    let mask = |row| lines().map(|column| u32::from(is_allowed(row, column)) << column).sum();
    lines().map(mask).collect()
}

/// The search so far.
struct Board {
    n: usize,
    puzzle: Puzzle,
    allowed: Vec<u32>,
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
            _ if !is_in(self.allowed[row]) => '#',
            _ if row > self.queens.len()
                && self.puzzle.square(row, column) == Some(Square::Queen) =>
            {
                'q'
            }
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
            let has_blocks = self.allowed[row].count_ones() as usize != n;
            format!(
                "dead end: all of row {row} is attacked{}",
                if has_blocks { " or blocked" } else { "" }
            )
        } else {
            format!("nothing is left to try in row {row}")
        }
    }
}

fn spaced(items: impl IntoIterator<Item: ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
