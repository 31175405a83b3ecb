//! Grades, hints and reasons, against the definitions and the naive solver.

use std::collections::{BTreeMap, HashSet};

use fastrand::Rng;
use nqueens::{Cause, Grade, Line, Puzzle, Reason, Square};

use crate::definitions::{self, At, Board, RULES, attacks, squares};
use crate::families::{images, masks, walled};
use crate::naive;
use crate::pack_texts::unique_level;

/// Levels of every grade, others that need a guess, and boards with no solution or several.
fn boards(count: usize) -> impl Iterator<Item = Puzzle> {
    let mut rng = Rng::with_seed(27);
    (0..count).map(move |index| {
        let n = rng.usize(5..=10);
        match index % 5 {
            0 => unique_level(&mut rng, n),
            1 => walled(n, |_, _| rng.f32() < 0.6),
            2 => {
                let board = walled(n, |_, _| rng.f32() < 0.9);
                (0..n / 3).fold(board, |board, _| board.queen(rng.usize(..n), rng.usize(..n)))
            }
            3 => generated(&mut rng, n),
            _ => {
                let level = generated(&mut rng, n);
                let walls = squares(n).filter(|at| level.square(at.0, at.1) != Some(Square::Free));
                let (row, column) = rng.choice(Vec::from_iter(walls)).unwrap();
                level.clear(row, column)
            }
        }
    })
}

fn generated(rng: &mut Rng, n: usize) -> Puzzle {
    Puzzle::generate(n.max(6), rng.choice(RULES).unwrap().0, rng.u64(..)).unwrap()
}

fn solutions(puzzle: &Puzzle) -> Vec<Vec<u8>> {
    let allowed = masks(puzzle);
    naive::solutions(puzzle.size(), &|row, column| allowed[row] >> column & 1 == 1)
}

/// Plays a chain out on the board, and checks that no shorter one would do.
fn replay(board: &Board, reason: &Reason) {
    let Cause::Empties(line) = reason.cause() else { panic!("{reason}") };
    assert!(board.open.contains(&reason.square()), "{reason}");
    let mut after = board.with(reason.square());
    for &queen in reason.forced() {
        assert!(after.lines.iter().any(|&line| after.open_on(line) == [queen]), "{reason}");
        after = after.with(queen);
    }
    assert!(after.lines.contains(&line) && after.open_on(line).is_empty(), "{reason}");
    let shorter = reason.forced().len().checked_sub(1);
    assert!(!shorter.is_some_and(|depth| board.fails(reason.square(), depth)), "{reason}");
}

#[test]
fn grades_follow_the_definition_in_all_eight_images() {
    let mut tally = BTreeMap::new();
    for puzzle in boards(3_000) {
        let grade = definitions::grade(&puzzle);
        assert_eq!(images(puzzle).map(|image| image.grade()), [grade; 8], "\n{puzzle}");
        assert!(grade.is_none() || solutions(&puzzle).len() == 1, "\n{puzzle}");
        *tally.entry(grade).or_insert(0) += 1;
    }
    assert!(tally.len() == 6 && tally.values().all(|&boards| boards > 100), "{tally:?}");
}

#[test]
fn a_board_with_nothing_to_place_has_a_grade_only_if_it_is_solved() {
    let with =
        |queens: &[At]| queens.iter().fold(Puzzle::new(4), |board, at| board.queen(at.0, at.1));
    let solved = with(&[(0, 1), (1, 3), (2, 0), (3, 2)]);
    for (puzzle, grade) in [
        (Puzzle::new(0), Some(Grade::Beginner)),
        (solved, Some(Grade::Beginner)),
        (solved.queen(0, 0), None),
        (with(&[(0, 0), (1, 1), (2, 2), (3, 3)]), None),
    ] {
        assert_eq!((puzzle.grade(), puzzle.hint()), (grade, None), "\n{puzzle}");
    }
}

