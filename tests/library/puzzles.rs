use fastrand::Rng;
use nqueens::{Puzzle, Solution, Square, count, puzzle, solutions, solve};
use nqueens_search::Board;

use crate::{naive, native};

const NAUCK: Puzzle = Puzzle::new(8).queen(4, 1).queen(3, 3);

pub fn random_puzzle(rng: &mut Rng, n: usize) -> Puzzle {
    let mut puzzle = Puzzle::new(n);
    for _ in 0..rng.usize(..=n * n / 2) {
        puzzle = puzzle.block(rng.usize(..n), rng.usize(..n));
    }
    for _ in 0..rng.usize(..=n.min(3)) {
        puzzle = puzzle.queen(rng.usize(..n), rng.usize(..n));
    }
    puzzle
}

fn squares(n: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..n).flat_map(move |row| (0..n).map(move |column| (row, column)))
}

#[test]
fn all_searches_agree_with_the_naive_solver() {
    let mut rng = Rng::with_seed(2);
    let mut solvable = 0;
    for round in 0..600 {
        let n = round % 11;
        let puzzle = random_puzzle(&mut rng, n);
        let allowed = |row, column| {
            let is_other_queen = |at| at != column && puzzle.square(row, at) == Some(Square::Queen);
            puzzle.square(row, column) != Some(Square::Blocked) && !(0..n).any(is_other_queen)
        };
        let expected = naive::solutions(n, &allowed);
        solvable += usize::from(n > 1 && !expected.is_empty());

        let walked: Vec<_> = puzzle.solutions().map(|found| found.columns().to_vec()).collect();
        assert_eq!(walked, expected, "{puzzle:?}");
        assert_eq!(puzzle.count(), expected.len() as u64, "{puzzle:?}");
        assert_eq!(puzzle.is_unique(), expected.len() == 1, "{puzzle:?}");
        assert_eq!(puzzle.solve(), expected.first().map(|first| Solution::new(first).unwrap()));

        assert_eq!(puzzle.is_solvable(), !expected.is_empty(), "{puzzle:?}");
        for (row, column) in squares(n + 1) {
            let is_used = expected.iter().any(|found| found.get(row) == Some(&(column as u8)));
            assert_eq!(puzzle.is_candidate(row, column), is_used, "{puzzle:?}, {row}, {column}");
        }
        for columns in (0..=n.min(7)).flat_map(naive::all) {
            let solution = Solution::new(&columns).unwrap();
            assert_eq!(puzzle.is_solved_by(&solution), expected.contains(&columns), "{puzzle:?}");
        }

        let mask = |row| (0..n).map(|column| u32::from(allowed(row, column)) << column).sum();
        let board = Board::new(&(0..n).map(mask).collect::<Vec<_>>());
        for engine in native::engines() {
            let table = engine.table(&board, native::EVERYTHING).unwrap();
            assert_eq!(table.bytes, expected.concat(), "{puzzle:?}, {engine:?}");
            assert_eq!(native::count(&engine, &board), expected.len() as u128, "{puzzle:?}");
        }
    }
    assert!(solvable > 100, "only {solvable} puzzles had a solution");
}

#[test]
fn attacks_and_clashes_match_the_rules_of_chess() {
    let in_line = |a: (usize, usize), b: (usize, usize)| {
        a != b && (a.0 == b.0 || a.1 == b.1 || a.0.abs_diff(b.0) == a.1.abs_diff(b.1))
    };
    let mut rng = Rng::with_seed(3);
    for n in (0..=32).chain(4..9).chain(4..9) {
        let puzzle = random_puzzle(&mut rng, n);
        let is_queen = |&(row, column): &_| puzzle.square(row, column) == Some(Square::Queen);
        let queens: Vec<_> = squares(n).filter(is_queen).collect();
        assert!(puzzle.queens().eq(queens.iter().copied()), "{puzzle:?}");
        for (row, column) in squares(n + 1) {
            let attacked =
                row.max(column) < n && queens.iter().any(|&queen| in_line(queen, (row, column)));
            assert_eq!(puzzle.is_attacked(row, column), attacked, "{puzzle:?}");
            assert_eq!(puzzle.is_clashing(row, column), attacked && is_queen(&(row, column)));
        }
        let pairs = queens.iter().flat_map(|&a| queens.iter().map(move |&b| [a, b]));
        assert!(puzzle.clashes().eq(pairs.filter(|&[a, b]| a < b && in_line(a, b))), "{puzzle:?}");
    }
}

