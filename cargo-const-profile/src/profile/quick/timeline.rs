//! Which const was running when.

use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

/// A stretch of time in which one evaluation runs. They are ordered as they happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Turn {
    pub start: SystemTime,
    pub end: SystemTime,
    /// That of the evaluation.
    pub index: usize,
}

impl Turn {
    pub fn length(self) -> Duration {
        self.end.duration_since(self.start).unwrap_or_default()
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Timeline(pub Vec<Turn>);

impl Timeline {
    pub fn new(mut turns: Vec<Turn>) -> Self {
        turns.sort_unstable();
        Self(turns)
    }

    /// The turns that touch the time between two moments.
    pub fn during(&self, start: SystemTime, end: SystemTime) -> &[Turn] {
        let later = &self.0[self.0.partition_point(|turn| turn.end < start)..];
        &later[..later.partition_point(|turn| turn.start <= end)]
    }

    /// The index of the evaluation that was running.
    pub fn at(&self, moment: SystemTime) -> Option<usize> {
        self.during(moment, moment).last().map(|turn| turn.index)
    }
}
