//! Real consumer crates, built by Cargo with its default profiles.

mod consumers;
mod errors;
mod prebuild;
#[path = "../support/scratch.rs"]
mod scratch;
