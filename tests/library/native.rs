//! The native search, on every backend that this CPU has.

use std::io::{Write, stderr};
use std::ops::ControlFlow;

use nqueens::published::COUNTS;
use nqueens_search::{Backend, Board, Engine, Estimate, Listing, OverBudget, Selection, Shard};

use crate::naive;
use crate::reference::{FIRST_SOLUTIONS, FUNDAMENTAL};

pub const EVERYTHING: Listing = Listing { selection: Selection::All, limit: None, budget: None };

pub fn engines() -> Vec<Engine> {
    let with_threads =
        |backend| [1, 3].map(|threads| Engine::with(Some(backend), Some(threads)).unwrap());
    Backend::available().into_iter().flat_map(with_threads).collect()
}

pub fn count(engine: &Engine, board: &Board) -> u128 {
    engine.count(board, false, Shard::WHOLE, &mut |_, _| {})
}

#[test]
fn every_backend_gives_the_published_counts() {
    // Written past the harness's capture, so that a passing run still says what it covered.
    writeln!(stderr(), "backends tested: {:?}", Backend::available()).unwrap();
    for engine in engines() {
        for (n, &classes) in FUNDAMENTAL[..=15].iter().enumerate() {
            let board = Board::empty(n);
            assert_eq!(count(&engine, &board), COUNTS[n].into(), "n = {n}, {engine:?}");
            let found = engine.count(&board, true, Shard::WHOLE, &mut |_, _| {});
            assert_eq!(found, classes.into(), "n = {n}, {engine:?}");
        }
    }
}

#[test]
fn tables_do_not_depend_on_backend_or_threads() {
    let packed = engines()[0].packed_table(13);
    for engine in engines() {
        for n in 0..=9 {
            let table = engine.table(&Board::empty(n), EVERYTHING).unwrap();
            assert_eq!(table.bytes, naive::all(n).concat(), "n = {n}, {engine:?}");
        }
        let table = engine.table(&Board::empty(13), EVERYTHING).unwrap();
        assert!(table.bytes == nqueens::solutions!(13).as_flattened(), "{engine:?}");
        assert!(engine.packed_table(13) == packed, "{engine:?}");
    }
}

/// Frees more and more rows of the widest boards, which moves the ends of the stacks across the
/// vector boundaries, and uses every bit of the masks and of the trails.
#[test]
fn stacks_hold_up_at_their_edges() {
    let mut rng = fastrand::Rng::with_seed(1);
    for round in 0..28 {
        let planted = FIRST_SOLUTIONS[28 - round % 3];
        let mut masks: Vec<u32> = planted.iter().map(|&column| 1 << column).collect();
        let n = masks.len();
        let freed: Vec<usize> = rng.choose_multiple(0..n, 8 + round % 7);
        for &row in &freed {
            masks[row] = u32::MAX >> (32 - n) & !(1 << rng.usize(..n));
        }
        let mut puzzle = nqueens::Puzzle::new(n);
        for (row, column) in (0..n).flat_map(|row| (0..n).map(move |column| (row, column))) {
            if masks[row] >> column & 1 == 0 {
                puzzle = puzzle.block(row, column);
            }
        }
        let expected: Vec<u8> = puzzle.solutions().flat_map(|s| s.columns().to_vec()).collect();
        for engine in engines() {
            let board = Board::new(&masks);
            assert_eq!(engine.table(&board, EVERYTHING).unwrap().bytes, expected, "{masks:?}");
            assert_eq!(count(&engine, &board), (expected.len() / n) as u128, "{masks:?}");
        }
    }
}

/// Otherwise no test would see an overflow in the one crate that has unsafe code.
#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "multiply with overflow")]
fn the_search_is_tested_with_overflow_checks() {
    let shard = Shard { index: 0, count: usize::MAX };
    engines()[0].count(&Board::empty(4), false, shard, &mut |_, _| {});
}

#[test]
fn shards_add_up_and_are_the_same_everywhere() {
    let corner_blocked = Board::new(&[[!1].as_slice(), &[!0; 11]].concat());
    let searches = [
        (Board::empty(1), false, 1),
        (Board::empty(6), true, 1),
        (Board::empty(12), false, 14_200),
        (Board::empty(12), true, 1787),
        (corner_blocked, false, 13_700),
    ];
    for (board, fundamental, total) in searches {
        for count in [2, 7, 40] {
            let parts = |engine: &Engine| -> Vec<u128> {
                let part = |index| {
                    engine.count(&board, fundamental, Shard { index, count }, &mut |_, _| {})
                };
                (0..count).map(part).collect()
            };
            let all: Vec<_> = engines().iter().map(parts).collect();
            assert_eq!(all[0].iter().sum::<u128>(), total, "{count} shards of {board:?}");
            assert!(all.iter().all(|parts| *parts == all[0]), "{count} shards of {board:?}");
        }
    }
}

#[test]
fn progress_counts_up_to_its_total() {
    let mut reports = Vec::new();
    let mut record = |done, total| reports.push((done, total));
    engines()[1].count(&Board::empty(12), false, Shard::WHOLE, &mut record);
    let total = reports.len() as u64;
    assert!(total > 1 && reports.into_iter().eq((1..=total).map(|done| (done, total))));
}

#[test]
fn a_budget_runs_out_at_the_same_solution_everywhere() {
    let listing = Listing { budget: Some(5_000_000), ..EVERYTHING };
    let run = |engine: &Engine| {
        engine.list(&Board::empty(20), listing, &mut |_| ControlFlow::Continue(()))
    };
    let outcomes: Vec<_> = engines().iter().map(run).collect();
    assert!(matches!(outcomes[0], Err(OverBudget { found: 1.. })), "{outcomes:?}");
    assert!(outcomes.iter().all(|outcome| *outcome == outcomes[0]), "{outcomes:?}");
}

#[test]
fn the_estimate_is_exact_for_small_trees_and_close_for_large_ones() {
    // Knuth, The Art of Computer Programming, 7.2.2: 2057 nodes with the root. Starting the kernel
    // counts for 500 more.
    assert_eq!(Estimate::of(&Board::empty(8)).nodes(), 2056.0 + 500.0);
    for n in [14, 18, 22, 27] {
        let ratio = Estimate::of(&Board::empty(n)).solutions() / COUNTS[n] as f64;
        assert!((0.5..2.0).contains(&ratio), "n = {n}: {ratio}");
    }
}
