//! Undamaged, a file gives the right answer. Damaged, it gives that for what is now written, or none.

use fastrand::Rng;

use crate::support::{Desk, Ran};
use crate::writers::{Board, pick, save, spaced};

const CASES: u64 = 400;

const WORDS: [&str; 6] = ["None", "null", "#N/A", "oops", "NaN", "?"];

/// Every solution that agrees with `board`, in order, by the plainest search.
fn solutions(board: &Board) -> Vec<Vec<usize>> {
    let mut found = vec![Vec::new()];
    for row in 0..board.size {
        let is_open = |above: &[usize], column: usize| {
            !board.blocked.contains(&(row, column))
                && board.queens.iter().all(|queen| queen.0 != row || queen.1 == column)
                && above
                    .iter()
                    .enumerate()
                    .all(|(other, &at)| at != column && at.abs_diff(column) != row - other)
        };
        let extend = |above: &Vec<usize>| {
            let columns = (0..board.size).filter(|&column| is_open(above, column));
            Vec::from_iter(columns.map(|column| [&above[..], &[column]].concat()))
        };
        found = found.iter().flat_map(extend).collect();
    }
    found
}

fn finished(rng: &mut Rng, size: usize) -> Board {
    let empty = Board { size, queens: vec![], blocked: vec![] };
    let columns = rng.choice(solutions(&empty)).unwrap();
    Board { queens: columns.into_iter().enumerate().collect(), ..empty }
}

/// One with a solution, at least one queen and at least one blocked square.
fn puzzle(rng: &mut Rng) -> Board {
    let size = rng.usize(4..=8);
    let mut board = finished(rng, size);
    let mut squares: Vec<_> = (0..size * size).map(|index| (index / size, index % size)).collect();
    squares.retain(|square| !board.queens.contains(square));
    rng.shuffle(&mut squares);
    rng.shuffle(&mut board.queens);
    board.blocked = squares[..rng.usize(1..size)].to_vec();
    board.queens.truncate(rng.usize(1..3));
    board
}

fn run(text: &str, rng: &mut Rng, arguments: &str) -> Ran {
    Desk::new().write("board", save(text, rng)).run(&format!("{arguments} board"))
}

fn solve(text: &str, rng: &mut Rng, flags: &str) -> Ran {
    run(text, rng, &format!("solve --all --format columns {flags}"))
}

fn is_answer_to(ran: &Ran, board: &Board) -> bool {
    ran.code != Some(2)
        && ran.stdout.lines().eq(solutions(board).into_iter().map(|columns| spaced(columns, " ")))
}

fn write_puzzle(board: &Board, rng: &mut Rng) -> String {
    match rng.u8(..8) {
        0 => board.fen(rng),
        1 => board.json_rows(rng),
        2 => board.sheet(rng, false, false),
        3 | 4 => board.squares(rng),
        _ => board.grid(rng),
    }
}

#[test]
fn a_puzzle_is_read_in_every_form() {
    for seed in 0..CASES {
        let rng = &mut Rng::with_seed(seed);
        let board = puzzle(rng);
        let before =
            pick(rng, &["", "", "Level 3\n", "My puzzle\n\n", "# by Anna, 2024\n", "// b4 d5\n"]);
        let after = pick(rng, &["", "", "\n\nGood luck!", "\nDifficulty: 2", "\nTime: 0.25 s"]);
        let text = format!("{before}{}{after}", write_puzzle(&board, rng));
        let ran = solve(&text, rng, "");
        assert!(is_answer_to(&ran, &board), "seed {seed}:\n{text}\n{ran:?}");
    }
}

#[test]
fn a_spreadsheet_that_lost_its_edges_is_right_with_its_size_and_never_shifted_without() {
    for seed in 0..CASES {
        let rng = &mut Rng::with_seed(seed);
        let board = puzzle(rng);
        let (is_cropped, is_trimmed) = [(true, false), (false, true), (true, true)][rng.usize(..3)];
        let text = board.sheet(rng, is_cropped, is_trimmed);
        let ran = solve(&text, rng, &format!("--size {}", board.size));
        assert!(is_answer_to(&ran, &board), "seed {seed}:\n{text:?}\n{ran:?}");

        // What is left may be a whole board of a smaller size.
        let smaller = Board { size: text.split('\n').count(), ..board.clone() };
        let ran = solve(&text, rng, "");
        assert!(
            ran.code == Some(2) || is_answer_to(&ran, &smaller),
            "seed {seed}:\n{text:?}\n{ran:?}"
        );
    }
}

