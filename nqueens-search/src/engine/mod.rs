//! The search itself. `build.rs` also compiles this folder as a crate of its own, so paths in it
//! are relative, and its hot public functions are neither generic nor `#[inline]`: only those stay
//! optimised when an unoptimised crate calls them. The few that run once are `#[inline]` for that
//! very reason, as users should not wait for them to be optimised.

mod board;
mod count;
mod encode;
mod kernel;
mod list;
mod random;
mod settings;
mod threads;
mod tree;

pub use board::{Board, Columns};
pub use count::Shard;
pub use encode::literal::byte_string_literal;
pub use encode::packed::PackedParts;
pub use kernel::Backend;
pub use list::{Listing, OverBudget, Selection, Table};
pub use settings::{Engine, MAX_THREADS};
pub use tree::estimate::Estimate;
