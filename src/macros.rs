//! The macros' manual. Each hands `$crate` to its proc macro, so that the expansion finds this
//! crate under any name.

/// The number of solutions.
///
/// For a board that is written out, it is an integer literal, and fits wherever one does: any
/// integer type that is wide enough, a length, a pattern. For a [named size](#named-sizes) it is a
/// `usize`.
///
/// ```
/// use nqueens::count;
///
/// const TWELVE: u32 = count!(12);
/// const CLASSES: usize = count!(8, fundamental);
/// const BY_SIZE: [u64; 7] = count!(0..=6);
///
/// assert_eq!((TWELVE, CLASSES), (14_200, 12));
/// assert_eq!(BY_SIZE, [1, 1, 0, 0, 2, 10, 4]);
/// assert!(matches!(92, count!(8)));
/// ```
///
/// A type that is too narrow is caught by rustc's lint `overflowing_literals`. Its message quotes
/// your source, so for `const C: u16 = count!(13)` it says "the literal `13`" and means the count,
/// 73,712. Where that lint is off, as it is in a dependency from a registry, the count wraps like
/// any literal.
///
/// # The board
///
/// The first argument of every macro is the board.
///
/// | Board | Example | |
/// | --- | --- | --- |
/// | a literal size | `8` | from 0 to 32 |
/// | a range of them | `4..=12` | gives an array; for counts and packed tables |
/// | a [picture](crate::Puzzle#pictures) | `".Q..\n....\n....\n...."` | |
/// | a file that holds one | `file = "levels/one.txt"` | from the folder of Cargo.toml (without Cargo, the working directory), up to 1 MiB; an edit rebuilds the crate; not in a pattern |
/// | a [named size](#named-sizes) | `N + 1` | any other const expression, or a generic parameter |
///
/// # Options
///
/// | Option | Meaning |
/// | --- | --- |
/// | `fundamental` | Only one solution of each class of rotations and reflections. Not for puzzles. |
/// | `sizes = 4..=14` | The sizes to prepare for a named size. Both ends are literals. A literal size need only be among them. |
/// | `queens = "b4 d5"` | Queens that are placed already. `[(4, 1), (3, 3)]` says the same by row and column. |
/// | `blocked = "a1 h8"` | Squares that take no queen, in either notation. Attacks pass through them. |
/// | `unique` | Stop the build unless there is exactly one solution. |
/// | `allow_slow` | Lift the guard on the search. |
///
/// # Named sizes
///
/// A macro cannot see the value of a const. So it searches for every size in a range, and rustc
/// picks one. The others add nothing to the binary.
///
/// ```
/// use nqueens::{count, solutions};
///
/// const N: usize = 8;
/// static CLASSES: &[[u8; N]; count!(N, fundamental)] = solutions!(N, fundamental);
/// const WIDE: usize = count!(2 * N, sizes = 4..=16);
///
/// // A generic size must be the bare parameter, and a table's length cannot depend on it.
/// fn table<const M: usize>() -> &'static [[u8; M]] {
///     solutions!(M, slice)
/// }
/// assert_eq!((CLASSES.len(), WIDE, table::<6>().len()), (12, 14_772_512, 4));
/// ```
///
/// | Macro | Default `sizes` |
/// | --- | --- |
/// | `count!` | `0..=15` |
/// | [`solutions!`](crate::solutions!) | `0..=12` |
/// | [`solve!`](crate::solve!) | `0..=27`, or `0..=32` with `any` |
///
/// The defaults cost next to nothing. A wider range costs the sum of its sizes, which for counts
/// and whole tables is little more than the largest. The guards judge each size alone.
/// `queens`, `blocked` and `unique` need a literal size. If rustc says that "generic parameters may
/// not be used in const operations", `solutions!` lacks `slice`, or its size is not a bare parameter.
///
/// A size outside the range stops the build, as does 2 or 3 for `solve!`. `cargo check` sees that in
/// a `const`, a `static`, a pattern and an array's length. In an expression inside a function body,
/// it sees it only for a `solutions!` without `slice` or `format = packed`. The others take
/// `cargo build`, and in generic code a use with that size. `cargo check` sees a wrong option
/// wherever it is.
///
/// # Puzzles
///
/// Chess ranks count from the bottom: on 8 × 8, `a8` is row 0, column 0. Queens that attack each
/// other stop the build.
///
/// ```
/// use nqueens::count;
///
/// assert_eq!(count!(8, queens = "b4 d5"), 2);
/// assert_eq!(count!(8, queens = [(4, 1)], blocked = "a1 h8"), 7);
/// ```
///
/// # The guard
///
/// Editors expand macros as you type, so a typo must not start an hour's work. The macros refuse
/// a search larger than that of `count!(18)`. A puzzle's search and table can only be estimated, so
/// they get twice the limits, and are stopped there if the estimate was too low. A search for
/// only a few solutions (`solve!`, `limit`, `unique` or `solvable`) may go on for a few seconds even
/// so. No rule looks at the clock, so each gives the same verdict on every machine. Equal calls in
/// one crate share one search.
///
/// A call that the guard accepts can still be slow. On two cores, the count of a puzzle just inside
/// the guard takes 6 s with AVX-512, and over 33 s on a CPU that has none of our vector kernels.
/// Each size of a range is judged alone, but their costs add up: the accepted
/// `solutions!(N, sizes = 0..=18, limit = 3700000)` takes 1.1 GiB of memory.
///
/// ```compile_fail
/// const TYPO: u64 = nqueens::count!(28);
/// ```
#[macro_export]
macro_rules! count {
    ($($arguments:tt)*) => {
        $crate::__private::count!($crate $($arguments)*)
    };
}

