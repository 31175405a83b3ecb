//! The flags that say what a text is: `--form`, `--base`, `--strict` and `--puzzle`.

use crate::support::{Desk, Ran};

fn run(arguments: &str, text: &str) -> Ran {
    Desk::new().write("board", text).run(&format!("{arguments} board"))
}

/// The last line of the output, or the complaint if the text is refused.
#[track_caller]
fn assert_ends_in(ran: Ran, code: i32, words: &str) {
    let said = if code == 2 { &ran.stderr } else { &ran.stdout };
    assert!(ran.code == Some(code) && said.contains(words), "no `{words}` in {ran:?}");
}

#[test]
fn a_stated_form_is_only_its_integers() {
    for (flags, text) in [
        ("columns", "4 1 3 0 2"),
        ("columns", "n=4\n1\n3\n\n0, and then 2."),
        ("columns --size 4 --base 1", "2-4-1-3"),
        ("columns --size 4", "c 9 s\ns SATISFIABLE\nd WRONG 7\nv <values> 1 3 0 2 </values>"),
        ("columns --size 4", "# 1\n% 2\n$ 3\n// 4\nx1=1 x2=3 x3=0 x4=2 in array1d(1..4)"),
        ("columns --size 4", "c = [1, 3, 0, 2]"),
        ("columns", "4 // 5\n1 3 % from 0 to 3\n0 $ seed 7\n2 # 1"),
        (
            "columns --size 4",
            "v <a id='1'><list>q[0] q[1] q[2] q[3]</list><values>1 3 0 2</values>",
        ),
        ("pairs", "language ESSENCE' 1.0\nletting n = 4\nletting init = [[3,2],[0,1],[1,3],[2,0]]"),
        ("pairs --base 1 --size 4", "(1,2) (2,4)\n(3,\n1) (4,3)"),
        ("sat", "c 12 conflicts\nv -1 2 -3 -4 -5 -6 -7 8\nv 9 -10 -11 -12 -13 -14 15 -16 0"),
        ("sat --size 4", "2 8 9 15 -17 18 0"),
        ("sat", "SAT\n2 8 9 15 0"),
    ] {
        let solved = run(&format!("solve --all --format columns --form {flags}"), text);
        assert_eq!(solved.exits(0).stdout, "1 3 0 2\n", "{text}");
        assert_eq!(
            run(&format!("check --form {flags}"), text).exits(0).stdout,
            "valid\n",
            "{text}"
        );
    }
}

#[test]
fn a_puzzle_in_a_stated_form_may_have_any_number_of_pairs() {
    for (flags, text, solutions) in [
        ("pairs", "4", "1 3 0 2\n2 0 3 1\n"),
        ("pairs --size 4", "", "1 3 0 2\n2 0 3 1\n"),
        ("pairs", "4 0 1", "1 3 0 2\n"),
        ("pairs --base 1", "4 1 3", "2 0 3 1\n"),
        ("blocked-pairs", "4 0 1 0 1", "2 0 3 1\n"),
    ] {
        let ran = run(&format!("solve --all --format columns --form {flags}"), text);
        assert_eq!(ran.exits(0).stdout, solutions, "{text}");
    }
}

#[test]
fn a_bad_number_is_an_error_in_a_puzzle_and_a_fault_in_a_check() {
    for (flags, text, words) in [
        ("columns", "4 1 3 0 4", "4 is off the 4x4 board"),
        ("columns", "4 1 3 -1 2", "-1 is off the 4x4 board"),
        ("columns", "4 \u{2212}1 3 0 2", "-1 is off the 4x4 board"),
        ("columns --base 1", "4 1 3 0 2", "0 is off the 4x4 board"),
        ("columns", "4 1 3 0 99999999999999999999", "is off the 4x4 board"),
        ("columns", "0 0", "0 is off the 0x0 board"),
        ("columns", "4 1 3 0", "this board of 4 is incomplete"),
        ("columns", "4", "this board of 4 is incomplete"),
        ("pairs", "4 0 1 1", "this board of 4 is incomplete"),
        ("sat", "2 8 9 15", "this board of 4 is incomplete"),
    ] {
        assert_ends_in(run(&format!("count --form {flags}"), text), 2, words);
        assert_ends_in(run(&format!("check --form {flags}"), text), 1, words);
    }
}

#[test]
fn a_stated_form_holds_any_number_of_boards() {
    for (arguments, text, code, words) in [
        ("check --form columns --all", "4 1 3 0 2 2 0 3 1", 0, "all 2 solutions"),
        ("check --form columns", "4 1 3 0 2 2 0", 1, "invalid: 1 of 2 boards"),
        ("check --form sat --all", "v 2 8 9 15 0\nv 3 5 12 14 0", 0, "all 2 solutions"),
        ("check --form sat", "2 8 9 15 0 2 8 -16 0", 1, "rows 2, 3 are empty"),
        ("check --form sat --all --size 3", "s UNSATISFIABLE", 0, "all 0 solutions"),
        ("check --form sat", "s UNSATISFIABLE", 2, "there is no board"),
        ("count --form columns", "4\n1 3 0 2\n2 0 3 1", 2, "line 3, column 1: a second board"),
        ("check --form columns --all", "Solutions: 0", 2, "there is no board"),
        ("check --form sat", "v 0", 2, "--form reads only the integers"),
        ("check", "v 2 8 9 15 -16 0", 2, "unless you give --form"),
        ("check --form columns", "4 1 3 0 2.0", 2, "`2.0` starts as a number, but is no integer"),
        ("check --form columns", "4 <list>q[1]\nq[0]</list>", 2, "not in the order of the rows"),
        ("check --form pairs", "4\n0 1\n1 3\n2 0\n3 -2", 1, "line 5: -2 is off"),
        ("check --form pairs", "4 0 1 0 1 2 0 3 2", 1, "row 1 is empty"),
        ("count --form pairs", "-4", 2, "a size cannot be negative"),
        ("check --form columns", "5000001", 2, "the largest size is 5000000"),
        ("check --form sat", "999999999999999999 0", 2, "the largest size is 5000000"),
        ("check --form blocked-pairs", "4 0 0", 2, "blocked-pairs is a form of puzzles"),
        ("check --base 1", "2 4 1 3", 2, "--form"),
    ] {
        assert_ends_in(run(arguments, text), code, words);
    }
}

