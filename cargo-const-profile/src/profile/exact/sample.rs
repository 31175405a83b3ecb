//! Follows the dearest consts for their first steps.
//!
//! rustc's log cannot be switched off again, so each const takes a compile of its own, which we
//! stop as soon as it has shown enough.

use std::time::Instant;

use anyhow::anyhow;

use super::culprit;
use super::library::Library;
use super::log::Filter;
use super::replay::replay;
use super::surveyed::Surveyed;
use super::tally::Tally;
use crate::failure::{Failure, Result};
use crate::parallel;
use crate::profile::build::{Plan, Unit};
use crate::profile::figures::{Const, Report};
use crate::profile::merge;
use crate::profile::quick::Survey;
use crate::profile::request::News;
use crate::text::printable;

const MOST_CONSTS: usize = 3;

/// Past this many steps in earlier namesakes, a compile to learn the const's whole name pays off.
const MOST_NAMESAKE_STEPS: u64 = 20_000;

/// The log also shows the consts that the wanted one needs, and those of just the same name. A
/// run with a deadline gives up after this many of their steps.
const MOST_OTHER_STEPS: u64 = 200_000;

/// Adds to the dearest consts what their first `steps` show. All but the first have the time `until`.
pub fn sample(
    build: &Surveyed,
    report: &mut Report,
    steps: u64,
    until: Option<Instant>,
) -> Result<()> {
    let mut chosen = report.dearest();
    chosen.retain(|&index| report.consts[index].ordinal.is_some());
    chosen.truncate(MOST_CONSTS);
    let library = Library::of(build)?;
    let bounds = chosen.iter().map(|&index| report.consts[index].steps.value.min(steps));
    (build.tell)(News::Expecting(bounds.sum()));

    let followed = parallel::map(&chosen, |&index| {
        let (wanted, mut plan) = (&report.consts[index], build.plan.clone());
        plan.caps.deadline = until.filter(|_| index != chosen[0]);
        let (unit, survey) = &build.units[wanted.unit];
        let filter = filter_for(wanted, unit, survey, &plan)?;
        let tally = Tally::new(&library, unit, build.tell);
        follow(wanted, steps, until.map_or(u64::MAX, |_| MOST_OTHER_STEPS), tally, &plan, &filter)
    });
    for (index, followed) in chosen.into_iter().zip(followed) {
        let one = &mut report.consts[index];
        match followed {
            Ok(logged) => *one = merge::combine(one, logged),
            Err(Failure::Interrupted) => return Err(Failure::Interrupted),
            Err(failure) => (build.tell)(News::Note(format!(
                "{} was not followed: {}; --sample waits longer",
                printable(&one.id.name),
                failure.to_string().lines().next().unwrap_or_default()
            ))),
        }
    }
    Ok(())
}

fn filter_for(wanted: &Const, unit: &Unit, survey: &Survey, plan: &Plan) -> Result<Filter> {
    let leaf = wanted.id.leaf();
    let is_earlier = |one: &&Const| one.ordinal < wanted.ordinal && one.id.leaf() == leaf;
    let earlier: u64 = survey.consts.iter().filter(is_earlier).map(|one| one.steps.value).sum();
    if survey.is_timed() && earlier <= MOST_NAMESAKE_STEPS {
        return Ok(Filter::Leaves(vec![leaf]));
    }
    culprit::logged_name(unit, plan, wanted).map(Filter::Name)
}

fn follow(
    one: &Const,
    steps: u64,
    most_other_steps: u64,
    mut tally: Tally,
    plan: &Plan,
    filter: &Filter,
) -> Result<Const> {
    let mut own_steps = 0;
    let ending = replay(tally.unit, plan, filter, |line| {
        let has_ended = tally.take(line).iter().any(|ended| ended.ordinal == one.ordinal);
        if let Some(running) = tally.innermost().filter(|running| running.ordinal == one.ordinal) {
            own_steps = running.functions.steps();
        }
        has_ended || own_steps >= steps || tally.steps - own_steps > most_other_steps
    });
    // Whatever else stopped the compile, the steps until then are a sample.
    let logged = tally.into_consts(false).into_iter().find(|other| other.ordinal == one.ordinal);
    match (logged, ending) {
        (None, Err(failure)) | (_, Err(failure @ Failure::Interrupted)) => Err(failure),
        (Some(logged), _) => Ok(logged),
        (None, Ok(_)) => Err(anyhow!("other consts fill rustc's log").into()),
    }
}
