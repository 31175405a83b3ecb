//! The flags of `profile`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::NonEmptyStringValueParser;
use clap::value_parser;

use super::cargo_flags::CargoFlags;
use crate::text::parse_percent;

/// The flags of `profile`.
#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The root of a crate that needs no Cargo [default: the package in the current folder]
    #[arg(value_name = "FILE.rs")]
    pub(super) file: Option<PathBuf>,
    /// Profile this package, with its dependencies
    #[arg(long, value_name = "Cargo.toml", conflicts_with = "file")]
    pub(super) manifest_path: Option<PathBuf>,
    /// Take no samples: give only each const's seconds, and a bound on its steps
    #[arg(long, group = "depth")]
    pub(super) quick: bool,
    /// Also count every step of every const, which takes a minute for each million
    #[arg(long, group = "depth")]
    pub(super) exact: bool,
    /// Keep only the const of this name, or else those with this in their names
    #[arg(long, value_name = "NAME", value_parser = NonEmptyStringValueParser::new())]
    pub(super) only: Option<String>,
    /// Exit 1 if a const takes more steps than this
    #[arg(long, value_name = "S")]
    pub(super) max_steps: Option<u64>,
    /// Exit 1 if a const, or all together, take more steps than in this file, from --save-baseline or --json
    #[arg(long, value_name = "FILE", conflicts_with = "quick")]
    pub(super) baseline: Option<PathBuf>,
    /// Let the steps grow by this much over the baseline's
    #[arg(long, value_name = "PERCENT", requires = "baseline", value_parser = parse_percent)]
    pub(super) tolerance: Option<f64>,
    /// Write each const's steps to a small file for --baseline, if the run passes
    #[arg(long, value_name = "FILE", conflicts_with = "quick")]
    pub(super) save_baseline: Option<PathBuf>,
    /// The compiler, as a path or as rustup's +name [default: the one that Cargo would use]
    #[arg(long, value_name = "PATH")]
    pub(super) rustc: Option<OsString>,
    /// Keep the build and its figures in DIR, so that the next run does only what changed
    #[arg(long, value_name = "DIR", conflicts_with = "file")]
    pub(super) target_dir: Option<PathBuf>,
    /// The CPU time that one compile may take; rustc is many times slower when it logs
    #[arg(long, value_name = "SECONDS", default_value_t = 1200, value_parser = value_parser!(u32).range(1..))]
    pub(super) timeout: u32,
    /// The memory that one compile may take
    #[arg(long, value_name = "MIB", default_value_t = 8192, value_parser = value_parser!(u32).range(1..))]
    pub(super) max_memory: u32,
    /// Print JSON instead of a table
    #[arg(long)]
    pub(super) json: bool,
    /// Draw a flame graph of the time, or in an exact run of the steps
    #[arg(long, value_name = "FILE")]
    pub(super) svg: Option<PathBuf>,
    #[command(flatten)]
    pub(super) cargo_flags: CargoFlags,
    /// Any other arguments for `cargo build`
    #[arg(last = true, value_name = "CARGO_ARGS")]
    pub(super) cargo_arguments: Vec<OsString>,
}
