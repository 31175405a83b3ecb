//! Puzzles of sizes 17 to 32, each from all four sides.

use std::ops::ControlFlow;

use fastrand::Rng;
use nqueens::{Puzzle, Solution, count, puzzle, solutions, solve};
use nqueens_core::__private::masks_of;
use nqueens_search::{Board, Estimate, Listing, OverBudget, Shard};

use crate::families::{FAMILIES, masks, turns, walled};
use crate::native::{self, EVERYTHING};
use crate::recursion::Recursion;
use crate::reference::FIRST_SOLUTIONS;

/// What the recursion gives, unless it needs long for it.
fn expected<T>(masks: &[u32], question: impl Fn(&mut Recursion) -> T) -> Option<T> {
    let mut recursion = Recursion::new(masks, 20_000);
    let answer = question(&mut recursion);
    (recursion.fuel > 0).then_some(answer)
}

pub fn to_search(puzzle: &Puzzle) -> Board {
    Board::new(&masks_of(puzzle).allowed[..puzzle.size()])
}

#[test]
fn every_family_agrees_with_the_recursion_in_all_four_turns() {
    let mut rng = Rng::with_seed(7);
    for (name, family) in FAMILIES {
        let (mut lists, mut counts) = (0, 0);
        for puzzle in (17..=32).flat_map(|n| turns(family(&mut rng, n))) {
            let masks = masks(&puzzle);
            // Without the forced queens, the engine has to find every contradiction by itself.
            let board = Board::new(&masks);
            if let Some(first) = expected(&masks, |recursion| recursion.first(3)) {
                lists += 1;
                let found = puzzle.solutions().take(3).map(|found| found.columns().to_vec());
                assert_eq!(found.collect::<Vec<_>>(), first, "{puzzle:?}");
                assert_eq!(puzzle.is_solvable(), !first.is_empty(), "{puzzle:?}");
                assert_eq!(puzzle.is_unique(), first.len() == 1, "{puzzle:?}");
                for engine in native::engines() {
                    let table = engine.table(&board, Listing { limit: Some(3), ..EVERYTHING });
                    assert_eq!(table.unwrap().bytes, first.concat(), "{puzzle:?}, {engine:?}");
                    let two = engine.any(&board, 2, &mut { u64::MAX }, &mut || u64::MAX);
                    assert_eq!(two.unwrap().len, first.len().min(2));
                }
            }
            if let Some(count) = expected(&masks, |recursion| recursion.count(u64::MAX)) {
                counts += 1;
                assert_eq!(puzzle.count(), count, "{puzzle:?}");
                for engine in native::engines() {
                    assert_eq!(native::count(&engine, &board), count.into(), "{puzzle:?}");
                }
            }
        }
        assert!(lists >= 8 && counts >= 2, "{name}: only {lists} lists and {counts} counts");
    }
}

/// These are even enough that the kernel gets parts of over 16 rows, which need the fifth trail.
#[test]
fn boards_that_are_cut_into_jobs_keep_their_planted_solution() {
    let mut rng = Rng::with_seed(6);
    for n in 17..=32 {
        let planted = Solution::new(FIRST_SOLUTIONS[n - 4]).unwrap();
        let mut puzzle = Puzzle::from(planted);
        for row in rng.choose_multiple(0..n, n.min(19)) {
            puzzle = puzzle.clear(row, planted.columns()[row].into());
        }
        // Thins out the widest rows, until the search is just too large for one job.
        let width = |puzzle: &Puzzle, row: usize| masks_of(puzzle).allowed[row].count_ones();
        while Estimate::of(&to_search(&puzzle)).nodes() > 2e7 {
            for _ in 0..n {
                let row = (0..n).max_by_key(|&row| width(&puzzle, row)).unwrap();
                let column = rng.usize(..n);
                if column != planted.columns()[row].into() {
                    puzzle = puzzle.block(row, column);
                }
            }
        }
        let count = Recursion::new(&masks(&puzzle), u64::MAX).count(u64::MAX);
        for engine in native::engines() {
            let (mut listed, mut jobs) = (Vec::new(), 0);
            let found = engine.list(&to_search(&puzzle), EVERYTHING, &mut |batch| {
                listed.extend(batch.iter().map(|columns| Solution::new(&columns[..n]).unwrap()));
                jobs += 1;
                ControlFlow::Continue(())
            });
            assert!(found == Ok(count) && jobs > 1, "{jobs} jobs, {puzzle:?}, {engine:?}");
            assert!(listed.is_sorted_by(|a, b| a < b) && listed.contains(&planted), "{puzzle:?}");
            assert!(listed.iter().all(|solution| puzzle.is_solved_by(solution)), "{puzzle:?}");
        }
    }
}

