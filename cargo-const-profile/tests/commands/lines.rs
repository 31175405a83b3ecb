//! The hot lines, the samples that find them, and the text that shows them.

use serde_json::{Value, json};

use crate::reports::{named, steps_by_line};
use crate::support::{Desk, with_turns};

fn sum(lines: &Value, field: &str) -> u64 {
    lines.as_array().unwrap().iter().map(|line| line[field].as_u64().unwrap()).sum()
}

#[test]
fn the_default_run_names_the_line_of_a_const_that_the_lint_rejects() {
    let desk = with_turns(
        "pub const REJECTED: u32 = {
            let mut left = 2_100_000 + turns(100);
            while left > 0 { left -= 1 }
            left
        };",
    );
    let report = desk.run("lib.rs --json").exits(0).json();
    let one = &report["consts"][0];
    assert_eq!(steps_by_line(one), json!([[4, 49_899], [1, 100], [3, 1]]));
    assert_eq!(one["lines"][0]["text"], "while left > 0 { left -= 1 }");
    assert_eq!((&one["steps_at_least"], &one["sampled_steps"]), (&json!(1 << 21), &json!(50_000)));
    assert!(one["steps"].is_null() && one["share_of_limit"].is_null(), "{one}");

    desk.write("sample.json", report.to_string());
    desk.run("lib.rs --baseline sample.json").exits(2).complains("as a sample");
}

#[test]
fn steps_by_line_sum_to_the_consts_total() {
    let long = "x".repeat(20_000);
    let desk = with_turns(&format!(
        "macro_rules! thrice {{ ($body:expr) => {{ let mut i = 0; while i < 3 {{ $body; i += 1 }} }} }}
        struct Of<const N: u32>; impl<const N: u32> Of<N> {{ const LATE: u32 = turns(N); }}
        const fn down(n: u32) -> u32 {{ if n == 0 {{ Of::<25>::LATE }} else {{ down(n - 1) }} }}
        const fn is_some(n: u32) -> bool {{ matches!(turns(n), 1..) }}
        pub static MIXED: bool = {{
            thrice!(down(4));
            let _ = \"{long}\".len();
            Some(1).is_some() && is_some(7) && *&turns(40) > 0
        }};"
    ));
    let report = desk.run("--exact lib.rs --json").exits(0).json();
    for one in report["consts"].as_array().unwrap().iter().filter(|one| one["steps"] != 0) {
        assert_eq!(sum(&one["lines"], "steps"), one["steps"], "{one}");
        let lines = one["lines"].as_array().unwrap().iter();
        assert!(lines.clone().all(|line| line["file"] == "lib.rs"), "{one}");
        assert!(lines.map(|line| line["statements"].as_u64()).rev().is_sorted(), "{one}");
    }
    let steps_at = |line: u64| {
        let lines = named(&report, "MIXED")["lines"].as_array().unwrap().iter();
        lines
            .filter(|one| one["line"] == line)
            .map(|one| one["steps"].as_u64().unwrap())
            .sum::<u64>()
    };
    assert_eq!([2, 4, 5, 7].map(steps_at), [3, 12, 1, 3]);
    assert_eq!(steps_by_line(named(&report, "LATE")), json!([[1, 25], [3, 1]]));
}

#[test]
fn namesakes_with_equal_bodies_keep_their_own_lines() {
    let body = "{ let mut turn = 0; while turn < n { turn += 1; } turn }";
    let desk = with_turns(&format!(
        "mod a {{ pub const fn turns(n: u32) -> u32 {body} }}
        struct A; impl A {{ const fn turns(&self, n: u32) -> u32 {body} }}
        struct B; impl B {{ const fn turns(&self, n: u32) -> u32 {body} }}
        const ALL: u32 = a::turns(300) + B.turns(200) + turns(100);
        const _: u32 = turns(30);
        const _: u32 = turns(30);"
    ));
    let consts = &desk.run("--exact lib.rs --json").exits(0).json()["consts"];
    assert_eq!(steps_by_line(&consts[0]), json!([[2, 300], [4, 200], [1, 100], [5, 3]]));
    let unnamed = [&consts[1], &consts[2]].map(steps_by_line);
    assert_eq!(unnamed, [json!([[1, 30], [6, 1]]), json!([[1, 30], [7, 1]])]);
}

#[test]
fn each_of_the_three_dearest_is_followed_past_its_heavy_namesakes() {
    let desk = with_turns(
        "struct Shard<const N: u32>;
        impl<const N: u32> Shard<N> { const PART: u32 = { let mut left = N; while left > 0 { left -= 1 } 0 }; }
        pub const ALL: u32 = Shard::<270_000>::PART + Shard::<280_000>::PART + Shard::<290_000>::PART;
        pub const LIGHT: u32 = turns(600);",
    );
    let report = desk.run("lib.rs --json --sample 700").exits(0).json();
    for end in ["<270000>::PART", "<280000>::PART", "<290000>::PART"] {
        assert_eq!(steps_by_line(named(&report, end)), json!([[3, 700]]));
    }
    assert!(named(&report, "LIGHT")["lines"].is_null());

    // One that ends within its sample is exact.
    let light = &desk.run("lib.rs --json --sample 700 --only LIGHT").exits(0).json()["consts"][0];
    assert_eq!((&light["steps"], &light["steps_at_least"]), (&json!(601), &Value::Null));
}

#[test]
fn a_sample_is_marked_and_says_when_it_misses_a_later_line() {
    let desk = with_turns(
        "pub const LATE: u32 = { let mut left = 20 * turns(500);
        while left > 0 { left -= 1 } 0 };",
    );
    let ran = desk.run("lib.rs --sample 100").exits(0);
    ran.says("LATE: a sample, of its first steps (100)").says("later steps run lib.rs:3.");
    let ran = desk.run("lib.rs --sample 1000").exits(0);
    assert!(!ran.stdout.contains("mislead"), "{}", ran.stdout);
}

