//! A count, a table, and levels from files, with the system that they were built for.

use nqueens::{Solution, count, solutions};

static TABLE: &[[u8; 12]] = solutions!(12);
static LEVEL: &[[u8; 8]] = solutions!(file = "levels/nauck.txt");
const _: () = assert!(count!(file = concat!(env!("OUT_DIR"), "/level.txt")) == 1);

fn main() {
    assert!(TABLE.is_sorted() && TABLE.iter().all(|columns| Solution::new(columns).is_ok()));
    println!("{} {} {} {}", std::env::consts::OS, count!(15), TABLE.len(), LEVEL.len());
}
