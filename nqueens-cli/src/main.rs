//! The `nqueens` command.

mod boards;
#[cfg(feature = "lab")]
mod lab;
mod outcome;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use outcome::Answer;

const EXAMPLES: &str = "\
Examples:
  nqueens count 16
  nqueens solve 8
  nqueens solve 10 --all | nqueens check -
  nqueens trace 4
  nqueens generate 1 | nqueens explain -

Exit status: 0 is yes; 1 is no (no solution, an invalid board, no grade, a regression); 2 is bad input.";

/// N-Queens from the shell, and a laboratory for rustc's const evaluation.
#[derive(Debug, Parser)]
#[command(name = "nqueens", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    #[command(flatten)]
    Boards(boards::Command),

    #[cfg(feature = "lab")]
    #[command(flatten)]
    Lab(lab::Command),

    /// Print a script that completes these commands in a shell
    #[command(after_help = "Example:\n  source <(nqueens completions bash)")]
    Completions {
        /// The shell that will run the script
        shell: Shell,
    },
}

fn main() -> ExitCode {
    #[cfg(feature = "lab")]
    if let Some(ending) = cargo_const_profile::stand_in_for_rustc() {
        return ending;
    }
    outcome::exit_code(match Arguments::parse().command {
        Command::Boards(command) => command.run(),
        #[cfg(feature = "lab")]
        Command::Lab(command) => command.run(),
        Command::Completions { shell } => completions(shell),
    })
}

fn completions(shell: Shell) -> anyhow::Result<Answer> {
    // Through a buffer, as `generate` panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "nqueens", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Answer::Yes)
}
