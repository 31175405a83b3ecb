//! Compares a report with an earlier one.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::report::{FORMAT, Report, Run, Verdict};
use super::strategy::Strategy;
use crate::files::read_text;
use crate::stored;
use crate::text::{complain, printable};

/// One tick of a CPU clock is no difference. The longest is that of Windows, 15.6 ms.
const NOISE_SECONDS: f64 = 0.02;

/// The runs of an earlier report, at least one.
#[derive(Debug)]
pub struct Baseline(Vec<Run>);

impl Baseline {
    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(&read_text(path)?).with_context(|| {
            format!("{} is no baseline (make one with `limits --json`)", path.display())
        })
    }

    fn parse(json: &str) -> Result<Self> {
        let Report { runs, .. } = stored::parse(json, FORMAT)?;
        ensure!(!runs.is_empty(), "it has no runs");
        Ok(Self(runs))
    }

    pub fn has(&self, strategy: &str) -> bool {
        self.0.iter().any(|run| run.strategy == strategy)
    }

    /// The sizes that it has of `strategies`, within `range`: in order, and at least one.
    pub fn sizes(
        &self,
        strategies: &[Strategy],
        range: Option<&RangeInclusive<usize>>,
    ) -> Result<Vec<usize>> {
        let is_planned = |run: &&Run| {
            range.is_none_or(|range| range.contains(&run.n))
                && strategies.iter().any(|one| one.name == run.strategy)
        };
        let sizes: BTreeSet<_> = self.0.iter().filter(is_planned).map(|run| run.n).collect();
        // A comparison of nothing would always pass.
        ensure!(
            !sizes.is_empty(),
            "the baseline has none of these runs (its first is {}); choose the probes and the --sizes that made it",
            printable(&self.0[0].title())
        );
        Ok(sizes.into_iter().collect())
    }

    /// Whether nothing got worse. Says what did, what got better, and what was not compared.
    pub fn judge(&self, report: &Report, max_slowdown: Option<f64>) -> Result<bool> {
        let is_repeated = |old: &&Run| report.runs.iter().any(|new| new.is_same_probe(old));
        for old in self.0.iter().filter(|old| !is_repeated(old)) {
            complain(format_args!("note: only in the baseline: {}", printable(&old.title())));
        }
        let pairs = || report.runs.iter().filter_map(|new| Some((self.counterpart(new)?, new)));
        for (new, gain) in pairs().filter_map(|(old, new)| Some((new, gain(old, new)?))) {
            complain(format_args!("gain: {}: {gain}", new.title()));
        }
        let mut has_held = true;
        for (old, new) in pairs() {
            if let Some(change) = worsening(old, new, max_slowdown) {
                complain(format_args!("regression: {}: {change}", new.title()));
                has_held = false;
            }
        }

        let lost_steps = |(old, new): &(&Run, &Run)| old.steps.is_some() && new.steps.is_none();
        match pairs().find(lost_steps).filter(|_| has_held) {
            Some((_, new)) => bail!(
                "cannot compare {}: the baseline has its steps, and this run could not count them; \
                 give --rustc a compiler from 1.72 on",
                new.title()
            ),
            None => Ok(has_held),
        }
    }

    /// The same probe on the same toolchain, or else on the first: a bisection never has the same.
    fn counterpart(&self, new: &Run) -> Option<&Run> {
        let same = self.0.iter().filter(|old| old.is_same_probe(new));
        same.min_by_key(|old| old.rustc != new.rustc)
    }
}

fn worsening(old: &Run, new: &Run, max_slowdown: Option<f64>) -> Option<String> {
    if rank(new.verdict) > rank(old.verdict) {
        return Some(format!("was {}, is now {}", old.verdict, new.verdict));
    }
    if let Some((before, now)) = changed_result(old, new) {
        return Some(format!("the result changed from {before} to {now}"));
    }
    if let (Some(before), Some(now)) = (old.steps, new.steps.or(new.steps_at_least))
        && now > before
    {
        return Some(format!("the steps grew from {before} to {now}"));
    }
    // Only a probe that ran to the same end did the same work.
    let comparable = old.verdict == new.verdict && rank(new.verdict) <= rank(Verdict::Denied);
    let (before, now) = (old.cpu_seconds, new.cpu_seconds);
    let allowed = (before * (1.0 + max_slowdown? / 100.0)).max(before + NOISE_SECONDS);
    (comparable && now > allowed)
        .then(|| format!("the CPU time grew from {before:.3} s to {now:.3} s"))
}

/// A result that was known to be wrong may change.
fn changed_result(old: &Run, new: &Run) -> Option<(u64, u64)> {
    let (before, now) = (old.result.filter(|_| old.verdict == Verdict::Accepted)?, new.result?);
    // A JSON tool may have rounded the stored one to a double, and written its shortest digits.
    let double = now as f64;
    let is_rounded = before == double as u64 || double.to_string().parse() == Ok(before);
    (before != now && !is_rounded).then_some((before, now))
}

fn gain(old: &Run, new: &Run) -> Option<String> {
    if rank(new.verdict) < rank(old.verdict) {
        return Some(format!("was {}, is now {}", old.verdict, new.verdict));
    } else if changed_result(old, new).is_some() {
        return None;
    }
    let (before, now) = (old.steps?, new.steps?);
    let ratio = now as f64 / before as f64;
    (now < before).then(|| format!("the steps fell from {before} to {now} ({ratio:.2}x)"))
}

/// Higher is worse.
fn rank(verdict: Verdict) -> u8 {
    match verdict {
        Verdict::Accepted => 0,
        Verdict::Denied => 1,
        Verdict::Error | Verdict::Unsupported | Verdict::Timeout | Verdict::OutOfMemory => 2,
        Verdict::Wrong | Verdict::Crashed => 3,
    }
}
