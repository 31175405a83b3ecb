//! Turns answers into tokens, and as few of them as can be: tokens are what costs rustc time.
//!
//! It asks `search` for the answers, and may use `board` and `parse`.

pub mod bytes;
pub mod literal;
pub mod named;
pub mod tracking;
