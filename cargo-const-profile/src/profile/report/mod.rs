//! A profile as people and programs read it, alone or beside an earlier one.

mod baseline;
pub mod changes;
mod details;
pub mod flame;
pub mod json;
mod layout;
mod progress;
pub mod summary;

pub use self::baseline::Baseline;
pub use self::changes::Change;
pub use self::progress::Progress;
