//! The recursion that tutorials teach, beside this crate's counter.
//!
//! Both keep three masks of attacked squares, and try the lowest free bit first. To read
//! `nqueens-core/src/count/counter.rs` after a tutorial:
//!
//! | Tutorials           | This crate       | Meaning                                       |
//! | ------------------- | ---------------- | --------------------------------------------- |
//! | `cols`              | `columns`        | columns that hold a queen                     |
//! | `diag1`, `ld`       | `left`           | diagonals that shift left on each row         |
//! | `diag2`, `rd`       | `right`          | diagonals that shift right on each row        |
//! | `available`, `poss` | `free`           | squares of this row that are still to try     |
//! | `pos`, `bit`        | `queen`          | the lowest of them                            |
//! | `all`, `full`       | `allowed`        | the row's squares; here each row has its own  |
//! | the call stack      | `stack`          | the choices to come back to                   |

const fn textbook(all: u32, cols: u32, ld: u32, rd: u32) -> u64 {
    if cols == all {
        return 1;
    }
    let mut count = 0;
    let mut poss = all & !(cols | ld | rd);
    while poss != 0 {
        let bit = poss & poss.wrapping_neg();
        poss ^= bit;
        count += textbook(all, cols | bit, (ld | bit) << 1, (rd | bit) >> 1);
    }
    count
}

// Raise this to see where each stops: rustc denies the recursion at 12, and the counter at 14.
const N: usize = 8;
const BY_RECURSION: u64 = textbook((1 << N) - 1, 0, 0, 0);
const BY_COUNTER: u64 = nqueens::count(N);

fn main() {
    println!("in a const, n = {N}: the recursion finds {BY_RECURSION}, the counter {BY_COUNTER}");
    println!("\n n  recursion    counter");
    for n in 1..=12 {
        println!("{n:2} {:10} {:10}", textbook((1 << n) - 1, 0, 0, 0), nqueens::count(n));
    }
}
