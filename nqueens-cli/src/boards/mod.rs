//! The commands that count, solve, check, trace, generate and explain boards.

mod check;
mod count;
mod explain;
mod faults;
mod generate;
mod input;
mod print;
mod roll;
mod search;
mod solve;
mod svg;
mod trace;

use crate::outcome::Answer;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Count the solutions of an empty board or a puzzle
    #[command(after_help = count::EXAMPLES)]
    Count(count::Arguments),

    /// Print the first solution, the first few, or all
    #[command(after_help = solve::EXAMPLES)]
    Solve(solve::Arguments),

    /// Say whether each board in a file is a solution
    #[command(after_help = check::EXAMPLES)]
    Check(check::Arguments),

    /// Walk through the textbook search, move by move
    #[command(after_help = trace::EXAMPLES)]
    Trace(trace::Arguments),

    /// Print a pack of graded levels, as a file that `levels!` reads
    #[command(after_help = generate::EXAMPLES)]
    Generate(generate::Arguments),

    /// Print a puzzle's grade, and each hint in turn
    #[command(after_help = explain::EXAMPLES)]
    Explain(explain::Arguments),
}

impl Command {
    pub fn run(self) -> anyhow::Result<Answer> {
        match self {
            Self::Count(arguments) => count::run(&arguments),
            Self::Solve(arguments) => solve::run(&arguments),
            Self::Check(arguments) => check::run(&arguments),
            Self::Trace(arguments) => trace::run(&arguments),
            Self::Generate(arguments) => generate::run(&arguments),
            Self::Explain(arguments) => explain::run(&arguments),
        }
    }
}
