//! The quick pass: seconds from rustc's [timings], and bounds on steps from its [warnings].
//!
//! The timings go by the wall clock, which also runs while other programs have the CPU. So we scale
//! them by the share of a core that rustc had between the const's warnings, or else in all consts.

mod pairing;
mod timeline;
mod timings;
mod warnings;

use std::path::Path;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use self::pairing::Pair;
use self::timeline::Timeline;
pub use self::timeline::Turn;
use self::warnings::most_steps;
pub use self::warnings::{Series, Warning, Window, steps_by};
use super::figures::{Compile, Const, Figure, Sample};
use super::identity::Leaf;
use super::sample::forking::Fork;

/// The CPU clock ticks every 10 to 16 ms, so a shorter stretch would mostly show its ticks.
const SHORTEST_STRETCH: Duration = Duration::from_millis(200);

/// No sample is worth taking of a quicker const.
const BRIEF: Duration = Duration::from_millis(1);

/// The quick pass over one compile.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Survey {
    /// In the order in which their evaluations ended.
    pub consts: Vec<Const>,
    /// If rustc left timings. If not, the list has only the consts that it warned of.
    pub compile: Option<Compile>,
    pub timeline: Timeline,
    /// When the compile began, and then when each warning came.
    pub landmarks: Vec<SystemTime>,
}

impl Survey {
    pub fn is_timed(&self) -> bool {
        self.compile.is_some()
    }

    /// From the warnings alone: a const is taken to run from each of its warnings to the next of any.
    pub fn untimed(start: SystemTime, all: &[Series], forks: &[Fork]) -> Self {
        let warned = warned(all);
        let ends = warned.iter().skip(1).map(|&(next, _)| next).chain([SystemTime::now()]);
        let turns =
            warned.iter().zip(ends).map(|(&(start, index), end)| Turn { start, end, index });
        Self {
            consts: all.iter().map(|series| series.untimed(forks)).collect(),
            compile: None,
            timeline: Timeline::new(turns.collect()),
            landmarks: [start]
                .into_iter()
                .chain(warned.iter().map(|&(moment, _)| moment))
                .collect(),
        }
    }

    /// With the timings that rustc left in `folder`, if they can be read. The times of the compile and
    /// of its consts are without those of the `forks`.
    pub fn timed(
        folder: &Path,
        start: SystemTime,
        mut cpu: Duration,
        all: &[Series],
        forks: &[Fork],
    ) -> Option<Self> {
        let mut wall = start.elapsed().unwrap_or_default();
        let (mut timings, mut timeline) = timings::read(folder)?;
        let pairs = pairing::pair(all, &timings, &timeline);
        for fork in forks {
            (wall, cpu) =
                (wall.saturating_sub(fork.wall), cpu.saturating_sub(fork.own_cpu + fork.copy_cpu));
            if let Some(timing) = timeline.at(fork.start).map(|index| &mut timings[index]) {
                timing.own_time = timing.own_time.saturating_sub(fork.wall);
            }
        }
        timeline.0.retain(|turn| timings[turn.index].own_time >= BRIEF);

        // Warnings that are in doubt, and series with no pair, may be those of any const.
        let doubtful = pairs
            .iter()
            .map(|pair| all[pair.series].windows.len() - pair.warnings)
            .max()
            .unwrap_or(0);
        let unpaired =
            (0..all.len()).filter(|at| pairs.binary_search_by_key(at, |pair| pair.series).is_err());
        let unclaimed = unpaired.map(|at| all[at].windows.len() + doubtful).max().unwrap_or(0);

        let usual_load = load(all.iter().map(|series| series.stretch(forks))).unwrap_or(1.0);
        let timed = |timing: &timings::Timing| Const {
            id: timing.id.clone(),
            seconds: Some(Figure::exact(timing.own_time.as_secs_f64())),
            cpu_seconds: Some(timing.own_time.as_secs_f64() * usual_load),
            most_steps: most_steps(unclaimed),
            ..Const::default()
        };
        let mut consts = Vec::from_iter(timings.iter().map(timed));
        for Pair { series, timing, warnings } in pairs {
            let (one, series) = (&mut consts[timing], &all[series]);
            one.place = Some(series.origin.place.clone());
            one.steps = Figure::at_least(steps_by(warnings));
            one.most_steps = most_steps(series.windows.len() + doubtful);
            if let Some(load) = load([series.stretch(forks)].into_iter()) {
                one.cpu_seconds = Some(timings[timing].own_time.as_secs_f64() * load);
            }
        }

        // These are estimates, and their sum must not pass what the compile really took.
        let (cpu_seconds, sum) =
            (cpu.as_secs_f64(), consts.iter().filter_map(|one| one.cpu_seconds).sum::<f64>());
        consts
            .iter_mut()
            .flat_map(|one| &mut one.cpu_seconds)
            .for_each(|it| *it *= (cpu_seconds / sum).min(1.0));
        let (seconds, const_cpu_seconds) = (wall.as_secs_f64(), sum.min(cpu_seconds).abs());
        let compile =
            Some(Compile { seconds, cpu_seconds, const_cpu_seconds, ..Compile::default() });
        Some(Self { consts, compile, timeline, ..Self::untimed(start, all, &[]) })
    }

    /// Gives a sample to the const that ran at `moment`. If none did, the next one answered in its
    /// place, and the sample is dropped. So it is if rustc gave it another const's `name`.
    pub fn add(&mut self, moment: SystemTime, sample: Sample, name: Option<&str>) {
        let Some(one) = self.timeline.at(moment).map(|index| &mut self.consts[index]) else {
            return;
        };
        let is_unnamed = one.id.name.starts_with("{const at ");
        if is_unnamed || name.is_none_or(|name| Leaf::of(name) == one.id.leaf()) {
            one.samples.push(sample);
        }
    }
}

/// When each warning came, with the index of its series.
fn warned(all: &[Series]) -> Vec<(SystemTime, usize)> {
    let of = |(index, series): (usize, &Series)| {
        Vec::from_iter(series.windows.iter().map(|it| (it.before, index)))
    };
    let mut warned = Vec::from_iter(all.iter().enumerate().flat_map(of));
    warned.sort_unstable();
    warned
}

/// The share of a core that rustc had in these stretches. A script around rustc shows no CPU time.
fn load(stretches: impl Iterator<Item = [Duration; 2]>) -> Option<f64> {
    let [wall, cpu] =
        stretches.fold([Duration::ZERO; 2], |[a, b], [wall, cpu]| [a + wall, b + cpu]);
    // A const has one thread, so any more than a core is the work of others.
    (wall >= SHORTEST_STRETCH && !cpu.is_zero()).then(|| cpu.div_duration_f64(wall).min(1.0))
}