/// Every solution in lexicographic order, as a `&'static [[u8; N]; K]`.
///
/// ```
/// use nqueens::{Packed, count, solutions};
///
/// static ALL: &[[u8; 8]] = solutions!(8);
/// static BY_VALUE: [[u8; 8]; count!(8)] = *solutions!(8);
/// static FIRST_FIVE: &[[u8; 20]; 5] = solutions!(20, limit = 5);
/// static PICTURES: &[[&str; 4]; 2] = solutions!(4, format = rows);
/// static BY_SIZE: [Packed; 7] = solutions!(4..=10, format = packed);
///
/// assert_eq!(ALL[0], [0, 4, 7, 5, 2, 6, 1, 3]);
/// assert_eq!(PICTURES[0], [".Q..", "...Q", "Q...", "..Q."]);
///
/// let eight = BY_SIZE[8 - 4];
/// assert_eq!(eight.get(91).unwrap().columns(), ALL[91]);
/// assert_eq!(eight.rank(&ALL[40]), Some(40));
/// ```
///
/// It takes the [boards](crate::count!#the-board) and [options](crate::count!#options) of
/// `count!`, and these:
///
/// | Option | Meaning |
/// | --- | --- |
/// | `limit = K` | Only the first `K` solutions, or all if there are fewer. |
/// | `slice` | The table is a `&'static [[u8; N]]`, with no length in its type. A generic size needs this, or `format = packed`. |
/// | `format = columns` | Each solution is a `[u8; N]`. This is the default. |
/// | `format = rows` | Each solution is a `[&str; N]` that draws it. |
/// | `format = packed` | The table is a [`Packed`](crate::Packed). Only for whole tables of the empty board. |
/// | `allow_large` | Raise the guard on the table's size. |
///
/// # The guard on size
///
/// | Format | Limit | With `allow_large` |
/// | --- | --- | --- |
/// | `columns` | 64 MiB: n = 15 | 1 GiB: n = 16 |
/// | `packed` | 64 MiB: n = 16 | 1 GiB: n = 17 |
/// | `rows` | 250,000 rows: n = 12 | 2,000,000 rows: n = 13 |
///
/// A puzzle's table may take up to twice these. On a 16-bit target, such as AVR or MSP430, no value
/// may take over 32,767 bytes. That allows `columns` up to n = 11, `packed` up to 12 and `rows` up
/// to 10, and a larger table is refused.
#[macro_export]
macro_rules! solutions {
    ($($arguments:tt)*) => {
        $crate::__private::solutions!($crate $($arguments)*)
    };
}

