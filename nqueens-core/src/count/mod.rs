//! Counts solutions. Read `counter.rs` first: it is the search that this crate is about.
//!
//! It uses only `masks`. The lab pastes these files side by side into one crate, so they name each
//! other by `super`.

mod counter;
mod empty;
mod sharded;
mod symmetry;

pub use counter::count_within;
pub use empty::{count, count_shard};
pub use sharded::Count;
pub use symmetry::{Cases, SYMMETRIES};
