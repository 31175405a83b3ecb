//! `--max-steps` and baselines.

use serde_json::{Value, json};

use crate::support::{Desk, Ran, TURNS, assert_keeps_fields, column, stored, with_turns};

#[test]
fn max_steps_fails_the_run_and_names_the_const() {
    let desk = Desk::new();
    desk.write("lib.rs", format!("{TURNS} const BIG: u32 = turns(1500);"));
    let ran = desk.run("lib.rs --max-steps 1500").exits(1);
    ran.complains("BIG takes 1,501 steps, and --max-steps is 1,500 (in lib, lib.rs:2)")
        .says("100% 1,500 1,500 1 turns");
}

#[test]
fn a_baseline_shows_each_change_and_fails_on_more_steps() {
    let desk = with_turns(
        "const SAME: u32 = turns(9); const LESS: u32 = turns(99); const GONE: u32 = turns(5);",
    );
    desk.write("old.json", desk.run("--exact lib.rs --json").exits(0).stdout);
    let edited = desk.read("lib.rs").replace("99", "49").replace("GONE", "FRESH");
    let ran = desk.write("lib.rs", &edited).run("lib.rs --baseline old.json").exits(0);
    assert_eq!(ran.stderr, "");
    assert_eq!(
        ran.words(),
        "steps before after ratio const 100 50 0.50x LESS (in lib, lib.rs:2) \
         - 6 new FRESH (in lib) 6 - removed GONE (in lib)"
    );

    desk.write("lib.rs", edited.replace("turns(9)", "turns(10)"));
    let ran = desk.run("lib.rs --baseline old.json --json").exits(1);
    assert_eq!(ran.complains("regression: SAME: the steps grew from 10 to 11").json()["format"], 2);
    desk.run("lib.rs --baseline old.json --only LESS").exits(0);
}

/// Saves a baseline of the items `old` with some `flags`, and holds those of `new` against it.
fn gate(old: &str, flags: &str, new: &str) -> Ran {
    let desk = with_turns(old);
    desk.run(&format!("lib.rs --save-baseline old.json {flags}")).exits(0);
    desk.write("lib.rs", format!("{TURNS}{new}")).run("lib.rs --baseline old.json")
}

const GENERIC: &str =
    "struct Table<const N: u32>; impl<const N: u32> Table<N> { const V: u32 = turns(N); }";

#[test]
fn work_that_moves_within_an_item_is_still_that_items() {
    let old = format!(
        "{GENERIC} static A: u32 = turns(100); static C: u32 = Table::<100>::V; const BIG: u32 = turns(900);"
    );
    for (from, to, regression) in [
        ("turns(100)", "*&turns(500)", "A: the steps grew from 101 to 500"),
        ("turns(100)", "const { turns(500) }", "A: the steps grew from 101 to 501"),
        ("turns(100)", "{ const IN: u32 = turns(500); IN }", "A: the steps grew from 101 to 501"),
        ("::<100>", "::<500>", "Table::V: the steps grew from 101 to 501"),
    ] {
        // The sum falls, so only the item can show it.
        gate(&old, "", &old.replace(from, to).replace("900", "9")).exits(1).complains(regression);
    }
}

#[test]
fn the_sum_catches_new_work_and_lets_a_rename_pass() {
    let old = "const OLD: u32 = turns(99); const FREE: u32 = 1 + 1;";
    gate(old, "", &old.replace("OLD", "NEW")).exits(0).says("100 new NEW");
    for (old, new, sums) in [
        (old, format!("{old} const MORE: u32 = turns(500);"), "from 100 to 601"),
        (old, old.replace("OLD: u32 = turns(99", "NEW: u32 = turns(199"), "from 100 to 200"),
        ("const FREE: u32 = 1 + 1;", "const NEW: u32 = turns(500);".to_owned(), "from 0 to 501"),
    ] {
        gate(old, "", &new).exits(1).complains(sums).complains("save the baseline again");
    }
}

#[test]
fn only_takes_whole_items_and_filters_both_sums() {
    let desk = with_turns(&format!(
        "{GENERIC} macro_rules! page {{ ($n:expr) => {{{{ const OUT: u32 = turns($n); OUT }}}} }}
        pub static PAGE: u32 = page!(500); pub static HOME: u32 = page!(900);
        pub static BOTH: u32 = Table::<60>::V + Table::<70>::V;"
    ));
    let ran = desk.run("lib.rs --only PAGE --max-steps 100").exits(1);
    assert!(!ran.stdout.contains("HOME"), "{}", ran.stdout);
    ran.complains("PAGE takes 501 steps");
    desk.run("lib.rs --only V --max-steps 100").exits(1).complains("Table::V takes 132 steps");

    desk.run("lib.rs --save-baseline old.json").exits(0);
    desk.write(
        "lib.rs",
        desk.read("lib.rs").replace("page!(900)", "page!(9)") + "const PAGE_2: u32 = turns(9);",
    );
    desk.run("lib.rs --baseline old.json").exits(0);
    desk.run("lib.rs --baseline old.json --only PAGE").exits(0).says("unchanged: 1.");
    desk.run("lib.rs --baseline old.json --only PAG").exits(1).complains("from 501 to 511");
}

