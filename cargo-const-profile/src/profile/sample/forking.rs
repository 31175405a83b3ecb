//! Builds `preload.rs`, loads it into a compile, and reads what it recorded.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::time::{Duration, SystemTime};
use std::{env, io, iter};

use crate::failure::Result;
use crate::files::{self, scratch_folder};
use crate::toolchain::{Toolchain, ask};

pub const SOURCE: &str = include_str!("preload.rs");

const RECORDS: &str = "samples";
const WAKE_UP: &str = "wake-up";

/// The library, unless this host or this compiler cannot have it.
pub fn library(toolchain: &Toolchain) -> Result<Option<Vec<u8>>> {
    let scratch = scratch_folder()?;
    let [source, library] = ["preload.rs", "preload.so"].map(|name| scratch.path().join(name));
    files::write(&source, SOURCE)?;
    let mut rustc = Command::new(&toolchain.program);
    rustc.args(["--edition=2024", "--crate-type=cdylib", "-O", "-Clto", "-Cpanic=abort"]);
    rustc.args(["-Cstrip=symbols", "-o"]).arg(&library).arg(source);
    let is_built = cfg!(target_os = "linux") && ask(&mut rustc).is_ok();
    Ok(fs::read(library).ok().filter(|_| is_built))
}

/// The library as a file that has no name in any folder, as the loader splits a path at a space.
#[derive(Debug)]
pub struct Installed {
    pub path: PathBuf,
    _file: File,
}

pub fn install(library: &[u8]) -> io::Result<Installed> {
    let mut file = tempfile::tempfile()?;
    file.write_all(library)?;
    #[cfg(unix)]
    let number = std::os::fd::AsRawFd::as_raw_fd(&file);
    #[cfg(not(unix))]
    let number = 0;
    Ok(Installed { path: format!("/proc/{}/fd/{number}", process::id()).into(), _file: file })
}

/// Has `rustc` record its samples in `folder`.
pub fn preload(rustc: &mut Command, library: &Path, folder: &Path) -> io::Result<()> {
    let mut preloads = vec![OsString::from(library)];
    preloads.extend(env::var_os("LD_PRELOAD"));
    rustc.env("LD_PRELOAD", preloads.join(":".as_ref()));
    File::create(folder.join(RECORDS))?;
    rustc.env("CONST_PROFILE_RECORDS", folder.join(RECORDS));
    rustc.env("CONST_PROFILE_WAKE_UP", folder.join(WAKE_UP));
    Ok(())
}

/// Tells the library that a long const is running, as it seldom forks while it meets none.
pub fn wake_up(folder: &Path) -> io::Result<()> {
    File::create(folder.join(WAKE_UP)).map(drop)
}

/// One fork, during which the compile stood still.
#[derive(Debug)]
pub struct Fork {
    pub start: SystemTime,
    pub wall: Duration,
    /// The CPU time that it cost the compiler itself, and the copy.
    pub own_cpu: Duration,
    pub copy_cpu: Duration,
    /// The ticks that it stands for.
    pub ticks: u64,
    /// What the copy printed.
    pub answer: Vec<u8>,
}

pub fn was_preloaded(folder: &Path) -> bool {
    folder.join(RECORDS).exists()
}

/// The forks in their order.
pub fn records(folder: &Path) -> Vec<Fork> {
    let bytes = fs::read(folder.join(RECORDS)).unwrap_or_default();
    let mut rest = &bytes[..];
    let next = || {
        let head = rest.split_off(..6 * size_of::<u64>())?.as_chunks().0;
        let word = |index: usize| u64::from_ne_bytes(head[index]);
        let [start, wall, own_cpu, copy_cpu] = [0, 1, 2, 3].map(word).map(Duration::from_micros);
        let (ticks, answer) = (word(4), rest.split_off(..word(5) as usize)?.to_vec());
        Some(Fork { start: SystemTime::UNIX_EPOCH + start, wall, own_cpu, copy_cpu, ticks, answer })
    };
    iter::from_fn(next).collect()
}
