//! The figures of the two passes.

use serde_json::json;

use crate::reports::{heavy_consts, named};
use crate::rustc::NOTHING;
use crate::support::{Desk, TURNS, assert_keeps_fields, column, with_turns};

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
    let report = desk.run("tables.rs --json --svg flame.svg --max-steps 303").exits(0).json();

    assert_eq!(heavy_consts(&report), json!([["tables", "TABLE", 303], ["tables", "LATE", 41]]));
    let table = &report["consts"][0];
    assert_eq!(column(&table["functions"], "steps"), json!([300, 2, 1]));
    assert_eq!(column(&table["functions"], "calls"), json!([2, 1, 1]));
    assert_eq!(table["share_of_limit"], 303.0 / 2e6);
    let stored =
        serde_json::from_str(include_str!("../../../tests/stored/11ef493/profile.json")).unwrap();
    assert_keeps_fields(&report, &stored);

    let frames = desk.svg_texts("flame.svg");
    let is_twice =
        |frame: &String| frame.contains("twice::<[u8") && frame.contains("]> (302 steps");
    assert!(frames.iter().any(is_twice), "{frames:?}");
    assert_eq!(desk.list(""), ["flame.svg", "helper.rs", "scratch", "tables.rs"]);
    assert_eq!(desk.list("scratch"), NOTHING);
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
    let report = desk.run("lib.rs --quick --json --svg flame.svg").exits(0).json();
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
        desk.svg_texts("flame.svg")
            .iter()
            .any(|text| text.starts_with("FIRST (") && text.contains(" µs"))
    );

    desk.run("lib.rs --quick --max-steps 65535").exits(0);
    desk.run("lib.rs --quick --max-steps 50000").exits(2).complains("only --exact");
    desk.run("lib.rs --quick --max-steps 30000").exits(1).complains("FIRST takes at least");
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
    let ran = desk.run("--exact lib.rs --json").exits(0).complains("The quick pass:");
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
        desk.run(&format!("--exact lib.rs --json --timeout 10 --only {name}")).exits(0).json()
    };
    assert_eq!(heavy_consts(&only("TABLE")), json!([["lib", "TABLE", 51]]));
    assert_eq!(column(&only("SMALL")["consts"], "steps"), json!([13, 12]));
}

#[test]
fn a_run_that_is_cut_short_names_the_culprit() {
    let desk =
        with_turns("pub const EARLY: u32 = turns(100_000); pub const LATE: u32 = turns(300_000);");
    let report =
        desk.run("--exact lib.rs --json --timeout 2").exits(2).complains("--timeout").json();
    let culprit = &report["consts"][0];
    assert_eq!((&report["complete"], &culprit["name"]), (&json!(false), &json!("LATE")));
    assert_eq!(culprit["steps_at_least"], 1 << 18);
}

#[test]
fn a_const_that_never_ends_leaves_a_lower_bound() {
    let desk = with_turns("const OVER: u32 = turns(5000); const EVER: () = loop {};");
    let report =
        desk.run("--exact lib.rs --json --timeout 1").exits(2).complains("--timeout").json();
    assert_eq!(
        (&report["complete"], &report["consts"][0]["name"]),
        (&json!(false), &json!("EVER"))
    );

    let stopped = desk.run("lib.rs --max-steps 1000").exits(1);
    stopped.complains("EVER takes at least 2,097,152").complains("OVER takes at least 4,096");
}

#[test]
fn only_knows_a_const_by_its_type_and_stops_at_its_own_runaway() {
    let desk = with_turns(
        "struct Crc; impl Crc { const TABLE: u32 = turns(30); } const CRC: u32 = Crc::TABLE;",
    );
    desk.run("lib.rs --only Crc --max-steps 30").exits(1).complains("Crc::TABLE takes 31");
    desk.run("lib.rs --only Crc::TABLE --quick").exits(0);
    desk.write("lib.rs", "const EVER: () = loop {};")
        .run("lib.rs --only EVER --max-steps 9")
        .exits(1);
}

#[test]
fn a_file_may_name_its_crate() {
    let desk = Desk::new();
    desk.write("a.b.rs", format!("#![crate_name = \"mine\"] {TURNS} const A: u32 = turns(20);"));
    assert_eq!(desk.run("--exact a.b.rs --json").exits(0).json()["consts"][0]["steps"], 21);
    desk.write("c.v2.rs", format!("// #![crate_name = \"no\"]\n{TURNS} const A: u32 = turns(20);"));
    assert_eq!(desk.run("--exact c.v2.rs --json").exits(0).json()["consts"][0]["steps"], 21);
}

#[test]
fn bad_input_is_explained() {
    let desk = Desk::new();
    desk.write("typo.rs", "\nconst A: u8 = b;").write("fine.rs", "pub const A: u8 = 1 + 1;");
    desk.write("quick.json", desk.run("fine.rs --quick --json").exits(0).stdout);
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
        ("fine.rs --baseline quick.json", "made without --exact"),
        ("fine.rs --baseline cut.json", "did not finish"),
        ("fine.rs --release", "without Cargo"),
        ("fine.rs --quick --exact", "cannot be used with"),
        ("fine.rs --quick --save-baseline new.json", "cannot be used with"),
        ("fine.rs --tolerance 5", "--baseline"),
        ("fine.rs --save-baseline typo.rs", "would overwrite typo.rs"),
        ("fine.rs --save-baseline no/such/new.json", "cannot write no/such/new.json"),
        ("limits", "--file"),
        ("-- --target-dir t", "before the `--`"),
    ] {
        desk.run(arguments).exits(2).complains(words);
    }
}

