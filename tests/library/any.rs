//! Any solution, and proof of none, on shaped boards.

use std::hint::black_box;

use fastrand::Rng;
use nqueens::{Puzzle, Solution, count, puzzle, solutions, solve};
use nqueens_core::__private::{masks_of, weigh};
use nqueens_search::{Board, Listing, Screening, any_solutions, screened};

use crate::families::{FAMILIES, images, masks, planted, turns, walled};
use crate::native::{self, EVERYTHING};
use crate::recursion::Recursion;
use crate::shapes::{SHAPES, judged, pitted_band};
use crate::wide::to_search;

const EFFORT: u64 = 110_000;

fn solves(puzzle: &Puzzle, columns: &[u8]) -> bool {
    Solution::new(&columns[..puzzle.size()]).is_ok_and(|solution| puzzle.is_solved_by(&solution))
}

/// How many solutions the weighed search finds alone, up to two. Each is checked.
fn weighed_count(puzzle: &Puzzle, effort: u64) -> Option<usize> {
    let (count, found) = weigh(&masks_of(puzzle).allowed[..puzzle.size()], 2, effort)?;
    assert!(found[..count].iter().all(|columns| solves(puzzle, columns)), "{puzzle:?}");
    assert!(count < 2 || found[0] != found[1], "{puzzle:?}");
    Some(count)
}

#[test]
fn the_verdicts_are_those_of_a_general_solver() {
    let mut decided = 0;
    for (name, is_solvable, puzzle) in judged() {
        let Ok(solution) = puzzle.any_solution_within(4 * EFFORT) else { continue };
        decided += 1;
        assert_eq!(
            solution.is_some_and(|found| puzzle.is_solved_by(&found)),
            is_solvable,
            "{name}"
        );
        assert_eq!(
            (puzzle.any_solution(), puzzle.is_solvable()),
            (solution, is_solvable),
            "{name}"
        );
    }
    assert!(decided >= 70, "only {decided} were decided");
}

#[test]
fn counts_and_lists_see_that_a_whole_board_has_no_solution() {
    let is_refuted = |puzzle: &Puzzle| puzzle.any_solution_within(20_000) == Ok(None);
    let hopeless: Vec<_> = judged().filter(|(.., puzzle)| is_refuted(puzzle)).collect();
    assert!(hopeless.len() >= 15);
    let engine = &native::engines()[0];
    for (name, _, puzzle) in hopeless {
        assert_eq!(
            (puzzle.count(), puzzle.solve(), puzzle.is_unique()),
            (0, None, false),
            "{name}"
        );
        let board = screened(engine, to_search(&puzzle), Screening::Short, weigh);
        let table = engine.table(&board, Listing { budget: Some(1000), ..EVERYTHING });
        assert_eq!((table.unwrap().len, native::count(engine, &board)), (0, 0), "{name}");
    }
}

#[test]
fn a_long_screening_refutes_a_board_that_a_short_one_leaves() {
    let board = to_search(&walled(24, |row, column| row >= 13 || column >= 10));
    let engine = &native::engines()[0];
    assert_eq!(screened(engine, board, Screening::Short, weigh), board);
    assert_eq!(screened(engine, board, Screening::Long, weigh), board.known_to_be(false));
}

#[test]
fn the_native_search_gives_one_solution_on_every_backend() {
    let mut decided = 0;
    for (name, is_solvable, puzzle) in judged() {
        let board = to_search(&puzzle);
        let ask = |engine| any_solutions(engine, &board, 1, Some(&mut 5_000_000), weigh);
        let engines = native::engines();
        let answers: Vec<_> = engines.iter().step_by(2).map(ask).collect();
        assert!(answers.iter().all(|answer| *answer == answers[0]), "{name}");
        if let Ok(table) = &answers[0] {
            decided += 1;
            assert_eq!(table.len, is_solvable.into(), "{name}");
            assert!(!is_solvable || solves(&puzzle, &table.bytes), "{name}");
        }
    }
    assert!(decided >= 60, "only {decided} were decided");
}

#[test]
fn the_weighed_search_counts_to_two_as_the_recursion_does() {
    let (mut rng, mut seen) = (Rng::with_seed(11), [0; 3]);
    for (_, family) in FAMILIES.into_iter().chain(SHAPES) {
        for n in 15..=24 {
            let mut puzzle = turns(family(&mut rng, n))[n % 4];
            // Thinner and thinner, until it has no solution.
            loop {
                let mut recursion = Recursion::new(&masks(&puzzle), 5_000);
                let expected = recursion.count(2) as usize;
                let count = weighed_count(&puzzle, 5_000).filter(|_| recursion.fuel > 0);
                let Some(count) = count else { break };
                assert_eq!(count, expected, "{puzzle:?}");
                seen[count] += 1;
                if count == 0 {
                    break;
                }
                let thinner = |puzzle: Puzzle, _| puzzle.block(rng.usize(..n), rng.usize(..n));
                puzzle = (0..4 * n).fold(puzzle, thinner);
            }
        }
    }
    assert!(seen.iter().all(|&boards| boards >= 10), "{seen:?} with none, one and more");
}

