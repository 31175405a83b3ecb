//! Runs a compile again, and reads its log.

use std::io::{self, BufReader, Read};
use std::ops::ControlFlow;
use std::path::Path;
use std::process::Command;
use std::thread;
use std::time::Duration;

use super::log::{self, Filter, Line};
use crate::diagnostic;
use crate::failure::Result;
use crate::files::scratch_folder;
use crate::process::{self, Caps};
use crate::profile::build::{Plan, Unit, check};

/// Hands each line to `is_enough`. If that says so, the compile is broken off.
pub fn replay(
    unit: &Unit,
    plan: &Plan,
    filter: &Filter,
    mut is_enough: impl FnMut(Line<'_>) -> bool + Send,
) -> Result<ControlFlow<()>> {
    let scratch = scratch_folder()?;
    let folder = scratch.path();
    let mut rustc = unit.invocation.command(folder, Some(folder))?;
    let is_anchored = matches!(filter, Filter::Leaves(_)) && takes_anchors(unit, filter, folder)?;
    rustc.env("RUSTC_LOG", filter.directives(is_anchored)).env("RUSTC_LOG_THREAD_IDS", "1");
    rustc.envs(matches!(filter, Filter::Frames).then_some(("RUSTC_LOG_ENTRY_EXIT", "1")));

    let (mut read, mut errors) = (Ok(ControlFlow::Continue(())), String::new());
    let finished = process::run_reading(&mut rustc, plan.caps, |_, stderr| {
        read = log::read(BufReader::with_capacity(1 << 16, Unhurried(stderr)), |line| {
            if let Line::Message(message) = &line
                && diagnostic::is_error(message)
            {
                errors.extend(message.rendered.as_deref());
            }
            if is_enough(line) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        *read.as_ref().unwrap_or(&ControlFlow::Break(()))
    });
    let flow = read?;
    if flow.is_continue() {
        check(&finished?, || errors)?;
    }
    Ok(flow)
}

/// Older compilers drop a filter that has an anchor, and say so.
fn takes_anchors(unit: &Unit, filter: &Filter, scratch: &Path) -> Result<bool> {
    let mut rustc = Command::new(&unit.invocation.program);
    rustc.arg("--version").current_dir(&unit.invocation.folder);
    rustc.env("RUSTC_LOG", filter.directives(true));
    Ok(process::run(&mut rustc, Caps::AMPLE, scratch)?.stderr.is_empty())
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
