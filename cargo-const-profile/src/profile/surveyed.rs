//! The compiles of a build, after the quick pass.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::time::SystemTime;

use anyhow::anyhow;

use super::build::{Plan, Unit};
use super::figures::{Compile, Const};
use super::merge;
use super::quick::Survey;
use super::request::Tell;
use super::sample::stack;
use crate::failure::Result;

pub struct Surveyed<'a> {
    /// With the most steps first, so that the longest count starts first.
    pub units: Vec<(&'a Unit, Survey)>,
    pub plan: &'a Plan,
    pub tell: Tell<'a>,
}

impl<'a> Surveyed<'a> {
    pub fn new(units: &'a [Unit], plan: &'a Plan, tell: Tell<'a>) -> Self {
        let survey = |unit: &'a Unit| {
            let mut survey = unit.survey();
            unit.sign(&mut survey.consts);
            let forks = unit.forks().into_iter();
            add_samples(unit, &mut survey, forks.map(|it| (it.start, it.ticks as f64, it.answer)));
            (unit, survey)
        };
        let mut units: Vec<_> = units.iter().map(survey).collect();
        units.sort_by_cached_key(|(unit, survey)| {
            let most_steps = survey.consts.iter().map(|one| one.steps.value).max();
            (Reverse(most_steps), &unit.invocation.crate_name)
        });
        Self { units, plan, tell }
    }

    /// The figures of the quick pass.
    pub fn consts(&self) -> Vec<Const> {
        merge::compiles(self.units.iter().map(|(_, survey)| survey.consts.clone()))
    }

    pub fn compiles(&self) -> Vec<Compile> {
        let named = |(unit, survey): &(&Unit, Survey)| {
            Some(Compile {
                crate_name: unit.invocation.crate_name.clone(),
                is_primary: self.units.len() == 1
                    || unit.invocation.variable("CARGO_PRIMARY_PACKAGE").is_some(),
                ..survey.compile.clone()?
            })
        };
        let mut all: Vec<_> =
            self.units.iter().map(named).collect::<Option<_>>().unwrap_or_default();
        all.sort_by(|a, b| b.const_cpu_seconds.total_cmp(&a.const_cpu_seconds));
        all
    }

    /// The triples that the build is for, unless that is the host.
    pub fn target(&self) -> Option<String> {
        let given = self.units.iter().filter_map(|(unit, _)| unit.invocation.value_of("--target"));
        let names: BTreeSet<_> =
            given.filter_map(|it| Path::new(it).file_name()?.to_str()).collect();
        (!names.is_empty()).then(|| Vec::from_iter(names).join(" "))
    }

    /// Fails if the quick pass does not list every const.
    pub fn check_timed(&self) -> Result<()> {
        match self.units.iter().find(|(_, survey)| !survey.is_timed()) {
            Some((unit, _)) => {
                Err(anyhow!("rustc left no timings of {}; use --exact", unit.invocation.crate_name)
                    .into())
            }
            None => Ok(()),
        }
    }
}

/// Takes what rustc printed at some moments of the unit's compile, each with its weight.
pub fn add_samples(
    unit: &Unit,
    survey: &mut Survey,
    answers: impl Iterator<Item = (SystemTime, f64, Vec<u8>)>,
) {
    let mut texts = BTreeMap::new();
    for (moment, weight, answer) in answers {
        let Some((mut sample, name)) = stack::parse(&answer, weight) else { continue };
        let text = texts.entry(sample.line().place.clone());
        sample.text.clone_from(text.or_insert_with_key(|place| unit.invocation.text_at(place)));
        survey.add(moment, sample, name.as_deref());
    }
}
