//! Whole packs of levels, in files.

use std::fs;

use nqueens::Puzzle;

use crate::pack_texts::pack;
use crate::scratch::{Scratch, dependency, succeed};

const PRINT_ALL: &str = r#"static PACK: nqueens::Levels = nqueens::levels!(file = "levels.txt", unique);
    fn main() {
        println!("{}", PACK.byte_len());
        PACK.iter().for_each(|level| println!("{level:?}"));
    }"#;

const SOUND: &str = "..x.\n....\n....\n....\n";

fn errors_for(name: &str, text: &str) -> String {
    let scratch = Scratch::new(name, &dependency("")).sharing_builds();
    scratch.write("src/main.rs", PRINT_ALL).write("levels.txt", text);
    let output = scratch.cargo("check").output().unwrap();
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn every_level_comes_back_with_its_answer_after_each_edit() {
    let scratch = Scratch::new("pack", &dependency("")).sharing_builds();
    scratch.write("src/main.rs", PRINT_ALL);
    for (count, sizes, most_bytes) in
        [(300, 6..=12, 12_000), (300, 6..=9, 9_000), (29, 4..=32, 2_200), (5_000, 8..=8, 105_000)]
    {
        let (text, levels) = pack(count, sizes);
        let printed = succeed(&mut scratch.write("levels.txt", text).cargo("run"));
        let (bytes, printed) = printed.split_once('\n').unwrap();
        assert!(bytes.parse::<usize>().unwrap() <= most_bytes, "{bytes} bytes");
        let solved = |level: &Puzzle| format!("{:?}", (level, level.solve().unwrap()));
        assert!(printed.lines().eq(levels.iter().map(solved)), "{printed}");
    }
}

#[test]
fn one_build_names_each_faulty_level_by_its_first_row() {
    let wide = format!("{}\n", ".".repeat(33)).repeat(33);
    let faults = [
        ("Q...\n....\n....\n....\n", "this puzzle has no solution", "Q..."),
        ("....\n....\n....\n....\n", "more than one solution", "....     .Q..     ..Q."),
        ("....\n...\n....\n....\n", "this row is 3 wide, but the first is 4", "| ...\n"),
        ("Q...\n..Q.\n.Q..\n....\n", "column 3 and at line", "| ..Q."),
        ("....\n.?..\n....\n....\n", "column 2: unknown mark '?'", "| .?.."),
        (&SOUND.repeat(2), "starts another level, put a blank line before it", "| ..x."),
        (&format!("{SOUND}....\n"), "otherwise remove the extra rows", "| ...."),
        ("....\n....\n", "a line with only a comment ends a level", "| ...."),
        (&format!("Queen: X\n{SOUND}"), "these words are no title", "| Queen: X"),
        (&wide, "the largest board is 32x32", "| ....."),
    ];
    let (mut text, mut lines) = (String::new(), Vec::new());
    for (level, ..) in faults {
        text += &format!("{SOUND}\n// A faulty one\n");
        lines.push(text.lines().count() + 1);
        text += &format!("{level}\n");
    }
    let errors = errors_for("faulty_pack", &text);
    let errors: Vec<_> = errors.split("error: ").skip(1).collect();
    assert_eq!(errors.len(), faults.len() + 1, "with Cargo's own: {errors:#?}");
    for ((error, line), (_, problem, picture)) in errors.iter().zip(&lines).zip(faults) {
        let start = format!("in the level that starts at line {line} of \"levels.txt\", ");
        assert!(error.starts_with(&start), "{start}: {error}");
        assert!(error.contains(problem) && error.contains(picture), "{error}");
    }
    assert!(errors[2].contains(&format!(", line {}, column 3: ", lines[2] + 1)), "{}", errors[2]);
    assert!(errors[5].contains(&format!("if line {} starts", lines[5] + 4)), "{}", errors[5]);
}

#[test]
fn text_that_is_no_level_never_becomes_one() {
    let faults = [
        (".", "this is one square, which is too small for a level"),
        ("Q // a queen", "this is one square, which is too small for a level"),
        ("\t\t\t\n\tQ\t\t\n\t\t\t\n\t\t\t", "with a `.` in each free cell"),
        ("----", "unknown mark '-'"),
        ("..\n..", "every size but 2 and 3 has one"),
        (&format!("{SOUND}Level 2\n{SOUND}"), "in a pack, a blank line comes before each title"),
        (&format!("My pack\nLevel 2\n{SOUND}"), "this title has no board below it"),
        ("The end", "this title has no board below it"),
    ];
    let text: String =
        faults.iter().map(|(text, _)| format!("Sound\n{SOUND}\n{text}\n\n")).collect();
    let errors = errors_for("titles", &text);
    let errors: Vec<_> = errors.split("error: ").skip(1).collect();
    assert_eq!(errors.len(), faults.len() + 1, "with Cargo's own: {errors:#?}");
    for (error, (_, problem)) in errors.iter().zip(faults) {
        assert!(error.contains(problem), "{problem}: {error}");
    }
}

#[test]
fn the_check_stops_at_ten_faulty_levels() {
    let errors = errors_for("many_faults", &"x\n\n".repeat(11));
    assert!(errors.contains("at line 19 of") && !errors.contains("at line 21 of"), "{errors}");
    assert_eq!(errors.matches("the check stops at 10 faulty levels").count(), 1, "{errors}");
}

#[test]
fn a_file_with_no_level_or_too_many_bytes_is_refused() {
    for (text, message) in [
        ("", r#""levels.txt" has no level"#),
        ("// To do\n\n", r#""levels.txt" has no level"#),
        (&" ".repeat((4 << 20) + 1), "it is over 4 MiB; split it into several packs"),
    ] {
        let errors = errors_for("no_pack", text);
        assert!(errors.contains(message), "{errors}");
    }
}

#[test]
fn a_game_that_only_reads_a_pack_links_no_search() {
    let scratch = Scratch::new("reader", &dependency("")).sharing_builds();
    let links_a_search = |more: &str| {
        let source = format!(
            "static PACK: nqueens::Levels = nqueens::levels!({SOUND:?});
            fn main() {{
                let (puzzle, answer) = std::hint::black_box(PACK).iter().next().unwrap();
                print!(\"{{puzzle}}{{answer}}\"); {more}
            }}"
        );
        succeed(&mut scratch.write("src/main.rs", source).cargo("build --release"));
        // A search can panic, so the name of its file is in any binary that has it.
        let binary = fs::read(scratch.binary("release")).unwrap();
        binary.windows(11).any(|bytes| bytes == b"tightest.rs")
    };
    assert!(!links_a_search("") && links_a_search("assert!(puzzle.is_solvable());"));
}
