//! Instruments for rustc's const evaluation, behind `nqueens limits` and `nqueens profile`.
//! The commands are stable, and this library is not.
//!
//! rustc charges a const one *step* for each call and each turn of a loop, and tells nobody the
//! total. `limits` works it out from where the lint fires (see `padding.rs`), and `profile` counts
//! the steps in rustc's own log.

mod cache;
mod compile;
mod diagnostic;
mod files;
mod limits;
mod padding;
mod parallel;
mod process;
mod profile;
mod stored;
mod text;
mod toolchain;

pub use profile::stand_in_for_rustc;

/// The lab's commands.
#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Find how far each counting strategy gets in rustc's const evaluator
    Limits(limits::Arguments),
    /// Show which consts and functions cost a build its time and its steps
    Profile(profile::Arguments),
}

impl Command {
    /// Runs the command, and returns whether all passed: no regression, and no const over a limit.
    pub fn run(self) -> anyhow::Result<bool> {
        match self {
            Self::Limits(arguments) => limits::run(&arguments),
            Self::Profile(arguments) => profile::run(&arguments),
        }
    }
}
