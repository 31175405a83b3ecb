//! The hot lines, the samples that find them, and the text that shows them.

use serde_json::json;

use crate::reports::{PHASES, hottest_line, named};
use crate::support::{Desk, column, with_turns};

#[test]
fn the_hottest_line_is_that_of_the_whole_const() {
    let desk = Desk::new();
    let report = desk.write("lib.rs", PHASES).run("lib.rs --json").exits(0).json();
    let one = &report["consts"][0];
    assert_eq!((&report["format"], hottest_line(one)), (&json!(2), 4));
    assert!(one["lines"][0]["text"].as_str().unwrap().starts_with("while i > 0 {"), "{one}");
    let shares =
        one["lines"].as_array().unwrap().iter().map(|line| line["share"].as_f64().unwrap());
    assert!(shares.clone().rev().is_sorted() && (shares.sum::<f64>() - 1.0).abs() < 1e-9, "{one}");
    assert!(one["samples"].is_u64() && one["steps"].is_null(), "{one}");

    desk.write("sample.json", report.to_string());
    desk.run("lib.rs --baseline sample.json").exits(2).complains("made without --exact");
}

#[test]
fn a_line_comes_with_its_callers_its_standard_function_and_its_remedy() {
    let desk = Desk::new();
    let source = "macro_rules! mix { ($a:ident) => { $a.swap(0, 1); $a.swap(1, 2); $a.swap(0, 2) } }
        const fn stir(a: &mut [u32; 3]) { mix!(a); }
        const fn down(n: u32, a: &mut [u32; 3]) { if n > 0 { down(n - 1, a) } else { let mut i = 0; while i < 15_000 { stir(a); i += 1 } } }
        pub const MIXED: () = down(5, &mut [0; 3]);";
    // As PowerShell saves it, which rustc cannot read.
    let source = format!("\u{feff}{source}").replace('\n', "\r\n");
    desk.write("lib.rs", Vec::from_iter(source.encode_utf16().flat_map(u16::to_le_bytes)));
    let ran = desk.run("lib.rs --svg flame.svg").exits(0);
    ran.says("% lib.rs:1 in stir macro_rules! mix {")
        .says("::swap::<u32> called from lib.rs:3 in down from lib.rs:4")
        .says("remedy: swap by hand");
    let frames = desk.svg_texts("flame.svg");
    for frame in ["Time of const evaluation", "MIXED (", "down (", "stir (", "lib.rs:1 ("] {
        assert_eq!(
            frames.iter().filter(|it| it.starts_with(frame)).count(),
            1,
            "{frame}: {frames:?}"
        );
    }
}

#[test]
fn each_slow_habit_gets_its_remedy_and_plain_work_gets_none() {
    let desk = Desk::new();
    let prelude = "const TABLE: [u64; 32_768] = [7; 32_768]; const fn bump(mut a: [u8; 65_536]) -> [u8; 65_536] { a[0] = 1; a }";
    for (body, remedy) in [
        ("let mut x = 0; while i < 8_000 { x ^= TABLE[i]; i += 1 }", Some("index a `static`")),
        ("let mut a = [0; 65_536]; while i < 5_000 { a = bump(a); i += 1 }", Some("pass `&mut`")),
        (
            "while i < \"a\".len() + \"b\".len() + \"c\".len() + \"d\".len() + 30_000 { i += 1 }",
            Some("take `len()` out of the loop"),
        ),
        (
            "let (mut a, b) = ([0; 200_000], [1; 200_000]); while i < 200_000 { a[i] = b[i]; i += 1 }",
            Some("copy the whole array"),
        ),
        ("while i < 300_000 { i += 1 }", None),
    ] {
        let source = format!("{prelude}\npub const SLOW: () = {{ let mut i = 0; {body} }};");
        let text = desk.write("lib.rs", source).run("lib.rs").exits(0).words();
        assert!(text.contains(remedy.unwrap_or("lib.rs:2 pub const")), "{body}: {text}");
        assert_eq!(text.contains("remedy:"), remedy.is_some(), "{body}: {text}");
    }
}

