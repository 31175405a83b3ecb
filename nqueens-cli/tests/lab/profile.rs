use serde_json::{Value, json};

use crate::evaluator::NOTHING;
use crate::support::{Desk, assert_keeps_fields, column};

pub const TURNS: &str = "
    pub const fn turns(n: u32) -> u32 { let mut turn = 0; while turn < n { turn += 1; } turn }";

/// The crate, the name and the steps of each const that takes more than a few,
/// but for what build scripts use of the standard library.
pub fn heavy_consts(report: &Value) -> Value {
    let consts = report["consts"].as_array().unwrap().iter();
    let heavy = consts
        .filter(|one| one["steps"].as_u64().unwrap() > 10 && one["crate"] != "build_script_build");
    // rustc leaves out as much of a path as it can, and releases differ in how much that is.
    let name = |one: &Value| one["name"].as_str().unwrap().rsplit("::").next().unwrap().to_owned();
    heavy.map(|one| json!([one["crate"], name(one), one["steps"]])).collect()
}

#[test]
fn a_file_is_profiled_with_its_modules_and_generics() {
    let desk = Desk::new();
    desk.write("helper.rs", TURNS).write(
        "tables.rs",
        "mod helper;
        struct Of<const N: u32>;
        impl<const N: u32> Of<N> { const LATE: u32 = helper::turns(N); }
        const fn twice<T>() -> u32 { helper::turns(100) + helper::turns(200) }
        static TABLE: u32 = twice::<[u8; 2]>();
        fn generic<const N: u32>() -> u32 { Of::<N>::LATE }
        fn main() { generic::<40>(); }",
    );
    let report =
        desk.run("profile tables.rs --json --svg flame.svg --max-steps 303").exits(0).json();

    assert_eq!(heavy_consts(&report), json!([["tables", "TABLE", 303], ["tables", "LATE", 41]]));
    let table = &report["consts"][0];
    assert_eq!(column(&table["functions"], "steps"), json!([300, 2, 1]));
    assert_eq!(column(&table["functions"], "calls"), json!([2, 1, 1]));
    assert_eq!(table["share_of_limit"], 303.0 / 2e6);
    let stored = serde_json::from_str(include_str!("fixtures/profile-1.json")).unwrap();
    assert_keeps_fields(&report, &stored);

    let frames = desk.svg_texts("flame.svg");
    let is_twice =
        |frame: &String| frame.contains("twice::<[u8") && frame.contains("]> (302 steps");
    assert!(frames.iter().any(is_twice), "{frames:?}");
    assert_eq!(desk.list(""), ["flame.svg", "helper.rs", "scratch", "tables.rs"]);
    assert_eq!(desk.list("scratch"), NOTHING);
}

#[test]
fn max_steps_fails_the_run_and_names_the_const() {
    let desk = Desk::new();
    desk.write("lib.rs", format!("{TURNS} const BIG: u32 = turns(1500);"));
    let ran =
        desk.run("profile lib.rs --max-steps 1500").exits(1).complains("BIG takes 1,501 steps");
    assert!(ran.stdout.contains("100% turns"), "{}", ran.stdout);
}

/// The entry of the const whose name ends so.
pub fn named<'a>(report: &'a Value, end: &str) -> &'a Value {
    let mut consts = report["consts"].as_array().unwrap().iter();
    let found = consts.find(|one| one["name"].as_str().unwrap().ends_with(end));
    found.unwrap_or_else(|| panic!("no `{end}` in {report:#}"))
}

fn with_turns(items: &str) -> Desk {
    let desk = Desk::new();
    desk.write("lib.rs", format!("{}\n{items}", TURNS.trim()));
    desk
}