#[test]
fn the_last_word_on_a_square_stands() {
    let empty = Puzzle::new(32);
    assert_eq!(empty.queen(31, 31).block(31, 31), empty.block(31, 31));
    assert_eq!(empty.block(31, 31).queen(31, 31), empty.queen(31, 31));
    assert_eq!(empty.queen(1, 2).queen(1, 2).block(3, 4).clear(1, 2).clear(3, 4), empty);
    assert_eq!(empty.block(1, 2).block(1, 2).square(1, 2), Some(Square::Blocked));
}

#[test]
fn input_off_the_board_is_an_error() {
    let refusals = [NAUCK.try_queen(8, 0), NAUCK.try_block(0, 8), NAUCK.try_clear(usize::MAX, 0)];
    for refusal in refusals {
        assert!(refusal.unwrap_err().to_string().contains("is off the 8x8 board"));
    }
    assert!(Puzzle::try_new(33).unwrap_err().to_string().contains("the largest is 32"));
}

#[test]
#[should_panic(expected = "the square is off the board")]
fn a_builder_panics_off_the_board() {
    let _ = NAUCK.queen(0, 8);
}

/// Each would keep a plain search busy for years. In a const, the lint would stop it.
#[test]
fn hopeless_puzzles_fail_before_any_search() {
    /// Blocks columns `from..to` in the rows from `top` down.
    const fn blocked(mut puzzle: Puzzle, mut top: usize, from: usize, to: usize) -> Puzzle {
        while top < 32 {
            let mut column = from;
            while column < to {
                puzzle = puzzle.block(top, column);
                column += 1;
            }
            top += 1;
        }
        puzzle
    }
    const EMPTY: Puzzle = Puzzle::new(32);
    const COUNTS: [u64; 6] = [
        EMPTY.queen(30, 0).queen(31, 1).count(),
        blocked(EMPTY, 31, 0, 32).count(),
        blocked(EMPTY, 0, 5, 6).count(),
        blocked(EMPTY, 29, 2, 32).count(),
        // Two columns whose only squares share a row.
        blocked(EMPTY, 0, 5, 7).clear(31, 5).clear(31, 6).count(),
        // Two rows whose only squares share a diagonal.
        blocked(EMPTY, 30, 0, 32).clear(30, 5).clear(31, 6).count(),
    ];
    const FIRST: Option<Solution> = blocked(EMPTY, 31, 0, 32).solve();
    assert_eq!((COUNTS, FIRST), ([0; 6], None));
}

#[test]
fn every_spelling_of_a_puzzle_gives_the_same_answer() {
    const WAYS: u64 = NAUCK.count();
    let expected: Vec<[u8; 8]> = NAUCK.solutions().map(|found| found.to_array()).collect();
    assert_eq!(WAYS, 2);
    assert_eq!(
        [puzzle!(8, queens = "b4 d5"), puzzle!(file = "tests/levels/nauck.txt")],
        [NAUCK; 2]
    );
    assert_eq!(puzzle!(8, queens = "b4 d5", blocked = "a7", unique), NAUCK.block(1, 0));
    assert_eq!([puzzle!(0), puzzle!("x")], [Puzzle::new(0), Puzzle::new(1).block(0, 0)]);
    assert_eq!(count!(8, queens = "b4 d5"), WAYS);
    assert_eq!(count!(file = "tests/levels/nauck.txt"), WAYS);
    assert_eq!(expected, solutions!(8, queens = "B4, d5"));
    assert_eq!(expected, solutions!(8, queens = [(4, 1), (3, 3),]));
    assert_eq!(expected, solutions!(file = "tests/levels/nauck.txt"));
    assert_eq!(expected[0], solve!(file = "tests/levels/nauck.txt"));
    assert_eq!(expected[1], solve!(file = "tests/levels/nauck.txt", blocked = "a7", unique));
}

#[test]
fn macros_take_blocked_squares_and_pictures() {
    assert_eq!(
        count!(8, queens = [(4, 1)], blocked = "a1 h8"),
        Puzzle::new(8).queen(4, 1).block(7, 0).block(0, 7).count()
    );
    assert_eq!(count!(13, blocked = "g7 a13"), Puzzle::new(13).block(6, 6).block(0, 0).count());
    assert_eq!(count!(4, queens = "a1"), 0);
    assert_eq!(count!("..x.\n....\n....\n....", unique), 1);
    assert_eq!(solutions!("....\n....\n....\n....", queens = "c4", unique), &[[2, 0, 3, 1]]);
}
