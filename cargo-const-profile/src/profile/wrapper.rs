//! Stands between Cargo and rustc, to run the quick pass on each crate as it is built.
//!
//! The wrapper is this program under another name, with its orders in a file beside it. So it
//! needs no variable, which build scripts would inherit.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, ExitStatus, Stdio};
use std::time::SystemTime;
use std::{env, iter};

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use super::building::{Plan, Stop};
use super::invocation::Invocation;
use super::lockfile::Snapshot;
use super::quick::Survey;
use super::timings;
use super::unit::Unit;
use super::warnings::{Scale, Series, Warning, Window};
use crate::diagnostic::Diagnostic;
use crate::files::{load_json, save_json};
use crate::text::complain;

const NAME: &str = "const-profile-wrapper";
const ORDERS: &str = "orders.json";
/// Has an empty file for each unit of this run.
const STARTED: &str = "started";
/// Without orders, the wrapper only notes here which compiler it was asked to run.
const COMPILER: &str = "compiler.json";

/// Cargo sets this for a crate, but not when it merely questions the compiler.
pub const CRATE_NAME: &str = "CARGO_CRATE_NAME";
/// Cargo sets this for a build script, whose own compiles are no part of the build.
pub const IN_BUILD_SCRIPT: &str = "CARGO_CFG_TARGET_ARCH";

#[derive(Debug, Serialize, Deserialize)]
pub struct Orders {
    /// The folder for the units.
    pub store: PathBuf,
    pub scale: Scale,
    pub is_stable: bool,
    pub stop: Option<Stop>,
    pub lockfile: Option<Snapshot>,
}

impl Orders {
    pub fn new(&Plan { scale, is_stable, ref stop, .. }: &Plan, store: &Path) -> Self {
        Self { store: store.to_owned(), scale, is_stable, stop: stop.clone(), lockfile: None }
    }
}

/// A wrapper, as the command that set it up sees it.
#[derive(Debug)]
pub struct Wrapper {
    pub program: PathBuf,
}

impl Wrapper {
    pub fn install(scratch: &Path) -> Result<Self> {
        let this = env::current_exe()?;
        let program = scratch.join(NAME).with_extension(env::consts::EXE_EXTENSION);
        #[cfg(unix)]
        std::os::unix::fs::symlink(this, &program)?;
        #[cfg(not(unix))]
        fs::copy(this, &program)?;
        fs::create_dir(scratch.join(STARTED))?;
        Ok(Self { program })
    }

    pub fn give(&self, orders: &Orders) -> Result<()> {
        let inherited: HashSet<u64> = env::vars_os().map(|one| fingerprint(&one)).collect();
        save_json(&self.beside(ORDERS), &(orders, inherited))
    }

    /// The compiler that the wrapper was asked to run before it had orders.
    pub fn compiler(&self) -> Option<OsString> {
        load_json(&self.beside(COMPILER))
    }

    /// The units that were compiled under this wrapper.
    pub fn units(&self, store: &Path) -> Result<Vec<Unit>> {
        let names = fs::read_dir(self.beside(STARTED))?.map(|entry| Ok(entry?.file_name()));
        let names: Vec<_> = names.collect::<Result<_>>()?;
        Ok(names.iter().filter_map(|name| Unit::open(store.join(name))).collect())
    }

    fn beside(&self, name: &str) -> PathBuf {
        self.program.with_file_name(name)
    }

    fn run(&self, program: OsString, arguments: Vec<OsString>) -> Result<ExitStatus> {
        let Some((orders, inherited)) = load_json::<(Orders, HashSet<u64>)>(&self.beside(ORDERS))
        else {
            save_json(&self.beside(COMPILER), &program)?;
            bail!("{NAME} is for the use of `nqueens profile`");
        };
        let (Ok(crate_name), None) = (env::var(CRATE_NAME), env::var_os(IN_BUILD_SCRIPT)) else {
            return Ok(Command::new(program).args(arguments).status()?);
        };

        if let Some(lockfile) = &orders.lockfile {
            lockfile.take_once()?;
        }
        // Cargo's jobserver is gone by the time of the exact pass.
        let is_added = |one: &(OsString, OsString)| {
            one.0 == CRATE_NAME
                || (one.0 != "CARGO_MAKEFLAGS" && !inherited.contains(&fingerprint(one)))
        };
        let mut arguments = without_files(arguments)?;
        // We unlock rustc's flags for ourselves, and must not unlock its features for the code.
        if orders.is_stable
            && orders.scale == Scale::Tiny
            && env::var_os("RUSTC_BOOTSTRAP").is_none()
        {
            arguments.push("-Zallow-features=".into());
        }
        let invocation = Invocation {
            crate_name,
            program,
            arguments,
            folder: env::current_dir()?,
            variables: env::vars_os().filter(is_added).collect(),
        };
        let unit = Unit::create(&orders.store, invocation)?;
        File::create(self.beside(STARTED).join(unit.folder.file_name().unwrap_or_default()))?;
        compile(&unit, &orders)
    }
}

