//! Real consumer crates, built by Cargo with its default profiles.

mod consumers;
mod errors;
mod fair;
mod forwarding;
mod limits;
#[path = "../support/packs.rs"]
mod pack_texts;
mod packs;
mod paths;
mod prebuild;
#[path = "../support/scratch.rs"]
mod scratch;
mod tools;
