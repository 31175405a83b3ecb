//! Takes every strategy on every toolchain through the sizes.
//!
//! A sweep may be cut short, so the order of work is that of worth for cost: the quick probes and
//! their steps, then the verdicts of the slow ones, and last their steps.

use std::fs;
use std::path::Path;
use std::sync::Mutex;

use anyhow::{Result, bail, ensure};
use indicatif::ProgressBar;

use super::discover;
use super::probe::{Probe, Trial};
use super::report::{Limits, Report, Verdict};
use super::sizes::Sizes;
use super::strategy::Strategy;
use crate::compile::Compiler;
use crate::padding::{Count, Marks, Padded};
use crate::process::Caps;
use crate::text::{complain, spinner};
use crate::toolchain::Toolchain;
use crate::{files, parallel};

/// After a probe that took this long, the next size counts as slow.
const QUICK_SECONDS: f64 = 0.5;

#[derive(Debug)]
pub struct Sweep<'a> {
    pub toolchains: &'a [Toolchain],
    pub strategies: &'a [Strategy],
    pub sizes: Sizes,
    pub repeat: u16,
    pub caps: Caps,
    pub keep: Option<&'a Path>,
    pub users_file: Option<&'a Path>,
}

/// A strategy on a toolchain, and the sizes that it has left.
type Lane<'a> = (Probe<'a>, Sizes);

impl<'a> Sweep<'a> {
    /// Fills in `report`, which holds all that was measured even if this fails.
    pub fn run(&self, report: &mut Report) -> Result<()> {
        // Backwards, as the last strategies last longest and should start first.
        let mut lanes = Vec::new();
        for strategy in self.strategies.iter().rev() {
            let compilers = self.toolchains.iter().map(|one| Compiler::new(one, self.caps));
            lanes.extend(
                compilers.map(|compiler| (Probe { strategy, n: 0, compiler }, self.sizes.clone())),
            );
        }

        let progress = Progress { spinner: spinner(), shown_errors: Mutex::default() };
        // A search has one answer, whose steps alone are counted.
        let quick_seconds = if self.is_search() { f64::INFINITY } else { QUICK_SECONDS };
        let swept = self
            .pass(&lanes, quick_seconds, report, &progress)
            .and_then(|slow| self.pass(&slow, f64::INFINITY, report, &progress));
        report.complete = swept.is_ok();
        for run in report.runs.iter_mut().filter(|run| run.verdict == Verdict::Denied) {
            let limits = report.toolchains.get(self.toolchain_index(&run.rustc));
            run.steps_at_least = limits.and_then(|limits| limits.lint_step);
        }
        report.runs.sort_by_key(|run| {
            let strategy = self.strategies.iter().position(|one| one.name == run.strategy);
            (strategy, self.toolchain_index(&run.rustc), run.n)
        });
        swept.map(drop)
    }

    /// Grows each lane until a probe has taken `seconds`, and returns those that are left.
    fn pass(
        &self,
        lanes: &[Lane<'a>],
        seconds: f64,
        report: &mut Report,
        progress: &Progress,
    ) -> Result<Vec<Lane<'a>>> {
        progress.spinner.set_message("compiling the probes");
        let grown = parallel::map(lanes, |lane| {
            let mut trials = Vec::new();
            let next = self.grow(lane.clone(), seconds, &mut trials, progress);
            (trials, next)
        });
        let (trials, next): (Vec<_>, Vec<_>) = grown.into_iter().unzip();
        let mut trials: Vec<_> = trials.into_iter().flatten().collect();
        if report.runs.is_empty() {
            check_users_file(&trials)?;
        }

        let left = next.into_iter().filter_map(Result::transpose).collect::<Result<_>>();
        let left = left.and_then(|left| {
            self.find_limits(report, progress)?;
            self.count_steps(&mut trials, &report.toolchains, progress)?;
            Ok(left)
        });
        report.runs.extend(trials.into_iter().map(|trial| trial.run));
        left
    }

