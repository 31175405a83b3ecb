//! Takes every strategy on every toolchain through the sizes.

use std::fs;
use std::path::Path;

use anyhow::bail;

use super::discover;
use super::probe::{Probe, TIMED_ON, Trial};
use super::report::{Limits, Report, Verdict};
use super::sizes::Sizes;
use super::strategy::Strategy;
use crate::compile::Compiler;
use crate::failure::Result;
use crate::padding::{Count, Marks};
use crate::process::Caps;
use crate::toolchain::Toolchain;
use crate::{files, parallel};

/// What a sweep tells as it goes.
#[derive(Debug)]
pub enum News<'a> {
    Doing(String),
    Tried(&'a Trial<'a>),
}

pub struct Sweep<'a> {
    pub toolchains: &'a [Toolchain],
    pub strategies: &'a [Strategy],
    pub sizes: Sizes,
    pub repeat: u16,
    pub caps: Caps,
    pub keep: Option<&'a Path>,
    pub users_file: Option<&'a Path>,
    pub tell: &'a (dyn Fn(News<'_>) + Sync),
}

/// A strategy on a toolchain, and the sizes that it has left.
type Lane<'a> = (Probe<'a>, Sizes);

impl<'a> Sweep<'a> {
    /// All that was measured, and why that is not everything, if it is not.
    pub fn run(&self) -> (Report, Result<()>) {
        // Backwards, as the last strategies last longest and should start first.
        let mut lanes = Vec::new();
        for strategy in self.strategies.iter().rev() {
            let compilers = self.toolchains.iter().map(|one| Compiler::new(one, self.caps));
            lanes.extend(
                compilers.map(|compiler| (Probe { strategy, n: 0, compiler }, self.sizes.clone())),
            );
        }

        let mut report = Report::new();
        let swept = self.measure(&lanes, &mut report);
        report.complete = swept.is_ok();
        for run in report.runs.iter_mut().filter(|run| run.verdict == Verdict::Denied) {
            let limits = report.toolchains.get(self.toolchain_index(&run.rustc));
            run.steps_at_least = limits.and_then(|limits| limits.lint_step);
        }
        report.runs.sort_by_key(|run| {
            let strategy = self.strategies.iter().position(|one| one.name == run.strategy);
            (strategy, self.toolchain_index(&run.rustc), run.n)
        });
        (report, swept)
    }

    fn measure(&self, lanes: &[Lane<'a>], report: &mut Report) -> Result<()> {
        (self.tell)(News::Doing("compiling the probes".to_owned()));
        let grown = parallel::map(lanes, |lane| {
            let mut trials = Vec::new();
            let ending = self.grow(lane.clone(), &mut trials);
            (trials, ending)
        });
        let (trials, endings): (Vec<_>, Vec<_>) = grown.into_iter().unzip();
        let mut trials: Vec<_> = trials.into_iter().flatten().collect();
        check_users_file(&trials)?;

        let ending = endings.into_iter().collect::<Result<()>>().and_then(|()| {
            self.find_limits(report)?;
            self.count_steps(&mut trials, &report.toolchains)
        });
        report.runs.extend(trials.into_iter().map(|trial| trial.run));
        ending
    }

    /// Tries one size after another.
    fn grow(&self, (mut probe, mut sizes): Lane<'a>, trials: &mut Vec<Trial<'a>>) -> Result<()> {
        while let Some(n) = sizes.next() {
            trials.push(Probe { n, ..probe }.try_out(self.repeat)?);
            let [.., trial] = &mut trials[..] else { break };
            (self.tell)(News::Tried(trial));
            self.keep(trial)?;

            let is_accepted = trial.run.verdict == Verdict::Accepted;
            let is_wanted = matches!(&sizes, Sizes::Largest(search) if search.wants_steps());
            let spare = if is_accepted && is_wanted { self.spare_steps(trial)? } else { None };
            (probe, sizes) = (trial.probe, sizes.after(is_accepted, spare));
        }
        Ok(())
    }

    /// Counts the steps of a probe at once, for the search to go by.
    fn spare_steps(&self, Trial { probe, run, .. }: &mut Trial<'a>) -> Result<Option<u64>> {
        let Some(marks) = discover::marks(Compiler::new(probe.compiler.toolchain, Caps::AMPLE))?
        else {
            return Ok(None);
        };
        if let Count::Exact(steps) = probe.steps(&(probe.strategy.expression)(probe.n), marks)? {
            run.steps = Some(steps);
        }
        Ok(run.steps.map(|steps| (marks.lint - 1).saturating_sub(steps)))
    }

    fn is_search(&self) -> bool {
        matches!(self.sizes, Sizes::Largest(_))
    }

    /// Runs only after the probes, so that a mistake in a file shows at once.
    fn find_limits(&self, report: &mut Report) -> Result<()> {
        for toolchain in self.toolchains {
            (self.tell)(News::Doing(format!("finding the limits of {}", toolchain.name)));
            report.toolchains.push(discover::limits(Compiler::new(toolchain, Caps::AMPLE))?);
        }
        Ok(())
    }

    fn count_steps(&self, trials: &mut [Trial<'a>], limits: &[Limits]) -> Result<()> {
        let mut consts = Vec::new();
        for (index, Trial { probe, run, .. }) in trials.iter().enumerate() {
            let limits = &limits[self.toolchain_index(&run.rustc)];
            let is_outdone = |other: &Trial<'_>| {
                other.run.rustc == run.rustc && other.run.n > run.n && other.run.result.is_some()
            };
            if let (Some(lint), Some(_), None) = (limits.lint_step, run.result, run.steps)
                && !(self.is_search() && trials.iter().any(is_outdone))
            {
                let marks = Marks { lint, warning: limits.warning_step };
                let bodies = probe.const_bodies()?;
                consts.extend(bodies.into_iter().map(|body| (index, body, marks)));
            }
        }

        let counts = parallel::map(&consts, |&(index, ref expression, marks)| {
            let Trial { probe, run, .. } = &trials[index];
            (self.tell)(News::Doing(format!("counting the steps of {}", run.title())));
            (index, probe.steps(expression, marks))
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

    fn keep(&self, trial: &Trial<'_>) -> anyhow::Result<()> {
        let Some(folder) = self.keep else { return Ok(()) };
        // Nothing that a shell could take for an option or an operator.
        let stem = trial.run.strategy.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        let name = match (trial.run.n, self.toolchains.len()) {
            (n, 1) => format!("{stem}-{n}.rs"),
            (n, _) => format!("{stem}-{n}-rustc{}.rs", self.toolchain_index(&trial.run.rustc) + 1),
        };
        let path = folder.join(&name);
        let input = self.users_file.and_then(|file| fs::canonicalize(file).ok());
        let is_input = input.is_some() && input == fs::canonicalize(&path).ok();
        let is_reproducer =
            |text: &str| text.lines().next().is_some_and(|it| it.contains(TIMED_ON));
        files::check_output("--keep", &path, |text| is_reproducer(text) && !is_input)?;
        files::write(&path, &trial.reproducer(&name))
    }

    fn toolchain_index(&self, name: &str) -> usize {
        self.toolchains.iter().take_while(|toolchain| toolchain.name != name).count()
    }
}

/// A file that no toolchain can compile is a mistake, not a finding.
fn check_users_file(trials: &[Trial<'_>]) -> anyhow::Result<()> {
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
