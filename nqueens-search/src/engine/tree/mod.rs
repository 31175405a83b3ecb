//! The ways to cut a board into smaller ones, and the estimate of how many that makes.
//!
//! It may use `board` and `kernel`, and runs on one thread.

pub mod estimate;
pub mod fork;
pub mod prefixes;
pub mod symmetry;
pub mod tightest;
