//! `profile` builds what Cargo builds.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs::File;
use std::path::Path;
use std::time::SystemTime;

use serde_json::json;

use crate::reports::{heavy_consts, hottest_line, named};
use crate::rustc::NOTHING;
use crate::support::{Desk, Ran, TURNS};

const GAME: &str = "--json --manifest-path game/Cargo.toml";

/// The package `maths`, which has [`TURNS`], and `game`, which depends on it.
fn two_packages(maths: &str, game: &str) -> Desk {
    let manifest = |name| format!("[package]\nname = '{name}'\nedition = '2021'\n");
    let desk = Desk::new();
    desk.write("maths/Cargo.toml", manifest("maths"))
        .write("maths/src/lib.rs", format!("{TURNS} {maths}"))
        .write("game/Cargo.toml", manifest("game") + "[dependencies]\nmaths.path = '../maths'")
        .write("game/src/lib.rs", game);
    desk
}

#[test]
fn a_rejected_package_is_profiled_with_its_dependency_and_left_alone() {
    let desk = two_packages(
        "pub static ONCE: u32 = turns(50);",
        "macro_rules! table { ($n:expr) => { pub const TABLE: u32 = maths::turns($n); } } table!(70);",
    );
    // The real limit takes a minute to log. rustc has this flag to lower it for its own tests.
    let tiny_limit = [("RUSTC_BOOTSTRAP", "1"), ("RUSTFLAGS", "-Ztiny-const-eval-limit")];

    let mut profile = desk.tool("--exact --manifest-path game/Cargo.toml --json");
    let report = Ran::of(profile.envs(tiny_limit)).exits(0).json();
    assert_eq!(heavy_consts(&report), json!([["game", "TABLE", 71], ["maths", "ONCE", 51]]));
    assert_eq!(desk.list("game"), ["Cargo.toml", "src"]);
    assert_eq!(desk.list("scratch"), NOTHING);

    let mut check = desk.command(env!("CARGO"), "check --manifest-path game/Cargo.toml");
    Ran::of(check.envs(tiny_limit)).exits(101).complains("long_running_const_eval");

    // A lock file that is out of date stays so.
    let stale = desk.read("game/Cargo.lock").replace("0.0.0", "9.9.9");
    desk.write("game/Cargo.lock", &stale);
    Ran::of(desk.tool("--exact").current_dir(desk.path("game"))).exits(0);
    assert_eq!(desk.read("game/Cargo.lock"), stale);
}

#[test]
fn a_const_is_evaluated_again_by_its_users_and_a_static_is_not() {
    let desk = two_packages(
        "pub const AGAIN: u32 = turns(90); static ONCE: u32 = turns(50); pub const FREE: u32 = ONCE;",
        "pub const SUM: u32 = maths::AGAIN + maths::FREE;",
    );
    let report = desk.run("--exact --manifest-path game/Cargo.toml --json").exits(0).json();
    let expected = json!([["game", "AGAIN", 91], ["maths", "AGAIN", 91], ["maths", "ONCE", 51]]);
    assert_eq!(heavy_consts(&report), expected);
}

#[test]
fn the_packages_configuration_and_cargos_arguments_count() {
    let desk = two_packages(
        "",
        "pub const TABLE: u32 = maths::turns(if cfg!(big) { 500 } else { 50 });
        #[cfg(test)] const TESTED: u32 = maths::turns(30);",
    );
    desk.write("game/.cargo/config.toml", "build.rustflags = ['--cfg=big', '-Awarnings']");
    let mut profile = desk.tool(&format!("{GAME} --max-steps 100 -p game --tests -- --offline"));
    let report = Ran::of(profile.env_remove("RUSTFLAGS")).exits(1).json();
    assert_eq!(heavy_consts(&report), json!([["game", "TABLE", 501], ["game", "TESTED", 31]]));
    assert_eq!(report["consts"][0]["file"], json!(Path::new("src").join("lib.rs")));
}

