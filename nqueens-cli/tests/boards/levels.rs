//! `generate` and `explain`.

use std::fs;

use nqueens_core::{Grade, Puzzle};

use crate::support::{Desk, stored};

/// Players' saved progress depends on this. A pack's first line is the command that made it.
#[test]
fn every_generated_pack_keeps_its_levels() {
    for path in stored("generated-") {
        let pack = fs::read_to_string(path).unwrap();
        let command = pack.lines().next().unwrap().strip_prefix("// nqueens ").unwrap();
        assert_eq!(Desk::new().run(command).exits(0).stdout, pack);
    }
}

#[test]
fn a_range_may_be_written_in_several_ways_or_left_out() {
    let pack = |flags: &str| Desk::new().run(&format!("generate 5{flags}")).exits(0).stdout;
    assert_eq!(pack(""), pack(" --sizes 6..=10 --grades Easy..=HARD --seed 0"));
    assert_eq!(pack(" --sizes 7 --grades hard"), pack(" --sizes 7..7 --grades hard..hard"));
}

#[test]
fn sizes_and_grades_rise_evenly_from_the_first_to_the_last() {
    for count in [1, 2, 3, 4, 5, 9, 10, 11, 47] {
        let ran = Desk::new().run(&format!("generate {count} --sizes 7..15 --grades easy..expert"));
        let pack = ran.exits(0).stdout;
        let levels = pack.split("\n\n").skip(1).map(|level| level.parse::<Puzzle>().unwrap());
        let (sizes, grades): (Vec<_>, Vec<_>) =
            levels.map(|level| (level.size(), level.grade().unwrap() as usize)).unzip();
        for (values, first, last) in
            [(sizes, 7, 15), (grades, Grade::Easy as usize, Grade::Expert as usize)]
        {
            assert!(
                values.len() == count && values.is_sorted() && values[0] == first,
                "{values:?}"
            );
            assert!(count == 1 || values[count - 1] == last, "{values:?}");
            let share = |value| values.iter().filter(|&&other| other == value).count();
            let shares = Vec::from_iter((first..=last).map(share));
            assert!(
                shares.iter().all(|a| shares.iter().all(|b| a.abs_diff(*b) <= 1)),
                "{values:?}"
            );
        }
    }
}

#[test]
fn the_largest_pack_is_a_file_that_the_macro_reads() {
    let desk = Desk::new();
    let pack = desk.run("generate 40329 --sizes 8 --grades beginner").exits(0).stdout;
    assert!((7 << 19..=4 << 20).contains(&pack.len()), "{}", pack.len());
    desk.run("generate 40330 --sizes 8 --grades beginner").exits(2).complains("over 4 MiB");
}

#[test]
fn a_pack_that_cannot_be_made_is_refused_with_the_way_out() {
    for (arguments, words) in [
        ("0", "ask for one level or more"),
        ("18446744073709551615", "ask for fewer levels, or smaller sizes"),
        ("5 --sizes 3..8", "a size from 4 to 32"),
        ("5 --sizes 8..99999999999", "a size from 4 to 32"),
        ("5 --sizes 9..8", "put the lower end first"),
        ("5 --sizes 5-12", "a range such as `5..12`"),
        ("5 --grades hard..easy", "put the lower end first"),
        ("5 --grades tricky", "beginner, easy, medium, hard, expert"),
        ("5 --sizes 5..9 --grades expert", "no expert level of size 5 was found; ask for larger"),
        ("3 --sizes 4 --grades beginner", "size 4 found 2, which is too few; ask for larger"),
    ] {
        let ran = Desk::new().run(&format!("generate {arguments}"));
        assert_eq!(ran.exits(2).complains(words).stdout, "", "{arguments}");
    }
}

#[test]
fn explain_tells_each_hint_with_its_board() {
    for size in [7, 27] {
        let mut board = Puzzle::generate(size, Grade::Hard, 1).unwrap();
        let story =
            Desk::new().write("level", board.to_string()).run("explain level").exits(0).stdout;
        let steps = Vec::from_iter(story.split("\n\n"));
        assert!(
            steps[0].starts_with("Grade: hard\n") && steps[size + 1..] == ["Solved.\n"],
            "{story}"
        );
        for (step, number) in steps[1..=size].iter().zip(1..) {
            let hint = board.hint().unwrap();
            board = board.queen(hint.square().0, hint.square().1);
            let (told, drawn) = step.split_once('\n').unwrap();
            let (rows, axis) = drawn.rsplit_once('\n').unwrap();
            assert_eq!(told, format!("{number}. ({}) {hint}", hint.grade()));
            assert_eq!(rows.replace(char::is_numeric, "").replace('-', ".").parse(), Ok(board));
            assert!(axis.ends_with(if size == 7 { "f g" } else { "25 26" }), "{axis}");
        }
    }
}

#[test]
fn explain_says_why_reasoning_stops() {
    let expert = Puzzle::generate(12, Grade::Expert, 1).unwrap();
    let mut freed = (0..144).map(|square| expert.clear(square / 12, square % 12));
    let guess = freed.find(|level| level.is_unique() && level.grade().is_none()).unwrap();
    let corner =
        (0..225).fold(Puzzle::new(32), |board, square| board.block(square / 15, square % 15));
    for (puzzle, has_hints, cause) in [
        (guess, guess.hint().is_some(), "has one solution, but the next queen needs a guess"),
        (Puzzle::new(5).queen(0, 0).queen(1, 1), false, "has no solution"),
        (Puzzle::new(4).queen(0, 0), false, "has no solution"),
        (
            (1..5).fold(Puzzle::new(5), |board, row| board.block(row, 0)),
            true,
            "more than one solution",
        ),
        (corner, false, "if there is a solution at all"),
    ] {
        let ran = Desk::new().write("level", puzzle.to_string()).run("explain level").exits(1);
        assert!(
            ran.stdout.starts_with("Grade: none\n") && ran.stdout.contains("\n1. (") == has_hints
        );
        ran.says("Reasoning stops here: ").says(cause);
    }
}

#[test]
fn explain_takes_one_level_and_not_a_pack() {
    let desk = Desk::new();
    desk.write("pack", desk.run("generate 2").stdout);
    desk.run("explain pack").exits(2).complains("a puzzle's file has only one");
    desk.run("explain 33").exits(2).complains("give a size up to 32");
}
