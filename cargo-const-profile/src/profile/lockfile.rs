//! Takes back what our build does to `Cargo.lock`, which stable Cargo cannot keep anywhere else.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::files::load_json;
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
    /// Several compiles may start at once. The first to create the copy writes it, and nobody
    /// replaces it, which Windows would deny while another has it open.
    pub fn take_once(&self) -> Result<()> {
        if self.copy.exists() {
            return Ok(());
        }
        let record = serde_json::to_vec(&version(&self.lockfile)?)?;
        match File::create_new(&self.copy) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(()),
            copy => Ok(copy?.write_all(&record)?),
        }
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

#[cfg(test)]
mod tests {
    use std::sync::Barrier;
    use std::thread;

    use super::*;
    use crate::files::scratch_folder;

    #[test]
    fn compiles_that_start_together_leave_one_whole_copy() {
        for _ in 0..200 {
            let folder = scratch_folder().unwrap();
            let [lockfile, copy] = ["Cargo.lock", "copy"].map(|name| folder.path().join(name));
            fs::write(&lockfile, "version = 4").unwrap();
            let (snapshot, start) = (Snapshot { lockfile, copy }, Barrier::new(12));
            thread::scope(|scope| {
                for _ in 0..12 {
                    scope.spawn(|| {
                        start.wait();
                        snapshot.take_once().unwrap();
                    });
                }
            });
            assert_eq!(load_json(&snapshot.copy), Some(version(&snapshot.lockfile).unwrap()));
        }
    }
}
