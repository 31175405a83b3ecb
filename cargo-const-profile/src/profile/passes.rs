//! Takes a build through both passes.

use std::cmp::Reverse;
use std::collections::HashMap;

use anyhow::{Result, anyhow};

use super::building::{Plan, Rejected};
use super::exact::{self, Task};
use super::figures::Const;
use super::merge;
use super::name::leaf;
use super::only::Only;
use super::progress::Progress;
use super::quick::Survey;
use super::unit::Unit;
use crate::parallel;

/// The compiles of a build, after the quick pass.
#[derive(Debug)]
pub struct Surveyed<'a> {
    /// With the most steps first, so that the longest count starts first.
    units: Vec<(&'a Unit, Survey)>,
    plan: &'a Plan,
}

impl<'a> Surveyed<'a> {
    pub fn new(units: &'a [Unit], plan: &'a Plan) -> Self {
        let mut units: Vec<_> = units.iter().map(|unit| (unit, unit.survey(plan.scale))).collect();
        units.sort_by_key(|(unit, survey)| {
            (Reverse(survey.steps_at_most), &unit.invocation.crate_name)
        });
        Self { units, plan }
    }

    /// The figures of the quick pass.
    pub fn consts(&self) -> Vec<Const> {
        let lists =
            self.units.iter().map(|(unit, survey)| (crate_name(unit), survey.consts.clone()));
        merge::compiles(lists)
    }

    /// No const takes more steps.
    pub fn steps_at_most(&self) -> u64 {
        self.units.iter().map(|(_, survey)| survey.steps_at_most).max().unwrap_or(0)
    }

    /// Fails if the quick pass does not list every const.
    pub fn check_timed(&self) -> Result<()> {
        match self.units.iter().find(|(_, survey)| !survey.is_timed) {
            Some((unit, _)) => {
                Err(anyhow!("rustc left no timings of {}; run without --quick", crate_name(unit)))
            }
            None => Ok(()),
        }
    }

    /// Runs the exact pass. Returns all figures, and why some are bounds, if some are.
    pub fn count(&self, only: Option<Only<'_>>) -> (Vec<Const>, Result<()>) {
        let jobs: Vec<_> =
            self.units.iter().map(|(unit, survey)| Job::new(unit, survey, only)).collect();
        let progress = Progress::new(jobs.iter().map(Job::expected_steps).sum());
        let counted = parallel::map(&jobs, |job| job.run(self.plan, &progress));

        let (lists, endings): (Vec<_>, Vec<_>) = counted.into_iter().unzip();
        let names = self.units.iter().map(|(unit, _)| crate_name(unit));
        (merge::compiles(names.zip(lists)), endings.into_iter().collect())
    }
}

fn crate_name(unit: &Unit) -> String {
    unit.invocation.crate_name.clone()
}

/// The exact pass over one compile.
struct Job<'a> {
    unit: &'a Unit,
    only: Option<Only<'a>>,
    /// The consts of the quick pass that are to be counted.
    wanted: Vec<Const>,
    is_timed: bool,
    /// From an earlier run.
    kept: Option<Vec<Const>>,
}

impl<'a> Job<'a> {
    fn new(unit: &'a Unit, survey: &Survey, only: Option<Only<'a>>) -> Self {
        // The log can only be filtered by leaf, so namesakes come along.
        let is_wanted = |one: &&Const| only.is_none_or(|only| only.may_match(&one.name));
        let leaves: Vec<_> =
            survey.consts.iter().filter(is_wanted).map(|one| leaf(&one.name)).collect();
        let is_logged = |one: &&Const| only.is_none() || leaves.contains(&leaf(&one.name));
        let wanted = survey.consts.iter().filter(is_logged).cloned().collect();
        Self { unit, only, wanted, is_timed: survey.is_timed, kept: unit.counts() }
    }

    /// A bound is half the steps at worst, and all of them at best.
    fn expected_steps(&self) -> u64 {
        let bounds = self.wanted.iter().map(|one| one.steps.value);
        if self.kept.is_some() { 0 } else { bounds.sum::<u64>() / 2 * 3 }
    }

    fn task(&self) -> Task<'_> {
        let mut awaited = HashMap::new();
        self.wanted.iter().for_each(|one| *awaited.entry(leaf(&one.name)).or_default() += 1);
        let leaves = |only: Only<'a>| {
            if self.is_timed { awaited.keys().copied().collect() } else { vec![leaf(only.pattern)] }
        };
        Task { only: self.only.map(leaves), awaited: self.is_timed.then_some(awaited) }
    }

    fn run(&self, plan: &Plan, progress: &Progress) -> (Vec<Const>, Result<()>) {
        if let Some(kept) = &self.kept {
            return (kept.clone(), Ok(()));
        } else if self.is_timed && self.wanted.is_empty() {
            return (Vec::new(), Ok(()));
        }
        let (counted, ending) = exact::count(self.unit, self.task(), plan, progress);
        let is_whole = ending.as_ref().err().is_none_or(|error| error.is::<Rejected>());
        // Without timings, the quick pass has no sure names to pair with.
        let surveyed = if self.is_timed || !is_whole { &self.wanted[..] } else { &[] };
        let consts = merge::passes(surveyed, counted, is_whole);

        let ending = ending.and_then(|()| match consts.iter().find(|one| !one.steps.is_exact) {
            Some(one) => Err(anyhow!("rustc's log does not show the steps of {}", one.name)),
            None if self.only.is_none() => self.unit.keep_counts(&consts),
            None => Ok(()),
        });
        (consts, ending)
    }
}
