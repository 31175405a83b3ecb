//! Tells how a measurement is going.

use std::sync::Mutex;
use std::time::Duration;

use indicatif::{HumanCount, HumanDuration, ProgressBar};

use super::summary;
use crate::profile::item::dearest;
use crate::profile::request::News;
use crate::text::{complain, printable, spinner};

/// Where there is no terminal, the first line comes after this long, and each next one later.
const FIRST_LINE: Duration = Duration::from_secs(2);
const LONGEST_SILENCE: Duration = Duration::from_secs(30);

pub struct Progress {
    /// Its position is the steps that have been read.
    spinner: ProgressBar,
    shows_quick_pass: bool,
    is_quiet: bool,
    line_due: Mutex<Duration>,
}

impl Progress {
    pub fn new(shows_quick_pass: bool, is_quiet: bool) -> Self {
        let spinner = if is_quiet { ProgressBar::hidden() } else { spinner() };
        spinner.set_message("building; Ctrl-C stops, and shows what was measured");
        Self { spinner, shows_quick_pass, is_quiet, line_due: Mutex::new(FIRST_LINE) }
    }

    pub fn show(&self, news: News<'_>) {
        match news {
            News::Note(note) => self.spinner.suspend(|| complain(format_args!("note: {note}"))),
            _ if self.is_quiet => {}
            News::Surveyed(report) if self.shows_quick_pass && !dearest(report).0.is_empty() => {
                let table = summary::overview(report);
                self.spinner.suspend(|| complain(format_args!("The quick pass:\n\n{table}\n")));
            }
            News::Surveyed(_) => {}
            News::Restarting => self.spinner.set_message("compiling again for each sample"),
            News::Expecting(steps) => {
                self.spinner.reset();
                self.spinner.set_length(steps);
                self.spinner.set_message("counting steps");
            }
            News::Advanced { more, name, steps } => self.advance(more, name, steps),
        }
    }

    fn advance(&self, more: u64, name: &str, steps: u64) {
        self.spinner.inc(more);
        let elapsed = self.spinner.elapsed();
        let mut line = format!("counting {}: {} steps", printable(name), HumanCount(steps));
        if self.spinner.length() > Some(self.spinner.position()) {
            line += &format!(", about {} left", HumanDuration(self.spinner.eta()));
        }
        if !self.spinner.is_hidden() {
            self.spinner.set_message(line);
        } else if let Some(mut due) = self.line_due.lock().ok().filter(|due| elapsed >= **due) {
            *due = elapsed + elapsed.min(LONGEST_SILENCE);
            complain(line);
        }
    }
}
