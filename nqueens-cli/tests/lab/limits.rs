use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::rustc::{CALL_DEPTH, DENIED, LINT_STEP, NOTHING, WARNING_STEP, complaints, spend};
use crate::support::{CACHE_HOME, Desk, Ran, assert_keeps_fields, column, stored};

const STORED: &str = include_str!("../../../tests/stored/11ef493/limits.json");
const STRATEGIES: [&str; 6] = ["arrays", "recursive", "iterative", "mirror", "shipped", "sharded"];

/// One sweep of every strategy, which several tests look at.
struct Swept {
    report: Value,
    plot: Vec<String>,
    shipped_reproducer: String,
}

static SWEPT: LazyLock<Swept> = LazyLock::new(|| {
    let desk = Desk::new();
    let mut sweep = desk.tool("limits --sizes 7 --json --svg plot.svg --keep kept");
    let report = Ran::of(sweep.env(CACHE_HOME, desk.path("cache"))).exits(0).json();
    assert_eq!(desk.list("cache"), ["const-profile"]);
    assert_eq!(desk.list("scratch"), NOTHING);
    assert_eq!(desk.list("kept").len(), STRATEGIES.len());
    Swept {
        report,
        plot: desk.svg_texts("plot.svg"),
        shipped_reproducer: desk.read("kept/shipped-7.rs"),
    }
});

fn steps_of(strategy: &str) -> u64 {
    let index = STRATEGIES.iter().position(|&one| one == strategy).unwrap();
    SWEPT.report["runs"][index]["steps"].as_u64().unwrap()
}

#[test]
fn every_strategy_counts_right() {
    let runs = &SWEPT.report["runs"];
    assert_eq!(column(runs, "strategy"), json!(STRATEGIES));
    assert_eq!(column(runs, "verdict"), json!(vec!["accepted"; 6]));
    assert_eq!(column(runs, "result"), json!(vec![40; 6]));
    // The tree for n = 7 has 551 queens. Each is placed and taken back, after two calls.
    assert_eq!(steps_of("iterative"), 2 * 551 + 2);
    assert!(steps_of("sharded") > steps_of("shipped"));
}

#[test]
fn the_limits_are_found() {
    let limits = &SWEPT.report["toolchains"][0];
    assert_eq!(limits["lint_step"], LINT_STEP);
    assert_eq!(limits["warning_step"], WARNING_STEP);
    assert_eq!(limits["call_depth"], CALL_DEPTH);
}

#[test]
fn the_json_keeps_its_format() {
    assert_eq!(SWEPT.report["format"], 1);
    assert_keeps_fields(&SWEPT.report, &serde_json::from_str(STORED).unwrap());
}

#[test]
fn the_plot_shows_the_limit_and_each_strategy() {
    for label in ["lint limit: 2,000,000"].iter().chain(&STRATEGIES) {
        assert!(SWEPT.plot.iter().any(|text| text.starts_with(label)), "no `{label}`");
    }
}

#[test]
fn our_steps_are_rustcs_own() {
    let padded_to = |total| {
        let padding = spend(total - steps_of("shipped"));
        format!(
            "{} const PADDED: () = {{ let _ = probe(7); {padding} }};",
            SWEPT.shipped_reproducer
        )
    };
    assert_eq!(complaints(&padded_to(LINT_STEP - 1)), NOTHING);
    assert_eq!(complaints(&padded_to(LINT_STEP)), DENIED);
}

#[test]
fn profile_agrees_with_padding() {
    let desk = Desk::new();
    let ran = desk.write("probe.rs", &SWEPT.shipped_reproducer).run("profile probe.rs --json");
    let consts = &ran.exits(0).json()["consts"];
    assert_eq!(consts[0]["steps"], steps_of("shipped"));
    // Without a flag, this command counts every const, and not only the dearest.
    assert!(consts.as_array().unwrap().iter().all(|one| one["steps"].is_u64()), "{consts}");
    assert!(!desk.run("completions fish").exits(0).stdout.contains("-a \"rustc\""));
}

