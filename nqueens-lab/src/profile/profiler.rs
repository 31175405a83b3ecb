//! Builds a file or a package under the wrapper, and away from the user's folders.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

use anyhow::{Context, Result, anyhow, ensure};
use tempfile::TempDir;

use super::tally::Const;
use super::wrapper::{CRATE_NAME, WRAPPER_COMMAND, Wrapper};
use crate::files::{self, read_text, scratch_folder};
use crate::process::{self, Caps, Ending, Finished};
use crate::text::complain;
use crate::toolchain::{Toolchain, ask};

#[derive(Debug)]
pub struct Build {
    /// Heaviest first.
    pub consts: Vec<Const>,
    /// Why the list is not complete, if it is not.
    pub ending: Result<()>,
}

/// The root of a crate, in a form that rustc reads.
#[derive(Debug)]
pub struct SourceFile {
    path: PathBuf,
    _copy: Option<TempDir>,
}

impl SourceFile {
    pub fn open(path: &Path) -> Result<Self> {
        ensure!(
            !path.is_dir() && !path.ends_with("Cargo.toml"),
            "{} is no Rust file; for a package, give its Cargo.toml to --manifest-path",
            path.display()
        );
        let text = read_text(path)?;
        // In its place if possible, where it finds its modules.
        if path.is_file() && fs::read_to_string(path).is_ok() {
            // The dot keeps rustc from taking `-x.rs` or `@x.rs` for an option.
            let is_plain = !path.to_string_lossy().starts_with(['-', '@']);
            let path = if is_plain { path.to_owned() } else { Path::new(".").join(path) };
            return Ok(Self { path, _copy: None });
        }
        Self::from_text("input", &text)
    }

    pub fn from_text(name: &str, text: &str) -> Result<Self> {
        let folder = scratch_folder()?;
        let path = folder.path().join(name).with_extension("rs");
        files::write(&path, text)?;
        Ok(Self { path, _copy: Some(folder) })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Profiler<'a> {
    pub toolchain: &'a Toolchain,
    pub caps: Caps,
}

impl Profiler<'_> {
    /// Tries the newest edition, and the one before if that gets nowhere.
    pub fn file(&self, file: &SourceFile) -> Result<Build> {
        let mut first_failure = None;
        for edition in self.toolchain.editions() {
            let build = self.file_in(edition, &file.path)?;
            if !build.ending.as_ref().is_err_and(|error| error.is::<Rejected>()) {
                return Ok(build);
            }
            first_failure.get_or_insert(build);
        }
        first_failure.context("the toolchain knows no edition")
    }

    fn file_in(&self, edition: &str, path: &Path) -> Result<Build> {
        let scratch = scratch_folder()?;
        let mut rustc = Command::new(env::current_exe()?);
        rustc.args([WRAPPER_COMMAND, "--edition", edition, "--crate-name=profiled"]);
        // Only code generation evaluates generic consts, and in a library `main` is dead code.
        rustc.args(["--crate-type=lib", "--emit=obj", "-Clink-dead-code"]);
        rustc.arg("--out-dir").arg(scratch.path()).arg(path);
        rustc.env(CRATE_NAME, &*path.file_stem().unwrap_or_default().to_string_lossy());
        self.build(&mut rustc, scratch.path())
    }

    pub fn package(&self, manifest: Option<&Path>) -> Result<Build> {
        let cargo = |subcommand| {
            let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
            cargo.arg(subcommand);
            if let Some(manifest) = manifest {
                cargo.arg("--manifest-path").arg(manifest);
            }
            cargo
        };
        let root = ask(cargo("locate-project").args(["--workspace", "--message-format=plain"]))
            .context(
                "cannot find the package (give a FILE.rs, or a Cargo.toml to --manifest-path)",
            )?;
        let _lockfile = Preserved::new(Path::new(&root).with_file_name("Cargo.lock"))?;

        let scratch = scratch_folder()?;
        let target = scratch.path().join("target");
        let mut cargo = cargo("build");
        cargo.arg("--quiet").env_remove(CRATE_NAME);
        cargo.env("CARGO_TARGET_DIR", &target).env("CARGO_BUILD_BUILD_DIR", &target);
        cargo.env("CARGO_INCREMENTAL", "0").env("CARGO_PROFILE_DEV_DEBUG", "false");
        cargo.env("RUSTC_WRAPPER", env::current_exe()?).env("RUSTC_WORKSPACE_WRAPPER", "");
        cargo.env("RUSTC", WRAPPER_COMMAND);

        // A build script runs `$RUSTC` by itself, and must find the same compiler.
        let folder = self.toolchain.program.parent().map(Path::to_owned);
        let path = env::var_os("PATH").unwrap_or_default();
        cargo.env("PATH", env::join_paths(folder.into_iter().chain(env::split_paths(&path)))?);
        self.build(&mut cargo, scratch.path())
    }

    fn build(&self, command: &mut Command, scratch: &Path) -> Result<Build> {
        let spool = scratch.join("spool");
        fs::create_dir(&spool)?;
        Wrapper::configure(command, &self.toolchain.program, &spool);
        let ending = process::run(command, self.caps, scratch).and_then(check);
        Ok(Build { consts: Wrapper::collect(&spool)?, ending })
    }
}

fn check(finished: Finished) -> Result<()> {
    match finished.ending {
        Ending::Exited(status) if status.success() => Ok(()),
        Ending::Exited(_) => Err(Rejected(finished.stderr).into()),
        Ending::Timeout => {
            Err(anyhow!("the build ran out of time; raise --timeout to see the rest"))
        }
        Ending::OutOfMemory => Err(anyhow!("the build ran out of memory; raise --max-memory")),
    }
}

/// A build that failed, with the compiler's own words.
#[derive(Debug)]
struct Rejected(String);

impl std::fmt::Display for Rejected {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "the code does not build\n\n{}", self.0.trim_end())
    }
}

impl std::error::Error for Rejected {}

/// Puts a file back as it was. Stable Cargo cannot keep its lock file anywhere else.
struct Preserved {
    path: PathBuf,
    original: Option<(Vec<u8>, SystemTime)>,
}

impl Preserved {
    fn new(path: PathBuf) -> Result<Self> {
        let read = || anyhow::Ok((fs::read(&path)?, path.metadata()?.modified()?));
        let original = path.exists().then(read).transpose();
        let original = original.with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Self { path, original })
    }

    fn restore(&self) -> std::io::Result<()> {
        match (&self.original, fs::read(&self.path).ok()) {
            (None, Some(_)) => fs::remove_file(&self.path),
            (Some((bytes, modified)), now) if now.as_ref() != Some(bytes) => {
                fs::write(&self.path, bytes)?;
                File::options().write(true).open(&self.path)?.set_modified(*modified)
            }
            _ => Ok(()),
        }
    }
}

impl Drop for Preserved {
    fn drop(&mut self) {
        if let Err(error) = self.restore() {
            complain(format_args!("warning: cannot restore {}: {error}", self.path.display()));
        }
    }
}