#[test]
fn a_partial_baseline_never_fails_on_what_it_left_out() {
    let old =
        "const A: u32 = turns(9) + { const IN: u32 = turns(70); IN }; const B: u32 = turns(19);";
    gate(old, "--only A", &old.replace("19", "500")).exits(0);
    gate(old, "--only A", &old.replace("70", "71"))
        .exits(1)
        .complains("A: the steps grew from 81 to 82");

    let desk = with_turns(old);
    let line = r#"{"crate":"lib","name":"A","path":"A","steps":10}"#;
    desk.write("old.json", format!(r#"{{"format":1,"complete":true,"consts":[{line}]}}"#));
    desk.run("lib.rs --baseline old.json")
        .exits(0)
        .complains("format 1 cannot catch work that is new");
    desk.run("lib.rs --only B --save-baseline old.json").exits(2).complains("once without --only");
}

#[test]
fn a_baseline_holds_only_for_its_target() {
    let desk = with_turns("const A: u32 = turns(9);");
    let report = desk.run("lib.rs --save-baseline old.json --json").exits(0).json();
    desk.write(
        "old.json",
        desk.read("old.json").replace(report["target"].as_str().unwrap(), "avr-none"),
    );
    desk.run("lib.rs --baseline old.json")
        .exits(2)
        .complains("the baseline is for avr-none, and this build");
}

#[test]
fn a_baseline_that_merged_its_promoted_values_still_holds() {
    let items = "pub const SUM: u32 = *&turns(100) + *&turns(100) + *&turns(7) + turns(2);";
    let desk = with_turns(items);
    desk.write("old.json", include_str!("../../../tests/stored/11ef493/promoted.json"));
    desk.run("lib.rs --baseline old.json").exits(0).says("- 100 new SUM::promoted[");

    desk.write("lib.rs", desk.read("lib.rs").replace("turns(7)", "turns(8)"));
    desk.run("lib.rs --baseline old.json").exits(1).complains("from 7 to 8");
}

#[test]
fn a_saved_baseline_suits_a_repository_and_keeps_its_format() {
    let desk = with_turns(
        "const fn of<T>(_: &T) -> u32 { const { turns(30) } } pub const FREE: u32 = 1 + 1;
        pub const CLOSED: u32 = of(&|| 1); pub const TABLE: u32 = turns(1000);",
    );
    let file = desk.path("lib.rs");
    let mut save = desk.tool("--save-baseline steps.json");
    Ran::of(save.arg(&file)).exits(0);
    let text = desk.read("steps.json");
    assert!(!text.contains("lib.rs") && !text.contains("seconds"), "{text}");
    let saved: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(column(&saved["consts"], "name"), json!(["CLOSED", "FREE", "TABLE", "of"]));
    assert_eq!(column(&saved["consts"], "steps"), json!([1, 0, 1001, 31]));
    desk.run("lib.rs --baseline steps.json").exits(0).says("unchanged: 3.");

    let baseline = include_str!("../../../tests/stored/eb80702/baseline.json");
    assert_keeps_fields(&saved, &serde_json::from_str(baseline).unwrap());
    for path in stored("baseline.json").into_iter().chain(stored("profile.json")) {
        Ran::of(desk.tool("lib.rs --only TABLE --baseline").arg(path))
            .exits(0)
            .says("unchanged: 1.");
    }
}

#[test]
fn a_tolerance_allows_so_much_growth_and_a_failure_is_told_once() {
    let desk = with_turns("const GROWS: u32 = turns(99);");
    desk.run("lib.rs --save-baseline steps.json").exits(0);
    let saved = desk.read("steps.json");
    desk.write("lib.rs", desk.read("lib.rs").replace("99", "104"));
    desk.run("lib.rs --baseline steps.json --tolerance 5%").exits(0).says("100 105 1.05x GROWS");

    let ran = desk.run("lib.rs --baseline steps.json --tolerance 4.9 --save-baseline steps.json");
    let ran = ran.exits(1);
    assert_eq!(
        ran.stderr,
        "regression: GROWS: the steps grew from 100 to 105 (1.05x, in lib, lib.rs:2)\n"
    );
    assert!(!ran.stdout.contains("GROWS"), "{}", ran.stdout);
    assert_eq!(desk.read("steps.json"), saved);
}

#[test]
fn a_baseline_that_has_none_of_the_consts_passes_nothing() {
    let desk = with_turns("const OLD: u32 = turns(9); const FREE: u32 = 1 + 1;");
    desk.run("lib.rs --save-baseline whole.json").exits(0);
    desk.run("lib.rs --save-baseline part.json --only OLD").exits(0);
    desk.write("none.json", r#"{"format": 1, "complete": true, "consts": []}"#);
    desk.write("lib.rs", desk.read("lib.rs").replace("OLD", "NEW"))
        .write("other.rs", desk.read("lib.rs"));
    for gate in [
        "lib.rs --baseline part.json",
        "lib.rs --baseline none.json",
        "other.rs --baseline whole.json",
        "lib.rs --only FREE --baseline whole.json",
    ] {
        desk.run(gate).exits(2).complains("nothing was compared");
    }
}

#[test]
fn an_unnamed_const_is_not_taken_for_its_new_neighbour() {
    let consts = |steps: &[u32]| -> String {
        let one = |&steps: &u32| match steps {
            0 => "const _: u32 = 1 + 1;".to_owned(),
            _ => format!("const _: u32 = turns({steps});"),
        };
        [TURNS.to_owned()].into_iter().chain(steps.iter().map(one)).collect()
    };
    let desk = Desk::new();
    for (old, new, regression) in [
        (&[30][..], &[500, 30][..], Some("the sum of all steps grew from 31 to 532")),
        (&[30, 600, 9], &[500, 29], None),
        (&[30], &[500, 35], Some("from 31 to 36")),
        (&[30], &[0, 5000], Some("from 31 to 5,001")),
        (&[30, 50], &[48, 29], Some("from 31 to 49")),
    ] {
        desk.write("lib.rs", consts(old)).run("lib.rs --save-baseline old.json").exits(0);
        let ran = desk.write("lib.rs", consts(new)).run("lib.rs --baseline old.json");
        ran.exits(regression.is_some().into()).complains(regression.unwrap_or_default());
    }
}

#[test]
fn saving_one_const_keeps_the_others_in_the_baseline() {
    let desk = with_turns("const A: u32 = turns(9); const B: u32 = turns(19);");
    desk.run("lib.rs --save-baseline steps.json").exits(0);
    desk.write("lib.rs", desk.read("lib.rs").replace("9)", "99)"));
    desk.run("lib.rs --only A --save-baseline steps.json").exits(0);
    let saved: Value = serde_json::from_str(&desk.read("steps.json")).unwrap();
    assert_eq!(column(&saved["consts"], "steps"), json!([100, 20]));
}

#[test]
fn a_gain_elsewhere_hides_no_growth() {
    let old = "const A: u32 = 1 + 1; const B: u32 = turns(600);";
    let new = old.replace("1 + 1", "turns(500)").replace("600", "9");
    gate(old, "", &new).exits(1).complains("A: the steps grew from 0 to 501");

    let methods = |x: u32, y: u32| {
        let of = |name, turns| {
            format!(
                "pub struct {name}; impl {name} {{ pub fn new() -> u32 {{ const {{ turns({turns}) }} }} }}"
            )
        };
        of("X", x) + &of("Y", y)
    };
    gate(&methods(100, 900), "", &methods(900, 100)).exits(1).complains("X::new: the steps grew");
}

#[test]
fn a_namesake_in_another_module_is_another_const() {
    let modules = |first: &str| {
        let of = |module, name, turns| {
            format!("pub mod {module} {{ pub const {name}: u32 = crate::turns({turns}); }}")
        };
        of("a", first, 100) + &of("data", "T", 900) + &of("z", "KEPT", 5)
    };
    with_turns(&modules("T")).run("lib.rs --only a::T --max-steps 200").exits(0);
    gate(&modules("T"), "--only a::T", &modules("U")).exits(2).complains("nothing was compared");

    let types = "pub struct X; impl X { const V: u32 = turns(9); } pub struct Y; impl Y { const V: u32 = turns(900); }
        pub static BOTH: u32 = X::V + Y::V;";
    let desk = with_turns(types);
    desk.run("lib.rs --only X::V --max-steps 200").exits(0);
    desk.run("lib.rs --quick --only X::V --max-steps 200")
        .exits(2)
        .complains("of which type it is");
}

#[test]
fn a_baseline_that_a_merge_has_spoiled_is_refused_and_can_be_saved_again() {
    let desk = with_turns("const A: u32 = turns(9); const B: u32 = turns(9);");
    desk.run("lib.rs --save-baseline old.json").exits(0);
    let saved = desk.read("old.json");
    let line = saved.lines().nth(1).unwrap();
    desk.write("old.json", saved.replace(line, &format!("{line}\n{line}")));
    desk.run("lib.rs --baseline old.json").exits(2).complains("it lists A twice");

    desk.write("old.json", saved.replace(line, &format!("<<<<<<< HEAD\n{line}")));
    desk.run("lib.rs --only A --save-baseline old.json").exits(2).complains("is no baseline");
    desk.run("lib.rs --save-baseline old.json").exits(0);
    assert_eq!(desk.read("old.json"), saved);

    desk.write("whole.json", desk.run("lib.rs --exact --json").stdout);
    desk.run("lib.rs --save-baseline whole.json").exits(2).complains("which it did not write");
}
