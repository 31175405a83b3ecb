//! `nqueens count`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use clap::builder::RangedU64ValueParser;
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use nqueens_core::MAX_N;
use nqueens_search::{Backend, Engine, MAX_THREADS, Shard};

use super::input::{self, Subject};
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

    /// The most threads to use [default: NQUEENS_THREADS, or one for each core]
    #[arg(long, value_name = "T")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_THREADS as u64))]
    threads: Option<usize>,

    /// The kernel [default: NQUEENS_BACKEND, or the best that this CPU has]
    #[arg(long, value_name = "avx512|avx2|neon|portable")]
    backend: Option<Backend>,

    /// Count only part I of K. The parts, from 1 to K, add up to the total
    #[arg(long, value_name = "I/K", value_parser = parse_shard)]
    shard: Option<Shard>,

    /// Print a JSON object in place of the bare number
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<Answer> {
    let Arguments { fundamental, threads, backend, .. } = *arguments;
    let Subject::Search(board) = input::subject(&arguments.board, fundamental)? else {
        bail!(
            "the largest board that can be counted is {MAX_N}; `solve` finds one solution for more"
        );
    };
    let defaults = Engine::from_env().map_err(|message| anyhow!(message))?;
    let engine = Engine {
        backend: backend.unwrap_or(defaults.backend),
        threads: threads.or(defaults.threads),
    };
    let shard = arguments.shard.unwrap_or(Shard::WHOLE);
    let bar = io::stderr().is_terminal().then(progress_bar);
    let count = engine.count(&board, fundamental, shard, &mut |done, total| {
        bar.iter().for_each(|bar| show_progress(bar, done, total));
    });
    bar.iter().for_each(ProgressBar::finish_and_clear);

    if arguments.json {
        let (n, index, shards) = (board.size(), shard.index + 1, shard.count);
        writeln!(
            io::stdout(),
            r#"{{"format":1,"n":{n},"fundamental":{fundamental},"shard":{index},"shards":{shards},"count":{count}}}"#
        )?;
    } else {
        writeln!(io::stdout(), "{count}")?;
    }
    Ok(Answer::Yes)
}

fn progress_bar() -> ProgressBar {
    let style =
        ProgressStyle::with_template("{elapsed_precise} {wide_bar} {percent:>3}%  {msg:24}");
    let bar = ProgressBar::new(1)
        .with_style(style.expect("the template is valid"))
        .with_message("estimating the time left");
    // On a large board the first job may take minutes.
    bar.enable_steady_tick(Duration::from_millis(500));
    bar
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
