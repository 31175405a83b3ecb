//! A command line of rustc, kept so that it can be run again, and the flags that we add to it.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::diagnostic::LINT;
use crate::files::read_text;
use crate::profile::figures::Place;

/// Windows takes no longer command line.
const LONGEST_COMMAND: usize = 30_000;

/// One thread keeps the log and the warnings in order. Without `--force-warn`, an `allow` would
/// hide where a const's warnings begin. To shorten paths in names makes Rust 1.89 crash.
const FLAGS: [&str; 7] = [
    "--cap-lints=warn",
    "-Ztiny-const-eval-limit",
    "-Zthreads=1",
    "-Zdeduplicate-diagnostics=no",
    "-Ztrim-diagnostic-paths=no",
    "--force-warn",
    LINT,
];

/// Generated code may have a whole table on one line.
const LONGEST_TEXT: usize = 160;

pub const REMAP: &str = "--remap-path-prefix=";

#[derive(Debug, Serialize, Deserialize)]
pub struct Invocation {
    pub crate_name: String,
    /// As for an `Identity`.
    pub kind: String,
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

    /// The value of a variable that Cargo has set.
    pub fn variable(&self, name: &str) -> Option<&str> {
        self.variables.iter().find(|it| it.0 == name)?.1.to_str()
    }

    /// The source of a line that this compile names.
    pub fn text_at(&self, Place { file, line }: &Place) -> Option<String> {
        let flags = self.arguments.iter().filter_map(|one| one.to_str()?.strip_prefix(REMAP));
        let unmapped = flags.filter_map(move |mapping| {
            let (from, to) = mapping.rsplit_once('=')?;
            let rest = Path::new(file).strip_prefix(to).ok()?;
            Some(Path::new(from).components().chain(rest.components()).collect())
        });
        let mut paths = unmapped.chain([PathBuf::from(file)]).map(|path| self.folder.join(path));
        let source = read_text(&paths.find(|path| path.is_file())?).ok()?;
        let pieces = textwrap::wrap(source.lines().nth(line.checked_sub(1)?)?.trim(), LONGEST_TEXT);
        Some(format!("{}{}", pieces.first()?, if pieces.len() > 1 { " ..." } else { "" }))
    }

    /// The command, set to warn of long consts and to let them run to their end. With an `out_dir`,
    /// its products go there and are not linked: a linker would outlive a compile that we cut short.
    pub fn command(&self, scratch: &Path, out_dir: Option<&Path>) -> Result<Command> {
        let mut arguments = Vec::new();
        let mut given = self.arguments.iter().map(OsString::as_os_str).peekable();
        while let Some(argument) = given.next() {
            let flag = argument.to_string_lossy();
            let is_hindering_value = |value: &&OsStr| hinders(&flag, &value.to_string_lossy());
            let (name, value) = split_flag(&flag);
            if given.next_if(is_hindering_value).is_some() || hinders(name, value) {
                continue;
            }
            arguments.push(out_dir.map_or_else(|| argument.into(), |_| without_link(argument)));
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
        rustc.args(FLAGS).env("RUSTC_BOOTSTRAP", "1");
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

/// Parts `--allow=warnings` or `-Awarnings`. A flag that stands alone gives no name.
fn split_flag(word: &str) -> (&str, &str) {
    let parts =
        if word.starts_with("--") { word.split_once('=') } else { word.split_at_checked(2) };
    parts.unwrap_or_default()
}

/// Whether a flag would silence the warnings, let rustc skip a const that it has seen before, or
/// contradict our choice of one thread.
fn hinders(name: &str, value: &str) -> bool {
    match name {
        "-A" | "--allow" => value == "warnings",
        "-C" | "--codegen" => value.starts_with("incremental="),
        "-Z" => value.starts_with("threads="),
        "--cap-lints" | "--jobs-frontend" => true,
        _ => false,
    }
}