/// If this process was started as the wrapper of `nqueens profile`, does that job.
///
/// A program that offers the command must call this first, and end with the code that it returns.
pub fn stand_in_for_rustc() -> Option<ExitCode> {
    let mut words = env::args_os();
    let program = PathBuf::from(words.next()?);
    let rustc = words.next().filter(|_| program.file_stem().is_some_and(|stem| stem == NAME))?;
    let status = Wrapper { program }.run(rustc, words.collect());
    let code =
        status.and_then(|status| status.code().with_context(|| format!("rustc ended: {status}")));
    Some(code.map_or_else(
        |error| {
            complain(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        },
        |code| u8::try_from(code).map_or(ExitCode::FAILURE, ExitCode::from),
    ))
}

fn fingerprint(variable: &(OsString, OsString)) -> u64 {
    let mut hasher = DefaultHasher::new();
    variable.hash(&mut hasher);
    hasher.finish()
}

/// Puts the lines of each `@file` in its place, as Cargo deletes the file.
fn without_files(arguments: Vec<OsString>) -> Result<Vec<OsString>> {
    let mut words = Vec::new();
    for argument in arguments {
        match argument.to_str().and_then(|text| text.strip_prefix('@')) {
            Some(file) => words.extend(fs::read_to_string(file)?.lines().map(OsString::from)),
            None => words.push(argument),
        }
    }
    Ok(words)
}

/// rustc's notice that it has written a file.
#[derive(Deserialize)]
struct Product {
    artifact: PathBuf,
}

fn compile(unit: &Unit, orders: &Orders) -> Result<ExitStatus> {
    let profile = unit.folder.join("self-profile");
    let mut rustc = unit.invocation.command(orders.scale, &unit.folder, None)?;
    if orders.scale == Scale::Tiny {
        let folder = OsString::from_iter(["-Zself-profile=".as_ref(), profile.as_os_str()]);
        rustc.arg(folder).arg("-Zself-profile-events=query-provider,query-keys");
    }
    let mut child = rustc.stderr(Stdio::piped()).spawn().context("cannot run rustc")?;
    let stderr = child.stderr.take().context("rustc has no standard error")?;

    let (mut all, mut products, mut record) = (Vec::new(), Vec::new(), unit.create_warnings()?);
    for (line, window) in timed_lines(stderr) {
        let text = String::from_utf8_lossy(&line);
        let diagnostic = Diagnostic::parse(&text);
        if let Some(warning) = Warning::of(&diagnostic) {
            record.write_all((serde_json::to_string(&(&warning, window))? + "\n").as_bytes())?;
            let leaf = warning.origin.leaf.clone();
            let steps = orders.scale.steps_by(Series::add(&mut all, warning, window));
            if orders.stop.as_ref().is_some_and(|stop| stop.is_reached(leaf.as_deref(), steps)) {
                child.kill()?;
                child.wait()?;
                bail!("stopped at --max-steps");
            }
        } else if !diagnostic.is_warning() {
            products.extend(serde_json::from_str(&text).map(|one: Product| one.artifact));
            io::stderr().write_all(&line)?;
        }
    }

    let status = child.wait()?;
    // After a crash, the file may end in the middle of an event.
    let timings = matches!(status.code(), Some(0 | 1)).then(|| timings::read(&profile)).flatten();
    // It is some 20 times the size of the source.
    let _ = fs::remove_dir_all(profile);
    unit.finish(&Survey::new(timings, &all, orders.scale), &products)?;
    Ok(status)
}

/// Each line of a pipe, with when it was written.
fn timed_lines(pipe: impl Read) -> impl Iterator<Item = (Vec<u8>, Window)> {
    let now = SystemTime::now();
    let clock = Clocked {
        pipe,
        emptied: SystemTime::UNIX_EPOCH,
        window: Window { after: now, before: now },
    };
    let mut reader = BufReader::with_capacity(1 << 20, clock);
    iter::from_fn(move || {
        let mut line = Vec::new();
        reader.read_until(b'\n', &mut line).ok().filter(|&size| size > 0)?;
        Some((line, reader.get_ref().window))
    })
}

/// Notes when the bytes of the last read were written. Its buffer must be larger than the pipe's.
struct Clocked<R> {
    pipe: R,
    /// The pipe was empty at some moment since.
    emptied: SystemTime,
    window: Window,
}

impl<R: Read> Read for Clocked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let asked = SystemTime::now();
        let size = self.pipe.read(buffer)?;
        self.window = Window { after: self.emptied, before: SystemTime::now() };
        self.emptied = asked;
        Ok(size)
    }
}
