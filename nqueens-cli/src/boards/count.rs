//! `nqueens count`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};
use indicatif::{HumanDuration, ProgressBar};
use nqueens_core::__private::weigh;
use nqueens_core::MAX_N;
use nqueens_search::{Screening, Shard, screened};

use super::input::{self, Subject};
use super::search;
use crate::outcome::Answer;

pub const EXAMPLES: &str = "\
Examples:
  nqueens count 16
  nqueens count level.txt
  nqueens count 21 --shard 3/64";

const MAX_SHARDS: usize = 100_000;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// A size from 0 to 32, a puzzle file, or - for standard input
    #[arg(value_name = "N|FILE", allow_negative_numbers = true)]
    board: PathBuf,

    /// Count rotations and reflections of a solution as one
    #[arg(long)]
    fundamental: bool,

    #[command(flatten)]
    reading: input::Flags,

    #[command(flatten)]
    search: search::Flags,

    /// Count only part I of K. The parts, from 1 to K, add up to the total
    #[arg(long, value_name = "I/K", value_parser = parse_shard)]
    shard: Option<Shard>,

    /// Print a JSON object in place of the bare number
    #[arg(long)]
    json: bool,
}

/// The output of `--json`, which is a stored format.
#[derive(serde::Serialize)]
struct Json {
    format: u32,
    n: usize,
    fundamental: bool,
    shard: usize,
    shards: usize,
    count: u128,
}

pub fn run(arguments: &Arguments) -> Result<Answer> {
    let fundamental = arguments.fundamental;
    let Subject::Puzzle(puzzle) = input::subject(&arguments.board, arguments.reading, fundamental)?
    else {
        bail!(
            "the largest board that can be counted is {MAX_N}; `solve` finds one solution for more"
        );
    };
    let engine = arguments.search.engine()?;
    let shard = arguments.shard.unwrap_or(Shard::WHOLE);
    let bar = search::progress(
        "{elapsed_precise} {wide_bar} {percent:>3}%  {msg:24}",
        "estimating the time left",
    );
    let board = screened(&engine, input::to_search(&puzzle), Screening::Long, weigh);
    let count = engine.count(&board, fundamental, shard, &mut |done, total| {
        bar.iter().for_each(|bar| show_progress(bar, done, total));
    });
    drop(bar);

    if arguments.json {
        let (n, shards, shard) = (board.size(), shard.count, shard.index + 1);
        let json =
            serde_json::to_string(&Json { format: 1, n, fundamental, shard, shards, count })?;
        writeln!(io::stdout(), "{json}")?;
    } else {
        writeln!(io::stdout(), "{count}")?;
    }
    Ok(Answer::Yes)
}

fn show_progress(bar: &ProgressBar, done: u64, total: u64) {
    // Jobs come in random order, so the average so far is the best guide.
    let left = bar.elapsed().mul_f64((total - done) as f64 / done as f64);
    bar.set_message(format!("about {} left", HumanDuration(left)));
    bar.set_length(total);
    bar.set_position(done);
}

fn parse_shard(text: &str) -> Result<Shard, String> {
    let numbers = text.split_once('/').map(|(index, count)| (index.parse(), count.parse()));
    match numbers {
        Some((Ok(index @ 1..), Ok(count @ 1..=MAX_SHARDS))) if index <= count => {
            Ok(Shard { index: index - 1, count })
        }
        _ => Err(format!("write I/K, such as 3/64, with I from 1 to K and K at most {MAX_SHARDS}")),
    }
}
