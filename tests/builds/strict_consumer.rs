//! A consumer that puts the macros everywhere, under the strictest lints. It knows the
//! dependency as `queens`, and `relay` is another crate that passes the macros on.

#![no_std]
#![forbid(unsafe_code)]
#![deny(warnings, unused_qualifications, clippy::pedantic)]

use queens::{Packed, count, solutions, solve};

pub const NARROW: u8 = count!(8);
pub const SPELLINGS: [i32; 4] = [count!(8usize), count!(0x8), count!(1_0), count!(8,)];
pub const TINY: [u64; 4] = [count!(0), count!(1), count!(2), count!(3)];
pub const LONG: u64 = count!(14);
pub const BY_SIZE: [u64; 11] = count!(0..=10);

pub static TABLE: &[[u8; 8]; 92] = solutions!(8);
pub static SLICE: &[[u8; 11]] = solutions!(11);
pub static BY_VALUE: [[u8; 8]; count!(8)] = *solutions!(8);
pub static NOTHING: (&[[u8; 0]; 1], &[[u8; 2]; 0]) = (solutions!(0), solutions!(2));
pub static ROWS: &[[&str; 9]] = solutions!(9, format = rows);
pub static PACKED: [Packed; 2] = solutions!(12..=13, format = packed);
pub const FIRST: [u8; 20] = solve!(20);
pub const DRAWN: [&str; 4] = solve!(4, format = rows);
pub static LEVEL: &[[u8; 8]] = solutions!(file = "levels/nauck.txt");

pub const PUZZLE: queens::Puzzle = queens::puzzle!(file = "levels/nauck.txt");

pub static PACK: queens::Levels = queens::levels!(file = concat!(env!("CARGO_MANIFEST_DIR"), "/levels/nauck.txt"));

pub const N: usize = 6;
pub static BY_CONST: &[[u8; N]; count!(N)] = solutions!(N);
pub static CLASSES: &[[u8; N]; count!(N, fundamental)] = solutions!(N, fundamental);
pub static DRAWN_BY_CONST: (&[[&str; N]], [&str; N]) =
    (solutions!(N, format = rows), solve!(N, format = rows));

#[must_use]
pub fn generic<const M: usize>() -> (usize, &'static [[u8; M]], Packed, &'static [u8; M]) {
    (count!(M), solutions!(M, slice), solutions!(M, format = packed), &solve!(M))
}

#[must_use]
pub fn borrowed() -> [&'static u64; 2] {
    [&count!(8), const { &count!(9) }]
}

#[must_use]
pub fn length<T: Copy, const M: usize>(item: T) -> ([T; count!(9)], [T; count!(N)]) {
    ([item; count!(9)], [item; count!(N)])
}

#[repr(u16)]
pub enum Ways {
    Ten = count!(10),
}

pub const LARGE_ARGUMENT: Sized<{ count!(9) }> = Sized::<{ count!(9) }>;

pub struct Sized<const K: usize>;
pub const ARGUMENT: Sized<{ count!(6) }> = Sized::<{ count!(N) }>;

pub const RELAYED: (u64, &[[u8; 6]], usize) =
    (relay::count!(6), relay::table!(6), relay::count!(N));

macro_rules! through {
    ($literal:literal, $expression:expr, $range:expr, $squares:expr) => {
        pub const THROUGH: [usize; 6] = [
            count!($literal),
            count!($expression, fundamental),
            count!($literal..=$expression)[0],
            count!($range)[1],
            count!($expression, queens = $squares),
            solutions!($expression, limit = $literal).len(),
        ];
    };
}
through!(6, 8, 4..6, [(4, 1), (3, 3)]);

/// ```
/// assert_eq!(strict::size_with(queens::count!(8)), Some(8));
/// ```
#[must_use]
pub fn size_with(ways: usize) -> Option<usize> {
    const NINE: usize = count!(9);
    match ways {
        count!(8) => Some(solutions!(8)[0].len()),
        count!(N) => Some(solve!(N).len()),
        NINE => Some(solutions!(9, format = rows)[0].len()),
        _ => None,
    }
}

#[test]
fn the_values_are_right() {
    assert_eq!((SPELLINGS, TINY), ([92, 92, 724, 92], [1, 1, 0, 0]));
    assert_eq!(THROUGH, [4, 12, 4, 10, 2, 6]);
    assert_eq!(RELAYED, (4, &BY_CONST[..], 4));
    assert_eq!([4, 352, 5].map(size_with), [Some(6), Some(9), None]);
    assert_eq!((&BY_VALUE, LEVEL.len()), (TABLE, 2));
}
