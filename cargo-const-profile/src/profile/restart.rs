//! The restarting sampler: runs a recorded compile again for each sample, and interrupts it.

use std::collections::{HashMap, HashSet};
use std::io::{BufRead, BufReader};
use std::ops::ControlFlow;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, SystemTime};

use super::build::{Plan, Unit};
use super::only::{Only, whole_items};
use super::quick::{Survey, Turn, Warning};
use super::sample::forking;
use super::surveyed::{Surveyed, add_samples};
use crate::failure::Result;
use crate::files::scratch_folder;
use crate::{diagnostic, parallel, process};

/// All samples together may take as long as this many builds.
const BUILDS: f64 = 7.5;
const FEWEST_SAMPLES: f64 = 4.0;
const MOST_SAMPLES: f64 = 32.0;

/// Consts that take less time together are not worth a restart.
const LEAST_SECONDS: f64 = 0.1;

/// A compile that left no timings may have been endless, so only the start of each const is sampled.
const UNTIMED_START: Duration = Duration::from_secs(2);

/// The moments to sample, each with the index of its unit. They are spread evenly over the time of
/// the wanted consts, in the compiles that the forking sampler was not in.
pub fn moments(build: &Surveyed, only: Option<&Only>) -> Vec<(usize, SystemTime)> {
    let (mut turns, mut seconds, mut cost, mut budget) = (Vec::new(), 0.0, 0.0, 0.0);
    for (index, (unit, survey)) in build.units.iter().enumerate() {
        let since_start = |moment: SystemTime| {
            moment.duration_since(survey.landmarks[0]).unwrap_or_default().as_secs_f64()
        };
        let wanted = if forking::was_preloaded(&unit.folder) {
            Vec::new()
        } else {
            wanted_turns(survey, only)
        };
        let until_last = wanted.last().map_or(0.0, |turn| since_start(turn.end));
        budget += BUILDS * survey.compile.as_ref().map_or(until_last, |compile| compile.seconds);
        for turn in wanted {
            let length = turn.length().as_secs_f64();
            turns.push((seconds, index, turn));
            (seconds, cost) =
                (seconds + length, cost + length * (since_start(turn.start) + length / 2.0));
        }
    }
    if seconds < LEAST_SECONDS {
        return Vec::new();
    }
    let count = (budget * seconds / cost).clamp(FEWEST_SAMPLES, MOST_SAMPLES).floor();
    let moment = |number: usize| {
        let offset = (number as f64 + 0.5) * seconds / count;
        let (before, index, turn) =
            turns[turns.partition_point(|&(before, ..)| before <= offset) - 1];
        (index, turn.start + Duration::from_secs_f64(offset - before))
    };
    (0..count as usize).map(moment).collect()
}

fn wanted_turns(survey: &Survey, only: Option<&Only>) -> Vec<Turn> {
    let wanted = whole_items(&survey.consts, |id| only.is_none_or(|only| only.may_match(id)));
    let wanted: HashSet<_> = wanted.into_iter().map(|one| &one.id).collect();
    let mut starts = HashMap::new();
    let is_wanted = |turn: &Turn| {
        let is_early = turn.end < *starts.entry(turn.index).or_insert(turn.start) + UNTIMED_START;
        wanted.contains(&survey.consts[turn.index].id) && (is_early || survey.is_timed())
    };
    survey.timeline.0.iter().copied().filter(is_wanted).collect()
}

/// Adds a sample for each of the `moments` at which rustc gives one.
pub fn sample(build: &mut Surveyed, moments: &[(usize, SystemTime)]) -> Result<()> {
    let answers = parallel::map(moments, |&(index, moment)| {
        let (unit, survey) = &build.units[index];
        interrupted(unit, survey, build.plan, moment)
    });
    for (&(index, moment), answer) in moments.iter().zip(answers) {
        let (unit, survey) = &mut build.units[index];
        add_samples(unit, survey, [(moment, 1.0, answer?)].into_iter());
    }
    Ok(())
}

/// The first error that rustc prints, if it is interrupted where it was at `moment`. No two runs
/// have the same pace, so the delay counts from the last warning before that.
fn interrupted(unit: &Unit, survey: &Survey, plan: &Plan, moment: SystemTime) -> Result<Vec<u8>> {
    let warnings = survey.landmarks.partition_point(|&landmark| landmark <= moment).max(1) - 1;
    let delay = moment.duration_since(survey.landmarks[warnings]).unwrap_or_default();
    let (scratch, mut answer) = (scratch_folder()?, Vec::new());
    let mut rustc = unit.invocation.command(scratch.path(), Some(scratch.path()))?;
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(&mut rustc, CREATE_NEW_PROCESS_GROUP);

    process::run_reading(&mut rustc, plan.caps, |id, stderr| {
        let lines = BufReader::new(stderr).split(b'\n').map_while(std::io::Result::ok);
        let mut said = lines.filter_map(|line| Some((diagnostic::parse(&line)?, line)));
        said.by_ref().filter_map(|(one, _)| Warning::of(&one)).take(warnings).for_each(drop);

        let (waiting, ended) = mpsc::channel::<()>();
        let is_due = move || ended.recv_timeout(delay) == Err(RecvTimeoutError::Timeout);
        thread::spawn(move || is_due().then(|| interrupt(id)));
        answer = said
            .find(|(one, _)| diagnostic::is_error(one))
            .map(|(_, line)| line)
            .unwrap_or_default();
        drop(waiting);
        ControlFlow::Break(())
    })?;
    Ok(answer)
}

#[cfg(not(windows))]
fn interrupt(id: u32) {
    process::inspect(id, |rustc| rustc.kill_with(sysinfo::Signal::Interrupt));
}

#[cfg(windows)]
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

/// Only Ctrl-Break can be sent to one group of processes, and rustc takes it as Ctrl-C.
#[cfg(windows)]
#[allow(unsafe_code)]
fn interrupt(id: u32) {
    const CTRL_BREAK_EVENT: u32 = 1;
    // SAFETY: this is its signature in kernel32, and it takes no pointer.
    unsafe extern "system" {
        safe fn GenerateConsoleCtrlEvent(event: u32, group: u32) -> i32;
    }
    GenerateConsoleCtrlEvent(CTRL_BREAK_EVENT, id);
}
