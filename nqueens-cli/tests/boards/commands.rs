use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::{Desk, Ran};

#[test]
fn check_reads_all_that_solve_prints() {
    let desk = Desk::new();
    for format in ["grid", "columns", "json"] {
        for (board, verdict) in [
            ("1", "valid\n"),
            ("4 --all", "valid: all 2 boards\n"),
            // Long enough for the JSON line to be read in parts.
            ("11 --all", "valid: all 2680 boards\n"),
            ("9 --all --fundamental", "valid: all 46 boards\n"),
            ("24 --limit 3", "valid: all 3 boards\n"),
            ("111", "valid\n"),
        ] {
            desk.write(
                "out",
                desk.run(&format!("solve {board} --format {format}")).exits(0).stdout,
            );
            assert_eq!(desk.run("check out").exits(0).stdout, verdict, "{board} as {format}");
        }
    }
    desk.write("out", desk.run("solve 0 --format json").exits(0).stdout).run("check out").exits(0);
}

#[test]
fn solve_lists_what_the_cursor_does() {
    let line = |solution: nqueens_core::Solution| {
        solution.columns().iter().map(u8::to_string).collect::<Vec<_>>().join(" ") + "\n"
    };
    let expected: String = nqueens_core::Puzzle::new(12).solutions().map(line).collect();
    assert!(Desk::new().run("solve 12 --all --format columns").exits(0).stdout == expected);
}

#[test]
fn no_solution_is_a_no_for_solve_and_a_zero_for_count() {
    let desk = Desk::new();
    desk.write("clash", "a1 b2");
    assert_eq!(desk.run("solve clash --format json").exits(1).stdout, "[]\n");
    assert_eq!(desk.run("count clash").exits(0).stdout, "0\n");
}

/// A board of 32 with a corner blocked. Its first solution is out of reach, and others are easy.
fn l_shape() -> String {
    let row = |row| if row < 19 { ".".repeat(32) } else { "x".repeat(13) + &".".repeat(19) };
    (0..32).map(|index| row(index) + "\n").collect()
}

#[test]
fn any_solution_solves_the_puzzle_or_is_a_no() {
    let desk = Desk::new();
    let solution = desk.write("level", l_shape()).run("solve level --any").exits(0).stdout;
    let level: nqueens_core::Puzzle = l_shape().parse().unwrap();
    assert!(level.is_solved_by(&solution.parse().unwrap()));
    assert_eq!(desk.run("solve level --any --backend portable").exits(0).stdout, solution);

    for size in [0, 1, 32, 40] {
        let board = desk.run(&format!("solve {size} --any --format json")).exits(0).stdout;
        assert_eq!(desk.write("out", board).run("check out").exits(0).stdout, "valid\n");
    }

    let row = |row: usize| (0..29).map(move |column| ['.', 'x'][(row + column) % 2]).chain(['\n']);
    desk.write("colour", (0..29).flat_map(row).collect::<String>());
    for arguments in ["solve colour --any", "solve colour", "solve colour --all", "solve 3 --any"] {
        assert_eq!(desk.run(arguments).exits(1).complains("no solution").stdout, "");
    }
    assert_eq!(desk.run("count colour").exits(0).stdout, "0\n");
}

#[test]
fn a_slow_search_for_the_first_solution_names_the_way_out() {
    let desk = Desk::new();
    let mut solve = desk.write("level", l_shape()).tool("solve level --threads 1");
    let mut child = solve.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    let note = lines.find(|line| line.contains("slow"));
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(note.unwrap().ends_with("if any will do, use --any"));
}

#[test]
fn counting_works_where_no_thread_can_start() {
    let desk = Desk::new();
    let mut count = desk.tool("count 13 --threads 4");
    // No system can give a thread a stack of this size.
    count.env("RUST_MIN_STACK", (usize::MAX / 4).to_string());
    assert_eq!(Ran::of(&mut count).exits(0).stdout, "73712\n");
}

#[test]
fn a_flag_overrides_a_bad_variable() {
    let desk = Desk::new();
    for command in ["count 6", "solve 6"] {
        let run = |flags: &str| {
            let mut nqueens = desk.tool(&format!("{command}{flags}"));
            Ran::of(nqueens.env("NQUEENS_THREADS", "none").env("NQUEENS_BACKEND", "mmx"))
        };
        run(" --threads 2").exits(2).complains("NQUEENS_BACKEND");
        run(" --backend portable").exits(2).complains("NQUEENS_THREADS");
        let expected = desk.run(command).exits(0).stdout;
        assert_eq!(run(" --threads 2 --backend portable").exits(0).stdout, expected);
    }
}

