//! Takes back what our build does to `Cargo.lock`, which stable Cargo cannot keep anywhere else.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::files::load_json;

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

/// Does `work`, and then puts the file back, unless somebody else has changed it.
pub fn preserving<T>(
    lockfile: &Path,
    scratch: &Path,
    work: impl FnOnce(&Snapshot) -> T,
) -> Result<T> {
    let name = lockfile.display();
    let original = version(lockfile).with_context(|| format!("cannot read {name}"))?;
    let snapshot = Snapshot { lockfile: lockfile.to_owned(), copy: scratch.join("lockfile.json") };
    let done = work(&snapshot);
    restore(original, &snapshot).with_context(|| format!("cannot restore {name}"))?;
    Ok(done)
}

fn restore(original: Version, Snapshot { lockfile, copy }: &Snapshot) -> io::Result<()> {
    let now = version(lockfile)?;
    if now == original || load_json(copy).is_some_and(|cargos: Version| cargos != now) {
        return Ok(());
    }
    let Some((text, modified)) = original else { return fs::remove_file(lockfile) };
    fs::write(lockfile, text)?;
    File::options().write(true).open(lockfile)?.set_modified(modified)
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
