//! What the first release accepted near a limit must still build, and nothing may pass one unseen.

use crate::pins::{Pin, pins};
use crate::scratch::{Scratch, dependency, succeed};

#[test]
fn calls_near_the_guards_are_still_accepted() {
    let mut source = String::from("use nqueens::*;\n");
    for Pin { kind, answer, puzzle } in pins(include_str!("../levels/near-the-guards.txt")) {
        let picture = format!("{:?}", puzzle.to_string());
        let call = match kind {
            "search" => format!("count!({picture})"),
            "table" => format!("solutions!({picture}).len()"),
            _ => format!("solutions!({picture}, limit = {answer}).len()"),
        };
        source += &format!("const _: () = assert!({call} == {answer});\n");
    }
    let scratch = Scratch::new("guards", &dependency("")).sharing_builds();
    succeed(&mut scratch.write("src/lib.rs", source).cargo("check"));
}

#[test]
fn puzzle_reaches_its_stated_sizes_in_a_const() {
    let source = "use nqueens::*;
        const _: () = assert!(Puzzle::new(12).count() == 14_200);
        const _: () = assert!(!Puzzle::new(32).is_unique());
        const _: () = assert!(Puzzle::new(20).solve().is_some());
        const _: () = assert!(Puzzle::new(23).solve().is_some());
        const _: () = assert!(Puzzle::new(25).solve().is_some());
        const _: () = assert!(Puzzle::new(27).solve().is_some());";
    let scratch = Scratch::new("puzzle_reach", &dependency(", default-features = false"));
    succeed(&mut scratch.write("src/lib.rs", source).cargo("check"));
}

/// A const for each pin.
fn claims(pins_text: &'static str) -> impl Iterator<Item = String> {
    pins(pins_text).map(|Pin { kind, answer, puzzle }| {
        let puzzle = format!("nqueens::puzzle!({:?})", puzzle.to_string());
        let claim = match kind {
            "count" => format!("{puzzle}.count() == {answer}"),
            "solve" => format!("{puzzle}.solve().is_some() == {}", answer > 0),
            "is_solvable" => format!("{puzzle}.is_solvable() == {}", answer > 0),
            _ => format!("{puzzle}.is_unique() == {}", answer == 1),
        };
        format!("const _: () = assert!({claim});\n")
    })
}

fn build_all(name: &str, claims: impl Iterator<Item = String>) {
    let scratch = Scratch::new(name, &dependency("")).sharing_builds();
    succeed(&mut scratch.write("src/lib.rs", claims.collect::<String>()).cargo("check"));
}

#[test]
fn consts_that_are_lucky_from_the_top_still_build() {
    build_all("lucky", claims(include_str!("../levels/lucky-from-the-top.txt")));
}

#[test]
#[ignore = "takes minutes in rustc's interpreter; `.ci/slow pins` runs it"]
fn consts_near_the_step_budget_still_build() {
    // Of the empty boards that the first release could solve, this is the hardest.
    let empty = "const _: () = assert!(nqueens::Puzzle::new(22).solve().is_some());\n";
    let pinned = claims(include_str!("../levels/near-the-step-budget.txt"));
    build_all("steps", pinned.chain([empty.into()]));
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
        (r#"count!(file = "fooling.txt")"#, "this puzzle needs a search of about"),
        (r#"puzzle!(file = "fooling.txt", unique)"#, "more than one solution"),
    ] {
        scratch.write("src/main.rs", format!("fn main() {{ let _ = nqueens::{call}; }}"));
        let errors = String::from_utf8(scratch.cargo("check").output().unwrap().stderr).unwrap();
        assert!(errors.contains(words), "{call}: {errors}");
    }
}
