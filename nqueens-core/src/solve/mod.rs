//! The searches behind a puzzle's questions. They see only masks, and know nothing of `Puzzle`.
//!
//! It may use `count`, `solution` and `walk`.

mod forced;
mod found;
mod line;
mod ordered;
pub mod questions;
mod schedule;
mod tightest;
mod undecided;
mod weighed;

pub use forced::with_forced_queens;
pub use line::Line;
pub use ordered::Solutions;
pub use undecided::Undecided;
