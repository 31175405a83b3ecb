//! Stands between Cargo and rustc, to run the quick pass on each crate as it is built.
//!
//! The wrapper is this program under another name, with its orders in a file beside it. So it
//! needs no variable, which build scripts would inherit.

use std::collections::HashSet;
use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, ExitStatus};

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};
use sysinfo::{Pid, Process};

use super::compile;
use super::invocation::Invocation;
use super::lockfile::Snapshot;
use super::plan::Plan;
use super::unit::Unit;
use crate::files::{load_json, save_json};
use crate::process;
use crate::text::complain;

const NAME: &str = "const-profile-wrapper";
const ORDERS: &str = "orders.json";
/// Has an empty file for each unit of this run.
const STARTED: &str = "started";
/// Has an empty file, named by its id, for the process that runs the build.
const CALLER: &str = "caller";
/// Without orders, the wrapper only notes here which compiler it was asked to run.
const COMPILER: &str = "compiler.json";

/// Cargo sets this for a crate, but not when it merely questions the compiler.
pub const CRATE_NAME: &str = "CARGO_CRATE_NAME";

#[derive(Debug, Serialize, Deserialize)]
struct Orders {
    plan: Plan,
    /// The folder for the units.
    store: PathBuf,
    lockfile: Option<Snapshot>,
    /// A fingerprint of each of the user's own variables.
    inherited: HashSet<u64>,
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
        fs::create_dir(scratch.join(CALLER))?;
        Ok(Self { program })
    }

    pub fn instruct(&self, plan: &Plan, store: &Path, lockfile: Option<Snapshot>) -> Result<()> {
        let inherited = env::vars_os().map(|one| fingerprint(&one)).collect();
        let orders = Orders { plan: plan.clone(), store: store.to_owned(), lockfile, inherited };
        save_json(&self.beside(ORDERS), &orders)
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

    /// A build script inherits the wrapper, and its own compiles are no part of the build. It can
    /// give a crate any variable, so we go by the caller: the build's Cargo is the first to call.
    fn is_called_by_the_build(&self) -> Result<bool> {
        let parent = process::inspect(std::process::id(), Process::parent).flatten();
        let mark = self.beside(CALLER).join(parent.map_or(0, Pid::as_u32).to_string());
        if fs::read_dir(self.beside(CALLER))?.next().is_none() {
            File::create(&mark)?;
        }
        Ok(mark.exists())
    }

    fn run(&self, program: OsString, arguments: Vec<OsString>) -> Result<ExitStatus> {
        let Some(Orders { plan, store, lockfile, inherited }) = load_json(&self.beside(ORDERS))
        else {
            save_json(&self.beside(COMPILER), &program)?;
            bail!("{NAME} is only for the use of the profiler");
        };
        let (true, Ok(crate_name)) = (self.is_called_by_the_build()?, env::var(CRATE_NAME)) else {
            return Ok(Command::new(program).args(arguments).status()?);
        };

        if let Some(lockfile) = lockfile {
            lockfile.take_once()?;
        }
        // Cargo's jobserver is gone by the time of the exact pass.
        let is_added = |one: &(OsString, OsString)| {
            one.0 == CRATE_NAME
                || (one.0 != "CARGO_MAKEFLAGS" && !inherited.contains(&fingerprint(one)))
        };
        let mut arguments = without_files(arguments)?;
        // We unlock rustc's flags for ourselves, and must not unlock its features for the code.
        if plan.is_stable && env::var_os("RUSTC_BOOTSTRAP").is_none() {
            arguments.push("-Zallow-features=".into());
        }
        let kinds = [
            ("bin", env::var_os("CARGO_BIN_NAME").is_some()),
            ("test", arguments.iter().any(|it| it == "--test")),
        ];
        let invocation = Invocation {
            crate_name,
            kind: Vec::from_iter(kinds.iter().filter(|it| it.1).map(|it| it.0)).join(" "),
            program,
            arguments,
            folder: env::current_dir()?,
            variables: env::vars_os().filter(is_added).collect(),
        };
        let unit = Unit::create(&store, invocation)?;
        File::create(self.beside(STARTED).join(unit.folder.file_name().unwrap_or_default()))?;
        compile::run(&unit, &plan)
    }
}

/// If this process was started as the wrapper of `profile`, does that job.
///
/// A program that offers the command must call this first, and end with the code that it returns.
pub fn stand_in_for_rustc() -> Option<ExitCode> {
    let mut words = env::args_os();
    let program = PathBuf::from(words.next()?);
    let rustc = words.next().filter(|_| program.file_stem().is_some_and(|stem| stem == NAME))?;
    let status = Wrapper { program }.run(rustc, words.collect());
    let code =
        status.and_then(|status| status.code().with_context(|| format!("rustc ended: {status}")));
    let code = code.inspect_err(|error| complain(format_args!("error: {error:#}"))).unwrap_or(1);
    Some(u8::try_from(code).map_or(ExitCode::FAILURE, ExitCode::from))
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
