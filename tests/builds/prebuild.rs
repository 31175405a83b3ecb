//! Whatever the settings, the search is optimised, or else works and says that it is not.

use std::process::Command;

use crate::scratch::{ROOT, Scratch, dependency, succeed};

/// A program that links the search as the macros do, and says whether it is optimised.
fn search_user(name: &str) -> Scratch {
    let manifest = format!("nqueens-search.path = {:?}", format!("{ROOT}/nqueens-search"));
    let scratch = Scratch::new(name, &manifest);
    let source = r#"use nqueens_search::*;
        fn main() {
            let count = Engine::from_env().unwrap().count(&Board::empty(8), false, Shard::WHOLE, &mut |_, _| {});
            print!("{count} {IS_OPTIMISED} {}", PREBUILD_WARNING.is_some());
        }"#;
    scratch.write("src/main.rs", source);
    scratch
}

const OPTIMISED: &str = "92 true false";

#[test]
fn flags_that_change_what_rustc_emits_keep_the_search_optimised() {
    let scratch = search_user("emit");
    let mut run = scratch.cargo("run");
    assert_eq!(succeed(run.env("RUSTFLAGS", "--emit=asm --cap-lints warn")), OPTIMISED);
}

#[test]
fn the_variables_of_docs_rs_and_miri_keep_the_search_optimised() {
    let scratch = search_user("variables");
    assert_eq!(
        succeed(scratch.cargo("run").env("DOCS_RS", "1").env("MIRI_SYSROOT", "/")),
        OPTIMISED
    );
}

#[test]
fn a_flag_that_overrides_an_optimised_profile_is_noticed() {
    let scratch = search_user("overridden");
    succeed(scratch.cargo("check --release").env("RUSTFLAGS", "-C opt-level=0"));
    let builds = std::fs::read_dir(scratch.target().join("release/build")).unwrap();
    let mut engines = builds.map(|build| build.unwrap().path().join("out/libnqueens_engine.rlib"));
    assert!(engines.any(|engine| engine.exists()));
}

#[cfg(target_arch = "x86_64")]
#[rustversion::since(1.89)]
#[test]
fn the_prebuild_has_avx512_only_on_a_cpu_that_runs_it() {
    let log = succeed(&mut search_user("kernels").cargo("check --message-format=json"));
    let script = log.lines().find(|line| line.contains("build-script-executed")).unwrap();
    assert!(script.contains(r#""prebuilt""#), "{script}");
    assert_eq!(script.contains(r#""avx512""#), is_x86_feature_detected!("avx512f"), "{script}");
}

/// `.ci/settings.sh` does this with two real compilers.
#[cfg(unix)]
#[test]
fn an_engine_that_the_library_cannot_link_is_dropped_with_a_warning() {
    use std::os::unix::fs::PermissionsExt;

    let scratch = search_user("wrapped");
    let script = r#"#!/bin/sh
        "$@" || exit
        case "$*" in *nqueens_engine*) echo damaged >"$OUT_DIR/libnqueens_engine.rlib" ;; esac"#;
    let wrapper = scratch.write("wrapper", script).folder().join("wrapper");
    std::fs::set_permissions(&wrapper, PermissionsExt::from_mode(0o755)).unwrap();
    let output = scratch.cargo("run").env("RUSTC_WRAPPER", wrapper).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout), "92 false true", "{output:?}");
}

#[test]
fn the_fallback_gives_the_same_answers_and_errors() {
    let scratch = Scratch::new("fallback", &dependency(""));
    let cargo = |source: &str, verb| -> Command {
        let mut cargo = scratch.write("src/main.rs", source).cargo(verb);
        cargo.env("NQUEENS_NO_PREBUILD", "1");
        cargo
    };
    let source = r#"use nqueens::*;
        fn main() {
            let named = (count!(3 + 3), solutions!(3 + 3), solve!(20 + 3));
            print!("{:?}", (count!(12), solutions!(11), named, matches!(4, count!(3 + 3))));
        }"#;
    let named = (nqueens::count!(6), nqueens::solutions!(6), nqueens::solve!(23));
    let expected = format!("{:?}", (nqueens::count!(12), nqueens::solutions!(11), named, true));
    assert!(succeed(&mut cargo(source, "run")) == expected);

    let source = "use nqueens::*; fn main() { let _ = (count!(8 + 8), solutions!(6 + 7)); }
        const _: usize = count!(8 + 8);";
    let errors = String::from_utf8(cargo(source, "check").output().unwrap().stderr).unwrap();
    assert!(errors.contains("`sizes = 0..=16`") && errors.contains("`sizes = 0..=13`"), "{errors}");
}
