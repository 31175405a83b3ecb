//! What goes into a build under the wrapper, whether of a file or of a package, and what comes out.

use std::path::PathBuf;

use anyhow::anyhow;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::unit::Unit;
use crate::failure::{Failure, Result};
use crate::process::{Caps, Ending, Finished};
use crate::profile::identity::Leaf;

/// How to run the compiles of a build.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    pub caps: Caps,
    /// Whether the compiler is of a release that has no unstable features.
    pub is_stable: bool,
    /// The library of the forking sampler, if that is to run.
    pub preload: Option<PathBuf>,
    pub stop: Option<Stop>,
}

/// The consts that end their compile.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stop {
    pub steps: u64,
    /// If not any.
    pub leaf: Option<Leaf>,
}

impl Stop {
    pub fn is_reached(&self, leaf: Option<&Leaf>, steps: u64) -> bool {
        steps >= self.steps && self.leaf.as_ref().is_none_or(|wanted| leaf == Some(wanted))
    }
}

#[derive(Debug)]
pub struct Build {
    pub units: Vec<Unit>,
    /// Why the units are not all, if they are not.
    pub ending: Result<()>,
    /// Holds what the exact pass needs.
    pub _scratch: TempDir,
}

/// Whether a compile succeeded. `errors` gives the compiler's own words.
pub fn check(finished: &Finished, errors: impl FnOnce() -> String) -> Result<()> {
    match finished.ending {
        Ending::Exited(status) if status.success() => Ok(()),
        Ending::Exited(status) if status.code().is_some() => Err(Failure::Rejected(errors())),
        Ending::Exited(status) => Err(anyhow!("a compile ended by {status}").into()),
        Ending::Timeout => Err(Failure::Timeout),
        Ending::OutOfMemory => Err(Failure::OutOfMemory(String::new())),
    }
}
