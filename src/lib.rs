//! N-Queens, solved while your program compiles. The binary holds the answers and no search.
//!
//! ```
//! # #[cfg(feature = "macros")] {
//! const WAYS: u64 = nqueens::count(8);
//! static TABLE: &[[u8; 10]] = nqueens::solutions!(10);
//! const BIG: u64 = nqueens::count!(15);
//!
//! assert_eq!((WAYS, TABLE.len(), BIG), (92, 724, 2_279_184));
//! # }
//! ```
//!
//! # Routes to a number
//!
//! | Route | Runs in | `n` may be | Largest n |
//! | --- | --- | --- | --- |
//! | `count!(12)` | the macro, natively, on all cores | a literal | 18; more with `allow_slow` |
//! | `count!(N)` | the same | any const expression, or a generic parameter | 15; as far as a literal with `sizes` |
//! | `const { count(n) }` | rustc's interpreter | any const expression | 13 |
//! | `Count::<N>::U64` | rustc's interpreter, over many consts | any const expression, or a generic parameter | 15, with patience |
//!
//! Take [`count!`] if you can: it is thousands of times faster. Take [`count()`] or [`Count`] to do
//! without the default feature `macros` and its build time.
//!
//! # Conventions
//!
//! Row 0 is the top and column 0 the left. A solution is its columns, row by row, and tables are
//! in lexicographic order: for n = 4, `[1, 3, 0, 2]` and then `[2, 0, 3, 1]`. A *fundamental*
//! solution is the smallest of its rotations and reflections. n = 0 has one solution, the empty
//! one, and 2 and 3 have none.
//!
//! # Beyond counts
//!
//! | To | Use |
//! | --- | --- |
//! | embed every solution | [`solutions!`], as arrays, pictures or a [`Packed`] table; [`solutions()`] without macros |
//! | embed one solution | [`solve!`], for the first or for [any](solve!#any-solution) |
//! | check a game's levels at build time | [`puzzle!`], or any other macro on a [puzzle](count!#puzzles) |
//! | play or solve a puzzle at run time | [`Puzzle`] |
//! | check, turn or print a board | [`Solution`] |
//! | watch the search | [`steps`] |
//! | solve a board of any size | [`construct::column`] |
//!
//! All of it is `no_std`, and none of it allocates.
//!
//! # `static` or `const`
//!
//! Keep a table in a `static`, which is stored once; a `const` may be copied to each place that
//! uses it. A library should also keep slow interpreted results in a `static`, as every crate
//! that uses a `const` evaluates it again:
//!
//! ```
//! static COUNTED_ONCE: u64 = nqueens::count(9);
//! pub const WAYS: u64 = COUNTED_ONCE;
//! ```
//!
//! # Environment
//!
//! These variables affect how fast the macros run, and not what they give.
//!
//! | Variable | Effect |
//! | --- | --- |
//! | `NQUEENS_THREADS` | The most threads that a search uses. The default is one for each core. |
//! | `CARGO_BUILD_JOBS` | Lowers that default, with the values that Cargo accepts. A macro cannot see `cargo build -j1` or `build.jobs` in a file, so set this variable instead. |
//! | `NQUEENS_BACKEND` | `avx512`, `avx2`, `neon` or `portable`. The default is the best that the CPU has. |
//! | `NQUEENS_NO_PREBUILD` | If `1`, the search does not optimise itself, and follows Cargo's `build-override` profile. |

#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(not(feature = "macros"), allow(rustdoc::broken_intra_doc_links))]

#[cfg(feature = "macros")]
mod macros;

pub use nqueens_core::{
    Clashes, Count, Error, Levels, LevelsIter, MAX_N, Move, Packed, PackedIter, Puzzle, Queens,
    Solution, Solutions, Square, Step, Steps, Undecided, conflicts, construct, count,
    count_fundamental, is_solution, published, solutions, steps,
};

/// For the macros' expansions. Not public API.
#[cfg(feature = "macros")]
#[doc(hidden)]
pub mod __private {
    pub use nqueens_core::__private::{
        Counted, Interpreted, PickCount, as_entries, as_entry, as_table, draw_rows, first_solution,
        levels_from_parts, packed_from_parts, puzzle_from_parts, size_among, stop,
    };
    pub use nqueens_macros::{count, puzzle, solve};
    #[cfg(not(target_pointer_width = "16"))]
    pub use nqueens_macros::{levels, solutions};
    #[cfg(target_pointer_width = "16")]
    pub use nqueens_macros::{narrow_levels as levels, narrow_solutions as solutions};
}

#[cfg(all(doctest, feature = "macros"))]
#[doc = include_str!("../README.md")]
struct Readme;
