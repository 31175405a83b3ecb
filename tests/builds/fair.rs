//! What `fair`, `distinct`, titles and `generate` refuse, and what they leave out of a binary.

use std::fs;

use nqueens::{Grade, Puzzle};

use crate::errors::errors_of;
use crate::scratch::{Scratch, dependency, succeed};

const FAIR: &str = "..x.\n....\n....\n....\n";

/// Each error of a pack, with its picture and without rustc's indentation.
fn errors_for(name: &str, options: &str, text: impl AsRef<[u8]>) -> Vec<String> {
    let scratch = Scratch::new(name, &dependency("")).sharing_builds();
    let source =
        format!(r#"pub static P: nqueens::Levels = nqueens::levels!(file = "p", {options});"#);
    let output = scratch.write("src/lib.rs", source).write("p", text).cargo("check").output();
    let errors = String::from_utf8(output.unwrap().stderr).unwrap().replace("\n       ", "\n");
    errors.split("error: in ").skip(1).map(str::to_owned).collect()
}

#[test]
fn an_unfair_level_is_drawn_where_reasoning_stops() {
    // One more open square takes the hardest level of a kind past every grade.
    let expert = Puzzle::generate(12, Grade::Expert, 1).unwrap();
    let freed = (0..144).map(|square| expert.clear(square / 12, square % 12));
    let mut unfair = freed.filter(|level| level.is_unique() && level.grade().is_none());
    let guess = unfair.find(|level| level.hint().is_some()).unwrap();
    let next =
        |board: &Puzzle| board.hint().map(|hint| board.queen(hint.square().0, hint.square().1));
    let stuck = std::iter::successors(Some(guess), next).last().unwrap();

    let faults = [
        (format!("{guess}\n"), "a player would have to guess", format!("`fair`\n\n{stuck}\n")),
        (
            format!("xx.xx\n{}", ".....\n".repeat(4)),
            "there is more than one solution, and reasoning stops",
            "so far   first    second\nxxQxx    ..Q..    ..Q..\n".into(),
        ),
        ("Q...\n....\n....\n....\n".into(), "has no solution", "\nQ...\n....\n".into()),
        (".Q..\n...Q\nQ...\n..Q.\n".into(), "there is nothing to play", "\n.Q..\n...Q\n".into()),
    ];
    let text: String = faults.iter().map(|fault| format!("{FAIR}\n{}\n", fault.0)).collect();
    let errors = errors_for("unfair", "fair", &text);
    assert_eq!(errors.len(), faults.len(), "{errors:#?}");
    for (error, (_, problem, picture)) in errors.iter().zip(faults) {
        assert!(error.contains(problem) && error.contains(&picture), "{picture}\n{error}");
    }
    assert!(errors[0].starts_with("the level that starts at line 6 of \"p\""), "{}", errors[0]);
    assert!(errors_for("unfair", "unique", format!("{guess}")).is_empty());
}

#[test]
fn an_image_of_an_earlier_level_names_both() {
    let (turned, other) = ("....\n....\n...x\n....\n", "x.x.\n....\n....\n....\n");
    let text = format!("First\n{FAIR}\n{other}\nThe \"twin\"\n{turned}\n{other}");
    let errors = errors_for("twins", "distinct", &text);
    let expected = [
        r#"the level "The "twin"" that starts at line 13 of "p", the board is that of the level "First" that starts at line 2, or a rotation"#,
        r#"the level that starts at line 18 of "p", the board is that of the level that starts at line 7,"#,
    ];
    assert_eq!(errors.len(), 2, "{errors:#?}");
    assert!(
        errors.iter().zip(expected).all(|(error, start)| error.starts_with(start)),
        "{errors:#?}"
    );
    assert!(errors_for("twins", "fair", &text).is_empty());
}

#[test]
fn a_title_in_another_encoding_is_refused_and_a_comment_is_not() {
    let errors = errors_for("latin1", "fair", [b"Caf\xe9\n", FAIR.as_bytes()].concat());
    assert!(errors[0].contains("cannot be read; save the file as UTF-8"), "{errors:#?}");
    assert!(errors_for("latin1", "fair", [b"// Caf\xe9\n", FAIR.as_bytes()].concat()).is_empty());
}

#[test]
fn a_title_reaches_the_binary_and_a_comment_and_the_reasoning_do_not() {
    let scratch = Scratch::new("titled", &dependency("")).sharing_builds();
    scratch.write("levels.txt", format!("Shown to players // kept from players\n{FAIR}"));
    let binary_has = |more: &str| {
        let source = format!(
            r#"static PACK: nqueens::Levels = nqueens::levels!(file = "levels.txt", fair, distinct);
            fn main() {{
                let level = std::hint::black_box(PACK).puzzle(0).unwrap();
                print!("{{level}}"); {more}
            }}"#
        );
        succeed(&mut scratch.write("src/main.rs", source).cargo("build"));
        let binary = fs::read(scratch.binary("debug")).unwrap();
        let has = |text: &str| binary.windows(text.len()).any(|bytes| bytes == text.as_bytes());
        ["Shown to players", "kept from players", "reasoner.rs"].map(has)
    };
    assert_eq!(binary_has(""), [true, false, false]);
    assert_eq!(binary_has("assert!(level.grade().is_some());"), [true, false, true]);
}

#[test]
fn the_guard_on_generating_keeps_its_boundaries() {
    let scratch = Scratch::new("recipes", &dependency("")).sharing_builds();
    let pack = |arguments: &str| {
        let source =
            format!("pub static P: nqueens::Levels = nqueens::levels!(generate = {arguments});");
        scratch.write("src/lib.rs", source)
    };
    for accepted in [
        "2400, sizes = 12..=12, grades = expert",
        "48, sizes = 32..=32, grades = expert, allow_slow",
    ] {
        succeed(&mut pack(accepted).cargo("check"));
    }
    // The last is cheap as planned, but most of its tries fail.
    for refused in ["2500, sizes = 12..=12", "48, sizes = 32..=32", "30000, sizes = 6..=6"] {
        let errors = errors_of(pack(&format!("{refused}, grades = expert")), &[]);
        assert!(errors.contains("`nqueens generate`, or add `allow_slow`"), "{errors}");
    }
}
