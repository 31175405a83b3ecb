//! Runs one compile for the wrapper, and takes the quick pass over it.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ExitStatus, Stdio};
use std::time::{Duration, SystemTime};
use std::{fs, iter};

use anyhow::{Context, Result, bail};
use serde::Deserialize;
use wait4::{ResUse, Wait4};

use super::plan::Plan;
use super::unit::Unit;
use crate::profile::quick::{Series, Survey, Warning, Window, steps_by};
use crate::profile::sample::forking;
use crate::{diagnostic, process};

/// A const that has run for this long is worth the sampler's while.
const WORTH_SAMPLING: Duration = Duration::from_millis(4);

/// On a busy machine, rustc may exit while one of its code generator's threads still holds the file of
/// timings, which is then cut short. That happens to about one small compile in 400.
const MOST_REPEATS: usize = 3;

/// rustc's notice that it has written a file.
#[derive(Deserialize)]
struct Product {
    artifact: PathBuf,
}

/// What one run of rustc gave.
struct Attempt {
    status: ExitStatus,
    survey: Survey,
    products: Vec<PathBuf>,
}

pub fn run(unit: &Unit, plan: &Plan) -> Result<ExitStatus> {
    let Attempt { status, mut survey, products } = attempt(unit, plan, None, io::stderr())?;
    for _ in 0..MOST_REPEATS {
        if survey.is_timed() || !status.success() {
            break;
        }
        // Cargo has heard of the first products, and other compiles may be reading them.
        let out_dir = tempfile::tempdir_in(&unit.folder)?;
        survey = attempt(unit, plan, Some(out_dir.path()), io::sink())?.survey;
    }
    unit.finish(&survey, &products)?;
    Ok(status)
}

fn attempt(unit: &Unit, plan: &Plan, out_dir: Option<&Path>, cargo: impl Write) -> Result<Attempt> {
    let profile = unit.folder.join("self-profile");
    let mut rustc = unit.invocation.command(&unit.folder, out_dir)?;
    rustc.arg(OsString::from_iter(["-Zself-profile=".as_ref(), profile.as_os_str()]));
    rustc.arg("-Zself-profile-events=query-provider,query-keys");
    if let Some(library) = &plan.preload {
        forking::preload(&mut rustc, library, &unit.folder)?;
    }
    let start = SystemTime::now();
    let mut child = rustc.stderr(Stdio::piped()).spawn().context("cannot run rustc")?;
    let heard = listen(&mut child, unit, plan, cargo);
    if heard.is_err() {
        child.kill()?;
    }
    let ResUse { status, rusage } = child.wait4()?;
    let (all, products) = heard?;
    let (cpu, forks) = (rusage.utime + rusage.stime, unit.forks());

    // After a crash, the file may end in the middle of an event.
    let is_orderly = matches!(status.code(), Some(0 | 1));
    let timed = is_orderly.then(|| Survey::timed(&profile, start, cpu, &all, &forks)).flatten();
    // It is some 20 times the size of the source.
    let _ = fs::remove_dir_all(profile);
    let survey = timed.unwrap_or_else(|| Survey::untimed(start, &all, &forks));
    Ok(Attempt { status, survey, products })
}

/// Collects the warnings of long consts and the files that rustc made. Cargo gets all but warnings.
fn listen(
    rustc: &mut Child,
    unit: &Unit,
    plan: &Plan,
    mut cargo: impl Write,
) -> Result<(Vec<Series>, Vec<PathBuf>)> {
    let stderr = rustc.stderr.take().context("rustc has no standard error")?;
    let (mut all, mut products, mut record) = (Vec::new(), Vec::new(), unit.create_warnings()?);
    for (line, window) in timed_lines(stderr) {
        let diagnostic = diagnostic::parse(&line);
        if let Some(warning) = diagnostic.as_ref().and_then(Warning::of) {
            let cpu = process::inspect(rustc.id(), |rustc| rustc.accumulated_cpu_time());
            let window = Window { cpu: Duration::from_millis(cpu.unwrap_or(0)), ..window };
            record.write_all((serde_json::to_string(&(&warning, window))? + "\n").as_bytes())?;
            let series = Series::add(&mut all, warning, window);
            if plan.preload.is_some() && series.stretch(&[])[0] >= WORTH_SAMPLING {
                forking::wake_up(&unit.folder)?;
            }
            let (leaf, steps) = (series.origin.leaf.as_ref(), steps_by(series.windows.len()));
            if plan.stop.as_ref().is_some_and(|stop| stop.is_reached(leaf, steps)) {
                bail!("stopped a const that ran away");
            }
        } else if diagnostic.is_none_or(|diagnostic| diagnostic.level != "warning") {
            products.extend(serde_json::from_slice(&line).map(|one: Product| one.artifact));
            cargo.write_all(&line)?;
        }
    }
    Ok((all, products))
}

/// Each line of a pipe, with when it was written.
fn timed_lines(pipe: impl Read) -> impl Iterator<Item = (Vec<u8>, Window)> {
    // The buffer is larger than the pipe's, so each read empties that.
    let mut reader = BufReader::with_capacity(1 << 20, pipe);
    let [mut emptied, mut after, mut before] = [SystemTime::UNIX_EPOCH; 3];
    iter::from_fn(move || {
        let (mut line, asked) = (Vec::new(), SystemTime::now());
        let is_buffered = reader.buffer().contains(&b'\n');
        reader.read_until(b'\n', &mut line).ok().filter(|&size| size > 0)?;
        if !is_buffered {
            (after, before, emptied) = (emptied, SystemTime::now(), asked);
        }
        Some((line, Window { after, before, cpu: Duration::ZERO }))
    })
}
