//! The limits that the manual states hold, and nothing passes one unseen.

use crate::scratch::{Scratch, dependency, succeed};

/// Checks each claim in a const of its own, under the default lints.
fn assert_in_consts(name: &str, claims: impl Iterator<Item = String>) {
    let source: String = claims.map(|claim| format!("const _: () = assert!({claim});\n")).collect();
    let scratch = Scratch::new(name, &dependency(", default-features = false"));
    succeed(&mut scratch.write("src/lib.rs", format!("use nqueens::*;\n{source}")).cargo("check"));
}

#[test]
fn puzzle_reaches_its_stated_sizes_in_a_const() {
    let several = (4..=32).map(|n| format!("!Puzzle::new({n}).is_unique()"));
    let hints = (7..=32).map(|n| format!("Puzzle::new({n}).is_candidate(0, 1)"));
    let count = "Puzzle::new(12).count() == 14_200".to_owned();
    assert_in_consts("puzzle_reach", several.chain(hints).chain([count]));
}

#[test]
#[ignore = "takes minutes in rustc's interpreter; `.ci/slow reach` runs it"]
fn solve_reaches_27_and_a_search_its_stated_effort_in_a_const() {
    let claims = (4..=27).map(|n| format!("Puzzle::new({n}).solve().is_some()"));
    let hard = "{
        let (mut level, mut square) = (Puzzle::new(32), 0);
        while square < 15 * 15 { (level, square) = (level.block(square / 15, square % 15), square + 1); }
        level.any_solution_within(20_000).is_err()
    }";
    assert_in_consts("solve_reach", claims.chain([hard.to_owned()]));
}

#[test]
fn a_const_a_debug_build_and_a_release_build_give_one_solution() {
    let source = r#"use nqueens::*;
        const LEVEL: Puzzle = puzzle!(file = "level.txt");
        fn main() {
            let at_run_time = std::hint::black_box(LEVEL).any_solution();
            print!("{}", at_run_time == Some(const { LEVEL.any_solution().unwrap() }));
        }"#;
    let scratch = Scratch::new("one_solution", &dependency("")).sharing_builds();
    scratch
        .write("src/main.rs", source)
        .write("level.txt", include_str!("../levels/corner-23.txt"));
    for run in ["run", "run --release"] {
        assert_eq!(succeed(&mut scratch.cargo(run)), "true");
    }
}

#[test]
fn a_refusal_asks_only_for_what_can_be_done() {
    let shape = |name| {
        let mut lines = include_str!("../levels/shapes.tsv").lines();
        let line = lines.find(|line| line.starts_with(name)).unwrap();
        line.rsplit('\t').next().unwrap().replace('/', "\n")
    };
    let scratch = Scratch::new("refusals", &dependency("")).sharing_builds();
    let corner = format!("{:.<32}\n", "x".repeat(15)).repeat(15)
        + &format!("{}\n", ".".repeat(32)).repeat(17);
    scratch.write("band.txt", shape("band-26-0")).write("hard.txt", corner);
    scratch.write("fooling.txt", include_str!("../levels/fooled-estimate.txt"));
    for (call, words) in [
        (r#"solve!(file = "band.txt")"#, "before it found the first solution; add `any` if"),
        (r#"solve!(file = "hard.txt", any)"#, "before it found a solution; add queens"),
        (r#"levels!(file = "hard.txt")"#, "the search of this pack reached its limit of 2e9"),
        (r#"solutions!(file = "fooling.txt")"#, "this table would take about"),
        // Its estimate is a tenth too low, and just passes. The real rows do not.
        (
            "solutions!(14, queens = [(0, 7)], format = rows)",
            "takes more than 500000 rows, twice the limit; take fewer with `limit = K`, or add",
        ),
        (
            "solutions!(4 + 4, sizes = 0..=20, limit = 3300000)",
            "the tables of these sizes would take about 322 MiB together, and the limit is 64 MiB",
        ),
        (
            "solutions!(24 + 4, sizes = 24..=32, limit = 800)",
            "the searches of these sizes together",
        ),
        (r#"count!(file = "fooling.txt")"#, "this puzzle needs a search of about"),
        (r#"puzzle!(file = "fooling.txt", unique)"#, "more than one solution"),
    ] {
        scratch.write("src/main.rs", format!("fn main() {{ let _ = nqueens::{call}; }}"));
        let errors = String::from_utf8(scratch.cargo("check").output().unwrap().stderr).unwrap();
        assert!(errors.contains(words), "{call}: {errors}");
    }
}