#[test]
fn an_svg_sheet_has_a_queen_for_every_row() {
    let svg = Desk::new().run("solve 6 --all --format svg").exits(0).stdout;
    let document = roxmltree::Document::parse(&svg).unwrap();
    let queens = document.descendants().filter(|node| node.has_tag_name("use"));
    let columns: String = queens.map(|queen| queen.attribute("x").unwrap()).collect();
    assert_eq!(columns, "135024251403304152420531");
}

#[test]
fn bad_arguments_exit_2_with_the_way_out() {
    let desk = Desk::new();
    desk.write("puzzle", "n = 12\na1").write("huge", " ".repeat((1 << 20) + 1));
    desk.write("wide", (".".repeat(2003) + "\n").repeat(2)).write("large", "n = 33");
    desk.write("long", "1".repeat((48 << 20) + 1));
    for (arguments, words) in [
        ("cuont 8", "a similar subcommand exists: 'count'"),
        ("count 33", "the largest board that can be counted is 32"),
        ("count -1", "give a whole number"),
        ("count 8.5", "give a whole number"),
        ("count missing.txt", "cannot open \"missing.txt\""),
        ("count huge", "at most 1 MiB"),
        ("count large", "the largest board that can be counted is 32"),
        ("count 8 --size 9", "--size is 9"),
        ("check puzzle --all --size 17", "up to 16"),
        ("count puzzle --fundamental", "needs the empty board"),
        ("count 8 --threads 0", "1..=1024"),
        ("count 8 --backend mmx", "portable"),
        ("count 8 --shard 0/4", "I from 1 to K"),
        ("count 8 --shard 5/4", "I from 1 to K"),
        ("count 8 --shard 1/100001", "at most 100000"),
        ("solve 8 --all --limit 2", "cannot be used with"),
        ("solve 8 --any --all", "'--any' cannot be used with '--all'"),
        ("solve 8 --any --limit 2", "'--any' cannot be used with '--limit"),
        ("solve 8 --any --fundamental", "'--any' cannot be used with '--fundamental'"),
        ("solve 33 --all", "only one solution from a formula"),
        ("solve 2001", "use --format columns"),
        ("solve 5000001 --format columns", "the largest size is 5000000"),
        ("solve 32 --all --format svg", "use --limit 1000"),
        ("check wide", "at most 2000"),
        ("check long", "at most 48 MiB"),
    ] {
        assert_eq!(desk.run(arguments).exits(2).complains(words).stdout, "", "{arguments}");
    }
    desk.write("puzzle", "n = 13\na1").run("solve puzzle --all --format svg").exits(2);
}

#[test]
fn a_closed_pipe_ends_an_endless_list_quietly() {
    let desk = Desk::new();
    let mut solve = desk.tool("solve 20 --all --format columns");
    let mut child = solve.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with("0 2 4 1 3 12"));
    assert_eq!(Ran::from(child.wait_with_output().unwrap()).exits(0).stderr, "");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error_and_no_panic() {
    let desk = Desk::new();
    desk.write("board", "1 3 0 2");
    for arguments in ["count 8", "solve 8 --all", "solve 99", "check board", "completions bash"] {
        let full = std::fs::File::create("/dev/full").unwrap();
        Ran::of(desk.tool(arguments).stdout(full)).exits(2).complains("error: ");
    }
}

#[test]
fn check_all_names_a_repeated_solution_and_a_missing_one() {
    let desk = Desk::new();
    let solved = desk.run("solve 8 --all --format columns").stdout;
    let lines: Vec<_> = solved.lines().rev().collect();
    let check = |lines: &[&str]| desk.write("out", lines.join("\n")).run("check out --all");
    assert_eq!(check(&lines).exits(0).stdout, "valid: all 92 solutions, each once\n");

    let said = check(&[&lines[..52], &lines[..40]].concat()).exits(1).stdout;
    assert!(said.starts_with("board 53, line 53: repeats board 1\n"), "{said}");
    let end = "solution is 0 4 7 5 2 6 1 3\ninvalid: 40 of 92 solutions missing, 40 repeated, 0 with faults\n";
    assert!(said.ends_with(end), "{said}");

    assert!(check(&["1 3 0 2", "2 0 3 1", "0 2 4 1 3"]).exits(1).stdout.contains("size is 5"));
    desk.write("out", "[]").run("check out --all --size 3").exits(0);
    desk.run("check out --all --size 4").exits(1);
}
