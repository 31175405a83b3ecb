//! Instruments for rustc's const evaluation. The command `cargo const-profile` is stable, and this
//! library is not.
//!
//! rustc charges a const one *step* for each call and each turn of a loop, and tells nobody the
//! total. [`limits`] works it out from where the lint fires, and [`profile`] counts the steps in
//! rustc's own log, and samples where the time goes.

pub mod limits;
pub mod profile;

mod cache;
mod compile;
mod diagnostic;
mod failure;
mod files;
mod padding;
mod parallel;
mod process;
mod stored;
mod text;
mod toolchain;

pub use profile::stand_in_for_rustc;