#[test]
fn the_quick_pass_bounds_every_kind_of_const() {
    let desk = with_turns(
        "pub static PLAIN: u32 = turns(5000);
        struct Of<const N: u32>; impl<const N: u32> Of<N> { const LATE: u32 = turns(N); }
        pub fn late() -> u32 { Of::<3000>::LATE + Of::<30000>::LATE }
        macro_rules! two { ($a:ident, $b:ident) => { const $a: u32 = turns(40000); const $b: u32 = turns(9000); } }
        two!(FIRST, SECOND);
        #[allow(warnings)] pub const FEW: u32 = turns(2);",
    );
    let report = desk.run("profile lib.rs --quick --json --svg flame.svg").exits(0).json();
    for (name, bound, line) in [
        ("PLAIN", 4096, Some(2)),
        ("<3000_u32>::LATE", 2048, Some(3)),
        ("<30000_u32>::LATE", 16384, Some(3)),
        ("FIRST", 32768, Some(6)),
        ("SECOND", 8192, Some(6)),
        ("FEW", 0, None),
    ] {
        let one = named(&report, name);
        assert_eq!((&one["steps_at_least"], one["line"].as_u64()), (&json!(bound), line), "{one}");
        assert!(one["steps"].is_null() && one["functions"].is_null(), "{one}");
    }
    assert_eq!(named(&report, "PLAIN")["file"], "lib.rs");
    let seconds =
        report["consts"].as_array().unwrap().iter().map(|one| one["seconds"].as_f64().unwrap());
    assert!(seconds.rev().is_sorted());
    assert!(
        desk.svg_texts("flame.svg").iter().any(|text| text.contains("PLAIN\u{a0}(at\u{a0}least)"))
    );

    desk.run("profile lib.rs --quick --max-steps 65535").exits(0);
    desk.run("profile lib.rs --quick --max-steps 50000").exits(2).complains("without --quick");
    desk.run("profile lib.rs --quick --max-steps 30000").exits(1).complains("FIRST takes at least");
}

#[test]
fn no_const_is_merged_away_or_given_anothers_steps() {
    let desk = with_turns(
        "pub const TWICE: u32 = *&turns(100) + *&turns(100);
        const _: u32 = turns(30);
        const _: u32 = turns(30);
        const fn late() -> u32 { struct Four([u32; 2 + 2]); let four = Four([1, 2, 3, 4]); turns(60) }
        pub const LAYOUT: u32 = { struct Six([u32; 3 + 3]); let six = Six([0; 6]); late() + turns(10) };",
    );
    let ran = desk.run("profile lib.rs --json").exits(0).complains("The quick pass:");
    let report = ran.json();
    let expected =
        [("promoted[0]", 100), ("promoted[1]", 100), ("LAYOUT", 73), ("_", 31), ("_", 31)];
    assert_eq!(
        heavy_consts(&report),
        json!(expected.map(|(name, steps)| json!(["lib", name, steps])))
    );

    let layout = named(&report, "LAYOUT");
    assert_eq!(column(&layout["functions"], "steps_with_callees"), json!([70, 73, 61]));
    assert!(layout["seconds"].is_f64() && layout["line"] == 6, "{layout}");
}

#[test]
fn only_counts_the_consts_that_match() {
    // Logging the big one would pass the timeout.
    let desk = with_turns(
        "pub const TABLE_BIG: u32 = turns(600_000);
        pub const TABLE: u32 = turns(50) + SMALL_A;
        const SMALL_A: u32 = turns(12); pub const SMALL_B: u32 = turns(11);",
    );
    let only = |name| {
        desk.run(&format!("profile lib.rs --json --timeout 10 --only {name}")).exits(0).json()
    };
    assert_eq!(heavy_consts(&only("TABLE")), json!([["lib", "TABLE", 51]]));
    assert_eq!(column(&only("SMALL")["consts"], "steps"), json!([13, 12]));
}

#[test]
fn a_run_that_is_cut_short_names_the_culprit() {
    let desk =
        with_turns("pub const EARLY: u32 = turns(100_000); pub const LATE: u32 = turns(300_000);");
    let report =
        desk.run("profile lib.rs --json --timeout 2").exits(2).complains("--timeout").json();
    let culprit = &report["consts"][0];
    assert_eq!((&report["complete"], &culprit["name"]), (&json!(false), &json!("LATE")));
    assert_eq!(culprit["steps_at_least"], 1 << 18);
}

#[test]
fn a_const_that_never_ends_leaves_a_lower_bound() {
    let desk = with_turns("const OVER: u32 = turns(5000); const EVER: () = loop {};");
    let report =
        desk.run("profile lib.rs --json --timeout 1").exits(2).complains("--timeout").json();
    assert_eq!(
        (&report["complete"], &report["consts"][0]["name"]),
        (&json!(false), &json!("EVER"))
    );

    let stopped = desk.run("profile lib.rs --max-steps 1000").exits(1);
    stopped.complains("EVER takes at least 2,097,152").complains("OVER takes at least 4,096");
}