#[test]
fn a_compiler_with_threads_counts_the_same() {
    let consts =
        (0..8).map(|index| format!("pub const C{index}: u32 = maths::turns({});", 300 - index));
    let desk = two_packages("", &consts.collect::<String>());
    let threads = [("RUSTC_BOOTSTRAP", "1"), ("RUSTFLAGS", "-Zthreads=4")];
    let report = Ran::of(desk.tool(&format!("{GAME} --exact")).envs(threads)).exits(0).json();
    let expected = (0..8).map(|index| json!(["game", format!("C{index}"), 301 - index]));
    assert_eq!(heavy_consts(&report), json!(Vec::from_iter(expected)));
}

#[test]
fn a_build_script_sees_nothing_of_us_and_its_change_to_the_lock_file_stays() {
    let desk = two_packages("pub const ONCE: u32 = turns(40);", "");
    desk.write(
        "game/build.rs",
        r##"use std::{env, fs, process::Command};
        fn main() {
            for name in ["CARGO_BUILD_BUILD_DIR", "CARGO_TARGET_DIR", "RUSTC_BOOTSTRAP", "RUSTC_LOG"] {
                assert_eq!(env::var_os(name), None);
            }
            // On Windows, Cargo itself puts the folders of its libraries first.
            let (path, users) = (env::var("PATH").unwrap(), env::var("USERS_PATH").unwrap());
            assert!(if cfg!(windows) { path.ends_with(&users) } else { path == users }, "{path}");
            assert_eq!(env::var("DEBUG").unwrap(), "true");
            let mut cargo = Command::new(env::var("CARGO").unwrap());
            cargo.current_dir("../maths").env("CARGO_ENCODED_RUSTFLAGS", "--cfg=nested");
            assert!(cargo.arg("build").status().unwrap().success());
            fs::write("Cargo.lock", fs::read_to_string("Cargo.lock").unwrap() + "# updated").unwrap();
        }"##,
    );
    desk.write(
        "maths/src/lib.rs",
        desk.read("maths/src/lib.rs") + "#[cfg(nested)] const INNER: u32 = turns(99);",
    );
    let mut profile = desk.tool(&format!("{GAME} --exact"));
    for name in
        ["CARGO_BUILD_BUILD_DIR", "CARGO_TARGET_DIR", "CARGO_PROFILE_DEV_DEBUG", "RUSTC_BOOTSTRAP"]
    {
        profile.env_remove(name);
    }
    profile.env("USERS_PATH", env::var_os("PATH").unwrap()).env("CARGO", env!("CARGO"));
    assert_eq!(
        heavy_consts(&Ran::of(&mut profile).exits(0).json()),
        json!([["maths", "ONCE", 41]])
    );
    assert!(desk.read("game/Cargo.lock").ends_with("# updated"));
}

#[test]
fn a_target_folder_keeps_the_builds_and_their_figures() {
    let desk = two_packages(
        "pub static ONCE: u32 = turns(50);",
        "pub const TABLE: u32 = maths::turns(70);",
    );
    desk.write("maths/build.rs", "const fn one() -> u8 { 1 } const ONE: u8 = one(); fn main() {}");
    desk.write("game/src/main.rs", "const MAIN: u32 = maths::turns(20); fn main() {}");
    let profile = |more| desk.run(&format!("{GAME} --target-dir kept {more}")).exits(0).json();
    let seconds = |report| named(report, "ONCE")["seconds"].clone();

    let (quick, first) = (profile("--quick"), profile("--exact"));
    let expected =
        |table| json!([["game", "TABLE", table], ["maths", "ONCE", 51], ["game", "MAIN", 21]]);
    assert_eq!(heavy_consts(&first), expected(71));

    desk.write("game/src/lib.rs", "pub const TABLE: u32 = maths::turns(80);");
    let second = profile("--exact");
    assert_eq!(heavy_consts(&second), expected(81));
    // No two compiles take the same time, to the microsecond.
    assert_eq!(seconds(&quick), seconds(&second));
    assert_eq!(profile("--exact"), second);
}

