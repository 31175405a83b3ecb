//! The quick pass: seconds from rustc's [timings], and bounds on steps from its [warnings].
//!
//! The timings go by the wall clock, which also runs while other programs have the CPU. So we scale
//! them by the share of a core that rustc had between the const's warnings, or else overall.

mod pairing;
mod timings;
mod warnings;

use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use self::pairing::Pair;
use self::timings::Timing;
pub use self::warnings::{Scale, Series, Warning, Window, steps_at_most};
use super::figures::{Const, Figure};

/// The quick pass over one compile.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Survey {
    /// In the order in which their evaluations ended.
    pub consts: Vec<Const>,
    /// Those of the whole compile, if it left timings. If not, the list has only the consts that
    /// rustc warned of.
    pub cpu_seconds: Option<f64>,
    /// No const takes more steps, if the scale was tiny.
    pub steps_at_most: u64,
}

impl Survey {
    pub fn is_timed(&self) -> bool {
        self.cpu_seconds.is_some()
    }

    /// From the warnings alone.
    pub fn untimed(all: &[Series], scale: Scale) -> Self {
        let untimed =
            |(index, one): (_, &Series)| Const { ordinal: Some(index), ..one.untimed(scale) };
        let consts = all.iter().enumerate().map(untimed).collect();
        Self { consts, cpu_seconds: None, steps_at_most: most_steps(all, 0, scale) }
    }

    /// With the timings that rustc left in `folder`, if they can be read.
    pub fn timed(folder: &Path, wall: Duration, cpu: Duration, all: &[Series]) -> Option<Self> {
        let (evaluations, scale) = (timings::read(folder)?, Scale::Tiny);
        // A const has one thread, so any more than a core is the work of others.
        let on_cpu = |time: Duration, load: f64| time.as_secs_f64() * load.min(1.0);
        let timed = |Timing { id, own_time, .. }: &Timing| Const {
            id: id.clone(),
            seconds: Some(Figure::exact(own_time.as_secs_f64())),
            cpu_seconds: Some(on_cpu(*own_time, cpu.div_duration_f64(wall))),
            ..Const::default()
        };
        let mut consts: Vec<Const> = evaluations.iter().map(timed).collect();
        let mut doubtful = 0;
        for Pair { series, timing, warnings } in pairing::pair(all, &evaluations) {
            let (one, Series { origin, last_seen, windows }) = (&mut consts[timing], &all[series]);
            (one.ordinal, one.place) = (Some(series), Some(origin.place.clone()));
            one.last_seen.clone_from(last_seen);
            one.steps = Figure::at_least(scale.steps_by(warnings));
            if let Some(load) = all[series].load() {
                one.cpu_seconds = Some(on_cpu(evaluations[timing].own_time, load));
            }
            doubtful = doubtful.max(windows.len() - warnings);
        }
        let steps_at_most = most_steps(all, doubtful, scale);
        Some(Self { consts, cpu_seconds: Some(cpu.as_secs_f64()), steps_at_most })
    }
}

/// No const takes more, if up to `doubtful` of its warnings were filed under another.
fn most_steps(all: &[Series], doubtful: usize, scale: Scale) -> u64 {
    let longest = all.iter().map(|series| series.windows.len() + doubtful).max();
    steps_at_most(scale.steps_by(longest.unwrap_or(0)))
}
