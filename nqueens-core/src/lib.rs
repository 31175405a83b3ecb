//! The `const fn` half of [`const-nqueens`](https://docs.rs/const-nqueens). Depend on that crate,
//! which re-exports all of this.
//!
//! ```
//! const WAYS: u64 = nqueens_core::count(8);
//! assert_eq!(WAYS, 92);
//! ```
//!
//! To read the source, start with `masks.rs` and `count/`.

// Every user's first build compiles each function that is not `#[inline]`, and optimises it in
// release. So what few programs call at run time is inline. The searches of a puzzle are not, as a
// game would then compile them in every rebuild.

#![no_std]
#![forbid(unsafe_code)]

pub mod construct;
mod count;
mod embed;
mod error;
mod masks;
pub mod published;
mod puzzle;
mod reason;
mod solution;
mod solve;
mod walk;

pub use count::{Count, count};
pub use embed::levels::{Levels, LevelsIter};
pub use embed::packed::{Packed, PackedIter};
pub use error::Error;
pub use masks::MAX_N;
pub use puzzle::clashes::Clashes;
pub use puzzle::queens::Queens;
pub use puzzle::{Puzzle, Square};
pub use reason::grade::Grade;
pub use reason::hint::{Cause, Hint, Reason};
pub use solution::Solution;
pub use solution::conflicts::{conflicts, is_solution};
pub use solve::{Line, Solutions, Undecided};
pub use walk::{Move, Step, Steps, count_fundamental, solutions, steps};

/// For the sibling packages and the macros' expansions. Not public API.
#[doc(hidden)]
pub mod __private {
    pub use crate::embed::entries::{as_entries, as_entry, as_table, draw_rows};
    pub use crate::embed::fits::fitting;
    pub use crate::embed::levels::{POSITION_BYTES, levels_from_parts, write_record};
    pub use crate::embed::packed::packed_from_parts;
    pub use crate::embed::pick::{
        Counted, Interpreted, PickCount, first_solution, size_among, stop,
    };
    pub use crate::error::{Flaw, flaw_of};
    pub use crate::puzzle::images::precedes;
    pub use crate::puzzle::lines::{is_blank, is_filler, is_title, lines};
    pub use crate::puzzle::picture::read as read_picture;
    pub use crate::puzzle::{masks_of, parts_of, puzzle_from_parts};
    pub use crate::reason::english::MAX_CHESS_SIZE;
    pub use crate::reason::grade::GRADES;
    pub use crate::reason::reasoner::Reasoner;
    pub use crate::reason::recipe::{MAX_PACK_BYTES, Recipe};
    pub use crate::solve::questions::weigh;
    pub use crate::walk::steps_within;

    /// The modules that make up `count`, by name, so that the lab measures the real source.
    pub const COUNT_SOURCE: &[(&str, &str)] = &[
        ("masks", include_str!("masks.rs")),
        ("counter", include_str!("count/counter.rs")),
        ("symmetry", include_str!("count/symmetry.rs")),
        ("count", include_str!("count/empty.rs")),
    ];

    /// The module that `Count` adds to those.
    pub const SHARDED_SOURCE: (&str, &str) = ("sharded", include_str!("count/sharded.rs"));
}