#[test]
fn a_planted_solution_is_never_refuted_in_any_turn_or_mirror() {
    let (mut rng, mut asked, mut found) = (Rng::with_seed(12), 0, 0);
    for (_, shape) in SHAPES {
        for n in 15..=32 {
            let (shape, answer) = (masks(&shape(&mut rng, n)), planted(&mut rng, n));
            // Some rows keep only their queen's square and one or two more.
            let thin: Vec<_> = (0..n).map(|_| rng.usize(..5) == 0).collect();
            let puzzle = walled(n, |row, column| {
                let is_kept = !thin[row] || rng.usize(..n) < 2;
                column == answer[row] || shape[row] >> column & 1 == 1 && is_kept
            });
            for puzzle in images(puzzle) {
                let count = weighed_count(&puzzle, 6_000);
                assert_ne!(count, Some(0), "{puzzle:?}");
                (asked, found) = (asked + 1, found + u32::from(count.is_some()));
            }
        }
    }
    assert!(found > asked / 2, "only {found} of {asked} were decided");
}

#[test]
fn a_band_with_a_few_more_walls_is_settled_by_thinned_copies() {
    let (mut rng, engine) = (Rng::with_seed(13), &native::engines()[0]);
    let mut unsettled = [0; 2];
    for n in (22..=32).step_by(2).flat_map(|n| [n; 15]) {
        let puzzle = pitted_band(&mut rng, n);
        let by_core =
            puzzle.any_solution_within(1_000_000).map(|found| found.unwrap().columns().to_vec());
        let by_engine = any_solutions(engine, &to_search(&puzzle), 1, Some(&mut 20_000_000), weigh);
        for (unsettled, columns) in
            unsettled.iter_mut().zip([by_core.ok(), by_engine.ok().map(|table| table.bytes)])
        {
            match columns {
                Some(columns) => assert!(solves(&puzzle, &columns), "{puzzle:?}"),
                None => *unsettled += 1,
            }
        }
        assert!(!puzzle.is_unique(), "{puzzle:?}");
    }
    assert!(unsettled.iter().all(|&boards| boards <= 2), "{unsettled:?} of 90");
}

#[test]
fn more_effort_never_changes_or_loses_the_answer() {
    for (name, _, puzzle) in judged().step_by(4) {
        let efforts = [0, 1, 100, 2_000, 2_500, 4_000, 6_000, 10_000, 30_000];
        let answers = efforts.map(|effort| puzzle.any_solution_within(effort));
        let decided: Vec<_> = answers.iter().skip_while(|answer| answer.is_err()).collect();
        assert!(answers[0].is_err() && decided.iter().all(|&later| later == decided[0]), "{name}");
    }
    let error = Puzzle::new(8).any_solution_within(1).unwrap_err();
    assert_eq!(error.to_string(), "the effort ran out before the puzzle was decided; allow more");
    assert_eq!(Puzzle::new(3).any_solution_within(u64::MAX), Ok(None));
    assert_eq!(Puzzle::new(0).any_solution_within(0), Ok(Solution::new(&[]).ok()));
}

#[test]
fn a_hint_on_an_l_takes_little_effort_from_every_side() {
    for level in turns(walled(32, |row, column| row >= 13 || column >= 13)) {
        for (row, column) in (0..32 * 32).step_by(29).map(|square| (square / 32, square % 32)) {
            let hint = level.queen(row, column).any_solution_within(EFFORT);
            assert!(hint.is_ok(), "({row}, {column}) of {level:?}");
        }
    }
    assert!(walled(32, |row, column| row >= 13 || column >= 13).is_candidate(24, 13));
}

#[test]
fn a_const_gives_the_same_solution_as_this_target_does() {
    const LEVEL: Puzzle = puzzle!(file = "tests/levels/corner-23.txt", solvable);
    assert!(
        LEVEL.any_solution_within(2_000).is_err(),
        "the tightest-line search must not settle it"
    );
    assert_eq!(const { LEVEL.any_solution().unwrap() }, black_box(LEVEL).any_solution().unwrap());
}

#[test]
fn the_macros_take_any_solution() {
    fn any<const N: usize>() -> [u8; N] {
        solve!(N, any)
    }
    const BAND: Puzzle = puzzle!(file = "tests/levels/band-26.txt", solvable);
    assert!(solves(&BAND, &solve!(file = "tests/levels/band-26.txt", any)));
    for columns in [&any::<0>()[..], &any::<1>(), &any::<28>(), &any::<30>(), &any::<32>()] {
        assert!(solves(&Puzzle::new(columns.len()), columns));
    }
    assert_eq!(any::<31>(), solve!(31, any));
    assert_eq!(solve!(4, blocked = "b4", any, format = rows), ["..Q.", "Q...", "...Q", ".Q.."]);
    assert_eq!(puzzle!(4, blocked = "b4", solvable, unique).count(), 1);
}

#[test]
fn the_macros_see_that_one_colour_is_not_enough() {
    assert_eq!(count!(file = "tests/levels/one-colour-29.txt"), 0);
    assert!(solutions!(file = "tests/levels/one-colour-29.txt").is_empty());
    assert!(solutions!(file = "tests/levels/one-colour-29.txt", limit = 1).is_empty());
}

#[test]
fn a_const_named_as_an_option_is_still_a_size() {
    #![expect(non_upper_case_globals)]
    const any: usize = 6;
    const solvable: usize = 5;
    assert_eq!((count!(any), count!(solvable, fundamental), solve!(any, any).len()), (4, 2, 6));
}

#[test]
fn a_board_that_is_known_to_be_solvable_lists_the_same() {
    let board = to_search(&puzzle!(file = "tests/levels/4x4-corner-20.txt"));
    let engine = &native::engines()[0];
    let list = |board: &Board| {
        engine.table(board, Listing { limit: Some(50), ..EVERYTHING }).unwrap().bytes
    };
    assert_ne!(screened(engine, board, Screening::Short, weigh), board);
    assert_eq!(list(&screened(engine, board, Screening::Short, weigh)), list(&board));
}
