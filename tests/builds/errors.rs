//! Builds that must fail. Only our own words are checked, as rustc's change.

use std::fs;
use std::path::Path;

use crate::scratch::{ROOT, Scratch, dependency, package};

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
    ] {
        let source = format!("use nqueens::*; const _: () = {{ let _value = {value}; }};");
        let errors = errors_of(scratch.write("src/lib.rs", source), &[]);
        assert!(errors.contains(message), "{value}: {errors}");
    }
}

/// Cargo caps the lints of a dependency from a registry, and rustc spares another crate's macros.
#[test]
fn a_count_that_does_not_fit_is_an_error_at_every_lint_level() {
    let manifest = format!("{}\nrelay.path = \"relay\"", dependency(""));
    let scratch = Scratch::new("too_narrow", &manifest).sharing_builds();
    let relay = "pub use nqueens::count;
        #[macro_export] macro_rules! ways { ($q:expr) => { $crate::count!(12, queens = $q) } }";
    scratch
        .write("relay/Cargo.toml", package("relay") + &dependency(""))
        .write("relay/src/lib.rs", relay);
    let cases = [
        ("const _: u16 = count!(13);", "73712 does not fit `u16`"),
        (
            "const _: i8 = count!(12, queens = \"b1\", blocked = \"c3 d3 e3 f3 g3 h3 i3\");",
            "271 does not fit `i8`",
        ),
        ("const _: [i16; 15] = count!(0..=14);", "73712 does not fit `i16`"),
        ("const _: u8 = relay::ways!(\"a1\");", "500 does not fit `u8`"),
        ("pub fn cast() -> u8 { count!(9) as u8 }", "352 does not fit `u8`"),
        ("pub fn compare(ways: u8) -> bool { ways < count!(10) }", "724 does not fit `u8`"),
        ("fn unused<T>() { let _: i8 = count!(11); }", "2680 does not fit `i8`"),
    ];
    let items = cases.map(|(item, _)| item).join("\n");
    scratch.write("src/lib.rs", format!("use nqueens::count;\n{items}"));
    let mut check = scratch.cargo("rustc --lib --profile check -- --cap-lints allow");
    let errors = String::from_utf8(check.output().unwrap().stderr).unwrap();
    for (item, message) in cases {
        assert!(errors.contains(&format!("{message}; give it a wider type")), "{item}: {errors}");
    }
}

/// No count in reach needs the wider types, so this asks the expansion's check directly.
#[test]
fn each_type_takes_the_counts_that_it_can_hold_and_no_others() {
    macro_rules! largest { ($($name:ty)*) => { [$((stringify!($name), <$name>::MAX as u128)),*] } }
    let types = largest!(i8 u8 i16 u16 i32 u32 i64 u64 i128 u128 isize usize);
    let (mut source, mut expected) = (String::new(), Vec::new());
    for bits in [8, 15, 16, 31, 32, 63, 64, 127] {
        let count = (1u128 << bits) - 1;
        for (name, largest) in types {
            source += &format!(
                "const _: Option<{name}> = nqueens::__private::fitting::<_, {count}, {bits}>();\n"
            );
            expected
                .extend((count > largest).then(|| format!("count {count} does not fit `{name}`")));
        }
    }
    let scratch = Scratch::new("widths", &dependency("")).sharing_builds();
    let errors = errors_of(scratch.write("src/lib.rs", source), &[]);
    assert!(expected.iter().all(|message| errors.contains(message)), "{errors}");
    assert_eq!(errors.matches("does not fit").count(), expected.len(), "{errors}");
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
