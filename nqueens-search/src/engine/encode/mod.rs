//! Writes tables in the forms that the macros embed.
//!
//! It may use `list`, and no other part of the engine uses it.

pub mod literal;
pub mod packed;
