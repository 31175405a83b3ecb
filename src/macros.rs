//! The macros' manual. Each hands `$crate` to its proc macro, so that the expansion finds this
//! crate under any name.

/// The number of solutions.
///
/// It is a constant of whichever integer type you use it as, and can be an array's length. For a
/// [named size](#named-sizes) it is a `usize`.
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
/// If the type is too small, the build stops with an error that gives the count.
///
/// ```compile_fail,E0277
/// const WAYS: u16 = nqueens::count!(13); // the count 73712 does not fit `u16`
/// ```
///
/// That holds for `count!(13) as u16` too. But `as _`, and a cast of a named size or of a larger
/// expression, are ordinary casts, which cut a number down.
///
/// A count above 127 cannot be a pattern, so name it in a `const` and match on that. To borrow one
/// as `'static` inside a function, write `const { &count!(9) }`.
///
/// # The board
///
/// The first argument is the board.
///
/// | Board | Example | Notes |
/// | --- | --- | --- |
/// | a literal size | `8` | It may be from 0 to 32. |
/// | a range of sizes | `4..=12` | This gives an array of counts, or of packed tables. |
/// | a [picture](crate::Puzzle#pictures) | `".Q..\n....\n....\n...."` | `.` is free, `Q` is a queen and `x` is blocked. |
/// | a [file](#files) that holds a picture | `file = "levels/one.txt"` | |
/// | a [named size](#named-sizes) | `N + 1` | This is any other const expression, or a generic parameter. |
///
/// # Options
///
/// | Option | Meaning |
/// | --- | --- |
/// | `fundamental` | Solutions that are rotations or reflections of each other count as one. This needs the empty board. |
/// | `sizes = 4..=14` | The values that a [named size](#named-sizes) may have. Both ends are literals. With a literal size, it only checks that the size is in the range. |
/// | `queens = "b4 d5"` | Queens that are placed already. `[(4, 1), (3, 3)]` says the same by row and column. |
/// | `blocked = "a1 h8"` | Squares that take no queen, in either notation. Attacks pass through them. |
/// | `unique` | Stop the build unless there is exactly one solution. |
/// | `allow_slow` | Lift [the guard](#the-guard), and search for as long as it takes. |
///
/// # Files
///
/// A path starts at the folder of your Cargo.toml, or without Cargo at the working directory. It is a
/// string literal, or is made of literals with `concat!` and `env!`. So a file that your build script
/// wrote is `file = concat!(env!("OUT_DIR"), "/level.txt")`. If the file or such a variable changes,
/// Cargo rebuilds your crate. As with `include_str!`, it goes by the file's time, so it can miss a
/// symbolic link that gets another target.
///
/// A file may take 1 MiB, or 4 MiB for [`levels!`](crate::levels!). A call with a file cannot be
/// used as a `match` pattern.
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
/// The default ranges add almost no build time. A wider range searches every size in it, and the
/// largest size usually takes most of that time. `queens`, `blocked` and `unique` need a literal size.
///
/// If rustc says that "generic parameters may not be used in const operations", add `slice` to
/// `solutions!`, or pass the parameter alone: `M` works, and `M + 1` does not.
///
/// A size outside the range stops the build, as does 2 or 3 for `solve!`. Inside a function,
/// `cargo check` can miss this error, but `cargo build` reports it. In generic code, it comes only
/// when that code is used with such a size. `cargo check` reports a wrong option wherever it is.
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
/// Editors expand macros as you type, so a typo must not start an hour's work. The macros therefore
/// refuse a search that is larger than that of `count!(18)`. A puzzle's search can only be
/// estimated, so its limit is twice as high. A call that needs only a few solutions, such as
/// `solve!`, gets a fixed amount of work on any board, which lasts a few seconds. The sizes of a
/// range share that amount. No limit depends on the clock, so every machine accepts the same calls.
/// Equal calls in one crate share one search.
///
/// A call that the guard accepts can still be slow. On two cores, the largest puzzle that it lets
/// you count takes 6 s with AVX-512, and over 33 s with no vector instructions.
///
/// ```compile_fail
/// const TYPO: u64 = nqueens::count!(28);
/// ```
#[macro_export]
macro_rules! count {
    ($($arguments:tt)*) => {
        $crate::__private::call!(count $crate $($arguments)*)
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
/// | `format = packed` | The table is a [`Packed`](crate::Packed). It must be a whole table of the empty board. |
/// | `allow_large` | Allow a larger table, as below. |
///
/// # The guard on size
///
/// | Format | Limit | With `allow_large` |
/// | --- | --- | --- |
/// | `columns` | 64 MiB: n = 15 | 1 GiB: n = 16 |
/// | `packed` | 64 MiB: n = 16 | 1 GiB: n = 17 |
/// | `rows` | 250,000 rows: n = 12 | 2,000,000 rows: n = 13 |
///
/// For a puzzle, the limits are twice as high. For a named size, the tables of all its `sizes` must
/// also fit the limit in bytes together.
///
/// On a 16-bit target, such as AVR or MSP430, no value may take over 32,767 bytes. That allows
/// `columns` up to n = 11, `packed` up to 12 and `rows` up to 10, and a larger table is refused.
#[macro_export]
macro_rules! solutions {
    ($($arguments:tt)*) => {
        $crate::__private::call!(solutions $crate $($arguments)*)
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
        $crate::__private::call!(solve $crate $($arguments)*)
    };
}

/// A [`Puzzle`](crate::Puzzle) that is read and checked while your program compiles.
///
/// The [board](crate::count!#the-board) is a literal size, a picture or a file. It takes the
/// [options](crate::count!#options) `queens`, `blocked`, `unique` and `allow_slow`. A faulty picture
/// stops the build, as do queens that attack each other.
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
        $crate::__private::call!(puzzle $crate $($arguments)*)
    };
}

