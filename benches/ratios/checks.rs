//! The checks for other solvers' boards, beside the double loop that their authors would write.

use std::hint::black_box;

use crate::double_loop::double_loop;
use crate::measure::{as_long, best_of, faster, time};

pub fn all() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (n, count) in [(8, 20_000), (32, 2_000), (100, 500), (2_000, 10)] {
        let board = |_| (0..n).map(|_| rng.usize(..n)).collect();
        let boards: Vec<Vec<usize>> = (0..count).map(board).collect();
        let over_all = |check: fn(&[usize]) -> u64| {
            time(|| boards.iter().map(|board| black_box(check)(board)).sum::<u64>())
        };
        let costs =
            best_of(15, [&mut || over_all(nqueens::conflicts), &mut || over_all(double_loop)]);
        faster(&format!("conflicts of {count} boards of {n}, against the double loop"), costs);
    }

    let n = 1_000_000;
    let board: Vec<_> = (0..n).map(|row| nqueens::construct::column(n, row).unwrap()).collect();
    let mut checked = || time(|| assert!(nqueens::is_solution(black_box(&board))));
    let mut sorted = || time(|| board.clone().sort_unstable());
    as_long(
        "is_solution of a million queens, against sorting them",
        best_of(5, [&mut checked, &mut sorted]),
    );
}
