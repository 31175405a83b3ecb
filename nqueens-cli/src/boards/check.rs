//! `nqueens check`.

use std::collections::BTreeSet;
use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use nqueens_read::{Error, Form, Options, Written, read_finished};

use super::faults::{self, MAX_NAMED};
use super::input;
use super::roll::{MAX_SIZE, Roll};
use crate::outcome::{Answer, complain, ignore_closed_pipe};

pub const EXAMPLES: &str = "\
Examples:
  nqueens check board.txt
  echo 1 3 0 2 | nqueens check -
  ./my-solver 10 | nqueens check - --size 10 --all
  nqueens check answers.txt --puzzle level.txt";

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// One board or many, as a grid, columns, pairs, chess squares, JSON or FEN; - is standard input
    file: PathBuf,

    /// Also require every solution of the boards' size, each exactly once; for sizes up to 16
    #[arg(long)]
    all: bool,

    /// Also require each board to keep this puzzle's queens and avoid its blocked squares; with
    /// --all, the file must hold this puzzle's solutions
    #[arg(long, value_name = "FILE")]
    puzzle: Option<PathBuf>,

    /// The form of the puzzle, as --form is that of the boards
    #[arg(long, value_name = "FORM", requires = "puzzle", group = "forms", value_parser = input::form_parser())]
    puzzle_form: Option<Form>,

    #[command(flatten)]
    reading: input::Flags,
}

impl Arguments {
    /// The options for the boards, and the puzzle.
    fn prepare(&self) -> Result<(Options, Option<Written>)> {
        let mut options = self.reading.options();
        // No finished board has this form.
        let blocked = options.form.take_if(|form| *form == Form::BlockedPairs);
        let Some(path) = &self.puzzle else {
            ensure!(
                blocked.is_none(),
                "blocked-pairs is a form of puzzles; give --puzzle, or --form pairs"
            );
            return Ok((options, None));
        };
        ensure!(
            [path, &self.file] != [Path::new("-"); 2],
            "the boards and the puzzle cannot both be standard input; save one to a file"
        );
        ensure!(
            blocked.and(self.puzzle_form).is_none(),
            "--form blocked-pairs is about the puzzle too; give only --puzzle-form"
        );
        let form = self.puzzle_form.or(blocked);
        // A puzzle in a stated form starts with its size, even if the boards need --size.
        let size = options.size.filter(|_| form.is_none_or(|form| form == Form::Sat));
        let puzzle = input::puzzle(path, Options { form, size, ..options }).map_err(|error| {
            let names_flag = error.root_cause().to_string().contains("--form");
            error.context(if names_flag {
                "the puzzle, whose --form is --puzzle-form"
            } else {
                "the puzzle"
            })
        })?;
        Ok((options, Some(puzzle)))
    }
}

pub fn run(arguments @ &Arguments { ref file, all, .. }: &Arguments) -> Result<Answer> {
    let (options, puzzle) = arguments.prepare()?;
    let size = puzzle.as_ref().map(|puzzle| puzzle.size).or(options.size).filter(|_| all);
    let roll = size.map(|size| Roll::new(size, puzzle.as_ref())).transpose()?;
    let output = BufWriter::new(io::stdout().lock());
    let mut judge = Judge {
        output,
        all,
        puzzle,
        roll,
        first_size: None,
        sizes: BTreeSet::new(),
        total: 0,
        invalid: 0,
        repeats: 0,
    };

    let mut judged = Ok(());
    let summary = read_finished(input::open(file)?, options, &mut |board| {
        judged = judge.take(&board);
        if judged.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    match summary {
        Ok(summary) if summary.is_worth_telling() => complain(format_args!("note: {summary}")),
        Ok(_) | Err(Error::Stopped) => {}
        // That is the whole list for 2 and 3, and lacks all of any other.
        Err(Error::NoBoard(_)) if judge.roll.is_some() => {}
        Err(error) => return Err(error).with_context(|| input::name(file)),
    }
    ignore_closed_pipe(judged.and_then(|()| judge.conclude()))?;
    Ok(judge.is_content().into())
}

struct Judge<W> {
    output: W,
    all: bool,
    puzzle: Option<Written>,
    roll: Option<Roll>,
    first_size: Option<usize>,
    sizes: BTreeSet<usize>,
    total: u64,
    invalid: u64,
    repeats: u64,
}

impl<W: Write> Judge<W> {
    fn take(&mut self, board: &Written) -> Result<()> {
        self.total += 1;
        self.first_size.get_or_insert(board.size);
        self.sizes.insert(board.size);
        let mut faults = faults::of_board(board);
        if let Some(puzzle) = self.puzzle.as_ref().filter(|_| faults.is_empty()) {
            faults = faults::of_answer(board, puzzle);
        }
        // A faulty board is no guide to the size of the others.
        if self.all && faults.is_empty() {
            let size = match &self.roll {
                Some(roll) => roll.size,
                None => self.roll.insert(Roll::new(board.size, None)?).size,
            };
            let found = board.size;
            faults.extend((found != size).then(|| {
                format!("the board's size is {found}, and the first valid one's is {size}")
            }));
        }
        let is_faulty = !faults.is_empty();
        self.invalid += u64::from(is_faulty);
        if self.invalid > MAX_NAMED as u64 {
            faults.clear();
        }
        if let Some(earlier) =
            self.roll.as_mut().filter(|_| !is_faulty).and_then(|roll| roll.tick(board, self.total))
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
        if self.all && self.roll.is_none() {
            let size = self.first_size.filter(|&size| size <= MAX_SIZE);
            self.roll = size.map(|size| Roll::new(size, None)).transpose()?;
        }
        if let Some(more) = invalid.checked_sub(MAX_NAMED as u64).filter(|&more| more > 0) {
            writeln!(
                self.output,
                "and {more} more of the boards {} faults",
                if more == 1 { "has" } else { "have" }
            )?;
        }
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
        writeln!(self.output, "{verdict}{}", self.differing_sizes())?;
        Ok(self.output.flush()?)
    }

    /// The end of the verdict, which is empty if all boards have one size.
    fn differing_sizes(&self) -> String {
        let sizes = Vec::from_iter(self.sizes.iter().map(usize::to_string));
        match &sizes[..] {
            [] | [_] => String::new(),
            [first, .., last] if sizes.len() > MAX_NAMED => {
                format!(", of {} sizes from {first} to {last}", sizes.len())
            }
            [others @ .., last] => format!(", of sizes {} and {last}", others.join(", ")),
        }
    }
}
