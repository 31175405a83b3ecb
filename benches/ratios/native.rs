//! The kernels and the packed tables, in this process.

use std::hint::black_box;

use nqueens::{Packed, solutions};
use nqueens_search::{Backend, Board, Engine, Shard};

use crate::measure::{as_long, best_of, faster, time, time_textbook};
use crate::textbook::textbook_within;

pub fn all() {
    for backend in Backend::available() {
        let engine = Engine::with(Some(backend), Some(1)).unwrap();
        let count = |board| time(|| engine.count(&board, false, Shard::WHOLE, &mut |_, _| {}));
        let costs = best_of(3, [&mut || count(Board::empty(15)), &mut || time_textbook(15)]);
        faster(&format!("{backend}, one thread, n = 15, against the textbook"), costs);

        for n in 14..=16 {
            let masks = puzzle(n);
            let mut textbook = || time(|| textbook_within(black_box(&masks), 0, 0, 0));
            let costs = best_of(3, [&mut || count(Board::new(&masks)), &mut textbook]);
            faster(&format!("{backend}, one thread, puzzle of {n}, against the textbook"), costs);
        }
    }
    random_reads();
}

/// A board with two squares blocked in each row.
fn puzzle(n: usize) -> Vec<u32> {
    let mut rng = fastrand::Rng::with_seed(n as u64);
    (0..n).map(|_| ((1 << n) - 1) & !(1 << rng.usize(..n) | 1 << rng.usize(..n))).collect()
}

fn random_reads() {
    static SMALL: Packed = solutions!(10, format = packed);
    static LARGE: Packed = solutions!(15, format = packed);
    let plain: Vec<[u8; 15]> = LARGE.iter().map(|solution| solution.to_array()).collect();

    let million_reads = |len: usize, read: &dyn Fn(usize)| {
        let mut rng = fastrand::Rng::with_seed(1);
        time(|| (0..1_000_000).for_each(|_| read(rng.usize(..len))))
    };
    let from =
        |table: &Packed| million_reads(table.len(), &|index| _ = black_box(table.get(index)));
    let mut from_plain = || million_reads(plain.len(), &|index| _ = black_box(plain[index]));
    let [large, small, plain] =
        best_of(5, [&mut || from(&LARGE), &mut || from(&SMALL), &mut from_plain]);
    as_long("a million random gets, n = 15, against n = 10", [large, small]);
    as_long("the same, against reads of the plain table", [large, plain]);
}
