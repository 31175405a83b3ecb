//! The commands that count, solve, check and trace boards.

mod check;
mod count;
mod faults;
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
}

impl Command {
    pub fn run(self) -> anyhow::Result<Answer> {
        match self {
            Self::Count(arguments) => count::run(&arguments),
            Self::Solve(arguments) => solve::run(&arguments),
            Self::Check(arguments) => check::run(&arguments),
            Self::Trace(arguments) => trace::run(&arguments),
        }
    }
}