#[test]
fn the_instances_of_a_definition_are_one_row_and_share_their_samples() {
    let uses = Vec::from_iter((0..60).map(|n| format!("Part::<{n}>::SUM"))).join(" + ");
    let desk = with_turns(&format!(
        "struct Part<const N: u32>; impl<const N: u32> Part<N> {{ const SUM: u32 = turns(10_000 + N); }}
        pub const ALL: u32 = {uses};"
    ));
    let ran = desk.run("lib.rs").exits(0).says("{impl#0}::SUM (in lib, lib.rs:2, 60 instances)");
    ran.says(">= 0.41%").says("% lib.rs:1 in turns");
}

#[test]
fn a_brief_const_has_too_few_samples_and_a_quick_run_has_none() {
    let desk =
        with_turns("pub const BRIEF: u32 = turns(20_000); pub const LONG: u32 = turns(300_000);");
    desk.run("lib.rs --only BRIEF").exits(0).says(", too few to trust");
    let report = desk.run("lib.rs --quick --json").exits(0).json();
    assert_eq!(column(&report["consts"], "samples"), json!([null, null]));
}

#[test]
fn a_const_that_never_ends_or_that_fails_is_sampled() {
    let desk = with_turns("pub const EVER: () = loop { turns(1_000_000); };");
    let report = desk.run("lib.rs --json --timeout 3").exits(2).complains("--timeout").json();
    assert_eq!(hottest_line(named(&report, "EVER")), 1);

    let desk = with_turns("pub const FAILS: u32 = { turns(600_000); panic!() };");
    let ran = desk.run("lib.rs --json").exits(2);
    assert_eq!(hottest_line(named(&ran.json(), "FAILS")), 1);
    assert_eq!(ran.stderr.matches("E0080").count(), 1, "{}", ran.stderr);
}

#[test]
fn an_exact_run_has_its_lines_by_time() {
    let desk = Desk::new();
    desk.write(
        "library/core/src/lib.rs",
        "const TABLE: [u64; 1 << 18] = [7; 1 << 18];
        pub const SUM: () = { let (mut x, mut i) = (0, 0); while i < 1000 { x ^= TABLE[i]; i += 1 } };",
    );
    let one = &desk.run("--exact library/core/src/lib.rs --json").exits(0).json()["consts"][0];
    assert_eq!((&one["steps"], hottest_line(one)), (&json!(1000), 2));
    assert!(one["lines"][0]["steps"].is_null() && one["lines"][0]["statements"].is_null(), "{one}");
}

#[test]
fn a_build_that_goes_to_a_literal_sends_the_user_elsewhere() {
    let rows: String =
        (0..4000).map(|row| format!("Row(Cow::Borrowed(raw(b\"{row}\"))),")).collect();
    let desk = with_turns(&format!(
        "use std::borrow::Cow; pub struct Row<'a>(Cow<'a, [u8]>); const fn raw(b: &[u8]) -> &[u8] {{ b }}
        pub static ROWS: &[Row<'static>] = &[{rows}];
        pub static SUM: u32 = turns(1000);"
    ));
    desk.run("lib.rs --quick").exits(0).says("% of the compile").says("look elsewhere");
}

#[test]
fn the_text_fits_80_columns_and_folds_what_costs_nothing() {
    let trifles: String =
        (0..30).map(|n| format!("pub const TRIFLE_{n}: u32 = crate::turns(2);")).collect();
    let desk = Desk::new();
    let file =
        "a_folder_with_a_long_name/the-crate/src/another_one_inside_it/holding_the_tables/lib.rs";
    desk.write(
        file,
        format!(
            "{} {trifles} pub struct Twin; pub mod a_module_with_a_very_long_name {{ pub mod and_an_inner_one {{
            pub struct Twin<T>(T); impl<T> Twin<T> {{ pub const USEFUL_END: u32 = crate::turns(9000); }} }} }}
            use a_module_with_a_very_long_name::and_an_inner_one as inner;
            pub const ALL: u32 = inner::Twin::<(inner::Twin<u8>, inner::Twin<u16>)>::USEFUL_END;",
            crate::support::TURNS
        ),
    );
    let ran = desk.run(&format!("--exact {file}")).exits(0);
    for line in
        ran.stdout.lines().chain(ran.stderr.lines().filter(|line| !line.starts_with("counting")))
    {
        assert!(line.chars().count() <= 80, "{line}");
    }
    assert!(!ran.stdout.contains("TRIFLE_0 (in"), "{}", ran.stdout);
    ran.says("::Twin::<...>::USEFUL_END (in lib, the-crate/.../holding_the_tables/lib.rs:3)")
        .says(" more)");
}
