//! Texts that are too large for the reader's corpus: long lines, long logs and the stated limits.

use crate::support::{Desk, Ran};

fn check(text: &str) -> Ran {
    Desk::new().write("board", text).run("check board")
}

#[test]
fn a_text_past_a_limit_is_refused() {
    let row = format!("{}Q\n", ".".repeat(2000));
    for (text, words) in [
        (row.repeat(2001), "at most 2000 wide"),
        (".Q..\n".repeat(4002), "at most 2000 wide"),
        ("Q/".repeat(2000) + "Q", "at most 2000 wide"),
        (vec!["2000Q".repeat(1000); 1000].join("/"), "at most 2000 wide"),
        ("n = 5000001".to_owned(), "the largest size is 5000000"),
        ("2,".repeat(5_000_001), "the largest size is 5000000"),
        ("x".repeat((48 << 20) + 1), "at most 48 MiB"),
        ("(".repeat(17), "nest at most 16 deep"),
    ] {
        check(&text).exits(2).complains(words);
    }
    let desk = Desk::new();
    desk.write("board", " ".repeat(1 << 20) + "4").run("count board").exits(2).complains("1 MiB");
}

#[test]
fn a_long_line_is_read_in_parts() {
    let boards = |one: &str| vec![one; 30_000].join(", ");
    let note = "a ) b ] c } ".repeat(30_000);
    for text in [
        format!("[{}]", boards("[1, 3, 0, 2]")),
        format!("[{}]", boards("(1, 3, 0, 2)")),
        format!(r#"{{"note": "{note}", "t": 1e999, "all": [{}]}}"#, boards("[1, 3, 0, 2]")),
    ] {
        check(&text).exits(0).says("valid: all 30000 boards");
    }
    let open = format!("[{}", boards("[1, 3, 0, 2]"));
    check(&open).exits(2).complains("this bracket is never closed");
    check(&(open + ", oops]")).exits(2).complains("the label or the brackets of the boards");
}

#[test]
fn a_damaged_board_is_found_behind_any_number_of_remarks() {
    let noise =
        String::from_iter((0..3000).map(|step| format!("step {step}: {}\n", 7 * step + 20)));
    let log = |first: &str, last: &str| check(&format!("{first}\n{noise}{last}"));
    log("seed: 2987", "1 3 0 2").exits(0);
    log("best: 2431", "1 3 0 2").exits(2).complains("line 1, column 1: this line could be");
    log("Run 1: None", "Run 2: [1, 3, 0, 2]").exits(1).says("invalid: 1 of 2 boards");

    let large = Desk::new().run("solve 100 --format columns").stdout;
    let spoiled =
        large.split(' ').enumerate().map(|(row, it)| if row % 20 == 9 { "oops" } else { it });
    log(&Vec::from_iter(spoiled).join(" "), &large).exits(2).complains("could be a damaged board");
    let lost = "Solution: 1 3 0 2\n".to_owned() + &"Solution: None\n".repeat(2000);
    check(&lost).exits(1).says("invalid: 2000 of 2001 boards");
}

#[test]
fn the_number_of_a_board_is_no_packed_list() {
    for line in ["Solution #: 1 3 0 2\n", "#. [1, 3, 0, 2]\n", "Answer: #\n1 3 0 2\n"] {
        let log =
            String::from_iter((1..=2500).map(|number| line.replace('#', &number.to_string())));
        check(&log).exits(0).says("valid: all 2500 boards");
    }
}

#[test]
fn a_puzzle_with_very_many_words_gets_an_answer() {
    let count = |words: String| {
        Desk::new().write("board", format!(".Q..\n....\n....\n....\n{words}")).run("count board")
    };
    count(format!("see {}there", "b4 ".repeat(100_000)))
        .exits(2)
        .complains("mixes words with a chess square");
    assert_eq!(count("key=\n".repeat(20_000)).exits(0).stdout, "1\n");
}

#[test]
fn a_line_of_very_many_keys_or_brackets_gets_an_answer() {
    check(&"queens=".repeat(30_000)).exits(2).complains("could be a damaged board");
    let deep = format!("x\": {}{}", "[".repeat(100_000), "]".repeat(100_000));
    check(&deep).exits(2).complains("there is no board");
}

#[test]
fn failed_runs_are_remembered_up_to_the_stated_limit() {
    let runs = |count| "Run: None\n".repeat(count) + "Run: [1, 3, 0, 2]";
    check(&runs(5000)).exits(1).says("invalid: 5000 of 5001 boards");
    let name =
        |index: u32| [index / 676, index / 26 % 26, index % 26].map(|it| (b'a' + it as u8) as char);
    let key = |index| format!("key_{}: None\n", String::from_iter(name(index)));
    check(&(String::from_iter((0..999).map(key)) + &runs(1)))
        .exits(1)
        .says("invalid: 1 of 2 boards");
}

#[test]
fn rules_may_be_of_any_length_and_number() {
    let rules = "-----\n".repeat(5000) + &"-".repeat(5000);
    check(&format!("{rules}\n.Q..\n...Q\nQ...\n..Q.\n{rules}")).exits(0);
}

#[test]
fn the_note_names_eight_skipped_lines_and_counts_the_rest() {
    let ran = check(&format!("{}1 3 0 2\n0 2 4 1 3", "hello\n".repeat(10)));
    let ran = ran.exits(0).complains("read 2 boards of sizes 4 to 5 with 9 queens");
    ran.complains("skipped text on lines 1, 2, 3, 4, 5, 6, 7, 8 and 2 more");
}