#[test]
fn strict_refuses_the_first_line_that_would_be_skipped() {
    for (flags, text, line) in [
        ("", "Level 1\n1 3 0 2\nBye", 1),
        ("", "1 3 0 2\n\nBye", 3),
        ("", "1 3 0 2\n# done", 2),
        ("", "\n1 3 0 2 % done", 2),
        ("", "{\"n\": 4,\n\"queens\": [1, 3, 0, 2],\n\"time\": 0.5}", 3),
        (" --form columns", "4\n1 3 0 2 done", 2),
        (" --form columns", "4\n1 3 0 2 ???", 2),
        (" --form columns", "4\n# 7\n1 3 0 2", 2),
    ] {
        for command in ["count", "check"] {
            run(&format!("{command}{flags}"), text).exits(0);
            let refused = run(&format!("{command}{flags} --strict"), text).exits(2);
            refused.complains(&format!("line {line}, ")).complains("--strict forbids");
        }
    }
}

#[test]
fn strict_accepts_what_is_read() {
    let desk = Desk::new();
    for format in ["grid", "columns", "json"] {
        let solved = desk.run(&format!("solve 6 --all --format {format}")).stdout;
        run("check --all --strict", &solved).exits(0);
    }
    run("check --strict", "// mine\n1. [1, 3, 0, 2] // first\nSolution 2: 2 0 3 1").exits(0);
    run("check --strict", "Solution 1:\n1 3 0 2\n\n[2]\n2 0 3 1").exits(0);
    run("count --strict", "Level 1:\n1 3 0 2").exits(0);
    run("check --strict --form sat", "c hello\ns SATISFIABLE\nv 2 8 9 15 0").exits(0);
    run("check --strict --form sat", "SAT\n2 8 9 15 0 // mine").exits(0);
    run("count --strict", r#"{"n": 8, "queens": ["d5"], "blocked": []}"#).exits(0);
    run("count --strict", "n: 8\nqueens:\n  - d5\nblocked: none").exits(0);
}

#[test]
fn an_answer_is_held_against_its_puzzle() {
    let desk = Desk::new();
    desk.write("level", "n = 5, queens = \"a5\"").write("wall", "n = 5, blocked = \"a5\"");
    desk.write("pairs", "letting n = 5\nletting init = [[1, 1]]").write("model", "v 1 0");
    for (flags, answers, code, words) in [
        ("level", "0 2 4 1 3", 0, "valid"),
        ("level", "1 3 0 2 4", 1, "the given queen at (row 0, column 0) is missing"),
        ("level", "0 1 2 3 4", 1, "share a diagonal"),
        ("level", "1 3 0 2", 1, "the board's size is 4, and the puzzle's is 5"),
        ("wall", "1 3 0 2 4", 0, "valid"),
        ("wall", "0 2 4 1 3", 1, "the queen at (row 0, column 0) is on a blocked square"),
        ("level --all", "0 3 1 4 2\n0 2 4 1 3", 0, "valid: all 2 solutions"),
        ("level --all", "0 2 4 1 3", 1, "the first missing solution is 0 3 1 4 2"),
        ("level --all", "0 3 1 4 2\n0 2 4 1 3\n1 3 0 2 4", 1, "0 of 2 solutions missing"),
        ("level --all", "no solution", 1, "2 of 2 solutions missing"),
        ("level --form columns --size 5", "0 2 4 1 3", 0, "valid"),
        ("pairs --puzzle-form pairs --base 1", "0 2 4 1 3", 0, "valid"),
        ("pairs --puzzle-form pairs --base 1 --form columns --size 5", "1 3 5 2 4", 0, "valid"),
        ("pairs --form blocked-pairs --base 1", "0 2 4 1 3", 1, "is on a blocked square"),
        ("model --puzzle-form sat --size 5", "0 2 4 1 3", 0, "valid"),
        ("pairs --form blocked-pairs --puzzle-form pairs", "0", 2, "give only --puzzle-form"),
        ("pairs", "0 2 4 1 3", 2, "--puzzle-form"),
        ("missing", "0 2 4 1 3", 2, "cannot open \"missing\""),
    ] {
        let ran = desk.write("answers", answers).run(&format!("check answers --puzzle {flags}"));
        assert_ends_in(ran, code, words);
    }
    desk.run("check - --puzzle -").exits(2).complains("cannot both be standard input");
}

#[test]
fn a_faulty_first_board_does_not_set_the_size_for_all() {
    let ran = run("check --all", "1 3 0 2 2\n1 3 0 2\n2 0 3 1");
    assert_ends_in(ran, 1, "invalid: 0 of 2 solutions missing, 0 repeated, 1 with faults");
    assert_ends_in(run("check --all", "0 1 2 3"), 1, "2 of 2 solutions missing");
    assert_ends_in(run("check --all", &"7 ".repeat(20)), 1, "invalid");
}
