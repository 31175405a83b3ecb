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
//! # Ways to count
//!
//! | Call | `n` may be | Largest n |
//! | --- | --- | --- |
//! | `count!(12)` | a number that is written out | 18; `count!(19, allow_slow)` goes further |
//! | `count!(N)` | a const expression or a generic parameter | 15; `count!(N, sizes = 0..=18)` reaches 18 |
//! | `count(n)` in a const | any const expression | 13 |
//! | `Count::<N>::U64` | a const expression or a generic parameter | 15, which takes minutes |
//!
//! Use [`count!`] if you can. It searches with optimised code on all cores, and is thousands of times
//! faster than [`count()`] and [`Count`], which rustc interprets. Those two also work without the
//! default feature `macros`, and so without its build time, build script and `unsafe` code.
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
//! | embed every solution | [`solutions!`], or [`solutions()`] without macros |
//! | embed one solution | [`solve!`], which gives the first, or [any](solve!#any-solution) |
//! | make or check a game's levels at build time | [`levels!`] for a pack, or [`puzzle!`] for one |
//! | play or solve a puzzle at run time | [`Puzzle`] |
//! | explain a move, or grade a level | [`Puzzle::hint`], [`Puzzle::why_not`] and [`Puzzle::grade`] |
//! | check, rotate or print a board | [`Solution`] |
//! | score or check your own solver's boards, of any size | [`conflicts`] and [`is_solution`] |
//! | watch the search | [`steps`] |
//! | solve a board of any size | [`construct::column`] |
//!
//! All of it is `no_std`, and none of it allocates.
//!
//! # `static` or `const`
//!
//! Keep a table in a `static`, which is stored once; a `const` may be copied to each place that
//! uses it. In a library, put the result of a slow `const fn` in a `static` too. Otherwise every
//! crate that uses it computes it again:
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
//! | `CARGO_BUILD_JOBS` | Cargo's limit on jobs also lowers that default, but only if you give it by this variable. The macros do not follow `-j1`, or `build.jobs` in a file. |
//! | `NQUEENS_BACKEND` | The vector instructions to use: `avx512`, `avx2`, `neon`, or `portable` for none. The default is the best that the CPU has. |
//! | `NQUEENS_NO_PREBUILD` | If `1`, the build script does not compile the search with optimisation. The macros are then slow, unless your `build-override` profile optimises them. |

#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(not(feature = "macros"), allow(rustdoc::broken_intra_doc_links))]

#[cfg(feature = "macros")]
mod macros;

pub use nqueens_core::{
    Cause, Clashes, Count, Error, Grade, Hint, Levels, LevelsIter, Line, MAX_N, Move, Packed,
    PackedIter, Puzzle, Queens, Reason, Solution, Solutions, Square, Step, Steps, Undecided,
    conflicts, construct, count, count_fundamental, is_solution, published, solutions, steps,
};

/// For the macros' expansions. Not public API.
#[cfg(feature = "macros")]
#[doc(hidden)]
pub mod __private {
    pub use nqueens_core::__private::{
        Counted, Interpreted, PickCount, as_entries, as_entry, as_table, draw_rows, first_solution,
        fitting, levels_from_parts, packed_from_parts, puzzle_from_parts, size_among, stop,
    };
    #[cfg(not(target_pointer_width = "16"))]
    pub use nqueens_macros::call;
    #[cfg(target_pointer_width = "16")]
    pub use nqueens_macros::narrow_call as call;
}

#[cfg(all(doctest, feature = "macros"))]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(all(doctest, feature = "macros"))]
#[doc = include_str!("../docs/levels.md")]
struct LevelsPage;
