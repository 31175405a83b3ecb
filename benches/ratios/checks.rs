//! The checks for other solvers' boards, beside the double loop that their authors would write.

use std::hint::black_box;

use crate::double_loop::{double_loop, tally};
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

    let random = (0..n).map(|_| rng.usize(..n)).collect();
    for (kind, board) in [("random", random), ("peaceful", board)] {
        assert_eq!(nqueens::conflicts(&board), tally(&board));
        let once = |check: fn(&[usize]) -> u64| time(|| check(black_box(&board)));
        let costs = best_of(9, [&mut || once(nqueens::conflicts), &mut || once(tally)]);
        as_long(&format!("conflicts of a million {kind} queens, against a tally"), costs);
    }
}
