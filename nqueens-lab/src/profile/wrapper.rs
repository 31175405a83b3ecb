//! The hidden command that stands in for rustc, to read its log before Cargo can store it.
//!
//! Cargo runs `$RUSTC_WRAPPER $RUSTC ARGUMENTS`. With this program as the first and the bare word
//! `rustc` as the second, that is a subcommand.

use std::cmp::Reverse;
use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::log::{self, Event, Line};
use super::tally::{Const, Tally};

pub const WRAPPER_COMMAND: &str = "rustc";

const REAL_RUSTC: &str = "NQUEENS_PROFILE_RUSTC";
const SPOOL: &str = "NQUEENS_PROFILE_SPOOL";

/// Cargo sets this for a crate, but not when it or a build script merely questions the compiler.
pub const CRATE_NAME: &str = "CARGO_CRATE_NAME";

/// How much work an interruption may lose.
const SAVE_EVERY: Duration = Duration::from_secs(1);

#[derive(Debug, clap::Args)]
pub struct Wrapper {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

impl Wrapper {
    /// Lets the wrappers under `command` find the compiler, and the folder for their results.
    pub fn configure(command: &mut Command, rustc: &Path, spool: &Path) {
        // `RUSTC_LOG_COLOR` and its kin change the format.
        let names = env::vars_os().map(|(name, _)| name);
        for name in names.filter(|name| name.as_encoded_bytes().starts_with(b"RUSTC_LOG")) {
            command.env_remove(name);
        }
        command.env(REAL_RUSTC, rustc).env(SPOOL, spool).env("RUSTC_ICE", "0");
    }

    /// What the wrappers have left in `spool`, heaviest first.
    pub fn collect(spool: &Path) -> Result<Vec<Const>> {
        let mut consts: Vec<Const> = Vec::new();
        for entry in fs::read_dir(spool)? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == "json") {
                let file = BufReader::new(File::open(path)?);
                consts.append(&mut serde_json::from_reader(file)?);
            }
        }
        let key = |one: &Const| (Reverse(one.steps), one.crate_name.clone(), one.name.clone());
        consts.sort_by_cached_key(key);
        // Cargo builds some crates twice, for the host and for the target.
        consts.dedup_by_key(|one| key(one));
        Ok(consts)
    }

    pub fn run(self) -> Result<bool> {
        let (real, spool) = env::var_os(REAL_RUSTC)
            .zip(env::var_os(SPOOL))
            .context("this command is for the use of `nqueens profile`")?;
        let mut rustc = Command::new(real);
        rustc.args(&self.arguments);
        let Ok(crate_name) = env::var(CRATE_NAME) else {
            return Ok(rustc.status()?.success());
        };

        // A const that the lint would reject is the very one that people want to see to its end.
        if !self.arguments.iter().any(|one| one.as_encoded_bytes().starts_with(b"--cap-lints")) {
            rustc.arg("--cap-lints=allow");
        }
        let mut child = rustc.env("RUSTC_LOG", log::FILTER).stderr(Stdio::piped()).spawn()?;
        let stderr = child.stderr.take().context("rustc has no standard error")?;
        let tallied = tally(stderr, crate_name, Path::new(&spool));
        if tallied.is_err() {
            child.kill()?;
        }
        let status = child.wait()?;
        tallied.context("cannot record the profile")?;
        Ok(status.success())
    }
}

fn tally(stderr: impl Read, crate_name: String, spool: &Path) -> io::Result<()> {
    let path: PathBuf = tempfile::NamedTempFile::new_in(spool)?.keep()?.1;
    let save = |tally: &Tally| {
        // By renaming, so that being killed never leaves half a file.
        fs::write(&path, serde_json::to_vec(&tally.consts())?)?;
        fs::rename(&path, path.with_extension("json"))
    };

    let mut tally = Tally::new(crate_name);
    let mut saved = Instant::now();
    log::read(BufReader::with_capacity(1 << 16, Unhurried(stderr)), io::stderr(), |line| {
        let is_step = matches!(line, Line::Event { event: Event::Step, .. });
        tally.add(line);
        if is_step && saved.elapsed() > SAVE_EVERY {
            save(&tally)?;
            saved = Instant::now();
        }
        Ok(())
    })?;
    save(&tally)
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
