//! Tells how the exact pass is going.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, HumanDuration, ProgressBar};

use crate::text::{complain, printable, spinner};

/// Where there is no terminal, the first line comes after this long, and each next one later.
const FIRST_LINE: Duration = Duration::from_secs(2);
const LONGEST_SILENCE: Duration = Duration::from_secs(30);

#[derive(Debug)]
pub struct Progress {
    spinner: ProgressBar,
    start: Instant,
    expected_steps: u64,
    /// The steps so far, and when the next line is due.
    state: Mutex<(u64, Duration)>,
}

impl Progress {
    pub fn new(expected_steps: u64) -> Self {
        let spinner = spinner().with_message("counting steps");
        Self { spinner, start: Instant::now(), expected_steps, state: Mutex::new((0, FIRST_LINE)) }
    }

    /// Notes `more` steps, which brought the const `name` to `steps`.
    pub fn advance(&self, more: u64, name: &str, steps: u64) {
        let Ok(mut state) = self.state.lock() else { return };
        let ((done, line_due), elapsed) = (&mut *state, self.start.elapsed());
        *done += more;

        let mut line = format!("counting {}: {} steps", printable(name), HumanCount(steps));
        if let Some(left) = self.expected_steps.checked_sub(*done) {
            let time = elapsed.as_secs_f64() * left as f64 / *done as f64;
            let time = Duration::try_from_secs_f64(time).unwrap_or(Duration::MAX);
            line += &format!(", about {} left", HumanDuration(time));
        }
        if !self.spinner.is_hidden() {
            self.spinner.set_message(line);
        } else if elapsed >= *line_due {
            *line_due = elapsed + elapsed.min(LONGEST_SILENCE);
            complain(line);
        }
    }
}
