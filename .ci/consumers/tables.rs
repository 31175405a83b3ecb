//! The main job: counts and tables, found at compile time.

use nqueens::{Packed, Solution, count, solutions};

const SMALL: u64 = count(8);
const LARGE: u64 = count!(15);
static PLAIN: &[[u8; 12]] = solutions!(12);
static PACKED: Packed = solutions!(13, format = packed);

// Each release of rustc must keep the grouping of a forwarded size.
macro_rules! doubled {
    ($n:expr) => {
        count!(2 * $n)
    };
}
const _: () = assert!(doubled!(3 + 1) as u64 == SMALL);

fn main() {
    assert!(PLAIN.is_sorted() && PLAIN.iter().all(|columns| Solution::new(columns).is_ok()));
    assert!(PACKED.iter().all(|entry| Solution::new(entry.columns()).is_ok()));
    println!("{SMALL} {LARGE} {} {}", PLAIN.len(), PACKED.len());
}