#[test]
fn a_large_count_is_the_same_from_every_side_and_in_shards() {
    let corner = turns(puzzle!(file = "tests/levels/4x4-corner-20.txt"));
    let total = u128::from(corner[0].count());
    for board in corner.iter().map(to_search) {
        let parts = |engine: &nqueens_search::Engine| {
            [0, 1, 2]
                .map(|index| engine.count(&board, false, Shard { index, count: 3 }, &mut |_, _| {}))
        };
        let all: Vec<_> = native::engines().iter().map(parts).collect();
        assert!(all[0].iter().sum::<u128>() == total && !all[0].contains(&0), "{all:?}");
        assert!(all.iter().all(|parts| *parts == all[0]), "{all:?}");
    }
}

#[test]
fn the_macros_settle_boards_that_are_hopeless_from_the_top() {
    const UNIQUE: Puzzle = puzzle!(file = "tests/levels/unique-28.txt", unique);
    const ANSWER: [u8; 28] = solve!(file = "tests/levels/unique-28.txt", unique);
    const { assert!(UNIQUE.is_unique()) };
    assert_eq!(const { UNIQUE.solve() }, Solution::new(&ANSWER).ok());
    assert_eq!(solutions!(file = "tests/levels/unique-28.txt"), &[ANSWER]);
    assert_eq!(count!(file = "tests/levels/2x2-corner-20.txt"), 0);
    assert_eq!(
        solve!(file = "tests/levels/4x4-corner-20.txt"),
        [4, 6, 13, 10, 7, 19, 16, 9, 17, 5, 18, 8, 11, 14, 12, 15, 1, 3, 0, 2]
    );
    let fooling = puzzle!(file = "tests/levels/fooled-estimate.txt");
    let first = Recursion::new(&masks(&fooling), u64::MAX).first(2);
    assert_eq!(first, solutions!(file = "tests/levels/fooled-estimate.txt", limit = 2));
}

#[test]
fn lines_that_are_confined_to_too_few_need_no_search() {
    let mut rng = Rng::with_seed(8);
    let confined = walled(32, |row, column| (row >= 16 || column < 15) && rng.usize(..9) > 0);
    let band = walled(32, |row, column| row.abs_diff(column) < 16);
    for puzzle in turns(confined).into_iter().chain(turns(band)) {
        assert!(masks_of(&puzzle).has_empty_row(), "{puzzle:?}");
    }
}

#[test]
fn the_estimate_sees_a_huge_tree_behind_a_narrow_place() {
    for puzzle in turns(puzzle!(file = "tests/levels/fooled-estimate.txt")) {
        let estimate = Estimate::of(&to_search(&puzzle));
        assert!(estimate.nodes() > 1e11 && estimate.solutions() > 1e9, "{estimate:?}");
    }
}

#[test]
fn a_count_runs_out_of_budget_at_the_same_work_everywhere() {
    let board = to_search(&puzzle!(file = "tests/levels/4x4-corner-20.txt"));
    let fits =
        |engine: &nqueens_search::Engine, budget| engine.count_within(&board, budget).is_ok();
    let (mut too_little, mut enough) = (0, 1 << 28);
    while enough - too_little > 1 {
        let middle = (too_little + enough) / 2;
        *if fits(&native::engines()[0], middle) { &mut enough } else { &mut too_little } = middle;
    }
    for engine in native::engines() {
        assert!(fits(&engine, enough) && !fits(&engine, too_little), "{engine:?}");
    }
}

#[test]
fn a_budget_stops_a_search_that_finds_nothing() {
    // Its 32 diagonals all need a queen, but their numbers have the wrong sum. No line shows that.
    let hopeless = walled(32, |row, column| (16..48).contains(&(row + column)));
    let listing = Listing { budget: Some(1_000_000), ..EVERYTHING };
    for engine in native::engines() {
        let board = to_search(&hopeless);
        assert_eq!(engine.table(&board, listing), Err(OverBudget { found: 0 }));
        assert_eq!(
            engine.any(&board, 2, &mut 1_000_000, &mut || u64::MAX),
            Err(OverBudget { found: 0 })
        );
        assert!(engine.count_within(&board, 1_000_000).is_err());
    }
}

#[test]
fn a_job_with_too_many_solutions_is_cut_up_again() {
    let puzzle: Puzzle = include_str!("../levels/many-choices.txt").parse().unwrap();
    let expected: Vec<_> = puzzle.solutions().collect();
    assert!(expected.len() > 8192);
    for engine in native::engines() {
        let (mut listed, mut longest) = (Vec::new(), 0);
        let found = engine.list(&to_search(&puzzle), EVERYTHING, &mut |batch| {
            listed.extend(
                batch.iter().map(|columns| Solution::new(&columns[..puzzle.size()]).unwrap()),
            );
            longest = longest.max(batch.len());
            ControlFlow::Continue(())
        });
        assert!(found == Ok(expected.len() as u64) && listed == expected && longest <= 8192);
    }
}
