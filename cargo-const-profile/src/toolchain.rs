//! Finds a rustc, and asks it what it is.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use rustc_version::{Channel, VersionMeta, version_meta_for};

use crate::files::scratch_folder;
use crate::process::{self, Caps};
use crate::text::printable;

/// Each edition, newest first, with the release of Rust 1 that brought it.
const EDITIONS: [(&str, u64); 3] = [("2024", 85), ("2021", 56), ("2018", 0)];

#[derive(Debug)]
pub struct Toolchain {
    pub program: PathBuf,
    /// What `--version` says, such as `rustc 1.95.0 (59807616e 2026-04-14)`.
    pub name: String,
    pub channel: Channel,
    /// The triple that it runs on.
    pub host: String,
    minor_version: u64,
}

impl Toolchain {
    /// The rustc that Cargo would use.
    pub fn ambient() -> Result<Self> {
        Self::find(&named_by_environment().unwrap_or_else(|| OsString::from("rustc")))
    }

    /// Takes a path, a program on `PATH`, or rustup's `+name`.
    pub fn find(wanted: &OsStr) -> Result<Self> {
        Self::find_in(Path::new("."), wanted)
    }

    /// As [`find`](Self::find), where rustup chooses as it would in `folder`.
    pub fn find_in(folder: &Path, wanted: &OsStr) -> Result<Self> {
        Self::locate(folder, wanted).and_then(Self::identify).with_context(|| {
            format!(
                "cannot use `{}` as the compiler (give the path of a rustc, or a `+name` from `rustup toolchain list`)",
                wanted.display()
            )
        })
    }

    fn locate(folder: &Path, wanted: &OsStr) -> Result<PathBuf> {
        let by_name = wanted.as_encoded_bytes().starts_with(b"+");
        let program = which::which(if by_name { OsStr::new("rustc") } else { wanted })
            .ok()
            .context("there is no such program")?;
        if !by_name && !is_rustup_proxy(&program) {
            return Ok(program);
        }
        // The proxy would add its own time to every measurement.
        let mut proxy = Command::new(program);
        proxy.args(by_name.then_some(wanted)).arg("--print=sysroot").current_dir(folder);
        let sysroot = ask(&mut proxy)?;
        Ok(Path::new(&sysroot).join("bin").join(format!("rustc{EXE_SUFFIX}")))
    }

    fn identify(program: PathBuf) -> Result<Self> {
        let answer = ask(Command::new(&program).args(["--version", "--verbose"]))?;
        let VersionMeta { short_version_string, semver, channel, host, .. } =
            version_meta_for(&answer)
                .with_context(|| format!("its version is `{}`", printable(&answer)))?;
        let name = printable(&short_version_string);
        Ok(Self { program, name, channel, host, minor_version: semver.minor })
    }

    pub fn is_stable(&self) -> bool {
        matches!(self.channel, Channel::Stable | Channel::Beta)
    }

    /// The Cargo that was installed with this compiler.
    pub fn cargo(&self) -> Option<PathBuf> {
        Some(self.program.with_file_name(format!("cargo{EXE_SUFFIX}")))
            .filter(|path| path.is_file())
    }

    /// The editions to try on a file, which does not say what it is written in.
    pub fn editions(&self) -> impl Iterator<Item = &'static str> {
        let known = EDITIONS.into_iter().filter(|&(_, since)| since <= self.minor_version);
        known.map(|(edition, _)| edition).take(2)
    }
}

/// The compiler that `RUSTC` names, if it is set.
pub fn named_by_environment() -> Option<OsString> {
    env::var_os("RUSTC").filter(|rustc| !rustc.is_empty())
}

/// The compiler that a toolchain file sets for `folder`. The rustup that started us has chosen for
/// the folder that we run in, and its variable would overrule the file.
pub fn pinned_in(folder: &Path) -> Result<Option<OsString>> {
    let has_file = |it: &Path| {
        ["rust-toolchain.toml", "rust-toolchain"].iter().any(|name| it.join(name).is_file())
    };
    let is_explicit =
        env::var("RUSTUP_TOOLCHAIN_SOURCE").is_ok_and(|it| it == "cli" || it == "env");
    let (true, Ok(rustup)) =
        (!is_explicit && folder.ancestors().any(has_file), which::which("rustup"))
    else {
        return Ok(None);
    };
    let mut rustup = Command::new(rustup);
    rustup.args(["which", "rustc"]).current_dir(folder).env_remove("RUSTUP_TOOLCHAIN");
    Ok(Some(ask(&mut rustup)?.into()))
}

fn is_rustup_proxy(program: &Path) -> bool {
    program.file_stem().is_some_and(|stem| stem == "rustc")
        && program.with_file_name(format!("rustup{EXE_SUFFIX}")).exists()
}

/// What `command` prints, without the last line end.
pub fn ask(command: &mut Command) -> Result<String> {
    // A mistyped `+name` is no reason to download a toolchain.
    command.env("RUSTUP_AUTO_INSTALL", "0").env("RUST_BACKTRACE", "0");
    let answer = process::run(command, Caps::new(10, 4096), scratch_folder()?.path())?;
    let program = command.get_program().display();
    ensure!(answer.succeeded(), "{program} failed\n{}", answer.stderr.trim_end());
    Ok(answer.stdout.trim_end_matches(['\r', '\n']).to_owned())
}