#[test]
fn only_a_file_that_we_wrote_is_overwritten() {
    let desk = with_turns("const A: u32 = turns(30); const fn probe(_: usize) -> u64 { 7 }");
    let limits = "limits --file lib.rs --sizes 1";
    for (name, text, command) in [
        (
            "logo.svg",
            "<svg xmlns='http://www.w3.org/2000/svg'/>",
            "lib.rs --svg logo.svg".to_owned(),
        ),
        ("index.html", "<html><svg/></html>", format!("{limits} --svg index.html")),
        ("kept/lib_rs-1.rs", "fn mine() {}", format!("{limits} --keep kept")),
    ] {
        desk.write(name, text).run(&command).exits(2).complains("which it did not write");
        assert_eq!(desk.read(name), text);
        std::fs::remove_file(desk.path(name)).unwrap();
        desk.run(&command).exits(0);
        // A file is replaced as a whole, so a second name for it keeps the text that it had.
        std::fs::hard_link(desk.path(name), desk.path("link")).unwrap();
        let marked = desk.read(name).replacen('\n', " \n", 1);
        desk.write(name, &marked).run(&command).exits(0);
        assert!(desk.read(name) != marked && desk.read("link") == marked);
        std::fs::remove_file(desk.path("link")).unwrap();
    }
}

#[test]
fn a_const_is_known_under_each_of_its_spellings() {
    let desk = with_turns(
        "pub trait Has { const T: u32; } impl Has for Vec<fn() -> u8> { const T: u32 = turns(3001); }
        mod a { pub(in crate) const r#T : u32 = crate::turns(3002); }
        pub fn f() { { static mut T: u32 = turns(3003); } { static T: u32 = turns(3004); } }
        pub struct Of<X>(X); impl<X> Of<X> { const T: u32 = turns(3005); }
        pub const ALL: u32 = Of::<[u8; 2]>::T + <Vec<fn() -> u8> as Has>::T;
        pub const TT: u32 = turns(40);",
    );
    let consts = &desk.run("--exact lib.rs --json --only T").exits(0).json()["consts"];
    assert_eq!(column(consts, "steps"), json!([3006, 3005, 3004, 3003, 3002]));
    assert_eq!(column(consts, "line"), json!([5, 4, 4, 3, 2]));
    let paths = ["{impl#1}::<[u8; 2_usize]>::T", "f::T[1]", "f::T", "a::T", "{impl#0}::T"];
    assert_eq!(column(consts, "path"), json!(paths));
}

#[test]
fn recursion_is_one_frame_and_counts_once_with_its_callees() {
    let desk = Desk::new();
    desk.write(
        "lib.rs",
        "const fn odd(n: u32) { even(n - 1) } const fn even(n: u32) { if n > 0 { odd(n - 1) } }
        const ROOT: () = odd(99);",
    );
    let report = desk.run("--exact lib.rs --json --svg flame.svg").exits(0).json();
    let functions = &report["consts"][0]["functions"];
    assert_eq!(column(functions, "steps"), json!([50, 49, 1]));
    assert_eq!(column(functions, "steps_with_callees"), json!([99, 98, 100]));
    let frames = desk.svg_texts("flame.svg");
    assert_eq!(frames.iter().filter(|frame| frame.starts_with("odd (99 steps")).count(), 1);
}

#[test]
fn a_flood_of_call_paths_loses_no_step_and_keeps_the_picture_small() {
    let level = |depth| {
        let calls = if depth < 15 { format!("l{0}(); r{0}();", depth + 1) } else { String::new() };
        format!("const fn l{depth}() {{ {calls} }} const fn r{depth}() {{ {calls} }}\n")
    };
    let desk = Desk::new();
    desk.write("lib.rs", (0..=15).map(level).collect::<String>() + "const ROOT: () = l0();");
    let report = desk.run("--exact lib.rs --json --svg flame.svg").exits(0).json();
    assert_eq!(report["consts"][0]["steps"], 65_535);
    assert!(
        desk.svg_texts("flame.svg").iter().any(|frame| frame.starts_with("ROOT (65,535 steps"))
    );
    assert!(desk.read("flame.svg").len() < 2 << 20);
}

#[test]
fn a_const_that_takes_too_much_memory_is_named() {
    let desk = Desk::new();
    // Large enough that no machine is done with it between two looks at its memory.
    desk.write(
        "hog.rs",
        "static SMALL: u8 = 1 + 1; static ARENA: [[u64; 10_000]; 50_000] = [[1; 10_000]; 50_000];",
    );
    desk.run("hog.rs --max-memory 400")
        .exits(2)
        .complains("memory while it evaluated ARENA (in hog)");

    desk.write(
        "hog.rs",
        "const fn one() -> u64 { 1 }
        const fn fill(x: u64) -> u64 { [[x; 10_000]; 50_000][7][7] }
        static ARENA: u64 = fill(one());",
    );
    desk.run("hog.rs --max-memory 400").exits(2).complains("evaluated ARENA, within fill (in hog)");
}