#[test]
fn a_damaged_puzzle_is_refused() {
    for seed in 0..CASES {
        let rng = &mut Rng::with_seed(seed);
        let board = puzzle(rng);
        let (text, other) = (write_puzzle(&board, rng), board.size + rng.usize(1..3));
        let damaged = match rng.u8(..5) {
            0 => {
                let mut rows: Vec<_> = board.grid(rng).lines().map(str::to_owned).collect();
                rows.remove(
                    rows.iter()
                        .position(|row| {
                            row.contains(['Q', 'q', '♛'])
                                || row.contains('1') && row.contains("0 0")
                        })
                        .unwrap_or(0),
                );
                rows.join("\n")
            }
            1 => board.grid(rng).replacen(['Q', 'q', '♛', 'x', '#'], pick(rng, &WORDS), 1),
            2 => format!(
                "{text}\n{}",
                pick(
                    rng,
                    &["and a1 too", "avoid b2", "Queen at row 1, column 2", "(1, 2)", "x x", "1,2"]
                )
            ),
            3 => format!("{}\n{text}", pick(rng, &["not on c3", "blocked: row 1", "2 3", "Q"])),
            _ => pick(rng, &["n = N\n*", "*\nn = N", "NxN\n*", "*\nsize: N", "N queens\n*"])
                .replace('N', &other.to_string())
                .replace('*', &text),
        };
        let ran = solve(&damaged, rng, "");
        assert_eq!(ran.code, Some(2), "seed {seed}:\n{damaged}\n{ran:?}");
    }
}

fn write_finished(board: &Board, rng: &mut Rng, base: usize) -> String {
    match rng.u8(..10) {
        0 => board.fen(rng),
        1 => board.json_rows(rng),
        2 => board.sheet(rng, false, false),
        3 => board.chess(&board.queens).join(pick(rng, &[" ", ", "])),
        4 | 5 => board.pairs(rng, base),
        6 | 7 => board.grid(rng),
        _ => board.list(rng, base),
    }
}

/// A solver's output, with `boards` in it.
fn log(boards: &[String], rng: &mut Rng) -> String {
    let between = pick(rng, &["\n\n", "\n\nSolution #:\n", "\n==========\n", "\n\nAnswer: #\n"]);
    let mut text =
        pick(rng, &["", "Solving...\n", "[INFO] 2024-01-02 12:00:01 start\n"]).to_owned();
    for (index, board) in boards.iter().enumerate() {
        text += &format!("{}{board}", between.replace('#', &(index + 1).to_string()));
    }
    text + pick(
        rng,
        &[
            "",
            "\nTime: 0.003 s",
            "\n\nTotal solutions: 92\nnodes: 2057891357999",
            "\nFound 3 in 15 ms",
        ],
    )
}

#[test]
fn finished_boards_are_read_in_every_form_and_judged_one_by_one() {
    for seed in 0..CASES {
        let rng = &mut Rng::with_seed(seed);
        let (size, base) = (rng.usize(4..=8), rng.usize(..2));
        let mut boards: Vec<_> = (0..rng.usize(2..5)).map(|_| finished(rng, size)).collect();
        let expected = if rng.bool() {
            format!("valid: all {} boards", boards.len())
        } else {
            let spoiled = rng.usize(..boards.len());
            boards[spoiled].queens = (0..size).map(|row| (row, size - 1 - row)).collect();
            format!("invalid: 1 of {} boards", boards.len())
        };
        let text =
            log(&Vec::from_iter(boards.iter().map(|board| write_finished(board, rng, base))), rng);
        let ran = run(&text, rng, "check");
        assert_eq!(ran.stdout.lines().last(), Some(&*expected), "seed {seed}:\n{text}\n{ran:?}");
    }
}

#[test]
fn a_file_with_a_damaged_board_is_never_valid() {
    for seed in 0..CASES {
        let rng = &mut Rng::with_seed(seed);
        let (size, base) = (rng.usize(4..=8), rng.usize(..2));
        let mut board = finished(rng, size);
        let (whole, word) = (write_finished(&board, rng, base), pick(rng, &WORDS));
        let column = (rng.usize(..size) + base).to_string();
        let (stated, damaged) = match rng.u8(..6) {
            0 => (false, replace_last(&board.list(rng, base), &column, word)),
            1 => (false, replace_last(&board.pairs(rng, base), &column, word)),
            2 => (
                false,
                board.chess(&board.queens).join(" ").replacen(
                    &board.chess(&board.queens)[rng.usize(..size)],
                    word,
                    1,
                ),
            ),
            3 => (false, format!("{} a1", board.chess(&board.queens).join(" "))),
            4 => (true, format!("n = {}\n{whole}", size + 1)),
            _ => {
                board.queens.remove(rng.usize(..size));
                (true, write_finished(&board, rng, base))
            }
        };
        let mut boards = [whole, damaged];
        rng.shuffle(&mut boards);
        let text = format!(
            "{}{}",
            if stated { format!("n = {size}\n") } else { String::new() },
            log(&boards, rng)
        );
        let ran = run(&text, rng, "check");
        assert!(matches!(ran.code, Some(1 | 2)), "seed {seed}:\n{text}\n{ran:?}");
    }
}

/// The last number is of the board, and not of a label before it or the seconds after it.
fn replace_last(text: &str, number: &str, word: &str) -> String {
    let start = text.trim_end_matches("0.25}").rfind(number).unwrap();
    format!("{}{word}{}", &text[..start], &text[start + number.len()..])
}