#[test]
fn each_hint_is_in_every_solution_and_its_reasons_replay() {
    let (mut hints, mut withheld) = (0, 0);
    for mut puzzle in boards(1_500) {
        let solutions = solutions(&puzzle);
        loop {
            let board = Board::of(&puzzle);
            let lowest = RULES.into_iter().find(|rule| board.hint(rule.1, rule.2).is_some());
            let Some(hint) = puzzle.hint() else {
                assert!(lowest.is_none() || solutions.is_empty(), "\n{puzzle}");
                withheld += usize::from(lowest.is_some());
                break;
            };
            let ((row, column), (grade, depth, cap)) = (hint.square(), lowest.unwrap());
            assert!(!solutions.is_empty(), "\n{puzzle}");
            assert!(solutions.iter().all(|answer| answer[row] as usize == column), "\n{puzzle}");
            assert!(hint.grade() == grade && hint.rejected().len() <= cap, "{hint}\n{puzzle}");

            let mut told = Vec::from_iter(hint.rejected().iter().map(Reason::square));
            told.push(hint.square());
            told.sort();
            assert_eq!(told, board.open_on(hint.line()), "{hint}\n{puzzle}");
            for reason in hint.rejected() {
                replay(&board, reason);
                assert!(reason.forced().len() <= depth, "{hint}\n{puzzle}");
            }
            (puzzle, hints) = (puzzle.queen(row, column), hints + 1);
        }
    }
    assert!(hints > 3_000 && withheld > 100, "{hints}, {withheld}");
}

#[test]
fn a_graded_level_has_a_hint_after_any_right_moves_and_none_after_a_wrong_one() {
    let mut rng = Rng::with_seed(1);
    let wide = (13..=32).map(|n| Puzzle::generate(n, RULES[n % 5].0, 1).unwrap());
    for mut level in boards(2_000).chain(wide) {
        let Some(grade) = level.grade() else { continue };
        let (n, answer) = (level.size(), level.any_solution().unwrap());
        let mut rows = Vec::from_iter((0..n).filter(|&row| level.queens().all(|at| at.0 != row)));
        rng.shuffle(&mut rows);
        for row in rows {
            assert!(level.hint().is_some_and(|hint| hint.grade() <= grade), "\n{level}");
            let (right, wrong) = (answer[row].into(), rng.usize(..n));
            if wrong != right && level.square(row, wrong) == Some(Square::Free) {
                assert_eq!(level.queen(row, wrong).hint(), None, "\n{level}");
            }
            level = level.queen(row, right);
        }
        assert_eq!(level.hint(), None);
    }
}

#[test]
fn why_not_has_the_shortest_reason_if_there_is_one() {
    // The lower queen attacks all that the upper one's row has left, but that row is no line.
    let clashing = ".....\nx.xQx\n..Q.x\n.....\n..x..".parse().unwrap();
    for puzzle in boards(300).chain(images(clashing)) {
        let n = puzzle.size();
        for (row, column) in squares(n) {
            let (square, reason) = ((row, column), puzzle.why_not(row, column));
            let board = Board::of(&puzzle.clear(row, column));
            assert!(reason.is_none_or(|reason| reason.square() == square));
            let cause = reason.map(|reason| reason.cause());
            if puzzle.square(row, column) == Some(Square::Blocked) {
                assert_eq!(cause, Some(Cause::Blocked));
            } else if !board.open.contains(&square) {
                let Some(Cause::AttackedBy(queen)) = cause else { panic!("{square:?}\n{puzzle}") };
                assert!(attacks(queen, square) && puzzle.queens().any(|other| other == queen));
            } else {
                assert_eq!(reason.is_some(), board.fails(square, 3), "{square:?}\n{puzzle}");
                reason.inspect(|reason| replay(&board, reason));
            }
        }
        assert_eq!([puzzle.why_not(n, 0), puzzle.why_not(0, usize::MAX)], [None; 2]);
    }
}