#[test]
fn programs_with_equal_bytes_keep_their_own_figures() {
    let desk = two_packages("", "");
    desk.write("game/Cargo.toml", desk.read("game/Cargo.toml") + "\n[profile.dev]\nstrip = true");
    for (name, steps) in [("one", 30), ("two", 40)] {
        desk.write(
            &format!("game/src/bin/{name}.rs"),
            format!("const _: u32 = maths::turns({steps}); fn main() {{}}"),
        );
    }
    for _ in 0..2 {
        let report = desk.run(&format!("{GAME} --exact --target-dir kept")).exits(0).json();
        assert_eq!(heavy_consts(&report), json!([["two", "_", 41], ["one", "_", 31]]));

        // On a quick machine both are written in one tick of the clock.
        let now = SystemTime::now();
        for name in ["one", "two"] {
            let checkout = &desk.list("kept/const-profile-3")[0];
            let program =
                desk.path(&format!("kept/const-profile-3/{checkout}/debug/{name}{EXE_SUFFIX}"));
            File::options().write(true).open(program).unwrap().set_modified(now).unwrap();
        }
    }
}

#[test]
fn the_line_in_a_dependency_is_found_from_cargo_itself() {
    let desk = two_packages(
        "\npub const fn of<T>(n: u32) -> u32 { let mut i = 0u32; while i < n { i = i.wrapping_add(1) } i }",
        "const fn turns(n: u32) -> u32 { maths::turns(n) }
        #[cfg(feature = \"big\")] pub const TABLE: u32 = turns(50) + maths::of::<[u8; 2]>(200_000);",
    );
    desk.write("game/Cargo.toml", desk.read("game/Cargo.toml") + "\n[features]\nbig = []");
    let folder = Path::new(crate::TOOL).parent().unwrap().to_owned();
    let path = env::var_os("PATH").unwrap();
    let path = env::join_paths([folder].into_iter().chain(env::split_paths(&path))).unwrap();
    let mut cargo = desk.command(env!("CARGO"), "const-profile --json --release --features big");
    let report = Ran::of(cargo.env("PATH", path).current_dir(desk.path("game"))).exits(0).json();

    let table = named(&report, "TABLE");
    assert_eq!(hottest_line(table), 3);
    let hottest = &table["lines"][0];
    assert!(Path::new(hottest["file"].as_str().unwrap()).ends_with("maths/src/lib.rs"));
    assert!(hottest["text"].as_str().unwrap().starts_with("pub const fn of<T>"), "{hottest}");
}

#[test]
fn no_variable_from_a_build_script_hides_its_crate() {
    let desk = two_packages("", "pub const TABLE: u32 = maths::turns(70);");
    desk.write(
        "game/build.rs",
        r#"fn main() {
            for name in ["CARGO_CFG_TARGET_ARCH", "RUSTC_WRAPPER", "HOST", "NUM_JOBS"] {
                println!("cargo:rustc-env={name}={}", std::env::var(name).unwrap());
            }
        }"#,
    );
    desk.run(&format!("{GAME} --max-steps 50")).exits(1).complains("TABLE takes 71 steps");
}

#[test]
fn no_spelling_of_incremental_hides_a_const_from_a_second_run() {
    let desk = two_packages("", "pub const TABLE: u32 = maths::turns(70);");
    for flags in ["--codegen\x1f", "--codegen=", "-C\x1f"] {
        let flags = format!("{flags}incremental={}", desk.path("incremental").display());
        let mut gate = desk.tool(&format!("{GAME} --max-steps 50"));
        Ran::of(gate.env("CARGO_ENCODED_RUSTFLAGS", flags)).exits(1).complains("TABLE takes 71");
        assert!(!desk.path("incremental").exists());
    }
}

#[test]
fn a_build_of_nothing_passes_no_gate() {
    let desk = two_packages("", "");
    desk.run(&format!("{GAME} --max-steps 50 --bins")).exits(2).complains("Cargo built nothing");
}

#[test]
fn a_library_and_its_program_do_not_share_a_const_of_one_name() {
    let desk = two_packages("", "");
    let write = |library, program| {
        desk.write("game/src/lib.rs", format!("pub static TABLE: u32 = maths::turns({library});"));
        desk.write(
            "game/src/main.rs",
            format!("static TABLE: u32 = maths::turns({program}); fn main() {{}}"),
        )
    };
    write(100, 500).run(&format!("{GAME} --save-baseline old.json")).exits(0);
    write(400, 90)
        .run(&format!("{GAME} --baseline old.json"))
        .exits(1)
        .complains("from 101 to 401");
}

