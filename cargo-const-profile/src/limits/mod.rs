//! `limits`: how far each strategy gets in rustc's const evaluator.

mod baseline;
mod discover;
mod plot;
mod probe;
mod progress;
mod report;
mod search;
mod sizes;
mod strategy;
mod summary;
mod sweep;

use std::ffi::OsString;
use std::fs;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::value_parser;

use self::baseline::Baseline;
use self::progress::Progress;
use self::report::{Report, Verdict};
use self::search::Search;
use self::sizes::Sizes;
pub use self::strategy::{Parts, Strategy};
use self::sweep::Sweep;
use crate::failure::Failure;
use crate::files;
use crate::process::{self, Caps};
use crate::text::parse_percent;
use crate::toolchain::Toolchain;

const DEFAULT_SIZES: RangeInclusive<usize> = 9..=14;

/// The strategies that the calling program brings.
#[derive(Debug)]
pub enum Offer {
    /// The user asked for these.
    Chosen(Vec<Strategy>),
    /// These are measured unless `--file` or `--baseline` says what to measure.
    ByDefault(Vec<Strategy>),
}

/// The flags of `limits`.
#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The sizes, both ends included [default: from 9 until one fails, 14 at most]
    #[arg(long, value_name = "FROM..TO", value_parser = sizes::parse)]
    sizes: Option<RangeInclusive<usize>>,
    /// A compiler, as a path or as rustup's +name; may be repeated [default: $RUSTC, or rustc]
    #[arg(long, value_name = "PATH")]
    rustc: Vec<OsString>,
    /// Measure this file's `const fn probe(n: usize) -> u64`
    #[arg(long, value_name = "MINE.rs")]
    file: Option<PathBuf>,
    /// Search for the largest n that the file's probe is accepted at, from 1 or within --sizes
    #[arg(long, requires = "file", conflicts_with = "baseline")]
    largest: bool,
    /// Compile each probe K times, and report the median time
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = value_parser!(u16).range(1..))]
    repeat: u16,
    /// The CPU time that one compile may take
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = value_parser!(u32).range(1..))]
    timeout: u32,
    /// The memory that one compile may take
    #[arg(long, value_name = "MIB", default_value_t = 2048, value_parser = value_parser!(u32).range(1..))]
    max_memory: u32,
    /// Print JSON instead of tables
    #[arg(long)]
    json: bool,
    /// Plot the steps and the times
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Leave each probe in DIR, as one file that names its command
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
    /// Exit 1 if a verdict or a step count is worse than in this output of --json
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Also exit 1 if a CPU time has grown by more than this
    #[arg(long, value_name = "PERCENT", requires = "baseline", value_parser = parse_percent)]
    max_slowdown: Option<f64>,
}

impl Arguments {
    /// Runs the command, and returns whether there was no regression and no wrong result.
    pub fn run(&self, offer: Offer) -> Result<bool> {
        let baseline = self.baseline.as_deref().map(Baseline::read).transpose()?;
        let strategies = self.strategies(offer, baseline.as_ref())?;
        let sizes = self.sizes(&strategies, baseline.as_ref())?;

        process::catch_interrupts()?;
        let toolchains = self.toolchains()?;
        self.prepare_outputs()?;
        let progress = Progress::new();
        let sweep = Sweep {
            toolchains: &toolchains,
            strategies: &strategies,
            sizes,
            repeat: self.repeat,
            caps: Caps::new(self.timeout, self.max_memory),
            keep: self.keep.as_deref(),
            users_file: self.file.as_deref(),
            tell: &|news| progress.show(news),
        };
        let (report, ending) = sweep.run();
        drop(progress);

        // However the sweep ended, what it measured is worth having.
        if !report.runs.is_empty() || matches!(ending, Err(Failure::Interrupted)) {
            self.publish(&report)?;
        }
        ending?;

        let held = baseline.map_or(Ok(true), |old| old.judge(&report, self.max_slowdown))?;
        let miscounted = report.runs.iter().any(|run| run.verdict == Verdict::Wrong);
        Ok(held && !miscounted)
    }

    fn strategies(&self, offer: Offer, baseline: Option<&Baseline>) -> Result<Vec<Strategy>> {
        let mut strategies = match offer {
            Offer::Chosen(strategies) => strategies,
            Offer::ByDefault(_) if self.file.is_some() => Vec::new(),
            Offer::ByDefault(mut strategies) => {
                strategies.retain(|one| baseline.is_none_or(|baseline| baseline.has(&one.name)));
                strategies
            }
        };
        strategies.extend(self.file.as_deref().map(Strategy::from_file).transpose()?);
        Ok(strategies)
    }

    fn sizes(&self, strategies: &[Strategy], baseline: Option<&Baseline>) -> Result<Sizes> {
        let stored =
            baseline.map(|baseline| baseline.sizes(strategies, self.sizes.as_ref())).transpose()?;
        let largest =
            self.sizes.as_ref().map(RangeInclusive::end).or(stored.iter().flatten().last());
        for strategy in strategies {
            strategy.check_size(largest.copied().unwrap_or(0))?;
        }
        Ok(match (self.sizes.clone(), stored) {
            (range, _) if self.largest => {
                Sizes::Largest(Search::new(range.unwrap_or(1..=usize::MAX)))
            }
            (Some(range), _) => Sizes::Every(range),
            (None, Some(stored)) if stored.windows(2).any(|pair| pair[0] + 1 < pair[1]) => {
                Sizes::Listed(stored)
            }
            (None, Some(stored)) => Sizes::Growing(stored[0]..=stored[stored.len() - 1]),
            (None, None) => Sizes::Growing(DEFAULT_SIZES),
        })
    }

    fn toolchains(&self) -> Result<Vec<Toolchain>> {
        if self.rustc.is_empty() {
            return Ok(vec![Toolchain::ambient()?]);
        }
        let mut toolchains: Vec<Toolchain> = Vec::new();
        for (index, wanted) in self.rustc.iter().enumerate() {
            let mut toolchain = Toolchain::find(wanted)?;
            // Two builds of rustc from source give the same version.
            if toolchains.iter().any(|other| other.name == toolchain.name) {
                toolchain.name = format!("{} #{}", toolchain.name, index + 1);
            }
            toolchains.push(toolchain);
        }
        Ok(toolchains)
    }

    fn prepare_outputs(&self) -> Result<()> {
        if let Some(folder) = &self.keep {
            fs::create_dir_all(folder)
                .and_then(|()| tempfile::tempfile_in(folder))
                .with_context(|| format!("cannot write into the folder {}", folder.display()))?;
        }
        self.svg.as_deref().map_or(Ok(()), files::check_svg_output)
    }

    /// Writes each output, even if the other one fails.
    fn publish(&self, report: &Report) -> Result<()> {
        let results =
            if self.json { serde_json::to_string_pretty(report)? } else { summary::render(report) };
        let printed = files::print(&results);
        if let Some(path) = &self.svg {
            files::write_svg(path, &plot::render(report)?)?;
        }
        printed
    }
}
