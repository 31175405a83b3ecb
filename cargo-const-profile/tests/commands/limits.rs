//! `limits`, on a user's own probe.

use serde_json::{Value, json};

use crate::support::{Desk, column};

#[test]
fn a_users_probe_may_misbehave_and_the_sweep_goes_on() {
    // As Notepad saves it, with a variable that edition 2024 would refuse.
    let source = "\u{feff}//! Mine.
        #![deny(warnings)]
        #![allow(long_running_const_eval, unconditional_recursion)]
        const fn hoard(more: u64) -> u64 { let heap = [1u8; 1 << 26]; hoard(more + heap[0] as u64) }
        const fn probe(n: usize) -> u64 {
            let mut gen = 0;
            match n {
                1 => panic!(\"not one\"),
                2 => loop {},
                3 => hoard(0),
                _ => { while gen < 1234 { gen += 1; } gen }
            }
        }
        fn main() { println!(\"{}\", probe(4)); } // no line end";
    let desk = Desk::new();
    desk.write("a&b'.rs", source.replace('\n', "\r\n"));
    let ran = desk
        .run("limits --file a&b'.rs --sizes 1..4 --timeout 3 --max-memory 400 --json --svg p.svg")
        .exits(0)
        .complains("not one")
        .complains("a&b'.rs:8:");

    let runs = &ran.json()["runs"];
    assert_eq!(column(runs, "verdict"), json!(["error", "timeout", "out_of_memory", "accepted"]));
    assert_eq!(column(runs, "result"), json!([null, null, null, 1234]));
    assert_eq!(column(runs, "steps"), json!([null, null, null, 1235]));
    assert!(desk.svg_texts("p.svg").iter().any(|text| text.starts_with("a&b'.rs, ")));
}

#[test]
fn a_sweep_that_never_fails_goes_from_9_to_14() {
    let desk = Desk::new();
    desk.write("quick.rs", "const fn probe(n: usize) -> u64 { n as u64 }");
    let report = desk.run("limits --file quick.rs --json").exits(0).json();
    assert_eq!(column(&report["runs"], "result"), json!([9, 10, 11, 12, 13, 14]));
}

#[test]
fn a_baseline_fails_on_each_kind_of_worsening_and_on_nothing_else() {
    // Its result is too large for a double to hold, and one size fails.
    let probe = "const fn probe(n: usize) -> u64 { assert!(n == 1); (1 << 60) + 1000 }";
    let (desk, sweep) = (Desk::new(), "limits --file mine.rs --sizes 1..2");
    let report = desk.write("mine.rs", probe).run(&format!("{sweep} --json")).exits(0).json();
    let result: u64 = (1 << 60) + 1000;
    let cases: [(usize, Value, &str, i32, &str); 9] = [
        (1, json!({ "verdict": "denied" }), "", 1, "was denied, is now error"),
        (0, json!({ "verdict": "denied" }), "", 0, "gain: mine.rs, n = 1"),
        (0, json!({ "steps": 0, "rustc": "rustc 1.200.0-nightly" }), "", 1, "grew from 0 to 1"),
        (0, json!({ "steps": 9, "result": result + 1 }), "", 1, "the result changed from"),
        (0, json!({ "steps": 9, "result": result as f64 }), "", 0, "fell from 9 to 1"),
        (0, json!({ "result": 1_152_921_504_606_848_000_u64 }), "", 0, ""),
        (0, json!({ "cpu_seconds": -1.0 }), "", 0, ""),
        (0, json!({ "cpu_seconds": -1.0 }), "--max-slowdown 50", 1, "the CPU time grew"),
        (0, json!({ "cpu_seconds": 50.0 }), "--max-slowdown 0", 0, ""),
    ];
    for (index, fields, flags, code, words) in cases {
        let mut old = report.clone();
        old["runs"][index].as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        let ran = desk
            .write("old.json", old.to_string())
            .run(&format!("{sweep} --baseline old.json {flags}"));
        let ran = ran.exits(code).complains(words);
        assert!(code == 0 || !ran.stderr.contains("gain:"), "{}", ran.stderr);
    }
}
