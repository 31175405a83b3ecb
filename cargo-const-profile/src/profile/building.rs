//! A build under the wrapper, whether of a file or of a package.

use std::fmt;

use anyhow::{Result, anyhow};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::unit::Unit;
use super::warnings::Scale;
use crate::process::{Caps, Ending, Finished};

/// How to run the compiles of a build.
#[derive(Debug)]
pub struct Plan {
    pub caps: Caps,
    pub scale: Scale,
    /// Whether the compiler is of a release that has no unstable features.
    pub is_stable: bool,
    pub stop: Option<Stop>,
}

/// The consts that end their compile.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stop {
    pub steps: u64,
    /// If not any.
    pub leaf: Option<String>,
}

impl Stop {
    pub fn is_reached(&self, leaf: Option<&str>, steps: u64) -> bool {
        steps >= self.steps && self.leaf.as_deref().is_none_or(|wanted| leaf == Some(wanted))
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
        Ending::Exited(_) => Err(Rejected(errors()).into()),
        Ending::Timeout => {
            Err(anyhow!("a compile ran out of time; raise --timeout to see the rest"))
        }
        Ending::OutOfMemory => Err(anyhow!("a compile ran out of memory; raise --max-memory")),
    }
}

/// The error of code that the compiler refused.
#[derive(Debug)]
pub struct Rejected(String);

impl fmt::Display for Rejected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the build failed\n\n{}", self.0.trim_end())
    }
}

impl std::error::Error for Rejected {}