/// A pack of puzzles as [`Levels`](crate::Levels), each checked and solved while your program
/// compiles. You can draw the levels, or [have them generated](#generated-packs).
///
/// A drawn pack is a string literal or a [file](crate::count!#files). It holds
/// [pictures](crate::Puzzle#pictures), with blank lines or lines of only a `//` comment between
/// them. Each may have a [title](crate::Levels::title), which goes into the binary, as comments do
/// not. Every level must have more than one square, and a solution. A line of only tabs is blank, so
/// in a pack an empty row of a tab-separated sheet needs a `.`. A line of only commas or semicolons
/// is a row of free squares, so such a sheet needs a `//` between its levels.
///
/// | Option | What else the levels must meet |
/// | --- | --- |
/// | `unique` | Each has exactly one solution. |
/// | `fair` | Each has a [grade](crate::Puzzle::grade), and a queen left to place. That makes it unique too. |
/// | `distinct` | None is an earlier one again, or a rotation or reflection of it. |
///
/// ```
/// use nqueens::{Levels, levels};
///
/// // Or `levels!(file = "levels.txt", unique)`.
/// static PACK: Levels = levels!(
///     "Warm-up
///      . . x .
///      . . . .
///      . . . .
///      . . . .
///
///      Level 2: A given queen
///      Q . . . .
///      . . . x .
///      . . . . .
///      . . . . .
///      . . . . .",
///     unique
/// );
///
/// assert_eq!(PACK.title(0), Some("Warm-up"));
/// assert_eq!(PACK.answer(0).unwrap().columns(), [1, 3, 0, 2]);
/// for (puzzle, answer) in PACK {
///     assert!(puzzle.is_solved_by(&answer));
/// }
/// ```
///
/// A faulty level stops the build, with its title, its line and its picture. One build reports up to ten.
///
/// The search for the whole pack has one limit, which thousands of ordinary levels fit. A pack that
/// is too hard is refused after some seconds, and the error names the level that took the most work.
/// The option `allow_slow` lifts the limit.
///
/// On a 16-bit target a pack may take 32,767 bytes, which is 1,560 levels of 8 × 8.
///
/// # Generated packs
///
/// `generate = K` makes K levels that are fair and distinct, with no titles. Their sizes and
/// [grades](crate::Grade) rise evenly from the first level to the last, and a pack of one has the
/// lowest. The same call gives the same pack on every machine, and in every later release.
///
/// | Option | Default | Meaning |
/// | --- | --- | --- |
/// | `sizes` | `6..=10` | One size from 4 to 32, or a range of them with `..=`. |
/// | `grades` | `easy..=hard` | One of `beginner`, `easy`, `medium`, `hard` and `expert`, or a range of them with `..=`. |
/// | `seed` | `0` | Any `u64`. Another seed gives another pack. |
///
/// ```
/// use nqueens::{Grade, Levels, levels};
///
/// static PACK: Levels = levels!(generate = 50, sizes = 5..=12, grades = easy..=hard, seed = 1);
/// assert_eq!(PACK.puzzle(0).unwrap().grade(), Some(Grade::Easy));
/// ```
///
/// The build stops if a size has too few levels of a grade, as 4 and 5 may, or if the pack would be
/// over 4 MiB as a file. Without `allow_slow`, it also refuses a pack that would take more than a
/// few seconds. For example, it accepts 2,400 expert levels of size 12, but not 48 of size 32.
#[macro_export]
macro_rules! levels {
    ($($arguments:tt)*) => {
        $crate::__private::call!(levels $crate $($arguments)*)
    };
}

/// Gives the size among a call's arguments. For the macros' expansions, and not public API.
#[doc(hidden)]
#[macro_export]
macro_rules! __nqueens_size {
    ($name:tt $facade:tt $size:expr $(, $($options:tt)*)?) => {
        $size
    };
}
