use fastrand::Rng;
use nqueens::{Puzzle, Solution};

use crate::puzzles::random_puzzle;

#[test]
fn printing_and_then_parsing_gives_the_same_puzzle() {
    let mut rng = Rng::with_seed(4);
    for n in 0..=32 {
        let puzzle = random_puzzle(&mut rng, n);
        assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
    }
}

#[test]
fn the_way_a_picture_is_typed_makes_no_difference() {
    let expected = Puzzle::new(2).queen(0, 1).block(1, 0);
    assert_eq!(format!("{expected:?}"), "Puzzle(.Q/x.)");
    for picture in [
        ".Q\nx.",
        ".q\r\nX.\r\n",
        ".Q\rx.\r",
        "\u{feff}// level 1\n\n\t. Q // the queen\n \n  x\u{a0}.\n\n",
    ] {
        assert_eq!(picture.parse(), Ok(expected), "{picture:?}");
    }
}

#[test]
fn errors_give_the_line_and_the_column() {
    for (picture, start) in [
        ("..\r\n\r\n .*", "line 3, column 3: unknown mark '*'"),
        ("\u{feff}♛", "line 1, column 1: unknown mark '♛'"),
        ("...\n..\n...", "line 2, column 2: this row is 2 wide, but the first is 3 wide"),
        ("..\n..\n..", "line 3, column 2: the picture is 2 wide and 3 high"),
        ("..", "line 1, column 2: the picture is 2 wide and 1 high"),
        (&".".repeat(33), "line 1, column 33: this row is too wide"),
        (&format!("{:.<32}\n", "").repeat(33), "line 33, column 32: the picture is 32 wide and 33"),
    ] {
        let error = picture.parse::<Puzzle>().unwrap_err();
        let ((line, column), message) = (error.position().unwrap(), error.to_string());
        assert!(start.starts_with(&format!("line {line}, column {column}:")), "{picture:?}");
        assert!(message.starts_with(start), "{picture:?}: {message}");
    }
}

#[test]
fn any_text_parses_to_what_it_draws_or_to_an_error() {
    let pieces = [".", ".", ".", "Q", "x", "\n", "\n", "\r", " ", "/", "//", "é", "\u{feff}", "\0"];
    let mut rng = Rng::with_seed(5);
    let mut accepted = 0;
    for _ in 0..20_000 {
        let text: String = (0..rng.usize(..12)).map(|_| rng.choice(pieces).unwrap()).collect();
        if let Ok(puzzle) = text.parse::<Puzzle>() {
            accepted += 1;
            assert_eq!(puzzle.to_string().parse(), Ok(puzzle), "{text:?}");
        }
        if let Ok(solution) = text.parse::<Solution>() {
            assert_eq!(Solution::new(solution.columns()), Ok(solution), "{text:?}");
        }
    }
    assert!(accepted > 100);
}
