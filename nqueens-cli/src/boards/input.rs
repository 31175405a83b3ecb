//! The board that a command is given: a size, or a puzzle in a file.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use clap::builder::RangedU64ValueParser;
use nqueens_core::__private::masks_of;
use nqueens_core::{MAX_N, Puzzle};
use nqueens_read::{MAX_LISTED, Marks, Options, Written, read_puzzle};
use nqueens_search::Board;

use crate::outcome::complain;

/// The flags that settle a doubt about a file.
#[derive(Clone, Copy, Debug, clap::Args)]
#[group(id = "reading")]
pub struct Flags {
    /// The size of the file's boards, for chess squares or a cropped spreadsheet
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(0..=MAX_LISTED as u64))]
    size: Option<usize>,

    /// The marks of a queen, a free square and a blocked one in the file's grids, such as Q.x
    #[arg(long, value_name = "QFB", allow_hyphen_values = true)]
    marks: Option<Marks>,
}

impl Flags {
    pub fn options(self) -> Options {
        Options { size: self.size, marks: self.marks }
    }
}

pub enum Subject {
    Search(Board),
    /// An empty board that is too large to search.
    Huge(usize),
}

impl Subject {
    fn empty(size: usize) -> Self {
        if size <= MAX_N { Self::Search(Board::empty(size)) } else { Self::Huge(size) }
    }
}

pub fn subject(argument: &Path, flags: Flags, fundamental: bool) -> Result<Subject> {
    let text = argument.to_string_lossy();
    if text.bytes().all(|byte| byte.is_ascii_digit()) && !text.is_empty() {
        return match (text.parse(), flags.size) {
            (Ok(size), Some(other)) if size != other => {
                bail!("the size is {size}, but --size is {other}; give one")
            }
            (Ok(size @ 0..=MAX_LISTED), _) => Ok(Subject::empty(size)),
            _ => bail!("{text} is too large; the largest size is {MAX_LISTED}"),
        };
    }
    ensure!(
        text.parse::<f64>().is_err() || argument.exists(),
        "{text} is not a board size; give a whole number, from 0 up"
    );
    let (board, summary) =
        read_puzzle(open(argument)?, flags.options()).with_context(|| name(argument))?;
    if summary.is_worth_telling() {
        complain(format_args!("note: {summary}"));
    }
    if board.queens.is_empty() && board.blocked.is_empty() {
        return Ok(Subject::empty(board.size));
    }

    let puzzle = as_puzzle(&board).with_context(|| name(argument))?;
    if let Some([a, b]) = puzzle.clashes().next() {
        complain(format_args!(
            "note: the queens at {a:?} and {b:?}, by row and column, attack each other"
        ));
    }
    ensure!(
        !fundamental,
        "--fundamental needs the empty board: a rotation or reflection of a puzzle's solution \
         need not solve the puzzle"
    );
    Ok(Subject::Search(Board::new(&masks_of(&puzzle).allowed[..puzzle.size()])))
}

fn as_puzzle(board: &Written) -> Result<Puzzle> {
    let mut puzzle = Puzzle::try_new(board.size)?;
    for &(row, column) in &board.blocked {
        puzzle = puzzle.try_block(row, column)?;
    }
    for &(row, column) in &board.queens {
        puzzle = puzzle.try_queen(row, column)?;
    }
    Ok(puzzle)
}

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    match File::open(path) {
        Ok(file) => Ok(Box::new(file)),
        Err(error) => bail!(
            "cannot open {}: {error}; name a file, or give - and pipe the board in",
            name(path)
        ),
    }
}

pub fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { format!("{path:?}") }
}
