//! The lab's inputs, outputs and scratch folders.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::{NamedTempFile, TempDir};

const LARGEST_INPUT: u64 = 64 << 20;

/// Reads a file, or standard input for `-`, in UTF-8 or as PowerShell writes it, in UTF-16.
pub fn read_text(path: &Path) -> Result<String> {
    let read = || {
        let input: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        let mut bytes = Vec::new();
        let size = input.take(LARGEST_INPUT + 1).read_to_end(&mut bytes)?;
        ensure!(size as u64 <= LARGEST_INPUT, "it is larger than {} MiB", LARGEST_INPUT >> 20);
        // A byte-order mark overrides the encoding, and is dropped.
        Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

pub fn write(path: &Path, text: &str) -> Result<()> {
    fs::write(path, text).with_context(|| cannot_write(path))
}

/// Fails now, rather than after the measuring, and leaves the file as it is.
pub fn check_svg_output(path: &Path) -> Result<()> {
    let real = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let is_named_svg = real.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("svg"));
    ensure!(
        is_named_svg || holds_only(path, |text| text.starts_with('<') && text.contains("<svg"))?,
        "--svg would overwrite {}, which is no picture; give a name such as `out.svg`",
        path.display()
    );
    check_writable(path)
}

/// Whether a file is absent, empty or of our own kind. A build may read any file, so its inputs are
/// known only as what is not.
pub fn holds_only(path: &Path, is_ours: impl FnOnce(&str) -> bool) -> Result<bool> {
    let text = if path.is_file() { read_text(path)? } else { String::new() };
    Ok(text.is_empty() || is_ours(&text))
}

pub fn check_writable(path: &Path) -> Result<()> {
    let tried = if path.symlink_metadata().is_ok() {
        File::options().append(true).create(true).open(path).map(drop)
    } else {
        File::create_new(path).map(drop).and_then(|()| fs::remove_file(path))
    };
    tried.with_context(|| cannot_write(path))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// Prints a command's results.
pub fn print(results: &str) -> Result<()> {
    match writeln!(io::stdout(), "{}", results.trim_end()) {
        // A reader that leaves early must not change the verdict.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        printed => printed.context("cannot print the results"),
    }
}

pub fn scratch_folder() -> Result<TempDir> {
    TempDir::with_prefix("const-profile-")
        .context("cannot make a scratch folder; point TMPDIR at a folder that can be written")
}

/// Saves a record by renaming, so that neither a kill nor a second writer leaves half a file.
pub fn save_json(path: &Path, record: &impl Serialize) -> Result<()> {
    let save = || {
        let mut draft = NamedTempFile::new_in(path.parent().unwrap_or(path))?;
        draft.write_all(&serde_json::to_vec(record)?)?;
        anyhow::Ok(draft.persist(path).map(drop)?)
    };
    save().with_context(|| cannot_write(path))
}

/// What [`save_json`] left, if anything.
pub fn load_json<T: DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_slice(&fs::read(path).ok()?).ok()
}
