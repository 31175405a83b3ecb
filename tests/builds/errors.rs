//! Builds that must fail. Only our own words are checked, as rustc's change.

use std::fs;
use std::path::Path;

use crate::scratch::{ROOT, Scratch, dependency};

/// Gives the errors, one to a line, each after its file, line and column.
pub fn errors_of(scratch: &Scratch, variables: &[(&str, &str)]) -> String {
    let mut build = scratch.cargo("check --keep-going --message-format=short");
    let output = build.envs(variables.iter().copied()).output().unwrap();
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap().replace('\\', "/")
}

#[test]
fn each_mistake_is_one_error_on_the_guilty_token() {
    let scratch = Scratch::new("mistakes", &dependency("")).sharing_builds();
    let (mut library, mut expected) = (String::new(), Vec::new());
    for entry in fs::read_dir(Path::new(ROOT).join("tests/ui")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "rs") {
            let name = path.file_stem().unwrap().to_str().unwrap();
            library += &format!("mod {name};\n");
            scratch.write(&format!("src/{name}.rs"), fs::read(&path).unwrap());

            let snapshot = fs::read_to_string(path.with_extension("stderr")).unwrap();
            let (_, place) = snapshot.split_once("--> tests/ui/").unwrap();
            let [place, message] = [place, &snapshot].map(|text| text.lines().next().unwrap());
            expected.push(format!("src/{place}: {message}"));
        }
    }
    let errors = errors_of(scratch.write("src/lib.rs", library), &[]);
    for line in &expected {
        assert!(errors.contains(line), "missing: {line}\n\n{errors}");
    }
    assert_eq!(errors.matches(": error").count(), expected.len(), "{errors}");
}

#[test]
fn const_evaluation_stops_with_our_message() {
    let scratch = Scratch::new("consts", &dependency("")).sharing_builds();
    for (value, message) in [
        ("count(33)", "n may be at most 32"),
        ("Count::<16>::U64", "counts up to n = 15"),
        ("count!(8 + 8)", "n = 16 is outside this call's sizes, 0 to 15; write `sizes = 0..=16`"),
        ("solutions!(6 + 7)", "write `sizes = 0..=13`"),
        ("solutions!(1 + 2, slice, sizes = 4..=8)", "4 to 8; write `sizes = 3..=8`"),
        ("solutions!(6 + 7, format = packed)", "write `sizes = 0..=13`"),
        ("solve!(20 + 8)", "write `sizes = 0..=28`"),
        ("solve!(30 + 3)", "use a size from 0 to 32"),
        ("solve!(1 + 2)", "n = 3 has no solution"),
        ("solutions::<13, 0>()", "builds tables up to n = 12"),
        ("solutions::<6, 3>()", "must be the number of solutions"),
        ("solutions::<6, 5>()", "must be the number of solutions"),
        ("{ const NARROW: u8 = count!(10); NARROW }", "`u8`"),
        ("{ const NARROW: [i16; 14] = count!(0..=13); NARROW }", "`i16`"),
        ("{ macro_rules! via { ($n:expr) => { count!($n) } } via!(9) + 0u8 }", "`u8`"),
    ] {
        let source = format!("use nqueens::*; const _: () = {{ let _value = {value}; }};");
        let errors = errors_of(scratch.write("src/lib.rs", source), &[]);
        assert!(errors.contains(message), "{value}: {errors}");
    }
}

/// The manual says which these are.
#[test]
fn cargo_check_misses_only_the_stated_errors_in_a_function() {
    let scratch = Scratch::new("bodies", &dependency("")).sharing_builds();
    for (call, is_seen) in [
        ("solutions!(N)", true),
        ("solutions!(N, format = rows)", true),
        ("[0u8; count!(N)]", true),
        ("count!(N)", false),
        ("solve!(N)", false),
        ("solutions!(N, slice)", false),
        ("solutions!(N, format = packed)", false),
    ] {
        let source =
            format!("use nqueens::*; const N: usize = 30; fn main() {{ let _ = {call}; }}");
        scratch.write("src/main.rs", source);
        let [check, build] = ["check", "build"].map(|verb| scratch.cargo(verb).output().unwrap());
        let errors = String::from_utf8(build.stderr).unwrap();
        assert_eq!(errors.matches("n = 30 is outside").count(), 1, "{call}: {errors}");
        assert_eq!(!check.status.success(), is_seen, "{call}");
    }
}

#[test]
fn cargo_check_sees_a_wrong_option_in_generic_code_that_is_not_used() {
    let scratch = Scratch::new("generic_options", &dependency("")).sharing_builds();
    let calls =
        ["count!(M, sizes = 0..=19)", "solve!(M, unique)", "solutions!(M, slice, limt = 1)"];
    let body = calls.map(|call| format!("let _ = nqueens::{call};\n")).concat();
    scratch.write("src/lib.rs", format!("pub fn unused<const M: usize>() {{ {body} }}"));
    let errors = errors_of(&scratch, &[]);
    for (line, words) in [(1, "allow_slow"), (2, "literal size"), (3, "`limit`")] {
        let error = errors.lines().find(|error| error.starts_with(&format!("src/lib.rs:{line}:")));
        assert!(error.is_some_and(|error| error.contains(words)), "{words}: {errors}");
    }
}

#[test]
fn a_bad_setting_is_named() {
    let scratch = Scratch::new("settings", &dependency("")).sharing_builds();
    scratch.write("src/lib.rs", "pub const WAYS: u64 = nqueens::count!(8);");
    for (variable, value) in [("NQUEENS_THREADS", "0"), ("NQUEENS_BACKEND", "mmx")] {
        let errors = errors_of(&scratch, &[(variable, value)]);
        assert!(errors.contains(variable) && errors.contains(value), "{errors}");
    }
}

#[test]
fn a_file_past_one_mebibyte_is_refused() {
    let scratch = Scratch::new("huge_file", &dependency("")).sharing_builds();
    let padded = |bytes: usize| format!("Q{}", " ".repeat(bytes - 1));
    scratch.write("fits.txt", padded(1 << 20)).write("huge.txt", padded((1 << 20) + 1)).write(
        "src/lib.rs",
        r#"const _: [u8; 2] = [nqueens::count!(file = "fits.txt"), nqueens::count!(file = "huge.txt")];"#,
    );
    let errors = errors_of(&scratch, &[]);
    assert!(
        errors.contains(r#""huge.txt": it is over 1 MiB"#) && !errors.contains("fits"),
        "{errors}"
    );
}