/// The first solution, as a `[u8; N]`. A board that has none stops the build.
///
/// It takes the [boards](crate::count!#the-board) and [options](crate::count!#options) of
/// `count!`, and `format = rows` for a `[&str; N]`.
///
/// ```
/// use nqueens::solve;
///
/// const TWENTY: [u8; 20] = solve!(20);
/// const LEVEL: [u8; 4] = solve!(
///     ".Q..
///      ....
///      ....
///      ....",
///     unique
/// );
/// assert_eq!(LEVEL, [1, 3, 0, 2]);
/// ```
///
/// # Any solution
///
/// With the option `any`, it gives whichever solution it finds first. That is far quicker on a
/// large or shaped board. Which one you get is the same on every machine. It may change between
/// releases, and need not be that of [`Puzzle::any_solution`](crate::Puzzle::any_solution). `any`
/// cannot be combined with `unique` or `fundamental`.
///
/// ```
/// const N: usize = 32;
/// const LARGE: [u8; N] = nqueens::solve!(N, any);
/// assert!(nqueens::Solution::new(&LARGE).is_ok());
/// ```
#[macro_export]
macro_rules! solve {
    ($($arguments:tt)*) => {
        $crate::__private::solve!($crate $($arguments)*)
    };
}

/// A [`Puzzle`](crate::Puzzle) that is read and checked while your program compiles.
///
/// It takes any [board](crate::count!#the-board) of `count!` but a range or a named size, and the
/// [options](crate::count!#options) `queens`, `blocked`, `unique` and `allow_slow`. A fault in the
/// picture, or queens that attack each other, stop the build.
///
/// With the option `solvable`, a puzzle that has no solution stops the build too. Without that or
/// `unique`, the macro does not search.
///
/// ```
/// use nqueens::{Puzzle, puzzle};
///
/// const LEVEL: Puzzle = puzzle!(8, queens = "b4 d5", blocked = "a7", unique);
/// const LOOSE: Puzzle = puzzle!(8, queens = "b4", solvable);
///
/// assert!(LEVEL.is_candidate(0, 4));
/// assert!(!LEVEL.queen(0, 5).is_solvable());
/// ```
#[macro_export]
macro_rules! puzzle {
    ($($arguments:tt)*) => {
        $crate::__private::puzzle!($crate $($arguments)*)
    };
}

/// A pack of puzzles as [`Levels`](crate::Levels), each checked and solved while your program
/// compiles.
///
/// The pack is a string literal or a [file](crate::count!#files). It holds
/// [pictures](crate::Puzzle#pictures), with blank lines or lines of only a `//` comment between
/// them. Every level must have a solution, or exactly one with the option `unique`.
///
/// ```
/// use nqueens::{Levels, levels};
///
/// // Or `levels!(file = "levels.txt", unique)`.
/// static PACK: Levels = levels!(
///     "// Warm-up
///      . . x .
///      . . . .
///      . . . .
///      . . . .
///
///      Q . . . .
///      . . . x .
///      . . . . .
///      . . . . .
///      . . . . .",
///     unique
/// );
///
/// assert_eq!(PACK.answer(0).unwrap().columns(), [1, 3, 0, 2]);
/// for (puzzle, answer) in PACK {
///     assert!(puzzle.is_solved_by(&answer));
/// }
/// ```
///
/// A faulty level stops the build, with its line and its picture. One build reports up to ten.
///
/// All the levels share one limit on their search. Thousands of ordinary levels fit, and it is
/// reached within seconds. The error then names the level that took the most, and the option
/// `allow_slow` lifts the limit. On a 16-bit target, a pack may take 32,767 bytes, which is 1,560
/// levels of 8 × 8.
#[macro_export]
macro_rules! levels {
    ($($arguments:tt)*) => {
        $crate::__private::levels!($crate $($arguments)*)
    };
}

/// Gives the size among a call's arguments. For the macros' expansions, and not public API.
#[doc(hidden)]
#[macro_export]
macro_rules! __nqueens_size {
    ($facade:tt $size:expr $(, $($options:tt)*)?) => {
        $size
    };
}
