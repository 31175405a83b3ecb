//! What a measurement is asked for, and what it tells as it goes.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use super::figures::Report;
use crate::process::Caps;

/// How much a profile finds out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// Seconds, and bounds on steps.
    Quick,
    /// Also the hot lines, from samples.
    Sampled,
    /// Also every step.
    Exact,
}

#[derive(Debug)]
pub struct Request<'a> {
    /// A crate root, to build in place of a package.
    pub file: Option<&'a Path>,
    pub manifest: Option<&'a Path>,
    pub cargo_arguments: &'a [OsString],
    pub target_dir: Option<&'a Path>,
    pub rustc: Option<&'a OsStr>,
    pub caps: Caps,
    pub depth: Depth,
    pub only: Option<&'a str>,
    /// A const that is over both this and the lint's limit ends the run.
    pub max_steps: Option<u64>,
}

#[derive(Debug)]
pub enum News<'a> {
    /// The quick pass is done, and the long wait for the exact one begins.
    Surveyed(&'a Report),
    /// The restarting sampler begins.
    Restarting,
    /// About so many steps are to be read from rustc's log.
    Expecting(u64),
    /// `more` were read, which brought the const `name` to `steps`.
    Advanced { more: u64, name: &'a str, steps: u64 },
    /// Something is missing from the report, for this reason.
    Note(String),
}

pub type Tell<'a> = &'a (dyn Fn(News<'_>) + Sync);