#[test]
fn reasons_are_sentences_that_name_squares_as_in_chess_up_to_26() {
    let level: Puzzle =
        ".......\n...x..x\nx..x..x\n.......\n.......\nxx.x..x\n.......".parse().unwrap();
    assert_eq!(
        level.queen(0, 3).hint().unwrap().to_string(),
        "Not a3: it would force g1, and leave file b no square. \
         Not a1: it would force b6, and leave rank 5 no square. So a6 is the last square of file a."
    );
    let why_not = |puzzle: Puzzle, row, column| puzzle.why_not(row, column).unwrap().to_string();
    assert_eq!(
        why_not(level, 3, 3),
        "Not d4: it would force g3, then a6, then f5, and leave rank 2 no square."
    );
    assert_eq!(why_not(level, 1, 3), "Not d6: it is blocked.");
    assert_eq!(
        why_not(Puzzle::new(26).queen(0, 0), 25, 25),
        "Not z1: the queen on a26 attacks it."
    );

    let wide = walled(27, |row, column| row == 3 || column < 26);
    assert_eq!(
        wide.hint().unwrap().to_string(),
        "(row 3, column 26) is the last square of column 26."
    );
    let wide = walled(27, |row, column| row != 3 || column == 26);
    assert_eq!(why_not(wide, 0, 26), "Not (row 0, column 26): it would leave row 3 no square.");
    assert_eq!(
        RULES.map(|rule| format!("{:7}", rule.0)).concat(),
        "beginnereasy   medium hard   expert "
    );
}

#[test]
fn all_of_it_works_in_a_const() {
    const LEVEL: Puzzle = Puzzle::generate(8, Grade::Medium, 3).unwrap();
    assert_eq!(Some(LEVEL), Puzzle::generate(8, Grade::Medium, 3));
    assert_eq!(
        const { (LEVEL.grade(), LEVEL.hint(), LEVEL.why_not(0, 0), LEVEL.canonical()) },
        (Some(Grade::Medium), LEVEL.hint(), LEVEL.why_not(0, 0), LEVEL.canonical())
    );
    const ROW: Line = Puzzle::new(1).hint().unwrap().line();
    assert_eq!(ROW, Line::Row(0));
}

#[test]
fn the_canonical_image_is_one_of_the_eight_and_the_same_for_all() {
    let corners = [0, 1, 32].map(|n| walled(n, |row, column| row > 0 || column + 2 != n));
    for puzzle in boards(500).chain(corners) {
        let (images, canonical) = (images(puzzle), puzzle.canonical());
        assert!(images.contains(&canonical), "\n{puzzle}");
        assert_eq!(images.map(|image| image.canonical()), [canonical; 8], "\n{puzzle}");
    }
}

#[test]
fn a_generated_level_has_its_grade_and_no_wall_to_spare() {
    for (n, (grade, ..)) in (6..=32).flat_map(|n| RULES.map(|rule| (n, rule))) {
        for seed in 0..if n <= 12 { 20 } else { 1 } {
            let level = Puzzle::generate(n, grade, seed).unwrap();
            assert_eq!((level.size(), level.grade(), level.queens().count()), (n, Some(grade), 0));
            let walls = squares(n).filter(|at| level.square(at.0, at.1) == Some(Square::Blocked));
            for (row, column) in walls.filter(|_| n <= 8) {
                assert!(level.clear(row, column).grade().is_none_or(|freed| freed > grade));
            }
        }
    }
}

#[test]
fn one_seed_gives_each_grade_its_own_answer() {
    let answers = RULES.map(|(grade, ..)| Puzzle::generate(12, grade, 1).unwrap().any_solution());
    assert_eq!(HashSet::from(answers).len(), 5);
}

#[test]
fn there_is_no_level_of_a_size_that_cannot_have_one() {
    for n in [0, 1, 2, 3, 33, usize::MAX] {
        assert_eq!(Puzzle::generate(n, Grade::Beginner, 0), None);
    }
    assert_eq!([4, 5].map(|n| Puzzle::generate(n, Grade::Expert, 0)), [None; 2]);
}

/// Players' saved progress depends on this.
#[test]
fn every_seed_keeps_its_level() {
    let stored = include_str!("../stored/unreleased/seeds.tsv");
    for line in stored.lines() {
        let [n, grade, seed, level] = Vec::from_iter(line.split('\t'))[..] else { panic!() };
        let (grade, ..) = RULES.into_iter().find(|rule| rule.0.to_string() == grade).unwrap();
        let made = Puzzle::generate(n.parse().unwrap(), grade, seed.parse().unwrap());
        assert_eq!(made.map_or("none".into(), |made| made.to_string().replace('\n', "/")), level);
    }
    assert_eq!(stored.lines().count(), 85);
}
