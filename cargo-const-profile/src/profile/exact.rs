//! The exact pass: runs a compile again, and counts the steps in its log.

use std::collections::HashMap;
use std::io::{self, BufReader, Read};
use std::ops::ControlFlow;
use std::path::Path;
use std::process::Command;
use std::thread;
use std::time::Duration;

use anyhow::Result;

use super::building::{self, Plan};
use super::figures::Const;
use super::log::{self, Event, Line};
use super::name;
use super::progress::Progress;
use super::tally::Tally;
use super::unit::Unit;
use super::warnings::Warning;
use crate::diagnostic::Diagnostic;
use crate::files::scratch_folder;
use crate::process::{self, Caps, Ending};

const STEPS_BETWEEN_NEWS: u64 = 1024;

/// Which consts of a compile to count.
#[derive(Debug)]
pub struct Task<'a> {
    /// The leaves to log, if not all.
    pub only: Option<Vec<&'a str>>,
    /// How many evaluations each leaf has, if known. After the last, the compile is of no more use.
    pub awaited: Option<HashMap<&'a str, usize>>,
}

/// The consts in the order of their ends, and why they are not all, if they are not.
pub fn count(
    unit: &Unit,
    task: Task<'_>,
    plan: &Plan,
    progress: &Progress,
) -> (Vec<Const>, Result<()>) {
    let mut reader =
        Reader { tally: Tally::default(), awaited: task.awaited, steps: 0, errors: String::new() };
    let mut read = Ok(ControlFlow::Continue(()));
    let finished = scratch_folder().and_then(|scratch| {
        let mut rustc =
            unit.invocation.command(plan.scale, scratch.path(), Some(scratch.path()))?;
        let filter = match &task.only {
            Some(leaves) => log::filter_for(leaves, takes_anchors(unit, scratch.path())?),
            None => log::FILTER.to_owned(),
        };
        rustc.env("RUSTC_LOG", filter).env("RUSTC_LOG_THREAD_IDS", "1");
        process::run_reading(&mut rustc, plan.caps, |stderr| {
            let stderr = BufReader::with_capacity(1 << 16, Unhurried(stderr));
            read = log::read(stderr, |line| reader.take(line, progress));
            *read.as_ref().unwrap_or(&ControlFlow::Break(()))
        })
    });

    let Reader { tally, errors, .. } = reader;
    match (read, finished) {
        (Err(error), _) => (Vec::new(), Err(error.into())),
        (Ok(ControlFlow::Break(())), _) => (tally.into_consts(false), Ok(())),
        (_, Err(error)) => (tally.into_consts(false), Err(error)),
        (_, Ok(finished)) => {
            let is_whole =
                matches!(finished.ending, Ending::Exited(status) if status.code().is_some());
            (tally.into_consts(is_whole), building::check(&finished, || errors))
        }
    }
}

/// Whether the unit's compiler takes an anchored filter without complaint.
fn takes_anchors(unit: &Unit, scratch: &Path) -> Result<bool> {
    let mut rustc = Command::new(&unit.invocation.program);
    rustc
        .arg("--version")
        .current_dir(&unit.invocation.folder)
        .env("RUSTC_LOG", log::filter_for(&["A"], true));
    Ok(process::run(&mut rustc, Caps::AMPLE, scratch)?.stderr.is_empty())
}

struct Reader<'a> {
    tally: Tally,
    awaited: Option<HashMap<&'a str, usize>>,
    steps: u64,
    errors: String,
}

impl Reader<'_> {
    fn take(&mut self, line: Line<'_>, progress: &Progress) -> ControlFlow<()> {
        let known = self.tally.finished.len();
        match line {
            Line::Frame { depth, name } => self.tally.open(depth, name.into_owned()),
            Line::Event { depth, event } => {
                self.tally.add(depth, event);
                if event == Event::Step {
                    self.step(progress);
                }
            }
            Line::Message(json) => self.note(&Diagnostic::parse(&String::from_utf8_lossy(json))),
            Line::Noise => {}
        }

        let Some(awaited) = &mut self.awaited else { return ControlFlow::Continue(()) };
        for leaf in self.tally.finished[known..].iter().map(|one| name::leaf(&one.name)) {
            match awaited.get_mut(leaf) {
                Some(left @ 2..) => *left -= 1,
                _ => drop(awaited.remove(leaf)),
            }
        }
        if awaited.is_empty() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn step(&mut self, progress: &Progress) {
        self.steps += 1;
        if self.steps.is_multiple_of(STEPS_BETWEEN_NEWS)
            && let Some(evaluation) = self.tally.innermost()
        {
            progress.advance(STEPS_BETWEEN_NEWS, evaluation.name(), evaluation.steps());
        }
    }

    fn note(&mut self, diagnostic: &Diagnostic) {
        if let (Some(warning), Some(evaluation)) = (Warning::of(diagnostic), self.tally.innermost())
        {
            evaluation.place = Some(warning.origin.place);
        } else if diagnostic.is_error() && !diagnostic.message.is_empty() {
            self.errors += diagnostic.rendered.as_deref().unwrap_or_default();
        }
    }
}

/// Lets a pipe fill a little between reads. Waking us for every line would slow rustc down.
struct Unhurried<R>(R);

impl<R: Read> Read for Unhurried<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.0.read(buffer)?;
        if size < 1024 {
            thread::sleep(Duration::from_micros(300));
        }
        Ok(size)
    }
}
