//! Tells how a sweep is going.

use std::sync::Mutex;

use indicatif::ProgressBar;

use super::probe::Trial;
use super::report::Verdict;
use super::sweep::News;
use crate::text::{complain, spinner};

/// A spinner on a terminal, and a line for each probe wherever standard error goes.
pub struct Progress {
    spinner: ProgressBar,
    shown_errors: Mutex<Vec<String>>,
}

impl Progress {
    pub fn new() -> Self {
        Self { spinner: spinner(), shown_errors: Mutex::default() }
    }

    pub fn show(&self, news: News<'_>) {
        match news {
            News::Doing(work) => self.spinner.set_message(work),
            News::Tried(trial) => self.show_trial(trial),
        }
    }

    fn show_trial(&self, Trial { probe, run, errors }: &Trial<'_>) {
        let line = format!("{}: {} ({:.2} s)", run.title(), run.verdict, run.cpu_seconds);
        self.spinner.suspend(|| complain(line));

        // That our own strategy is too new for a toolchain is nothing that the user could mend.
        let needs_explaining = match run.verdict {
            Verdict::Error | Verdict::Crashed => true,
            Verdict::Unsupported => probe.strategy.is_users(),
            _ => false,
        };
        if needs_explaining
            && let Ok(mut shown) = self.shown_errors.lock()
            && !shown.contains(errors)
        {
            self.spinner.suspend(|| complain(errors));
            shown.push(errors.clone());
        }
    }
}
