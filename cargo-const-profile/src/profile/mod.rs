//! `nqueens profile`: which consts cost a build its time, and which functions spend their steps.
//!
//! The build runs once, through a [`wrapper`] that records each compile as a [`unit`](mod@unit) and
//! takes the [`quick`] pass on the way. The [`exact`] pass then runs each recorded compile again,
//! with rustc's [`log`] switched on.

mod arguments;
mod baseline;
mod building;
mod calibration;
mod evaluation;
mod exact;
mod figures;
mod file;
mod flame;
mod invocation;
mod lockfile;
mod log;
mod measure;
mod merge;
mod name;
mod only;
mod package;
mod pairing;
mod passes;
mod progress;
mod quick;
mod report;
mod summary;
mod tally;
mod timings;
mod unit;
mod warnings;
mod wrapper;

use anyhow::{Result, ensure};
use indicatif::HumanCount;

pub use self::arguments::Arguments;
use self::baseline::{Baseline, Change};
use self::figures::Const;
use self::measure::Measured;
use self::report::Report;
pub use self::wrapper::stand_in_for_rustc;
use crate::files;
use crate::text::{complain, printable};

impl Arguments {
    /// Runs the command, and returns whether every gate was passed.
    pub fn run(&self) -> Result<bool> {
        run(self)
    }
}

fn run(arguments: &Arguments) -> Result<bool> {
    arguments.svg.as_deref().map_or(Ok(()), files::check_svg_output)?;
    let baseline = arguments.baseline.as_deref().map(Baseline::read).transpose()?;
    let Measured { report, ending, only, ran_away, steps_at_most } = measure::measure(arguments)?;

    // A build that failed half-way has still measured something.
    if report.is_complete || report.consts.iter().any(|one| one.steps.value > 0) {
        publish(&report, arguments)?;
    }
    let most = arguments.max_steps.unwrap_or(u64::MAX);
    let is_within = name_offenders(&report.consts, most);
    if ran_away {
        complain("note: the run stopped there, as that is over the lint's limit too");
        return Ok(false);
    }
    ending?;
    ensure!(
        !(report.is_quick && is_within) || steps_at_most <= most,
        "a const may take up to {} steps; run without --quick to know if it is over --max-steps",
        HumanCount(steps_at_most)
    );

    let Some(baseline) = baseline else { return Ok(is_within) };
    let changes = baseline.compare(&report.consts, only);
    let table = format!("\n{}", baseline::render(&changes));
    if arguments.json {
        complain(table)
    } else {
        files::print(&table)?
    }
    Ok(name_regressions(&changes) && is_within)
}

/// Writes each output, even if the other one fails.
fn publish(report: &Report, arguments: &Arguments) -> Result<()> {
    let results = if arguments.json { report.json()? } else { summary::render(report) };
    let printed = files::print(&results);
    if let Some(path) = &arguments.svg {
        files::write(path, &flame::render(&report.consts)?)?;
    }
    printed
}

/// Whether no const takes more steps than it did.
fn name_regressions(changes: &[Change<'_>]) -> bool {
    let regressions: Vec<_> = changes.iter().filter_map(Change::regression).collect();
    for regression in &regressions {
        complain(format_args!("regression: {regression}"));
    }
    regressions.is_empty()
}

/// Whether no const is known to take more than `most` steps.
fn name_offenders(consts: &[Const], most: u64) -> bool {
    let offenders: Vec<_> = consts.iter().filter(|one| one.steps.value > most).collect();
    for Const { name, steps, .. } in &offenders {
        let bound = if steps.is_exact { "" } else { "at least " };
        let (name, steps, most) = (printable(name), HumanCount(steps.value), HumanCount(most));
        complain(format_args!("{name} takes {bound}{steps} steps, and --max-steps is {most}"));
    }
    offenders.is_empty()
}
