//! `nqueens solve`.

use std::io;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use indicatif::HumanCount;
use nqueens_core::__private::weigh;
use nqueens_core::{MAX_N, construct, published};
use nqueens_search::{Board, Listing, Screening, Selection, any_solutions, screened};

use super::input::{self, Subject, to_search};
use super::print::{Format, Printer};
use super::{search, svg};
use crate::outcome::{Answer, complain};

pub const EXAMPLES: &str = "\
Examples:
  nqueens solve 8
  nqueens solve 4 --all --format json
  nqueens solve 8 --all --fundamental --format svg > twelve.svg
  nqueens solve level.txt --limit 2
  nqueens solve level.txt --any
  nqueens solve 1000000 --format columns";

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// A size, a puzzle file, or - for standard input. Above 32, a formula gives one solution
    #[arg(value_name = "N|FILE", allow_negative_numbers = true)]
    board: PathBuf,

    /// Print every solution, in lexicographic order
    #[arg(long, conflicts_with = "limit")]
    all: bool,

    /// Print the first K solutions
    #[arg(long, value_name = "K", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,

    /// Print any one solution, which can be far quicker than the first
    #[arg(long, conflicts_with_all = ["all", "limit", "fundamental"])]
    any: bool,

    /// Leave out rotations and reflections of earlier solutions
    #[arg(long)]
    fundamental: bool,

    /// How to write the solutions
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    #[command(flatten)]
    reading: input::Flags,

    #[command(flatten)]
    search: search::Flags,
}

pub fn run(arguments: &Arguments) -> Result<Answer> {
    let limit = (!arguments.all).then_some(arguments.limit);
    let found = match input::subject(&arguments.board, arguments.reading, arguments.fundamental)? {
        Subject::Puzzle(puzzle) if arguments.any => any(&to_search(&puzzle), arguments)?,
        Subject::Puzzle(puzzle) => list(&to_search(&puzzle), limit, arguments)?,
        Subject::Huge(size) => {
            ensure!(
                limit == Some(1) && !arguments.fundamental,
                "above {MAX_N} there is no search, only one solution from a formula; remove \
                 --all, --limit and --fundamental"
            );
            let mut printer = Printer::new(arguments.format, size, io::stdout())?;
            let columns = (0..size).filter_map(|row| construct::column(size, row));
            printer.board(columns).and_then(|()| printer.finish()).context(CANNOT_WRITE)?;
            true
        }
    };
    if !found {
        complain("no solution");
    }
    Ok(found.into())
}

const CANNOT_WRITE: &str = "cannot write the solutions";
const TRY_ANY: &str = "note: the first solution is slow to find; if any will do, use --any";
const PROGRESS: &str = "{elapsed_precise} {spinner} {msg}";

fn any(board: &Board, arguments: &Arguments) -> Result<bool> {
    let engine = arguments.search.engine()?;
    let progress = search::progress(PROGRESS, "no solution yet");
    let table = any_solutions(&engine, board, 1, None, weigh).expect("there is no budget");
    drop(progress);

    let mut printer = Printer::new(arguments.format, board.size(), io::stdout())?;
    if table.len > 0 {
        printer.board(table.bytes.iter().map(|&column| column.into())).context(CANNOT_WRITE)?;
    }
    printer.finish().context(CANNOT_WRITE)?;
    Ok(table.len > 0)
}

fn list(board: &Board, mut limit: Option<u64>, arguments: &Arguments) -> Result<bool> {
    let size = board.size();
    if arguments.format == Format::Svg {
        limit = Some(sheet_limit(board, limit, arguments.fundamental)?);
    }
    let selection = if arguments.fundamental { Selection::Fundamental } else { Selection::All };
    let listing = Listing { selection, limit, budget: None };
    let engine = arguments.search.engine()?;

    let mut printer = Printer::new(arguments.format, size, io::stdout())?;
    let mut written = Ok(());
    let mut progress = search::progress(PROGRESS, "no solution yet");
    let mut parts = 0u64;
    let is_first_only = limit == Some(1) && !arguments.fundamental;
    let mut waiting = is_first_only.then(|| search::note_if_slow(TRY_ANY, progress.as_ref()));
    let board = screened(&engine, *board, Screening::Long, weigh);
    let found = engine.list(&board, listing, &mut |solutions| {
        if solutions.is_empty() {
            parts += 1;
            if let Some(progress) = &progress {
                progress.set_message(format!("no solution yet, in {} parts", HumanCount(parts)));
            }
            return ControlFlow::Continue(());
        }
        // From here on the solutions show the progress.
        (waiting, progress) = (None, None);
        written = printer.batch(solutions);
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    drop((waiting, progress));
    let found = found.unwrap_or_else(|over_budget| over_budget.found);
    ensure!(arguments.format != Format::Svg || found <= svg::MAX_BOARDS, sheet_is_full());
    written.and_then(|()| printer.finish()).context(CANNOT_WRITE)?;
    Ok(found > 0)
}

/// How many solutions to look for: one more than fits a sheet, unless it is clear without a search
/// that there are too many.
fn sheet_limit(board: &Board, limit: Option<u64>, fundamental: bool) -> Result<u64> {
    let limit = limit.unwrap_or(u64::MAX).min(svg::MAX_BOARDS + 1);
    let total = published::count(board.size()).unwrap_or(u64::MAX);
    let at_least = if !board.is_empty() {
        0
    } else if fundamental {
        total / 8
    } else {
        total
    };
    ensure!(limit.min(at_least) <= svg::MAX_BOARDS, sheet_is_full());
    Ok(limit)
}

fn sheet_is_full() -> String {
    format!("an SVG sheet holds at most {0} boards; use --limit {0}", svg::MAX_BOARDS)
}
