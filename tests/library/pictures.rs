use fastrand::Rng;
use nqueens::{Puzzle, Solution};

use crate::puzzles::random_puzzle;

#[test]
fn printing_and_then_parsing_gives_the_same_puzzle() {
    let mut rng = Rng::with_seed(4);
    for n in 1..=32 {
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
        "\t\t.Q\t// indented\n\t\n\t\tx.\n\t",
        ".\tQ\nx\t.",
        "\tQ\nx\t",
        ",Q\nx,",
        "\"\",\"Q\"\n\"x\",\"\"",
        "\tQ// given\nx\t",
        " ; Q \nx ; .",
        "Level 1,\n,Q\nx,",
        "Level 1\t\n\tQ\nx\t",
    ] {
        assert_eq!(picture.parse(), Ok(expected), "{picture:?}");
    }
}

#[test]
fn a_comment_ends_at_every_line_end() {
    for end in ["\n", "\r", "\r\n", "\u{b}", "\u{c}", "\u{85}", "\u{2028}", "\u{2029}"] {
        let picture = ["// a", ".Q // b", "x."].join(end);
        assert_eq!(picture.parse(), Ok(Puzzle::new(2).queen(0, 1).block(1, 0)), "{end:?}");
    }
}

#[test]
fn a_title_says_nothing_about_the_board() {
    let below = |line: &str| format!("\n{line}\n\n..x.\n....\n....\n....").parse::<Puzzle>();
    let titles =
        "Easy|Level 1: The start|Warm-up:|Warm-up:,,,|Level1 (4x4)|# No. 7|Уровень 1|第1关";
    for title in titles.split('|') {
        assert_eq!(below(title), Ok(Puzzle::new(4).block(0, 2)), "{title}");
    }
    let words = "Queen: X|blocked: corners|size = 4|queens at b4|Play Qb4|qb4 is given|Queen：X|see A1-D4|One\nTwo";
    for words in words.split('|') {
        let error = below(words).unwrap_err().to_string();
        assert!(error.contains("these words are no title"), "{words}: {error}");
    }
    for typo in ["..o.", ".oo.", "Q?..", ",,o,", "0100", "----", "4", "Qxxé"] {
        let error = below(typo).unwrap_err().to_string();
        assert!(error.starts_with("line 2") && error.contains("unknown mark"), "{typo}: {error}");
    }
}

/// A spreadsheet leaves free cells empty, and may drop the last rows and columns if they are empty.
/// An editor may then drop the tabs at the end of each line.
#[test]
fn a_sheet_is_read_whole_and_a_damaged_one_never_as_its_marks_alone() {
    let (mut rng, mut refused) = (Rng::with_seed(6), 0);
    for _ in 0..5_000 {
        let (n, mut puzzle) = (rng.usize(4..10), Puzzle::new(0));
        let lines = [(); 2].map(|()| rng.choose_multiple(1..n, 3));
        let side = rng.usize(1..=3);
        for (row, column) in (0..side * side).map(|at| (lines[0][at / side], lines[1][at % side])) {
            puzzle = if puzzle.size() == 0 {
                Puzzle::new(n).queen(row, column)
            } else {
                puzzle.block(row, column)
            };
        }
        let separator = rng.choice([",", ";", "\t"]).unwrap();
        let sheet = |height: usize, width: usize| -> Vec<String> {
            let cells = |row: &str| {
                row[..width]
                    .chars()
                    .map(|mark| mark.to_string().replace('.', ""))
                    .collect::<Vec<_>>()
            };
            puzzle.to_string().lines().take(height).map(|row| cells(row).join(separator)).collect()
        };
        assert_eq!(sheet(n, n).join("\r\n").parse(), Ok(puzzle));

        let [height, width] = lines.map(|lines| lines[..side].iter().max().unwrap() + 1);
        let trimmed =
            sheet(n, n).iter().map(|row| row.trim_end_matches(separator).to_owned()).collect();
        for damaged in [sheet(height, width), trimmed] {
            match damaged.join("\n").parse::<Puzzle>() {
                // Nothing tells a sheet that was cropped to a square from a whole one.
                Ok(read) => assert_eq!([read.size(); 2], [height, width], "{damaged:?}"),
                Err(error) => {
                    assert!(error.to_string().contains(" wide"), "{damaged:?}: {error}");
                    refused += 1;
                }
            }
        }
    }
    assert!(refused > 5_000);
}

#[test]
fn tabs_are_spacing_where_the_free_squares_are_drawn_and_cells_elsewhere() {
    let drawn = "x.xx\nxxx.\n.xxx\nxx.x\n";
    for (before, after) in [("\t", ""), ("", "\t"), ("\t\t", "")] {
        let spaced =
            |mark: char| if mark == '\n' { mark.into() } else { format!("{before}{mark}{after}") };
        let picture = drawn.chars().map(spaced).collect::<String>() + "\t\t\t\t";
        assert_eq!(picture.parse::<Puzzle>(), drawn.parse(), "{picture:?}");
    }
    let empty_rows = "\n\t\t\t".repeat(3);
    assert_eq!(format!("Q\t\t\t// given{empty_rows}").parse(), Ok(Puzzle::new(4).queen(0, 0)));
    let error = format!("Q{empty_rows}").parse::<Puzzle>().unwrap_err().to_string();
    assert!(error.contains("this row is 4 wide, but the first is 1"), "{error}");
}

#[test]
fn a_text_with_no_row_is_no_puzzle() {
    for text in ["", " \n", "\t\n\t", "\u{feff}", "// To do", "Level 1\n"] {
        let error = text.parse::<Puzzle>().unwrap_err().to_string();
        assert_eq!(error, "there is no board; draw one, with a line for each row", "{text:?}");
        assert_eq!(text.parse::<Solution>().unwrap_err().to_string(), error);
    }
}

#[test]
fn errors_give_the_line_and_the_column() {
    for (picture, start) in [
        ("..\r\n\r\n .*", "line 3, column 3: unknown mark '*'"),
        ("\u{feff}♛", "line 1, column 1: unknown mark '♛'"),
        ("...\n..\n...", "line 2, column 2: this row is 2 wide, but the first is 3 wide"),
        ("..\n..\n..", "line 3, column 2: the picture is 2 wide and 3 high"),
        (",Q\nxx,", "line 2, column 2: this cell has a second mark"),
        (".,Q,\nx,.,", "line 2, column 4: the picture is 3 wide and 2 high"),
        (
            "\t\n\t\n\tQ",
            "line 3, column 2: the picture is 2 wide and 3 high; draw a square board, with a `.` in each free cell",
        ),
        ("..\n..\nThe end", "line 3, column 1: these words are no title"),
        (&",".repeat(32), "line 1, column 32: this row is too wide"),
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
    let pieces = [
        ".", ".", ".", "Q", "x", "\n", "\n", "\r", " ", "/", "//", "é", "\u{feff}", "\0", ",",
        "\t", "Ab",
    ];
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
