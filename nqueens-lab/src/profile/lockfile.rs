//! Takes back what our build does to `Cargo.lock`, which stable Cargo cannot keep anywhere else.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::files::{load_json, save_json};
use crate::text::complain;

/// A file's text and the time of its last change, if it exists.
type Version = Option<(String, SystemTime)>;

fn version(path: &Path) -> io::Result<Version> {
    path.exists().then(|| Ok((fs::read_to_string(path)?, path.metadata()?.modified()?))).transpose()
}

/// The file as Cargo left it before the first compile. Any later change is somebody else's.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snapshot {
    lockfile: PathBuf,
    copy: PathBuf,
}

impl Snapshot {
    pub fn take_once(&self) -> Result<()> {
        if self.copy.exists() { Ok(()) } else { save_json(&self.copy, &version(&self.lockfile)?) }
    }
}

/// Puts the file back when dropped, unless somebody else has changed it.
#[derive(Debug)]
pub struct Guard {
    pub snapshot: Snapshot,
    original: Version,
}

impl Guard {
    pub fn new(lockfile: PathBuf, scratch: &Path) -> io::Result<Self> {
        let original = version(&lockfile)?;
        Ok(Self { snapshot: Snapshot { lockfile, copy: scratch.join("lockfile.json") }, original })
    }

    fn restore(&self) -> io::Result<()> {
        let Snapshot { lockfile, copy } = &self.snapshot;
        let now = version(lockfile)?;
        if now == self.original || load_json(copy).is_some_and(|cargos: Version| cargos != now) {
            return Ok(());
        }
        let Some((text, modified)) = &self.original else { return fs::remove_file(lockfile) };
        fs::write(lockfile, text)?;
        File::options().write(true).open(lockfile)?.set_modified(*modified)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        if let Err(error) = self.restore() {
            let path = self.snapshot.lockfile.display();
            complain(format_args!("warning: cannot restore {path}: {error}"));
        }
    }
}
