//! The checks for other solvers' boards.

use fastrand::Rng;
use nqueens::{Solution, conflicts, construct, is_solution};

use crate::double_loop::{double_loop, tally};

fn constructed(n: usize) -> Vec<usize> {
    (0..n).map(|row| construct::column(n, row).unwrap()).collect()
}

#[test]
fn both_checks_agree_with_the_double_loop_on_any_numbers() {
    let mut rng = Rng::with_seed(1);
    for n in (0..=70).chain([300, 511, 512, 513, 1023, 1024, 1025, 1500, 4097]) {
        let kinds: [fn(&mut Rng, usize) -> usize; 7] = [
            |rng, n| rng.usize(..n),
            |rng, _| rng.usize(..3),
            |rng, _| rng.usize(..),
            |rng, _| rng.usize(..5000),
            |rng, n| usize::MAX - rng.usize(..n),
            // Lines that would meet if their numbers wrapped around.
            |rng, n| rng.usize(..2 * n).wrapping_sub(n),
            |rng, _| 4096 * rng.usize(1..5) - rng.usize(..2),
        ];
        for kind in kinds {
            let board: Vec<_> = (0..n).map(|_| kind(&mut rng, n)).collect();
            let pairs = double_loop(&board);
            assert_eq!(conflicts(&board), pairs, "{board:?}");
            let is_on_board = board.iter().all(|&column| column < n);
            assert_eq!(is_solution(&board), pairs == 0 && is_on_board, "{board:?}");
        }
    }
}

#[test]
fn a_solution_with_two_queens_swapped_is_judged_as_by_the_double_loop() {
    let (mut rng, mut verdicts) = (Rng::with_seed(2), [0; 2]);
    for n in (4..200).flat_map(|n| [n; 5]) {
        let mut board = constructed(n);
        assert!(is_solution(&board) && conflicts(&board) == 0, "n = {n}");
        board.swap(rng.usize(..n), rng.usize(..n));
        assert_eq!(is_solution(&board), double_loop(&board) == 0, "{board:?}");
        verdicts[usize::from(is_solution(&board))] += 1;
    }
    assert!(verdicts.iter().all(|&boards| boards > 20), "{verdicts:?}");
}

#[test]
fn a_board_of_several_windows_is_judged_whole() {
    let mut board = constructed(140_000);
    assert!(is_solution(&board));
    board.swap(139_998, 139_999);
    assert!(!is_solution(&board));
}

#[test]
fn large_boards_and_crowded_lines_agree_with_a_tally() {
    let mut rng = Rng::with_seed(3);
    for n in [5_000, 32_767, 32_768, 65_534, 65_535, 65_536, 65_537, 200_000] {
        let kinds: [fn(&mut Rng, usize, usize) -> usize; 5] = [
            |rng, n, _| rng.usize(..n),
            |_, n, _| n - 1,
            |_, _, row| row,
            |_, n, row| n - 1 - row,
            |rng, n, row| [7, row, n - 1 - row][rng.usize(..3)],
        ];
        for (index, kind) in kinds.iter().enumerate() {
            let board: Vec<_> = (0..n).map(|row| kind(&mut rng, n, row)).collect();
            assert_eq!(conflicts(&board), tally(&board), "n = {n}, kind {index}");
        }
    }
}

#[test]
fn only_a_large_board_takes_a_large_stack() {
    let board = constructed(32_767);
    let small_stack = std::thread::Builder::new().stack_size(32 << 10);
    assert_eq!(small_stack.spawn(move || conflicts(&board)).unwrap().join().unwrap(), 0);
}

#[test]
fn a_peaceful_board_with_a_queen_off_its_edge_is_no_solution() {
    for n in [4, 64, 65, 1000] {
        let board: Vec<_> = constructed(n).iter().map(|column| column + 1).collect();
        assert_eq!((conflicts(&board), is_solution(&board)), (0, false));
    }
}

#[test]
fn the_checks_work_in_a_const() {
    const LARGE: [usize; 1000] = {
        let (mut board, mut row) = ([0; 1000], 0);
        while row < 1000 {
            board[row] = construct::column(1000, row).unwrap();
            row += 1;
        }
        board
    };
    assert_eq!(const { (is_solution(&LARGE), conflicts(&LARGE)) }, (true, 0));
    assert_eq!(const { conflicts(&[usize::MAX; 100]) }, 100 * 99 / 2);
    assert_eq!(const { Solution::from_indices(&[1, 3, 0, 2]) }, Solution::new(&[1, 3, 0, 2]));
}

#[test]
fn from_indices_is_new_for_wide_numbers() {
    for code in 0..6usize.pow(5) {
        let indices = [0, 1, 2, 3, 4].map(|digit| code / 6usize.pow(digit) % 6);
        assert_eq!(Solution::from_indices(&indices), Solution::new(&indices.map(|at| at as u8)));
    }
    assert_eq!(Solution::from_indices(&constructed(32)).unwrap().size(), 32);
    for (indices, message) in [
        (vec![1, 3, 256, 2], "(row 2, column 256) is off the 4x4 board".to_owned()),
        (vec![usize::MAX], format!("(row 0, column {}) is off the 1x1 board", usize::MAX)),
        (constructed(33), "a board of size 33 is too large; the largest is 32".to_owned()),
    ] {
        let error = Solution::from_indices(&indices).unwrap_err().to_string();
        assert!(error.starts_with(&message), "{error}");
    }
}
