//! The compiles of a build, after the quick pass.

use std::cmp::Reverse;

use anyhow::anyhow;

use crate::failure::Result;
use crate::profile::build::{Plan, Unit};
use crate::profile::figures::{Const, CpuSplit};
use crate::profile::merge;
use crate::profile::quick::Survey;
use crate::profile::request::Tell;

pub struct Surveyed<'a> {
    /// With the most steps first, so that the longest count starts first.
    pub(super) units: Vec<(&'a Unit, Survey)>,
    pub(super) plan: &'a Plan,
    pub(super) tell: Tell<'a>,
}

impl<'a> Surveyed<'a> {
    pub fn new(units: &'a [Unit], plan: &'a Plan, tell: Tell<'a>) -> Self {
        let survey = |unit: &'a Unit| (unit, unit.survey(plan.scale));
        let mut units: Vec<_> = units.iter().map(survey).collect();
        units.sort_by_key(|(unit, survey)| {
            (Reverse(survey.steps_at_most), &unit.invocation.crate_name)
        });
        Self { units, plan, tell }
    }

    pub(super) fn crate_names(&self) -> impl Iterator<Item = &str> {
        self.units.iter().map(|(unit, _)| &*unit.invocation.crate_name)
    }

    fn surveys(&self) -> impl Iterator<Item = &Survey> {
        self.units.iter().map(|(_, survey)| survey)
    }

    /// The figures of the quick pass.
    pub fn consts(&self) -> Vec<Const> {
        merge::compiles(self.crate_names().zip(self.surveys().map(|one| one.consts.clone())))
    }

    pub fn cpu(&self) -> Option<CpuSplit> {
        let compiles = self.surveys().map(|survey| survey.cpu_seconds).sum::<Option<f64>>()?;
        let consts = self.surveys().flat_map(|survey| &survey.consts).map(Const::known_seconds);
        (compiles > 0.0).then(|| CpuSplit { compiles, consts: consts.fold(0.0, |a, b| a + b) })
    }

    /// No const takes more steps.
    pub fn steps_at_most(&self) -> u64 {
        self.surveys().map(|survey| survey.steps_at_most).max().unwrap_or(0)
    }

    /// Fails if the quick pass does not list every const.
    pub fn check_timed(&self) -> Result<()> {
        match self.crate_names().zip(self.surveys()).find(|(_, survey)| !survey.is_timed()) {
            Some((name, _)) => Err(anyhow!("rustc left no timings of {name}; use --exact").into()),
            None => Ok(()),
        }
    }
}
