//! What the commands that search share: the flags for a search, and how it shows that it is running.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow};
use clap::builder::RangedU64ValueParser;
use indicatif::{ProgressBar, ProgressStyle};
use nqueens_search::{Backend, Engine, MAX_THREADS};

use crate::outcome::complain;

#[derive(Debug, clap::Args)]
pub struct Flags {
    /// The most threads to use [default: NQUEENS_THREADS, or one for each core]
    #[arg(long, value_name = "T")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_THREADS as u64))]
    threads: Option<usize>,

    /// The kernel [default: NQUEENS_BACKEND, or the best that this CPU has]
    #[arg(long, value_name = "avx512|avx2|neon|portable")]
    backend: Option<Backend>,
}

impl Flags {
    pub fn engine(&self) -> Result<Engine> {
        Engine::with(self.backend, self.threads).map_err(|message| anyhow!(message))
    }
}

/// A line of progress, if standard error is a terminal. It is wiped when it is dropped.
pub fn progress(template: &str, message: &'static str) -> Option<ProgressBar> {
    io::stderr().is_terminal().then(|| {
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar = ProgressBar::new(1).with_style(style).with_message(message);
        // On a large board the first job may take minutes.
        bar.enable_steady_tick(Duration::from_millis(500));
        bar
    })
}

/// Prints a note after three seconds, unless what it gives has been dropped by then.
pub fn note_if_slow(note: &'static str, progress: Option<&ProgressBar>) -> Sender<()> {
    let (waiting, dropped) = mpsc::channel();
    let progress = progress.map(ProgressBar::downgrade);
    // Without a thread to spare, the search matters more than the note.
    let _ = thread::Builder::new().spawn(move || {
        if dropped.recv_timeout(Duration::from_secs(3)) == Err(RecvTimeoutError::Timeout) {
            match progress.and_then(|progress| progress.upgrade()) {
                Some(progress) => progress.println(note),
                None => complain(note),
            }
        }
    });
    waiting
}
