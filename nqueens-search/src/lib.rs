//! The native search behind [`const-nqueens`](https://docs.rs/const-nqueens): threads and vector
//! kernels, for the macros and the command line.
//!
//! This crate is internal. Its API changes without notice.

// See `build.rs`. rustdoc and rust-analyzer are not told of the prebuilt library, Miri cannot run
// it, and `cargo clippy --all-targets` lints the source through the test target.
#[cfg(all(prebuilt, not(any(doc, miri, rust_analyzer, test))))]
extern crate nqueens_engine as engine;
#[cfg(not(all(prebuilt, not(any(doc, miri, rust_analyzer, test)))))]
mod engine;
mod schedule;

// Makes the prebuilt library one of this crate's inputs, for compiler caches such as sccache.
#[cfg(prebuilt)]
const _: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/libnqueens_engine.rlib"));

pub use engine::{
    Backend, Board, Columns, Engine, Estimate, Listing, MAX_THREADS, OverBudget, PackedParts,
    Selection, Shard, Table, byte_string_literal,
};
pub use schedule::{Screening, Weigh, any_solutions, screened};

/// Whether the search runs at full speed, by the prebuild or by Cargo's profile.
pub const IS_OPTIMISED: bool = cfg!(optimised);

/// Set if `build.rs` failed to optimise the search. Cargo hides a build script's warnings unless
/// its package is a local path, so the macros repeat this one.
pub const PREBUILD_WARNING: Option<&str> = option_env!("NQUEENS_PREBUILD_WARNING");
