//! Runs a build through a [`wrapper`], which records each compile as a [`Unit`].

mod artifacts;
mod compile;
mod file;
mod invocation;
mod lockfile;
mod package;
mod plan;
mod unit;
mod wrapper;

pub use self::file::SourceFile;
pub use self::package::Package;
pub use self::plan::{Build, Plan, Stop, check};
pub use self::unit::Unit;
pub use self::wrapper::stand_in_for_rustc;
