//! Any bytes give boards whose squares are on them, or an error. A plain picture reads the same
//! in the command line as in the library.

#![no_main]

use std::ops::ControlFlow;

use nqueens_core::Puzzle;
use nqueens_read::{Form, Options, Written, read_finished, read_puzzle};

fn assert_on_board(board: &Written) {
    let mut squares = board.queens.iter().chain(&board.blocked);
    assert!(squares.all(|&(row, column)| row.max(column) < board.size));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (size, marks) = (Some(5), "102".parse().ok());
    let plain = Options::default();
    let forms = [Form::Columns, Form::Pairs, Form::BlockedPairs, Form::Sat];
    let stated = Options { form: Some(forms[bytes.len() % 4]), base: bytes.len() / 4 % 2, ..plain };
    for options in [plain, Options { size, ..plain }, Options { marks, ..plain }, stated] {
        let _ = read_puzzle(bytes, options).inspect(|(board, _)| assert_on_board(board));
        let _ = read_finished(bytes, options, &mut |board| {
            assert_on_board(&board);
            ControlFlow::Continue(())
        });
    }

    // Spreadsheets and titles have rules of their own, and `X` may be a queen.
    if let Ok(text) = str::from_utf8(bytes)
        && text.chars().all(|mark| ".Qqx/ \r\n".contains(mark))
        && let Ok(expected) = text.parse::<Puzzle>()
    {
        let (board, _) = read_puzzle(bytes, Options::default()).unwrap();
        let mut puzzle = Puzzle::new(board.size);
        board.queens.iter().for_each(|&(row, column)| puzzle = puzzle.queen(row, column));
        board.blocked.iter().for_each(|&(row, column)| puzzle = puzzle.block(row, column));
        assert_eq!(puzzle, expected);
    }
});
