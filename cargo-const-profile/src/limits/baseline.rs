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
            format!("{} is no baseline (make one with `nqueens limits --json`)", path.display())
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
            "the baseline has none of these runs (its first is {}); give the --strategy, --file and --sizes that made it",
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
        let regressions = self.regressions(report, max_slowdown);
        for regression in &regressions {
            complain(format_args!("regression: {regression}"));
        }

        let lost_steps = |(old, new): &(&Run, &Run)| old.steps.is_some() && new.steps.is_none();
        match pairs().find(lost_steps).filter(|_| regressions.is_empty()) {
            Some((_, new)) => bail!(
                "cannot compare {}: the baseline has its steps, and this run could not count them; \
                 give --rustc a compiler from 1.72 on",
                new.title()
            ),
            None => Ok(regressions.is_empty()),
        }
    }

    /// A sentence for each run that got worse.
    fn regressions(&self, report: &Report, max_slowdown: Option<f64>) -> Vec<String> {
        let compare = |new: &Run| {
            let change = worsening(self.counterpart(new)?, new, max_slowdown)?;
            Some(format!("{}: {change}", new.title()))
        };
        report.runs.iter().filter_map(compare).collect()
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

fn gain(old: &Run, new: &Run) -> Option<String> {
    if rank(new.verdict) < rank(old.verdict) {
        return Some(format!("was {}, is now {}", old.verdict, new.verdict));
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

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn stored() -> Baseline {
        let run = |n, verdict| {
            let mut run = json!({ "strategy": "recursive", "rustc": "rustc 1.95.0", "n": n });
            (run["verdict"], run["steps"]) = (json!(verdict), json!(1000));
            (run["cpu_seconds"], run["peak_rss_bytes"]) = (json!(1.5), json!(1));
            serde_json::from_value(run).unwrap()
        };
        Baseline(vec![run(11, "accepted"), run(12, "denied")])
    }

    /// The regressions after `change` is made to the stored run with the given verdict.
    fn after(verdict: Verdict, max_slowdown: Option<f64>, change: fn(&mut Run)) -> Vec<String> {
        let mut run = stored().0.into_iter().rfind(|run| run.verdict == verdict).unwrap();
        change(&mut run);
        stored().regressions(&Report { runs: vec![run], ..Report::new() }, max_slowdown)
    }

    #[test]
    fn only_a_worse_verdict_counts() {
        assert_eq!(after(Verdict::Accepted, None, |run| run.verdict = Verdict::Denied).len(), 1);
        assert_eq!(after(Verdict::Denied, None, |run| run.verdict = Verdict::Crashed).len(), 1);
        assert_eq!(after(Verdict::Denied, None, |run| run.verdict = Verdict::Accepted).len(), 0);
    }

    #[test]
    fn one_more_step_counts_on_any_toolchain() {
        let grow: fn(&mut Run) = |run| {
            run.steps = run.steps.map(|steps| steps + 1);
            run.rustc = "rustc 1.200.0-nightly".to_owned();
        };
        assert_eq!(after(Verdict::Accepted, None, grow).len(), 1);
        assert_eq!(after(Verdict::Accepted, None, |run| run.steps = Some(1)).len(), 0);
    }

    #[test]
    fn time_counts_only_past_the_allowance() {
        let slow_down: fn(&mut Run) = |run| run.cpu_seconds *= 1.5;
        assert_eq!(after(Verdict::Accepted, None, slow_down).len(), 0);
        assert_eq!(after(Verdict::Accepted, Some(60.0), slow_down).len(), 0);
        assert_eq!(after(Verdict::Accepted, Some(40.0), slow_down).len(), 1);
    }

    #[test]
    fn one_tick_of_windows_is_no_slowdown() {
        assert_eq!(after(Verdict::Accepted, Some(0.0), |run| run.cpu_seconds += 0.016).len(), 0);
        assert_eq!(after(Verdict::Accepted, Some(0.0), |run| run.cpu_seconds += 0.031).len(), 1);
    }
}
