//! The `const fn` half of [`const-nqueens`](https://docs.rs/const-nqueens). Depend on that crate,
//! which re-exports all of this.
//!
//! ```
//! const WAYS: u64 = nqueens_core::count(8);
//! assert_eq!(WAYS, 92);
//! ```
//!
//! To read the source, start with `counter.rs`.

#![no_std]
#![forbid(unsafe_code)]

mod clashes;
mod conflicts;
pub mod construct;
mod count;
mod counter;
mod cursor;
mod entries;
mod error;
mod fits;
mod found;
mod fundamental;
mod levels;
mod lines;
mod masks;
mod narrow;
mod packed;
mod pick;
mod picture;
pub mod published;
mod puzzle;
mod queens;
mod questions;
mod sharded;
mod solution;
mod solutions;
mod steps;
mod symmetry;
mod table;
mod tightest;
mod turns;
mod undecided;
mod weighed;

pub use clashes::Clashes;
pub use conflicts::{conflicts, is_solution};
pub use count::count;
pub use error::Error;
pub use fundamental::count_fundamental;
pub use levels::{Levels, LevelsIter};
pub use masks::MAX_N;
pub use packed::{Packed, PackedIter};
pub use puzzle::{Puzzle, Square};
pub use queens::Queens;
pub use sharded::Count;
pub use solution::Solution;
pub use solutions::Solutions;
pub use steps::{Move, Step, Steps, steps};
pub use table::solutions;
pub use undecided::Undecided;

/// For the sibling packages and the macros' expansions. Not public API.
#[doc(hidden)]
pub mod __private {
    pub use crate::entries::{as_entries, as_entry, as_table, draw_rows};
    pub use crate::error::{Flaw, flaw_of};
    pub use crate::fits::fitting;
    pub use crate::levels::{POSITION_BYTES, levels_from_parts, write_record};
    pub use crate::lines::{is_blank, is_title, lines};
    pub use crate::packed::packed_from_parts;
    pub use crate::pick::{Counted, Interpreted, PickCount, first_solution, size_among, stop};
    pub use crate::picture::read as read_picture;
    pub use crate::puzzle::{masks_of, parts_of, puzzle_from_parts};
    pub use crate::questions::weigh;

    /// The modules that make up `count`, by name, so that the lab measures the real source.
    pub const COUNT_SOURCE: &[(&str, &str)] = &[
        ("masks", include_str!("masks.rs")),
        ("counter", include_str!("counter.rs")),
        ("symmetry", include_str!("symmetry.rs")),
        ("count", include_str!("count.rs")),
    ];

    /// The module that `Count` adds to those.
    pub const SHARDED_SOURCE: (&str, &str) = ("sharded", include_str!("sharded.rs"));
}
