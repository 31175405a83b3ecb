//! `cargo const-profile`.

use std::env;
use std::io::{self, Write};
use std::process::ExitCode;

use cargo_const_profile::limits::{self, Offer};
use cargo_const_profile::profile::{self, Depth};
use clap::{Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  cargo const-profile
  cargo const-profile -p tables --features large --only ATTACKS
  cargo const-profile --save-baseline steps.json
  cargo const-profile --baseline steps.json --tolerance 5

Exit status: 0 is measured; 1 is a failed gate; 2 is bad input, or a run that did not finish.";

/// Names the consts and the lines that make a build's const evaluation slow.
#[derive(Debug, Parser)]
#[command(version, bin_name = "cargo const-profile", after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    profile: profile::Arguments,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Find how far a `const fn` gets before rustc stops it
    #[command(mut_arg("file", |file| file.required(true)))]
    Limits(limits::Arguments),
}

fn main() -> ExitCode {
    if let Some(ending) = cargo_const_profile::stand_in_for_rustc() {
        return ending;
    }
    // Cargo passes the name of its subcommand first.
    let words = env::args_os().enumerate();
    let words = words.filter(|(index, word)| *index != 1 || word != "const-profile");
    let CommandLine { command, profile } = CommandLine::parse_from(words.map(|(_, word)| word));
    let has_passed = match command {
        Some(Command::Limits(sweep)) => sweep.run(Offer::ByDefault(Vec::new())),
        None => profile.run(Depth::Sampled),
    };
    match has_passed {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::from(2)
        }
    }
}