#[test]
fn namesakes_in_two_build_scripts_or_in_two_builds_of_a_crate_are_not_summed() {
    let desk = two_packages("pub static T: u32 = turns(500);", "");
    let write = |maths: u32, game: u32| {
        for (package, turns) in [("maths", maths), ("game", game)] {
            let script = format!("{TURNS} static T: u32 = turns({turns}); fn main() {{ _ = T }}");
            desk.write(&format!("{package}/build.rs"), script);
        }
    };
    let manifest = desk.read("game/Cargo.toml");
    desk.write("game/Cargo.toml", manifest + "\n[build-dependencies]\nmaths.path = '../maths'");
    write(400, 500);
    desk.run(&format!("{GAME} --release --max-steps 600 --save-baseline old.json")).exits(0);
    write(500, 90);
    desk.run(&format!("{GAME} --release --baseline old.json"))
        .exits(1)
        .complains("from 401 to 501");
}

#[test]
fn two_checkouts_do_not_share_a_build() {
    let [first, second] =
        [70, 900].map(|n| two_packages("", &format!("pub const TABLE: u32 = maths::turns({n});")));
    for (desk, code) in [(&first, 0), (&second, 1), (&first, 0)] {
        desk.write("Cargo.toml", "workspace.members = ['game', 'maths']");
        let mut gate = desk.tool("--max-steps 100 --target-dir");
        Ran::of(gate.arg(first.path("kept"))).exits(code);
    }
}

#[test]
fn a_build_that_was_kept_without_samples_gets_them() {
    let desk = two_packages("", "pub const TABLE: u32 = maths::turns(400_000);");
    desk.run(&format!("{GAME} --target-dir kept --quick")).exits(0);
    let report = desk.run(&format!("{GAME} --target-dir kept")).exits(0).json();
    assert_eq!(hottest_line(named(&report, "TABLE")), 2);
}

#[test]
fn each_crate_has_its_share_and_a_macro_that_waits_takes_none_of_a_consts_time() {
    let desk = two_packages("", "pub static TABLE: u32 = maths::turns(100_000); wait::wait!();");
    let wait =
        "#[proc_macro] pub fn wait(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
        std::thread::sleep(std::time::Duration::from_secs(5)); input }";
    desk.write("wait/src/lib.rs", wait)
        .write(
            "wait/Cargo.toml",
            "package = { name = 'wait', edition = '2021' }\nlib.proc-macro = true",
        )
        .write("game/Cargo.toml", desk.read("game/Cargo.toml") + "\nwait.path = '../wait'");
    let profile = |flags| {
        desk.run(&format!("--manifest-path game/Cargo.toml --quick --target-dir kept {flags}"))
            .exits(0)
    };
    let report = profile("--json").json();
    let (table, game) = (named(&report, "TABLE"), &report["compiles"][0]);
    let [table, consts, all] =
        [&table["cpu_seconds"], &game["const_cpu_seconds"], &game["cpu_seconds"]]
            .map(|it| it.as_f64().unwrap());
    assert!(all / 4.0 < table && table <= consts + 1e-5 && consts <= all, "{report:#}");

    let ran =
        profile("").says("% of the compile of game:").says("s waiting, on a macro or for a core");
    assert!(!ran.stdout.contains("elsewhere"), "{}", ran.stdout);
}

#[test]
fn cargos_usual_flags_are_taken_and_a_config_file_is_found_from_here() {
    let desk =
        two_packages("", "pub const TABLE: u32 = maths::turns(if cfg!(big) { 500 } else { 50 });");
    desk.write("big.toml", "build.rustflags = ['--cfg=big']");
    for flags in ["-q --color never -j -1 --config big.toml", "-vv -- --config=big.toml"] {
        let mut profile = desk.tool(&format!("{GAME} --exact {flags}"));
        let ran = Ran::of(profile.env_remove("RUSTFLAGS")).exits(0);
        assert_eq!(heavy_consts(&ran.json()), json!([["game", "TABLE", 501]]));
        assert_eq!(ran.stderr.is_empty(), flags.starts_with("-q"), "{}", ran.stderr);
    }
}
