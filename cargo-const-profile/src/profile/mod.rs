//! `profile`: which consts cost a build its time, on which lines, and in how many steps.
//!
//! | Folder | Job |
//! | --- | --- |
//! | `sample` | Gets the call stack of the running const out of rustc |
//! | `quick` | Reads seconds, and bounds on steps, from one compile |
//! | `build` | Runs the build through a wrapper, which does both and records each compile |
//! | `exact` | Runs recorded compiles again with rustc's log on, to count their steps |
//! | `report` | Shows the figures, and compares them with a baseline |
//!
//! `measure` takes a request through the first four, and `command` puts flags and output around it.

mod arguments;
mod build;
mod calibration;
mod cargo_flags;
mod command;
mod exact;
mod figures;
mod identity;
mod item;
mod measure;
mod merge;
mod only;
mod quick;
mod report;
mod request;
mod restart;
mod sample;
mod surveyed;

pub use self::arguments::Arguments;
pub use self::build::stand_in_for_rustc;
pub use self::request::Depth;
