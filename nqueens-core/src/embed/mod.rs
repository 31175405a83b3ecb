//! What the macros' expansions call, and the types that they give.
//!
//! It may use every other folder, and none uses it.

pub mod entries;
pub mod fits;
pub mod levels;
pub mod packed;
pub mod pick;
