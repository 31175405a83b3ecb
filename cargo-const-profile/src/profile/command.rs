//! Turns the flags into a request, and its report into output and a verdict.

use anyhow::{Result, ensure};
use indicatif::HumanCount;

use super::arguments::Arguments;
use super::figures::{Figure, Report};
use super::item::{Item, items};
use super::measure::{Measured, measure};
use super::report::{Baseline, Comparison, Progress, flame, json, summary};
use super::request::{Depth, Request};
use crate::files;
use crate::process::Caps;
use crate::text::{complain, printable};

impl Arguments {
    /// Runs the command, and returns whether every gate was passed. It goes to the depth `default`,
    /// unless a flag asks for another.
    pub fn run(&self, default: Depth) -> Result<bool> {
        self.svg.as_deref().map_or(Ok(()), files::check_svg_output)?;
        self.save_baseline.as_deref().map_or(Ok(()), Baseline::check_output)?;
        let baseline = self.baseline.as_deref().map(Baseline::read).transpose()?;

        let cargo_arguments = [&self.cargo_flags.0[..], &self.cargo_arguments].concat();
        let request = Request {
            file: self.file.as_deref(),
            manifest: self.manifest_path.as_deref(),
            cargo_arguments: &cargo_arguments,
            target_dir: self.target_dir.as_deref(),
            rustc: self.rustc.as_deref(),
            caps: Caps::new(self.timeout, self.max_memory),
            depth: self.depth(default),
            only: self.only.as_deref(),
            max_steps: self.max_steps,
        };
        // With a baseline, only what has changed is of interest.
        let progress = Progress::new(baseline.is_none(), self.cargo_flags.is_quiet());
        let measured = measure(&request, &|news| progress.show(news));
        drop(progress);
        let Measured { report, ending, only, ran_away } = measured?;

        // A build that failed half-way has still measured something.
        if report.is_complete || report.consts.iter().any(|one| one.steps.value > 0) {
            self.publish(&report, baseline.is_none() || ending.is_err())?;
        }
        let (most, items) = (self.max_steps.unwrap_or(u64::MAX), items(&report.consts));
        let has_type = self.only.as_ref().is_some_and(|pattern| pattern.contains("::"));
        let may_be_other =
            |item: &Item| has_type && item.id.hides_its_type() && item.steps().value > most;
        ensure!(
            report.is_counted || !items.iter().any(may_be_other),
            "a const of that name is over --max-steps, but only --exact can tell of which type it is"
        );
        let is_within = name_offenders(&items, most);
        if ran_away && !is_within {
            complain("note: the run stopped there, as that is over the lint's limit too");
            return Ok(false);
        }
        ending?;
        let bound =
            |item: &Item| item.parts.iter().map(|one| one.most_steps).fold(0, u64::saturating_add);
        let steps_at_most = items.iter().map(bound).max().unwrap_or(0);
        ensure!(
            report.is_counted || !is_within || steps_at_most <= most,
            "a const may take up to {} steps; only --exact can tell if it is over --max-steps",
            HumanCount(steps_at_most)
        );

        let comparison = baseline.map(|old| old.compare(&report, only.as_ref())).transpose()?;
        let has_held = comparison.map_or(Ok(true), |comparison| self.judge(&comparison))?;
        if let Some(path) = self.save_baseline.as_ref().filter(|_| is_within && has_held) {
            Baseline::save(&report, only.as_ref(), path)?;
        }
        Ok(is_within && has_held)
    }

    fn depth(&self, default: Depth) -> Depth {
        let needs_steps =
            self.max_steps.is_some() || self.baseline.is_some() || self.save_baseline.is_some();
        match default {
            _ if self.quick => Depth::Quick,
            _ if self.exact || needs_steps => Depth::Exact,
            default => default,
        }
    }

    /// Writes each output, even if the other one fails.
    fn publish(&self, report: &Report, wants_summary: bool) -> Result<()> {
        let printed = match (self.json, wants_summary) {
            (true, _) => files::print(&json::render(report)?),
            (false, true) => files::print(&summary::render(report)),
            (false, false) => Ok(()),
        };
        if let Some(path) = &self.svg {
            files::write_svg(path, &flame::render(report)?)?;
        }
        printed
    }

    /// Shows what has changed, and returns whether nothing has grown by too much.
    fn judge(&self, comparison: &Comparison) -> Result<bool> {
        let (table, regressions) = comparison.render(self.tolerance.unwrap_or(0.0));
        match table {
            Some(table) if self.json => complain(table),
            Some(table) => files::print(&table)?,
            None => {}
        }
        regressions
            .iter()
            .for_each(|regression| complain(format_args!("regression: {regression}")));
        Ok(regressions.is_empty())
    }
}

/// Whether no item is known to take more than `most` steps.
fn name_offenders(items: &[Item], most: u64) -> bool {
    let offenders: Vec<_> = items.iter().filter(|item| item.steps().value > most).collect();
    for item in &offenders {
        let Figure { value, is_exact } = item.steps();
        let (bound, steps, most) =
            (if is_exact { "" } else { "at least " }, HumanCount(value), HumanCount(most));
        let (name, at) = (printable(item.name()), item.whereabouts());
        complain(format!("{name} takes {bound}{steps} steps, and --max-steps is {most} ({at})"));
    }
    offenders.is_empty()
}
