//! The board that a command is given: a size, or a puzzle in a file.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use clap::ArgGroup;
use clap::builder::{PossibleValue, PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use nqueens_core::__private::masks_of;
use nqueens_core::{MAX_N, Puzzle};
use nqueens_read::{Form, MAX_LISTED, Marks, Options, Written, read_puzzle};
use nqueens_search::Board;

use crate::outcome::complain;

/// The flags that settle a doubt about a file.
#[derive(Clone, Copy, Debug, clap::Args)]
#[group(id = "reading")]
#[command(group = ArgGroup::new("forms").multiple(true))]
pub struct Flags {
    /// The size of the file's boards, for chess squares or a cropped spreadsheet
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(0..=MAX_LISTED as u64))]
    size: Option<usize>,

    /// The marks of a queen, a free square and a blocked one in the file's grids, such as Q.x
    #[arg(long, value_name = "QFB", allow_hyphen_values = true)]
    marks: Option<Marks>,

    /// Read only the file's integers, as the size and then boards in this form
    #[arg(long, group = "forms", value_parser = form_parser())]
    form: Option<Form>,

    /// The number of the first row and column under --form [default: 0]
    #[arg(long, value_name = "0|1", requires = "forms", value_parser = RangedU64ValueParser::<usize>::new().range(0..=1))]
    base: Option<usize>,

    /// Refuse titles and remarks too, which are otherwise skipped
    #[arg(long)]
    strict: bool,
}

impl Flags {
    pub fn options(self) -> Options {
        let Self { size, marks, form, base, strict } = self;
        Options { size, marks, form, base: base.unwrap_or(0), strict }
    }
}

const FORMS: [(Form, &str, &str); 4] = [
    (Form::Columns, "columns", "n numbers for each board"),
    (Form::Pairs, "pairs", "The row and the column of each queen"),
    (Form::BlockedPairs, "blocked-pairs", "The row and the column of each blocked square"),
    (Form::Sat, "sat", "A SAT solver's model, in which 0 ends a board and no size is written"),
];

pub fn form_parser() -> impl TypedValueParser<Value = Form> {
    let names = FORMS.map(|(_, name, help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(names).try_map(|name| {
        FORMS.iter().find(|form| form.1 == name).map(|form| form.0).ok_or("no such form")
    })
}

pub enum Subject {
    Puzzle(Box<Puzzle>),
    /// An empty board that is too large to search.
    Huge(usize),
}

impl Subject {
    fn empty(size: usize) -> Self {
        if size <= MAX_N { Self::Puzzle(Puzzle::new(size).into()) } else { Self::Huge(size) }
    }
}

pub fn subject(argument: &Path, flags: Flags, fundamental: bool) -> Result<Subject> {
    let text = argument.to_string_lossy();
    if text.bytes().all(|byte| byte.is_ascii_digit()) && !text.is_empty() {
        if argument.metadata().is_ok_and(|file| file.is_file() && file.len() > 0) {
            complain(format_args!(
                "note: {text} is taken for a size; to read the file of that name, give ./{text}"
            ));
        }
        return match (text.parse(), flags.size) {
            (Ok(size), Some(other)) if size != other => {
                bail!("the size is {size}, but --size is {other}; give one")
            }
            (Ok(size @ 0..=MAX_LISTED), _) => Ok(Subject::empty(size)),
            _ => bail!(
                "{text} is too large; a search goes up to {MAX_N}, and for `solve` the largest size is {MAX_LISTED}"
            ),
        };
    }
    ensure!(
        text.parse::<f64>().is_err() || argument.exists(),
        "{text} is not a board size; give a whole number, from 0 up"
    );
    let board = puzzle(argument, flags.options())?;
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
    Ok(Subject::Puzzle(puzzle.into()))
}

/// Reads a puzzle's file, and says what was read if there was a choice.
pub fn puzzle(path: &Path, options: Options) -> Result<Written> {
    let (board, summary) = read_puzzle(open(path)?, options).with_context(|| name(path))?;
    if summary.is_worth_telling() {
        complain(format_args!("note: {summary}"));
    }
    Ok(board)
}

pub fn to_search(puzzle: &Puzzle) -> Board {
    if *puzzle == Puzzle::new(puzzle.size()) {
        return Board::empty(puzzle.size());
    }
    Board::new(&masks_of(puzzle).allowed[..puzzle.size()])
}

pub fn as_puzzle(board: &Written) -> Result<Puzzle> {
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