#[test]
fn the_text_of_a_line_is_found_in_a_file_that_rustc_cannot_read() {
    let desk = with_turns("const A: u32 = turns(30);");
    let source = format!("\u{feff}{}", desk.read("lib.rs")).replace('\n', "\r\n");
    desk.write("lib.rs", Vec::from_iter(source.encode_utf16().flat_map(u16::to_le_bytes)));
    desk.run("lib.rs").exits(0).says("lib.rs:1 pub const fn turns(n: u32)");
}

#[test]
fn a_const_that_copies_much_is_flagged() {
    let desk = Desk::new();
    desk.write(
        "lib.rs",
        "const fn bump(mut a: [u8; 1 << 22]) -> [u8; 1 << 22] { a[0] = 1; a }
        pub const COPIES: u8 = { let (mut a, mut i) = ([0; 1 << 22], 0); while i < 300 { a = bump(a); i += 1 } a[0] };
        pub const SPINS: () = { let mut i = 0; while i < 500_000 { i += 1 } };",
    );
    let ran =
        desk.run("lib.rs --sample 100").exits(0).says("The steps of COPIES are unusually dear");
    assert_eq!(ran.stdout.matches("unusually").count(), 1, "{}", ran.stdout);
    assert!(!ran.stdout.contains("elsewhere"), "{}", ran.stdout);
}

#[test]
fn a_build_that_goes_to_a_literal_sends_the_user_elsewhere() {
    let rows: String =
        (0..4000).map(|row| format!("Row(Cow::Borrowed(raw(b\"{row}\"))),")).collect();
    let desk = with_turns(&format!(
        "use std::borrow::Cow; pub struct Row<'a>(Cow<'a, [u8]>); const fn raw(b: &[u8]) -> &[u8] {{ b }}
        pub static ROWS: &[Row<'static>] = &[{rows}]; pub static SUM: u32 = turns(1000);"
    ));
    desk.run("lib.rs --quick").exits(0).says("% of the compile").says("look elsewhere");
}

#[test]
fn the_text_fits_80_columns_and_folds_what_costs_nothing() {
    let trifles: String =
        (0..30).map(|n| format!("pub const TRIFLE_{n}: u32 = crate::turns(2);")).collect();
    let desk = Desk::new();
    let file = "a_folder_with_a_long_name/and_another_one_inside_it/holding_the_tables/lib.rs";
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
    ran.says("::Twin::<...>::USEFUL_END (in lib, .../holding_the_tables/lib.rs:3)").says(" more)");
}

#[test]
fn an_associated_function_is_known_by_its_type() {
    let body = "(n: u32) -> u32 { let mut turn = 0; while turn < n { turn += 1; } turn }";
    let desk = with_turns(&format!(
        "struct A; impl A {{ const fn turns{body} }}
        struct B; impl B {{ const fn turns{body} }}
        const ALL: u32 = A::turns(300) + B::turns(200) + turns(100);"
    ));
    let consts = &desk.run("--exact lib.rs --json").exits(0).json()["consts"];
    assert_eq!(steps_by_line(&consts[0]), json!([[2, 300], [3, 200], [1, 100], [4, 3]]));
}

#[test]
fn code_that_is_named_like_the_standard_library_keeps_its_lines() {
    let desk = Desk::new();
    let file = "library/core/src/lib.rs";
    let turns = crate::support::TURNS.trim();
    let module = format!("pub mod alloc {{\n{turns} }}\nmod other {{ {turns} }}");
    desk.write(file, format!("{module}\nconst ALL: u32 =\nalloc::turns(30);"));
    let consts = &desk.run(&format!("--exact {file} --json")).exits(0).json()["consts"];
    assert_eq!(steps_by_line(&consts[0]), json!([[2, 30], [5, 1]]));
}

#[test]
fn a_function_keeps_its_lines_if_it_calls_one_that_is_exported_under_another_name() {
    let desk = Desk::new();
    let manifest = |name| format!("[package]\nname = '{name}'\nedition = '2024'\n");
    desk.write("Cargo.toml", manifest("game") + "[dependencies]\ntool.path = 'tool'\n[workspace]");
    desk.write("tool/Cargo.toml", manifest("tool"));
    desk.write("src/lib.rs", "pub const ALL: u32 = tool::spin();").write(
        "tool/src/lib.rs",
        "mod hidden { pub const fn inner() -> u32 { 40 } } pub use hidden::inner as outer;
        pub const fn spin() -> u32 { let mut left = outer();
        while left > 0 { left -= 1 } left }",
    );
    let report = desk.run("--exact --json").exits(0).json();
    assert_eq!(steps_by_line(named(&report, "ALL"))[0], json!([3, 40]));
}

#[test]
fn a_const_that_makes_calls_and_then_panics_is_followed() {
    let desk = with_turns(
        "pub const FAILS: u32 = { let mut left = 30; while left > 0 { left -= turns(1) }
        panic!() };",
    );
    let ran = desk.run("lib.rs --json").exits(2);
    assert_eq!(named(&ran.json(), "FAILS")["lines"][0]["line"], 1, "{}", ran.stderr);
    assert_eq!(ran.stderr.matches("E0080").count(), 1, "{}", ran.stderr);
}

#[test]
fn the_flame_graph_of_a_sample_sets_the_rest_apart() {
    let desk = with_turns("const LONG: u32 = turns(5000);");
    desk.run("lib.rs --sample 1000 --svg out.svg").exits(0);
    let texts = desk.svg_texts("out.svg");
    assert!(texts.iter().any(|text| text.contains("followed) (3,096 steps")), "{texts:?}");
}