    /// Tries one size after another. Returns the rest of the lane if it comes to a slow probe.
    fn grow(
        &self,
        (mut probe, mut sizes): Lane<'a>,
        seconds: f64,
        trials: &mut Vec<Trial<'a>>,
        progress: &Progress,
    ) -> Result<Option<Lane<'a>>> {
        while let Some(n) = sizes.next() {
            if trials.last().is_some_and(|trial| trial.run.cpu_seconds > seconds) {
                return Ok(Some((probe, sizes)));
            }
            let trial = Probe { n, ..probe }.try_out(self.repeat)?;
            progress.tell(&trial);
            (probe, sizes) = (trial.probe, sizes.after(trial.run.verdict == Verdict::Accepted));

            let kept = self.keep(&trial);
            trials.push(trial);
            kept?;
        }
        Ok(None)
    }

    fn is_search(&self) -> bool {
        matches!(self.sizes, Sizes::Largest { .. })
    }

    /// Runs once, and only after the first probes, so that a mistake in a file shows at once.
    fn find_limits(&self, report: &mut Report, progress: &Progress) -> Result<()> {
        for toolchain in &self.toolchains[report.toolchains.len()..] {
            progress.spinner.set_message(format!("finding the limits of {}", toolchain.name));
            let caps = Caps { deadline: self.caps.deadline, ..Caps::AMPLE };
            report.toolchains.push(discover::limits(Compiler::new(toolchain, caps))?);
        }
        Ok(())
    }

    fn count_steps(
        &self,
        trials: &mut [Trial<'a>],
        limits: &[Limits],
        progress: &Progress,
    ) -> Result<()> {
        trials.sort_by(|a, b| a.run.cpu_seconds.total_cmp(&b.run.cpu_seconds));
        let mut consts = Vec::new();
        for (index, Trial { probe, run, .. }) in trials.iter().enumerate() {
            let limits = &limits[self.toolchain_index(&run.rustc)];
            let is_outdone = |other: &Trial<'_>| {
                other.run.rustc == run.rustc && other.run.n > run.n && other.run.result.is_some()
            };
            if let (Some(lint), Some(_)) = (limits.lint_step, run.result)
                && !(self.is_search() && trials.iter().any(is_outdone))
            {
                let marks = Marks { lint, warning: limits.warning_step };
                let bodies = probe.const_bodies()?;
                consts.extend(bodies.into_iter().map(|body| (index, body, marks)));
            }
        }

        let counts = parallel::map(&consts, |&(index, ref expression, marks)| {
            let Trial { probe, run, .. } = &trials[index];
            progress.spinner.set_message(format!("counting the steps of {}", run.title()));
            let (compiler, items) = (probe.padding_compiler(), &probe.strategy.items);
            (index, Padded { compiler, items, expression }.steps(marks))
        });
        for counts in counts.chunk_by(|a, b| a.0 == b.0) {
            let run = &mut trials[counts[0].0].run;
            match counts.iter().map(|(_, count)| *count.as_ref().unwrap_or(&Count::Unknown)).max() {
                Some(Count::Exact(steps)) => run.steps = Some(steps),
                Some(Count::AtLeast(steps)) => run.steps_at_least = Some(steps),
                Some(Count::Unknown) | None => {}
            }
        }
        counts.into_iter().try_for_each(|(_, count)| count.map(drop))
    }

    fn keep(&self, trial: &Trial<'_>) -> Result<()> {
        let Some(folder) = self.keep else { return Ok(()) };
        // Nothing that a shell could take for an option or an operator.
        let stem = trial.run.strategy.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        let name = match (trial.run.n, self.toolchains.len()) {
            (n, 1) => format!("{stem}-{n}.rs"),
            (n, _) => format!("{stem}-{n}-rustc{}.rs", self.toolchain_index(&trial.run.rustc) + 1),
        };
        let path = folder.join(&name);
        let input = self.users_file.and_then(|file| fs::canonicalize(file).ok());
        ensure!(
            input.is_none() || input != fs::canonicalize(&path).ok(),
            "--keep would overwrite {}; give another folder",
            path.display()
        );
        files::write(&path, &trial.reproducer(&name))
    }

    fn toolchain_index(&self, name: &str) -> usize {
        self.toolchains.iter().take_while(|toolchain| toolchain.name != name).count()
    }
}

/// A file that no toolchain can compile is a mistake, not a finding.
fn check_users_file(trials: &[Trial<'_>]) -> Result<()> {
    let users: Vec<_> = trials.iter().filter(|trial| trial.probe.strategy.is_users()).collect();
    if let Some(first) = users.first()
        && users.iter().all(|trial| trial.run.verdict == Verdict::Unsupported)
    {
        bail!(
            "{} does not compile; it must be one file with a `const fn probe(n: usize) -> u64`",
            first.run.strategy
        );
    }
    Ok(())
}

/// A spinner on a terminal, and a line for each probe wherever standard error goes.
struct Progress {
    spinner: ProgressBar,
    shown_errors: Mutex<Vec<String>>,
}

impl Progress {
    fn tell(&self, Trial { probe, run, errors }: &Trial<'_>) {
        let line = format!("{}: {} ({:.2} s)", run.title(), run.verdict, run.cpu_seconds);
        self.spinner.suspend(|| complain(line));

        // That our own strategy is too new for a toolchain is nothing that the user could mend.
        let needs_explaining = match run.verdict {
            Verdict::Error | Verdict::Crashed => true,
            Verdict::Unsupported => probe.strategy.is_users(),
            _ => false,
        };
        if needs_explaining
            && let Ok(mut shown) = self.shown_errors.lock()
            && !shown.contains(errors)
        {
            self.spinner.suspend(|| complain(errors));
            shown.push(errors.clone());
        }
    }
}
