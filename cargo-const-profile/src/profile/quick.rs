//! The quick pass: seconds from rustc's [timings](super::timings), and bounds on steps from its
//! [warnings](super::warnings).

use serde::{Deserialize, Serialize};

use super::figures::{Const, Figure};
use super::pairing::{self, Pair};
use super::timings::Timing;
use super::warnings::{self, Scale, Series};

/// The quick pass over one compile.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Survey {
    /// In the order in which their evaluations ended.
    pub consts: Vec<Const>,
    /// Whether the list has every const, and not just those that rustc warned of.
    pub is_timed: bool,
    /// No const takes more steps, if the scale was tiny.
    pub steps_at_most: u64,
}

impl Survey {
    pub fn new(timings: Option<Vec<Timing>>, all: &[Series], scale: Scale) -> Self {
        let at_most = |warnings: Option<usize>| {
            warnings::steps_at_most(scale.steps_by(warnings.unwrap_or(0)))
        };
        let longest = all.iter().map(|series| series.windows.len()).max();
        let Some(timings) = timings else {
            let consts = all.iter().map(|series| series.untimed(scale)).collect();
            return Self { consts, is_timed: false, steps_at_most: at_most(longest) };
        };

        let timed = |timing: &Timing| Const {
            name: timing.full_path.clone(),
            full_path: Some(timing.full_path.clone()),
            seconds: Some(Figure::exact(timing.own_time.as_secs_f64())),
            ..Const::default()
        };
        let mut consts: Vec<Const> = timings.iter().map(timed).collect();
        let mut doubtful = 0;
        for Pair { series, timing, warnings } in pairing::pair(all, &timings) {
            consts[timing].place = Some(series.origin.place.clone());
            consts[timing].steps = Figure::at_least(scale.steps_by(warnings));
            doubtful = doubtful.max(series.windows.len() - warnings);
        }
        Self {
            consts,
            is_timed: true,
            steps_at_most: at_most(longest.map(|longest| longest + doubtful)),
        }
    }
}
