//! `profile`: which consts cost a build its time, and which lines and functions spend their steps.
//!
//! | Folder | Job |
//! | --- | --- |
//! | `quick` | Reads seconds, and bounds on steps, from one compile |
//! | `build` | Runs the build through a wrapper, which takes that pass and records each compile |
//! | `exact` | Runs recorded compiles again with rustc's log on, to count or to sample their steps |
//! | `report` | Shows the figures, and compares them with a baseline |
//!
//! `measure` takes a request through the first three, and `command` puts flags and output around it.

mod arguments;
mod build;
mod calibration;
mod cargo_flags;
mod command;
mod exact;
mod figures;
mod identity;
mod measure;
mod merge;
mod only;
mod quick;
mod report;
mod request;

pub use self::arguments::Arguments;
pub use self::build::stand_in_for_rustc;
pub use self::request::Depth;
