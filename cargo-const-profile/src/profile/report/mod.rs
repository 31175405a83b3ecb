//! A profile as people and programs read it, alone or beside an earlier one.

mod baseline;
mod changes;
mod details;
pub mod flame;
pub mod json;
mod layout;
mod lines;
mod progress;
mod remedy;
pub mod summary;

pub use self::baseline::Baseline;
pub use self::changes::Comparison;
pub use self::progress::Progress;
