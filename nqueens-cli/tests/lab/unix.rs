//! The tests that need signals, or a shell script in place of rustc.

use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;
use std::thread;
use std::time::Duration;

use serde_json::json;

use crate::evaluator::NOTHING;
use crate::profile::{TURNS, heavy_consts};
use crate::support::{Desk, Ran, column, rustc};

/// rustc has this flag for its own tests. It puts the lint at step 20.
const TINY_LIMIT: &str = r#"RUSTC_BOOTSTRAP=1 exec "$REAL" -Ztiny-const-eval-limit "$@""#;

const NO_UNSTABLE_FLAGS: &str =
    r#"unset RUSTC_BOOTSTRAP; case "$*" in *-Z*) exit 1 ;; esac; exec "$REAL" "$@""#;

/// Writes `./compiler`, a script in which `$REAL` is rustc.
fn install_compiler(desk: &Desk, body: &str) {
    desk.write("script", format!("#!/bin/sh\nREAL='{}'\n{body}\n", rustc().display()));
    fs::set_permissions(desk.path("script"), Permissions::from_mode(0o755)).unwrap();
    // Copied by another process: a file that a thread of ours had open may be too busy to run.
    Ran::of(&mut desk.command("cp", "-p script compiler")).exits(0);
}

#[test]
fn ctrl_c_prints_what_was_measured_and_leaves_nothing() {
    let desk = Desk::new();
    desk.write(
        "mine.rs",
        "#![allow(long_running_const_eval)] const fn probe(n: usize) -> u64 { while n > 1 {} 7 }",
    );
    let mut sweep = desk.nqueens("limits --file mine.rs --sizes 1..2 --json");
    let mut sweep = sweep.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut progress = BufReader::new(sweep.stderr.take().unwrap()).lines();
    assert!(progress.next().unwrap().unwrap().contains("n = 1"));

    let scratch = desk.path("scratch").display().to_string();
    let is_compiling =
        || Ran::of(&mut desk.command("ps", "-Aww -o args")).stdout.contains(&scratch);
    while !is_compiling() {
        assert_eq!(sweep.try_wait().unwrap(), None);
        thread::sleep(Duration::from_millis(20));
    }
    Ran::of(desk.command("sh", "-c").arg(format!("kill -INT {}", sweep.id()))).exits(0);

    let report = Ran::from(sweep.wait_with_output().unwrap()).exits(2).json();
    assert_eq!(
        (&report["complete"], column(&report["runs"], "result")),
        (&json!(false), json!([7]))
    );
    assert!(!is_compiling());
    assert_eq!(desk.list("scratch"), NOTHING);
}

