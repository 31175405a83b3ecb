//! `nqueens profile`: which consts and functions spend the steps.
//!
//! Even a released rustc can log each statement that it interprets. We run it, directly or under
//! Cargo, through a [`Wrapper`] that reads the log as it streams by, and keeps only the sums.

mod flame;
mod log;
mod profiler;
mod report;
mod tally;
mod wrapper;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::value_parser;
use indicatif::HumanCount;

use self::profiler::{Build, Profiler, SourceFile};
use self::report::Report;
pub use self::wrapper::{WRAPPER_COMMAND, Wrapper};
use crate::compile::Compiler;
use crate::process::{self, Caps};
use crate::text::complain;
use crate::text::spinner;
use crate::toolchain::Toolchain;
use crate::{files, padding};

/// Has a loop, calls, and a const that is evaluated in the middle of another.
const CALIBRATION: &str = "
    pub struct Inner<const N: u32>;
    impl<const N: u32> Inner<N> { const TURNS: u32 = turns(N); }
    const fn turns(n: u32) -> u32 { let mut turn = 0; while turn < n { turn += 1; } turn }
    const fn both<const N: u32>() -> u32 { turns(20) + Inner::<N>::TURNS }
    pub const OUTER: u32 = both::<10>() + turns(30);
";

/// The own steps of each function in [`CALIBRATION`]'s two consts.
const CALIBRATED: [&[u64]; 2] = [&[50, 2, 1], &[10, 1]];

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The root of a crate that needs no Cargo [default: the package in the current folder]
    #[arg(value_name = "FILE.rs")]
    file: Option<PathBuf>,
    /// Profile this package, with its dependencies
    #[arg(long, value_name = "Cargo.toml", conflicts_with = "file")]
    manifest_path: Option<PathBuf>,
    /// The CPU time that one compile may take; rustc is many times slower when it logs
    #[arg(long, value_name = "SECONDS", default_value_t = 1200, value_parser = value_parser!(u32).range(1..))]
    timeout: u32,
    /// The memory that one compile may take
    #[arg(long, value_name = "MIB", default_value_t = 8192, value_parser = value_parser!(u32).range(1..))]
    max_memory: u32,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
    /// Draw a flame graph
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Exit 1 if a const takes more steps than this
    #[arg(long, value_name = "S")]
    max_steps: Option<u64>,
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    arguments.svg.as_deref().map_or(Ok(()), files::check_writable)?;
    let file = arguments.file.as_deref().map(SourceFile::open).transpose()?;
    process::catch_interrupts()?;
    let toolchain = Toolchain::ambient()?;

    let spinner = spinner().with_message("reading rustc's log");
    check_log(&toolchain)?;
    let lint_step = padding::find_lint(Compiler::new(&toolchain, Caps::AMPLE))?;
    let caps = Caps::new(arguments.timeout, arguments.max_memory);
    let profiler = Profiler { toolchain: &toolchain, caps };
    let Build { consts, ending } = match &file {
        Some(file) => profiler.file(file)?,
        None => profiler.package(arguments.manifest_path.as_deref())?,
    };
    drop(spinner);

    let report = Report::new(&toolchain.name, lint_step, &consts, ending.is_ok());
    // A build that failed half-way has still measured something.
    if ending.is_ok() || consts.iter().any(|one| one.steps > 0) {
        let results =
            if arguments.json { serde_json::to_string_pretty(&report)? } else { report.table() };
        let printed = files::print(&results);
        if let Some(path) = &arguments.svg {
            files::write(path, &flame::render(&consts)?)?;
        }
        printed?;
    }
    ending?;

    let most = arguments.max_steps.unwrap_or(u64::MAX);
    let over: Vec<_> = consts.iter().filter(|one| one.steps > most).collect();
    for one in &over {
        let (name, steps, most) = (&one.name, HumanCount(one.steps), HumanCount(most));
        complain(format_args!("{name} takes {steps} steps, and --max-steps is {most}"));
    }
    Ok(over.is_empty())
}

/// The log's format is not stable, so we trust it only once it has measured a known program.
fn check_log(toolchain: &Toolchain) -> Result<()> {
    let file = SourceFile::from_text("calibration", CALIBRATION)?;
    let Build { consts, ending } = Profiler { toolchain, caps: Caps::AMPLE }.file(&file)?;
    ending?;
    let spenders = consts.iter().filter(|one| one.steps > 0);
    let measured: Vec<Vec<u64>> =
        spenders.map(|one| one.functions.iter().map(|function| function.steps).collect()).collect();
    ensure!(
        measured == CALIBRATED,
        "cannot read the log of {}: it does not show the steps of a known loop; \
         point RUSTC at another compiler, or use `nqueens limits --file`, which needs no log",
        toolchain.name
    );
    Ok(())
}
