//! The lab's inputs, outputs and scratch folders.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::{Builder, TempDir};

const LARGEST_INPUT: u64 = 64 << 20;

/// The last line of our pictures.
const SIGNATURE: &str = "<!-- Drawn by cargo const-profile, which may overwrite it. -->";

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

/// Writes by renaming, so that neither a kill nor a second writer leaves half a file.
pub fn write(path: &Path, text: &str) -> Result<()> {
    let real = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let replace = || {
        let old = real.metadata().ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            // Such as /dev/stdout.
            return fs::write(&real, text);
        }
        let folder = real.parent().unwrap_or(&real);
        let mut draft = Builder::new().make_in(folder, |path| File::create_new(path))?;
        draft.write_all(text.as_bytes())?;
        old.map_or(Ok(()), |old| draft.as_file().set_permissions(old.permissions()))?;
        Ok(draft.persist(&real).map(drop)?)
    };
    replace().with_context(|| cannot_write(path))
}

pub fn write_svg(path: &Path, svg: &str) -> Result<()> {
    write(path, &format!("{}\n{SIGNATURE}\n", svg.trim_end()))
}

pub fn check_svg_output(path: &Path) -> Result<()> {
    check_output("--svg", path, |text| text.trim_end().ends_with(SIGNATURE))
}

/// Fails unless `flag` can write a file that is absent, empty or ours, and leaves the file as it is.
pub fn check_output(flag: &str, path: &Path, is_ours: impl FnOnce(&str) -> bool) -> Result<()> {
    let text = if path.is_file() { read_text(&Path::new(".").join(path))? } else { String::new() };
    ensure!(
        text.is_empty() || is_ours(&text),
        "{flag} would overwrite {}, which it did not write; give another name, or delete that file",
        path.display()
    );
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

pub fn save_json(path: &Path, record: &impl Serialize) -> Result<()> {
    write(path, &serde_json::to_string(record)?)
}

/// What [`save_json`] left, if anything.
pub fn load_json<T: DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_slice(&fs::read(path).ok()?).ok()
}
