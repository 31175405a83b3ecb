//! The textbook search, which visits solutions in order, and what stands on it: `steps`, const
//! tables and the count of fundamental solutions.
//!
//! It may use `count` and `solution`.

mod cursor;
mod fundamental;
mod steps;
mod table;

pub use cursor::{Cursor, Pause};
pub use fundamental::count_fundamental;
pub use steps::{Move, Step, Steps, steps, steps_within};
pub use table::solutions;
