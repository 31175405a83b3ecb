//! A command line of rustc, kept so that it can be run again, and the flags that we add to it.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::warnings::Scale;
use crate::diagnostic::LINT;

/// Windows takes no longer command line.
const LONGEST_COMMAND: usize = 30_000;

/// One thread keeps the log and the warnings in order. Without `--force-warn`, an `allow` would
/// hide where a const's warnings begin.
const TINY_SCALE_FLAGS: [&str; 5] = [
    "-Ztiny-const-eval-limit",
    "-Zthreads=1",
    "-Zdeduplicate-diagnostics=no",
    "--force-warn",
    LINT,
];

#[derive(Debug, Serialize, Deserialize)]
pub struct Invocation {
    pub crate_name: String,
    pub program: OsString,
    pub arguments: Vec<OsString>,
    pub folder: PathBuf,
    /// What Cargo added to the environment. The user's own variables are never stored.
    pub variables: Vec<(OsString, OsString)>,
}

impl Invocation {
    /// The value of a flag that Cargo writes as two words.
    pub fn value_of(&self, flag: &str) -> Option<&OsStr> {
        self.arguments.windows(2).find(|pair| pair[0] == flag).map(|pair| &*pair[1])
    }

    /// The command, set to warn of long consts and to let them run to their end. With an `out_dir`,
    /// its products go there and are not linked: a linker would outlive a compile that we cut short.
    pub fn command(&self, scale: Scale, scratch: &Path, out_dir: Option<&Path>) -> Result<Command> {
        let mut arguments = Vec::new();
        let mut given = self.arguments.iter().map(OsString::as_os_str).peekable();
        while let Some(argument) = given.next() {
            if given.next_if(|value| hinders(&joined(argument, value))).is_some() {
                continue;
            }
            if !hinders(&argument.to_string_lossy()) {
                arguments.push(out_dir.map_or_else(|| argument.into(), |_| without_link(argument)));
            }
            if let Some(out_dir) = out_dir.filter(|_| argument == "--out-dir") {
                given.next();
                arguments.push(out_dir.into());
            }
        }

        let mut rustc = Command::new(&self.program);
        rustc.current_dir(&self.folder).envs(self.variables.iter().cloned()).env("RUSTC_ICE", "0");
        if arguments.iter().map(|one| one.len() + 1).sum::<usize>() > LONGEST_COMMAND {
            let file = scratch.join("arguments");
            fs::write(&file, arguments.join(OsStr::new("\n")).as_encoded_bytes())?;
            rustc.arg([OsStr::new("@"), file.as_os_str()].join(OsStr::new("")));
        } else {
            rustc.args(arguments);
        }
        rustc.arg("--cap-lints=warn");
        if scale == Scale::Tiny {
            rustc.args(TINY_SCALE_FLAGS).env("RUSTC_BOOTSTRAP", "1");
        }
        // `RUSTC_LOG_COLOR` and its kin change the log's format.
        for (name, _) in env::vars_os() {
            if name.as_encoded_bytes().starts_with(b"RUSTC_LOG") {
                rustc.env_remove(name);
            }
        }
        Ok(rustc)
    }
}

/// Turns `--emit=link` into `--emit=obj`, which evaluates the same consts.
fn without_link(argument: &OsStr) -> OsString {
    let Some(kinds) = argument.to_str().and_then(|flag| flag.strip_prefix("--emit=")) else {
        return argument.into();
    };
    let kinds = kinds.split(',').map(|kind| if kind == "link" { "obj" } else { kind });
    format!("--emit={}", Vec::from_iter(kinds).join(",")).into()
}

/// A flag and its value as one word, or nothing if `flag` takes no value that matters.
fn joined(flag: &OsStr, value: &OsStr) -> String {
    match flag.to_str() {
        Some(short @ ("-A" | "-C")) => format!("{short}{}", value.display()),
        Some(long @ ("--allow" | "--cap-lints")) => format!("{long}={}", value.display()),
        _ => String::new(),
    }
}

/// Whether a flag would silence the warnings, or let rustc skip a const that it has seen before.
fn hinders(flag: &str) -> bool {
    matches!(flag, "-Awarnings" | "--allow=warnings")
        || flag.starts_with("--cap-lints=")
        || flag.starts_with("-Cincremental=")
}