#[test]
fn a_baseline_shows_each_change_and_fails_on_more_steps() {
    let desk = with_turns(
        "const SAME: u32 = turns(9); const LESS: u32 = turns(99); const GONE: u32 = turns(5);",
    );
    desk.write("old.json", desk.run("profile lib.rs --json").exits(0).stdout);
    let edited = desk.read("lib.rs").replace("99", "49").replace("GONE", "FRESH");
    let table =
        desk.write("lib.rs", &edited).run("profile lib.rs --baseline old.json").exits(0).stdout;
    let rows: Vec<_> =
        table.lines().map(|row| Vec::from_iter(row.split_whitespace()).join(" ")).collect();
    for row in ["100 50 0.50x LESS", "10 10 1.00x SAME", "- 6 new FRESH", "6 - removed GONE"] {
        assert!(rows.contains(&format!("{row} (in lib)")), "no `{row}` in\n{table}");
    }

    desk.write("lib.rs", edited.replace("turns(9)", "turns(10)"));
    let ran = desk.run("profile lib.rs --baseline old.json --json").exits(1);
    assert_eq!(ran.complains("regression: SAME: the steps grew from 10 to 11").json()["format"], 1);
    desk.run("profile lib.rs --baseline old.json --only LESS").exits(0);
}

#[test]
fn a_baseline_knows_a_const_whose_short_name_has_changed() {
    let items = |steps: u32, more: &str| {
        format!(
            "{TURNS} mod a {{ const T: u32 = crate::turns({steps}); }} pub fn f() -> u32 {{ {more} 0 + const {{ turns(90) }} + const {{ turns(5) }} }}"
        )
    };
    let desk = Desk::new();
    desk.write("lib.rs", items(50, ""))
        .write("old.json", desk.run("profile lib.rs --json").exits(0).stdout);
    let more = "const T: u32 = turns(70); 0 + const { turns(30) } +";
    desk.write("lib.rs", items(50, more)).run("profile lib.rs --baseline old.json").exits(0);
    desk.write("lib.rs", items(60, more))
        .run("profile lib.rs --baseline old.json")
        .exits(1)
        .complains("from 51 to 61");
}

#[test]
fn only_knows_a_const_by_its_type_and_stops_at_its_own_runaway() {
    let desk = with_turns(
        "struct Crc; impl Crc { const TABLE: u32 = turns(30); } const CRC: u32 = Crc::TABLE;",
    );
    desk.run("profile lib.rs --only Crc --max-steps 30").exits(1).complains("Crc::TABLE takes 31");
    desk.run("profile lib.rs --only Crc::TABLE --quick").exits(0);
    desk.write("lib.rs", "const EVER: () = loop {};")
        .run("profile lib.rs --only EVER --max-steps 9")
        .exits(1);
}

#[test]
fn a_baseline_that_merged_its_promoted_values_still_holds() {
    let items = "pub const SUM: u32 = *&turns(100) + *&turns(100) + *&turns(7) + turns(2);";
    let desk = with_turns(items);
    desk.write("old.json", include_str!("fixtures/profile-1-promoted.json"));
    let table = desk.run("profile lib.rs --baseline old.json").exits(0).stdout;
    assert_eq!(table.matches("1.00x").count(), 4, "{table}");

    desk.write("lib.rs", desk.read("lib.rs").replace("turns(7)", "turns(8)"));
    desk.run("profile lib.rs --baseline old.json").exits(1).complains("from 7 to 8");
}

#[test]
fn a_file_may_name_its_crate() {
    let desk = Desk::new();
    desk.write("a.b.rs", format!("#![crate_name = \"mine\"] {TURNS} const A: u32 = turns(20);"));
    assert_eq!(desk.run("profile a.b.rs --json").exits(0).json()["consts"][0]["steps"], 21);
    assert!(!desk.run("completions fish").exits(0).stdout.contains("-a \"rustc\""));
}

#[test]
fn bad_input_is_explained() {
    let desk = Desk::new();
    desk.write("typo.rs", "\nconst A: u8 = b;").write("fine.rs", "pub const A: u8 = 1 + 1;");
    desk.write("quick.json", desk.run("profile fine.rs --quick --json").exits(0).stdout);
    desk.write("cut.json", r#"{"format": 1, "complete": false, "consts": []}"#);
    for (arguments, words) in [
        ("typo.rs", "typo.rs:2:"),
        ("gone.rs", "cannot read gone.rs"),
        ("game/Cargo.toml", "--manifest-path"),
        ("typo.rs --svg no/such/flame.svg", "cannot write no/such/flame.svg"),
        ("--manifest-path gone/Cargo.toml", "cannot find the package"),
        ("fine.rs --svg fine.rs", "would overwrite fine.rs"),
        ("fine.rs --svg typo.rs", "would overwrite typo.rs"),
        ("fine.rs --only B", "no const has `B`"),
        ("fine.rs -- --tests", "without Cargo"),
        ("fine.rs --baseline quick.json", "made with --quick"),
        ("fine.rs --baseline cut.json", "did not finish"),
        ("-- --target-dir t", "before the `--`"),
    ] {
        desk.run(&format!("profile {arguments}")).exits(2).complains(words);
    }
}
