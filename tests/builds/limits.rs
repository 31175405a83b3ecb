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

#[test]
#[ignore = "takes minutes in rustc's interpreter; `.ci/slow pins` runs it"]
fn consts_near_the_step_budget_still_build() {
    // Of the empty boards that `solve` reaches, this is the hardest.
    let mut source =
        String::from("use nqueens::*; const _: () = assert!(Puzzle::new(22).solve().is_some());\n");
    for Pin { kind, answer, puzzle } in pins(include_str!("../levels/near-the-step-budget.txt")) {
        let puzzle = format!("puzzle!({:?})", puzzle.to_string());
        let claim = match kind {
            "count" => format!("{puzzle}.count() == {answer}"),
            "solve" => format!("{puzzle}.solve().is_some() == {}", answer > 0),
            _ => format!("{puzzle}.is_unique() == {}", answer == 1),
        };
        source += &format!("const _: () = assert!({claim});\n");
    }
    let scratch = Scratch::new("steps", &dependency("")).sharing_builds();
    succeed(&mut scratch.write("src/lib.rs", source).cargo("check"));
}

#[test]
fn a_refusal_asks_only_for_what_can_be_done() {
    // Its 32 diagonals all need a queen, but their numbers have the wrong sum. No line shows that.
    let is_open = |row: usize, column: usize| (16..48).contains(&(row + column));
    let row = |row| (0..32).map(move |column| if is_open(row, column) { '.' } else { 'x' });
    let hopeless: String = (0..32).flat_map(|index| row(index).chain(['\n'])).collect();

    let scratch = Scratch::new("refusals", &dependency("")).sharing_builds();
    scratch.write("hopeless.txt", hopeless);
    scratch.write("fooling.txt", include_str!("../levels/fooled-estimate.txt"));
    for (call, words) in [
        (r#"solve!(file = "hopeless.txt")"#, "before it found a solution; add queens"),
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