#[test]
fn a_reproducer_has_the_real_source_and_a_command_that_works() {
    let reproducer = &SWEPT.shipped_reproducer;
    assert!(
        nqueens_core::__private::COUNT_SOURCE.iter().all(|(_, text)| reproducer.contains(text))
    );

    let desk = Desk::new();
    let command = reproducer.lines().nth(2).unwrap().strip_prefix("// ").unwrap();
    let (program, flags) = command.split_at(command.find(" --edition").unwrap());
    desk.write("shipped-7.rs", reproducer);
    let ran = Ran::of(&mut desk.command(program.trim_matches(['\'', '"']), flags));
    assert_eq!(ran.exits(0).stderr, "");
}

#[test]
fn a_baseline_chooses_the_sweep_and_catches_one_more_step() {
    let mut baseline = SWEPT.report.clone();
    baseline["runs"] = json!([baseline["runs"][1], baseline["runs"][2]]);
    baseline["runs"][0]["steps"] = json!(steps_of("recursive") - 1);
    baseline["runs"][1]["steps"] = json!(2.0 * steps_of("iterative") as f64);
    // As PowerShell's `>` writes it.
    let text = format!("\u{feff}{baseline:#}\n").replace('\n', "\r\n");
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();

    let ran = Desk::new().write("old.json", utf16).run("limits --baseline old.json").exits(1);
    assert_eq!(ran.stderr.matches("regression:").count(), 1, "{}", ran.stderr);
    let answer: Vec<_> = ran.stdout.lines().take_while(|line| !line.is_empty()).collect();
    assert!(answer[0].contains("largest n") && answer.len() == 3, "{}", ran.stdout);
    ran.complains("regression: recursive, n = 7")
        .complains("gain: iterative, n = 7")
        .complains("0.50x");
}

#[test]
fn the_sweep_of_every_release_serves_as_a_baseline() {
    for path in stored("limits.json") {
        let sweep = "limits --strategy recursive --sizes 11..11 --baseline";
        Ran::of(Desk::new().tool(sweep).arg(path)).exits(0);
    }
}

#[test]
fn bad_input_is_explained() {
    let desk = Desk::new();
    desk.write("old.json", STORED).write("cut.json", &STORED[..200]);
    desk.write("newer.json", r#"{"format": 2}"#)
        .write("empty.json", r#"{"format": 1, "runs": []}"#);
    desk.write("typo.rs", "\nconst fn probe(n: usize) -> u64 { m }").write("none.rs", "");
    for (arguments, words) in [
        ("--rustc no/such/rustc", "no/such/rustc"),
        ("--sizes 9..8", "smaller size first"),
        ("--sizes 8..33", "largest size is 32"),
        ("--sizes eight", "such as `8..12`"),
        ("--strategy quick", "recursive"),
        ("--strategy mirror --file none.rs --largest", "cannot be used with"),
        ("--repeat 0", "--repeat"),
        ("--max-slowdown 5", "--baseline"),
        ("--baseline old.json --max-slowdown NaN", "from 0 up"),
        ("--baseline gone.json", "cannot read gone.json"),
        ("--baseline cut.json", "cut.json is no baseline"),
        ("--baseline newer.json", "its format is 2"),
        ("--baseline empty.json", "no runs"),
        ("--baseline old.json --strategy mirror", "none of these runs"),
        ("--svg no/such/plot.svg", "cannot write no/such/plot.svg"),
        ("--keep old.json", "cannot write into the folder old.json"),
        ("--file typo.rs", "typo.rs:2:"),
        ("--file none.rs", "const fn probe(n: usize) -> u64"),
    ] {
        let ran = desk.run(&format!("limits {arguments}")).exits(2).complains(words);
        assert_eq!(ran.stdout, "", "{arguments}");
    }
}