#[test]
fn toolchains_that_refuse_or_crash_get_verdicts_side_by_side() {
    let (old, broken) = (Desk::new(), Desk::new());
    install_compiler(&old, r#"[ "$1" = --version ] && echo 'rustc 1.31.0 <old>' || exit 1"#);
    install_compiler(&broken, r#"[ "$1" = --version ] && echo 'rustc 1.99.0-dev' || exit 101"#);
    let mut sweep = old.nqueens("limits --strategy shipped --json --svg p.svg --rustc ./compiler");
    let report = Ran::of(sweep.arg("--rustc").arg(broken.path("compiler"))).exits(0).json();

    assert_eq!(column(&report["runs"], "verdict"), json!(["unsupported", "crashed"]));
    assert_eq!(report["toolchains"][0], json!({ "rustc": "rustc 1.31.0 <old>" }));
    assert!(old.svg_texts("p.svg").contains(&"shipped, rustc 1.31.0 <old>".to_owned()));
}

#[test]
fn a_toolchain_without_a_log_gets_the_quick_pass_and_passes_no_gate() {
    let desk = Desk::new();
    install_compiler(&desk, r#"unset RUSTC_LOG; exec "$REAL" "$@""#);
    desk.write("lib.rs", format!("{TURNS} const A: u32 = turns(5000);"));
    desk.write("old.json", include_str!("fixtures/profile-1.json"));
    for gate in ["", "--baseline old.json", "--max-steps 6000"] {
        let mut profile = desk.nqueens(&format!("profile lib.rs --json {gate}"));
        let ran = Ran::of(profile.env("RUSTC", "./compiler")).exits(2);
        let report = ran.complains("only the quick pass: cannot read the log of rustc").json();
        assert_eq!(column(&report["consts"], "steps_at_least"), json!([4096]));
    }
    desk.run("profile lib.rs --quick --rustc ./compiler").exits(0);
    let broken = desk.write("lib.rs", "const A: u32 = b;").run("profile lib.rs --rustc ./compiler");
    broken.exits(2).complains("cannot read the log of rustc");
}

#[test]
fn a_toolchain_with_neither_pass_is_refused() {
    let desk = Desk::new();
    install_compiler(&desk, &format!("unset RUSTC_LOG; {NO_UNSTABLE_FLAGS}"));
    let ran = desk.write("lib.rs", "").run("profile lib.rs --rustc ./compiler").exits(2);
    assert_eq!(ran.complains("cannot read the log of rustc").complains("limits --file").stdout, "");
}

#[test]
fn the_limits_are_those_of_the_compiler_at_hand() {
    let desk = Desk::new();
    install_compiler(&desk, TINY_LIMIT);
    desk.write("mine.rs", "const fn probe(mut n: usize) -> u64 { while n > 0 { n -= 1; } 0 }");
    let sweep = "limits --rustc ./compiler --file mine.rs --sizes 18..19 --repeat 2 --json";
    let ran = desk.run(sweep).exits(0);

    let report = ran.json();
    assert_eq!(report["toolchains"][0]["lint_step"], 20);
    assert_eq!(column(&report["runs"], "verdict"), json!(["accepted", "denied"]));
    assert_eq!(column(&report["runs"], "steps"), json!([19, null]));
    assert_eq!(column(&report["runs"], "steps_at_least"), json!([null, 20]));
    desk.write("old.json", ran.stdout).run(&format!("{sweep} --baseline old.json")).exits(0);
}

#[test]
fn the_largest_size_is_found_and_the_limits_only_once() {
    let desk = Desk::new();
    install_compiler(&desk, &format!("echo >>compiles; {TINY_LIMIT}"));
    desk.write(
        "mine.rs",
        "#![crate_name = \"mine\"] const fn probe(mut n: usize) -> u64 { while n >= 10 { n -= 10; } 0 }",
    );
    let ran = desk.run("limits --rustc ./compiler --file mine.rs --largest").exits(0);
    let answer: Vec<_> = ran.stdout.lines().nth(1).unwrap().split_whitespace().collect();
    assert!(answer.join(" ").ends_with("189 the step limit at n = 190"), "{}", ran.stdout);

    desk.write("compiles", "").run("limits --rustc ./compiler --file mine.rs --sizes 100").exits(0);
    // Its version, the probe, and at most two for the probe's steps.
    assert!(desk.read("compiles").len() <= 4);
}

#[test]
fn a_baseline_is_not_held_by_a_run_without_steps() {
    let desk = Desk::new();
    desk.write("mine.rs", "const fn probe(_: usize) -> u64 { 0 }");
    let mut old: serde_json::Value =
        serde_json::from_str(include_str!("fixtures/limits-1.json")).unwrap();
    old["runs"][0]["strategy"] = json!("mine.rs");
    // This compiler never complains of a padded const.
    install_compiler(
        &desk,
        r#"for last; do :; done; grep -qs -- PADDED "$last" && exit 0; exec "$REAL" "$@""#,
    );
    let sweep = "limits --rustc ./compiler --file mine.rs --baseline old.json";
    desk.write("old.json", old.to_string()).run(sweep).exits(2).complains("could not count them");
}

#[test]
fn the_step_limit_of_an_old_compiler_is_a_denial() {
    let desk = Desk::new();
    let error = json!({
        "message": "any use of this value will cause an error", "code": { "code": "const_err" },
        "level": "error", "spans": [], "children": [], "rendered": "exceeded interpreter step limit",
    });
    install_compiler(
        &desk,
        &format!(r#"[ "$1" = --version ] && exec echo 'rustc 1.65.0'; echo '{error}' >&2; exit 1"#),
    );
    let report = desk.run("limits --strategy arrays --json --rustc ./compiler").exits(0).json();
    assert_eq!(column(&report["runs"], "verdict"), json!(["denied"]));
}

#[test]
fn a_toolchain_without_the_quick_pass_gets_the_exact_one() {
    let desk = Desk::new();
    install_compiler(&desk, NO_UNSTABLE_FLAGS);
    desk.write("lib.rs", format!("{TURNS} const A: u32 = turns(20); const B: u32 = turns(30);"));
    let ran = desk.run("profile lib.rs --quick --json --only A --rustc ./compiler").exits(0);
    let report = ran.complains("cannot do the quick pass").json();
    assert_eq!(heavy_consts(&report), json!([["lib", "A", 21]]));
    assert!(report["consts"][0]["seconds"].is_null());
}

#[test]
fn the_timeout_is_for_each_compile_and_a_compiler_may_have_any_name() {
    // Each of three crates takes this script half of the cap, however fast the machine.
    let desk = Desk::new();
    let burn = "(ulimit -t 1; while :; do :; done) 2>/dev/null";
    install_compiler(&desk, &format!(r#"[ -z "$CARGO_PKG_NAME" ] || {burn}; exec "$REAL" "$@""#));
    desk.write("Cargo.toml", "[package]\nname = 'three'")
        .write("src/lib.rs", "")
        .write("src/main.rs", "fn main() {}");
    desk.write("build.rs", r#"fn main() { assert!(env!("RUSTC").ends_with("compiler")); }"#);
    let mut profile = desk.nqueens("profile --quick --timeout 2");
    Ran::of(profile.env("RUSTC", "./compiler").env_remove("CARGO_PKG_NAME")).exits(0);
}

#[test]
fn the_exact_pass_starts_no_linker() {
    let desk = Desk::new();
    install_compiler(&desk, r#"echo "${RUSTC_LOG:+logged} $*" >>"$CALLS"; exec "$REAL" "$@""#);
    let main = format!("{TURNS} const A: u32 = turns(20); fn main() {{ assert!(A > 0); }}");
    desk.write("Cargo.toml", "[package]\nname = 'game'").write("src/main.rs", main);
    let mut profile = desk.nqueens("profile --json");
    let ran = Ran::of(profile.env("RUSTC", "./compiler").env("CALLS", desk.path("calls")));
    assert_eq!(heavy_consts(&ran.exits(0).json()), json!([["game", "A", 21]]));

    let calls = desk.read("calls");
    let compiles = calls.lines().filter(|call| call.contains("src/main.rs"));
    let passes = compiles.map(|call| (call.starts_with("logged"), call.contains(",link ")));
    assert_eq!(Vec::from_iter(passes), [(false, true), (true, false)]);
}
