//! The tests that need signals, or a shell script in place of rustc.

use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;
use std::thread;
use std::time::Duration;

use serde_json::json;

use crate::reports::{PHASES, heavy_consts, hottest_line};
use crate::rustc::NOTHING;
use crate::support::{Desk, Ran, TURNS, column, rustc, with_turns};

/// rustc has this flag for its own tests. It puts the lint at step 20.
const TINY_LIMIT: &str = r#"RUSTC_BOOTSTRAP=1 exec "$REAL" -Ztiny-const-eval-limit "$@""#;

const NO_UNSTABLE_FLAGS: &str =
    r#"unset RUSTC_BOOTSTRAP; case "$*" in *-Z*) exit 1 ;; esac; exec "$REAL" "$@""#;

/// The start of a script that says it is this release.
fn posing_as(release: &str, more: &str) -> String {
    let unknown = r"host: any\ncommit-hash: unknown\ncommit-date: unknown";
    let version = format!(r"rustc {release}{more}\n{unknown}\nrelease: {release}\n");
    format!(r#"[ "$1" = --version ] && exec printf '{version}';"#)
}

/// Writes `./compiler`, a script in which `$REAL` is rustc.
fn install_compiler(desk: &Desk, body: &str) {
    desk.write("script", format!("#!/bin/sh\nREAL='{}'\n{body}\n", rustc().display()));
    fs::set_permissions(desk.path("script"), Permissions::from_mode(0o755)).unwrap();
    // Copied by another process: a file that a thread of ours had open may be too busy to run.
    Ran::of(&mut desk.command("cp", "-p script compiler")).exits(0);
}

/// Whether some process has a file of the desk's scratch folder among its arguments.
fn is_compiling(desk: &Desk) -> bool {
    let scratch = desk.path("scratch").display().to_string();
    Ran::of(&mut desk.command("ps", "-Aww -o args")).stdout.contains(&scratch)
}

#[test]
fn ctrl_c_prints_what_was_measured_and_leaves_nothing() {
    let desk = Desk::new();
    desk.write(
        "mine.rs",
        "#![allow(long_running_const_eval)] const fn probe(n: usize) -> u64 { while n > 1 {} 7 }",
    );
    let mut sweep = desk.tool("limits --file mine.rs --sizes 1..2 --json");
    let mut sweep = sweep.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut progress = BufReader::new(sweep.stderr.take().unwrap()).lines();
    assert!(progress.next().unwrap().unwrap().contains("n = 1"));

    let is_compiling = || is_compiling(&desk);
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
    install_compiler(&old, &(posing_as("1.31.0", " <old>") + "exit 1"));
    install_compiler(&broken, &(posing_as("1.99.0-dev", "") + "exit 101"));
    old.write("mine.rs", "const fn probe(_: usize) -> u64 { 0 }");
    let mut sweep = old.tool("limits --file mine.rs --json --svg p.svg --rustc ./compiler");
    let report = Ran::of(sweep.arg("--rustc").arg(broken.path("compiler"))).exits(0).json();

    assert_eq!(column(&report["runs"], "verdict"), json!(["unsupported", "crashed"]));
    assert_eq!(report["toolchains"][0], json!({ "rustc": "rustc 1.31.0 <old>" }));
    assert!(old.svg_texts("p.svg").contains(&"mine.rs, rustc 1.31.0 <old>".to_owned()));
}

#[test]
fn a_toolchain_is_refused_if_it_lacks_a_pass_that_is_asked_for() {
    let desk = with_turns("const A: u32 = turns(5000);");
    install_compiler(&desk, r#"unset RUSTC_LOG; exec "$REAL" "$@""#);
    for gate in ["--exact", "--max-steps 6000"] {
        let ran = desk.run(&format!("lib.rs --rustc ./compiler {gate}")).exits(2);
        assert_eq!(
            ran.complains("cannot read the log of rustc").complains("limits --file").stdout,
            ""
        );
    }
    desk.run("lib.rs --quick --rustc ./compiler").exits(0);

    install_compiler(&desk, NO_UNSTABLE_FLAGS);
    desk.run("lib.rs --quick --rustc ./compiler")
        .exits(2)
        .complains("cannot read the timings of rustc");
}

#[test]
fn the_limits_are_those_of_the_compiler_at_hand() {
    let desk = Desk::new();
    install_compiler(&desk, TINY_LIMIT);
    desk.write("mine.rs", "const fn probe(mut n: usize) -> u64 { while n > 0 { n -= 1; } 0 }");
    let sweep = "limits --rustc ./compiler --file mine.rs --sizes 0..19 --json";
    let ran = desk.run(sweep).exits(0);

    let report = ran.json();
    assert_eq!(report["toolchains"][0]["lint_step"], 20);
    assert_eq!(
        column(&report["runs"], "verdict"),
        json!([&["accepted"; 19][..], &["denied"]].concat())
    );
    let steps = (1..20).map(Some).chain([None]);
    assert_eq!(column(&report["runs"], "steps"), json!(Vec::from_iter(steps)));
    assert_eq!(report["runs"][19]["steps_at_least"], 20);
    desk.write("old.json", ran.stdout).run("limits --rustc ./compiler --file mine.rs --sizes 18..19 --repeat 2 --baseline old.json").exits(0);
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
    desk.write("mine.rs", "const fn probe(_: usize) -> u64 { 2680 }");
    let mut old: serde_json::Value =
        serde_json::from_str(include_str!("../../../tests/stored/11ef493/limits.json")).unwrap();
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
    install_compiler(&desk, &format!("{} echo '{error}' >&2; exit 1", posing_as("1.65.0", "")));
    let report = desk
        .write("mine.rs", "")
        .run("limits --file mine.rs --json --rustc ./compiler")
        .exits(0)
        .json();
    assert_eq!(column(&report["runs"], "verdict"), json!(["denied"]));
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
    let mut profile = desk.tool("--quick --timeout 2");
    Ran::of(profile.env("RUSTC", "./compiler").env_remove("CARGO_PKG_NAME")).exits(0);
}

#[test]
fn the_exact_pass_starts_no_linker() {
    let desk = Desk::new();
    install_compiler(&desk, r#"echo "${RUSTC_LOG:+logged} $*" >>"$CALLS"; exec "$REAL" "$@""#);
    let main = format!("{TURNS} const A: u32 = turns(20); fn main() {{ assert!(A > 0); }}");
    desk.write("Cargo.toml", "[package]\nname = 'game'").write("src/main.rs", main);
    let mut profile = desk.tool("--exact --json");
    let ran = Ran::of(profile.env("RUSTC", "./compiler").env("CALLS", desk.path("calls")));
    assert_eq!(heavy_consts(&ran.exits(0).json()), json!([["game", "A", 21]]));

    let calls = desk.read("calls");
    let compiles = calls.lines().filter(|call| call.contains("src/main.rs"));
    let passes = compiles.map(|call| (call.starts_with("logged"), call.contains(",link ")));
    assert_eq!(Vec::from_iter(passes), [(false, true), (true, false)]);
}

#[test]
fn the_search_ends_on_both_sides_of_any_edge_whatever_it_guesses() {
    let desk = Desk::new();
    install_compiler(&desk, TINY_LIMIT);
    for (turns, sizes, edge) in [
        ("n * n / 100", "1..999", 43),
        ("n / 16", "0..999", 303),
        ("n", "18..99", 18),
        ("if n > 77 { 99 } else { n / 16 }", "1..999", 77),
    ] {
        let probe = format!(
            "const fn probe(n: usize) -> u64 {{ let mut left = {turns}; while left > 0 {{ left -= 1 }} 0 }}"
        );
        let sweep = format!("limits --rustc ./compiler --file mine.rs --largest --sizes {sizes}");
        desk.write("mine.rs", probe)
            .run(&sweep)
            .exits(0)
            .says(&format!(" {edge} the step limit at n = {}", edge + 1));
    }
}

#[test]
fn a_linear_probe_takes_at_most_eight_compiles() {
    let desk = Desk::new();
    install_compiler(&desk, r#"[ "$1" = --version ] || echo >>compiles; exec "$REAL" "$@""#);
    desk.write(
        "mine.rs",
        "const fn probe(n: usize) -> u64 { let mut left = 9 * n; while left > 0 { left -= 1 } 0 }",
    );
    // The first run also finds the compiler's limits.
    desk.run("limits --rustc ./compiler --file mine.rs --sizes 1").exits(0);
    let ran = desk
        .write("compiles", "")
        .run("limits --rustc ./compiler --file mine.rs --largest --svg p.svg");
    ran.exits(0).says("222,222 the step limit at n = 222,223").says("1,999,999");
    assert!(desk.read("compiles").len() <= 8);

    // The strokes of a cross are the only slanted lines. The legend has the last cross and dot.
    let svg = desk.read("p.svg");
    let picture = roxmltree::Document::parse(&svg).unwrap();
    let number = |node: &roxmltree::Node, name| node.attribute(name)?.parse::<i32>().ok();
    let slant = |node| {
        (number(&node, "x1")? != number(&node, "x2")?
            && number(&node, "y1")? != number(&node, "y2")?)
        .then(|| number(&node, "x1").unwrap().midpoint(number(&node, "x2").unwrap()))
    };
    let cross = picture.descendants().find_map(slant).unwrap();
    let last_accepted =
        picture.descendants().filter_map(|node| number(&node, "cx")).nth(2).unwrap();
    assert!(cross >= last_accepted, "{cross} < {last_accepted}");
}

#[test]
fn a_compile_that_went_past_the_wrapper_fails_the_run() {
    let desk = Desk::new();
    desk.write("Cargo.toml", "[package]\nname = 'game'").write("src/lib.rs", "");
    install_compiler(&desk, r#"RUSTC_WRAPPER= exec "$REAL_CARGO" "$@""#);
    let mut gate = desk.tool("--max-steps 5");
    gate.env("CARGO", desk.path("compiler")).env("REAL_CARGO", env!("CARGO")).env("RUSTC", rustc());
    Ran::of(&mut gate).exits(2).complains("Cargo compiled `game` unseen");
}

#[test]
fn the_users_threads_are_dropped_under_either_name() {
    let desk = Desk::new();
    desk.write("Cargo.toml", "[package]\nname = 'game'").write("src/lib.rs", "");
    // As a newer compiler, it takes either flag but not two of them.
    install_compiler(
        &desk,
        r#"seen=; for word; do shift; case "$word" in
            --jobs-frontend=*|-Zthreads=*|threads=*) [ -z "$seen" ] || exit 1; seen=yes ;; esac
            case "$word" in --jobs-frontend=*) ;; *) set -- "$@" "$word" ;; esac
        done; exec "$REAL" "$@""#,
    );
    for flags in ["--jobs-frontend=4", "-Zthreads=4", "-Z threads=4"] {
        let settings = [("RUSTC", "./compiler"), ("RUSTC_BOOTSTRAP", "1"), ("RUSTFLAGS", flags)];
        Ran::of(desk.tool("--quick").envs(settings)).exits(0);
    }
}

#[test]
fn timings_that_rustc_cut_short_are_taken_again() {
    let desk = with_turns("const A: u32 = turns(70); const B: u32 = turns(3);");
    desk.write("Cargo.toml", "[package]\nname = 'game'\n[lib]\npath = 'lib.rs'");
    // The first compiles of `game` keep this many bytes of their timings, in turn.
    install_compiler(
        &desk,
        r#""$REAL" "$@" || exit; [ "$CARGO_PKG_NAME" = game ] || exit 0
        for word; do case "$word" in -Zself-profile=*) file=$(echo "${word#*=}"/*) ;; esac; done
        for bytes in 8 100; do
            mkdir "cut-$bytes" 2>/dev/null || continue
            head -c $bytes "$file" >cut; exec mv cut "$file"
        done"#,
    );
    let ran = Ran::of(desk.tool("--quick --json").env("RUSTC", "./compiler")).exits(0);
    let consts = &ran.json()["consts"];
    assert_eq!(column(consts, "name"), json!(["A", "B"]));
    assert_eq!(column(consts, "steps_at_least"), json!([64, 0]));
    assert!(desk.path("cut-100").exists());
}

/// Installs a compiler whose log passes through `sed`.
fn edit_the_log(desk: &Desk, script: &str) {
    let edited = format!(r#""$REAL" "$@" 2>&1 | sed '{script}' >&2"#);
    install_compiler(desk, &format!(r#"[ -n "$RUSTC_LOG" ] || exec "$REAL" "$@"; {edited}"#));
}

#[test]
fn the_logs_of_other_releases_are_read() {
    let desk = with_turns("const A: u32 = turns(30);");
    for script in [
        "s/::step \\([^/]\\)/::step stmt=\\1/; s/stmt=return/terminator=return/",
        "s/ [0-9]ms INFO/12s  INFO/",
    ] {
        edit_the_log(&desk, script);
        let report = desk.run("--exact lib.rs --json --rustc ./compiler").exits(0).json();
        assert_eq!(column(&report["consts"][0]["functions"], "steps"), json!([30, 1]), "{script}");
    }
}

#[test]
fn a_log_from_two_threads_is_refused() {
    let desk = with_turns("const A: u32 = turns(1234);");
    edit_the_log(&desk, "/1234/s/^[0-9]*:/99:/");
    desk.run("--exact lib.rs --rustc ./compiler").exits(2).complains("on several threads");
}

#[test]
fn time_in_which_the_compiler_had_no_core_is_no_cpu_time() {
    let desk = with_turns("const A: u32 = turns(300_000);");
    // It is held for nine tenths of the time.
    let hold = "while kill -STOP $$; do sleep 0.09; kill -CONT $$; sleep 0.01; done";
    install_compiler(
        &desk,
        &format!(r#"case "$*" in *lib.rs*) ({hold}) >/dev/null 2>&1 & esac; exec "$REAL" "$@""#),
    );
    let report = desk.run("lib.rs --quick --json --rustc ./compiler").exits(0).json();
    let seconds = |field| report["consts"][0][field].as_f64().unwrap();
    assert!(
        0.0 < seconds("cpu_seconds") && seconds("cpu_seconds") < seconds("seconds") / 2.0,
        "{report}"
    );
}

#[test]
fn without_the_forking_sampler_the_compile_is_restarted_and_without_either_it_is_timed() {
    let desk = Desk::new();
    install_compiler(
        &desk,
        r#"unset LD_PRELOAD; case "$*" in *lib.rs*) echo >>compiles ;; esac; exec "$REAL" "$@""#,
    );
    let report =
        desk.write("lib.rs", PHASES).run("lib.rs --json --rustc ./compiler").exits(0).json();
    assert_eq!(hottest_line(&report["consts"][0]), 4);
    assert!((5..=33).contains(&desk.read("compiles").len()));

    install_compiler(&desk, r#"unset LD_PRELOAD; trap : INT; "$REAL" "$@""#);
    let ran = desk.run("lib.rs --json --rustc ./compiler").exits(0);
    let one = &ran.complains("there are no lines, as rustc").json()["consts"][0];
    assert!(one["seconds"].is_f64() && one["lines"].is_null(), "{one}");
}

#[test]
fn no_process_outlives_a_sampled_run_however_it_ends() {
    let desk = with_turns("pub const FAILS: u32 = { turns(300_000); panic!() };");
    desk.write("ever.rs", "pub const EVER: () = loop {};");
    for arguments in ["lib.rs", "ever.rs --timeout 1"] {
        desk.run(arguments).exits(2);
        assert!(!is_compiling(&desk), "{arguments}");
    }

    let mut profile = desk.tool("ever.rs --json");
    let profile = profile.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let has_warnings = || {
        let mut find = desk.command("find", "scratch -name warnings.jsonl -size +4");
        !Ran::of(&mut find).stdout.is_empty()
    };
    while !has_warnings() {
        thread::sleep(Duration::from_millis(20));
    }
    Ran::of(desk.command("sh", "-c").arg(format!("kill -INT {}", profile.id()))).exits(0);
    let report =
        Ran::from(profile.wait_with_output().unwrap()).exits(2).complains("interrupted").json();
    assert_eq!(report["consts"][0]["name"], "EVER");
    assert!(!is_compiling(&desk));
    assert_eq!(desk.list("scratch"), NOTHING);
}

/// The copies of the compiler run on in the middle of this macro, as no const stops them.
#[cfg(target_os = "linux")]
#[test]
fn the_forking_sampler_changes_no_file_and_no_variable() {
    let busy = r#"#[proc_macro] pub fn busy(_: proc_macro::TokenStream) -> proc_macro::TokenStream {
        let folder = std::env::var("FOLDERS").unwrap();
        let cpu_ticks = || std::fs::read_to_string("/proc/self/stat").map_or(0, |stat| stat.split(' ').nth(13).unwrap().parse().unwrap());
        for number in (0..).take_while(|_| cpu_ticks() < 200) {
            (0..200_000).for_each(|it| drop(std::hint::black_box(it)));
            std::fs::create_dir(format!("{folder}/{number}")).unwrap();
        }
        let ours = std::env::vars().filter(|(name, _)| name == "LD_PRELOAD" || name.starts_with("CONST_PROFILE"));
        format!("{:?}", format!("{:?}", Vec::from_iter(ours))).parse().unwrap()
    }"#;
    let desk = Desk::new();
    desk.write("busy/Cargo.toml", "package = { name = 'busy', edition = '2021' }\nlib.proc-macro = true")
        .write("busy/src/lib.rs", busy)
        .write("Cargo.toml", "package = { name = 'game', edition = '2021' }\ndependencies.busy.path = 'busy'")
        .write("src/main.rs", format!("{TURNS} const A: u32 = turns(300_000); fn main() {{ print!(\"{{A}} {{}}\", busy::busy!()); }}"));
    let [plain, sampled] = ["--quick", ""].map(|flag| {
        fs::create_dir(desk.path("folders")).unwrap();
        let mut profile = desk.tool(&format!("--json --target-dir kept {flag}"));
        let report =
            Ran::of(profile.env("FOLDERS", desk.path("folders")).env("LD_PRELOAD", "libm.so.6"))
                .exits(0)
                .json();
        assert_eq!(report["consts"][0]["samples"].is_u64(), flag.is_empty());
        let program = desk.path(&format!(
            "kept/const-profile-3/{}/debug/game",
            desk.list("kept/const-profile-3")[0]
        ));
        Ran::of(&mut desk.command(&program, "")).says(r#"300000 [("LD_PRELOAD", "libm.so.6")]"#);
        let bytes = fs::read(program).unwrap();
        ["kept", "folders"].iter().for_each(|name| fs::remove_dir_all(desk.path(name)).unwrap());
        bytes
    });
    assert!(plain == sampled);
}

#[test]
fn a_manifests_toolchain_file_overrules_that_of_the_current_folder() {
    let desk = Desk::new();
    // As rustup, it has our own compiler for the package, unless a variable says otherwise.
    let rustup = r#"[ "$1" = which ] && [ -z "$RUSTUP_TOOLCHAIN" ] && [ -f rust-toolchain.toml ] && exec echo "$PINNED""#;
    install_compiler(
        &desk,
        &format!(
            r#"{rustup}; [ "$1" = --version ] && "$REAL" "$@" | sed '1s/$/ pinned/' && exit; exec "$REAL" "$@""#
        ),
    );
    fs::create_dir(desk.path("bin")).unwrap();
    std::os::unix::fs::symlink(desk.path("compiler"), desk.path("bin/rustup")).unwrap();
    desk.write("game/Cargo.toml", "package.name = 'game'").write("game/src/lib.rs", "");
    desk.write("game/rust-toolchain.toml", "");
    let path = format!("{}:{}", desk.path("bin").display(), std::env::var("PATH").unwrap());
    let mut profile = desk.tool("--quick --json --manifest-path game/Cargo.toml");
    let toolchain = std::env::var("RUSTUP_TOOLCHAIN").unwrap_or("stable".to_owned());
    profile
        .env("PATH", path)
        .env("PINNED", desk.path("compiler"))
        .env("RUSTUP_TOOLCHAIN", toolchain);
    let report =
        Ran::of(profile.env_remove("RUSTC").env_remove("RUSTUP_TOOLCHAIN_SOURCE")).exits(0).json();
    assert!(report["rustc"].as_str().unwrap().ends_with("pinned"), "{report}");
}
