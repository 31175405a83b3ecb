//! The exact pass: counts every step of the wanted consts.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use anyhow::anyhow;

use super::log::Filter;
use super::replay::replay;
use super::tally::Tally;
use crate::failure::{Failure, Result};
use crate::parallel;
use crate::profile::build::{Plan, Unit};
use crate::profile::figures::Const;
use crate::profile::identity::Leaf;
use crate::profile::merge;
use crate::profile::only::{Only, whole_items};
use crate::profile::quick::Survey;
use crate::profile::request::News;
use crate::profile::surveyed::Surveyed;

/// Puts the counts in place of `consts`, and says why some are bounds, if some are.
pub fn count(build: &Surveyed<'_>, consts: &mut Vec<Const>, only: Option<&Only>) -> Result<()> {
    let jobs: Vec<_> = build.units.iter().map(|(unit, one)| Job::new(unit, one, only)).collect();
    (build.tell)(News::Expecting(jobs.iter().map(Job::expected_steps).sum()));
    let counted = parallel::map(&jobs, |job| job.run(build.plan, Tally::new(build.tell)));

    let (lists, endings): (Vec<_>, Vec<_>) = counted.into_iter().unzip();
    *consts = merge::compiles(lists);
    endings.into_iter().collect()
}

/// The exact pass over one compile.
struct Job<'a> {
    unit: &'a Unit,
    filter: Filter,
    /// The consts of the quick pass that are to be counted.
    wanted: Vec<Const>,
    is_timed: bool,
    /// From an earlier run.
    kept: Option<Vec<Const>>,
}

impl<'a> Job<'a> {
    fn new(unit: &'a Unit, survey: &Survey, only: Option<&Only>) -> Self {
        // The log can only be filtered by leaf, so namesakes come along.
        let wanted = whole_items(&survey.consts, |id| only.is_none_or(|only| only.may_match(id)));
        let leaves: BTreeSet<_> = wanted.iter().map(|one| one.id.leaf()).collect();
        let is_logged = |one: &&Const| leaves.contains(&one.id.leaf());
        let wanted = survey.consts.iter().filter(is_logged).cloned().collect();
        let filter = match only {
            None => Filter::Everything,
            Some(_) if survey.is_timed() => Filter::Leaves(leaves),
            Some(only) => Filter::Leaves([only.leaf.clone()].into()),
        };
        Self { unit, filter, wanted, is_timed: survey.is_timed(), kept: unit.counts() }
    }

    /// A bound is half the steps at worst, and all of them at best.
    fn expected_steps(&self) -> u64 {
        let bounds = self.wanted.iter().map(|one| one.steps.value);
        if self.kept.is_some() { 0 } else { bounds.sum::<u64>() / 2 * 3 }
    }

    fn run(&self, plan: &Plan, tally: Tally<'_>) -> (Vec<Const>, Result<()>) {
        if let Some(kept) = &self.kept {
            return (kept.clone(), Ok(()));
        } else if self.is_timed && self.wanted.is_empty() {
            return (Vec::new(), Ok(()));
        }
        let (counted, ending) = self.read_log(plan, tally);
        let is_whole = matches!(ending, Ok(()) | Err(Failure::Rejected(_)));
        // Without timings, the quick pass has no sure names to pair with.
        let surveyed = if self.is_timed || !is_whole { &self.wanted[..] } else { &[] };
        let mut consts = merge::passes(surveyed, counted, is_whole);
        self.unit.sign(&mut consts);

        let ending = ending.and_then(|()| match consts.iter().find(|one| !one.steps.is_exact) {
            Some(one) => {
                Err(anyhow!("rustc's log does not show the steps of {}", one.id.name).into())
            }
            None if matches!(self.filter, Filter::Everything) => {
                Ok(self.unit.keep_counts(&consts)?)
            }
            None => Ok(()),
        });
        (consts, ending)
    }

    /// The consts in the order of their ends, and why they are not all, if they are not.
    fn read_log(&self, plan: &Plan, mut tally: Tally<'_>) -> (Vec<Const>, Result<()>) {
        let mut awaited = BTreeMap::<Leaf, usize>::new();
        self.wanted.iter().for_each(|one| *awaited.entry(one.id.leaf()).or_default() += 1);

        let ending = replay(self.unit, plan, &self.filter, |line| {
            for leaf in tally.take(line).iter().map(|one| one.id.leaf()) {
                match awaited.get_mut(&leaf) {
                    Some(left @ 2..) => *left -= 1,
                    _ => drop(awaited.remove(&leaf)),
                }
            }
            // After the last const, the compile is of no more use.
            self.is_timed && awaited.is_empty()
        });
        let has_ended = matches!(ending, Ok(ControlFlow::Continue(())) | Err(Failure::Rejected(_)));
        (tally.into_consts(has_ended), ending.map(drop))
    }
}
