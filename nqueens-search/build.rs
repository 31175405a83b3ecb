//! Optimises the engine where Cargo would not.
//!
//! Cargo builds a proc macro's dependencies at opt-level 0, even under `--release`, and ignores
//! the profiles that a dependency asks for. The search would be some fifty times slower. So this
//! script compiles `src/engine` itself, and `lib.rs` links the result. Where that is not needed
//! or cannot work, `lib.rs` takes the same source as an ordinary module.

use std::path::MAIN_SEPARATOR;
use std::process::Command;
use std::{env, fs};

const SWITCH_OFF: &str = "NQUEENS_NO_PREBUILD";
const USER_FLAGS: &str = "CARGO_ENCODED_RUSTFLAGS";

/// The first Rust release with stable AVX-512 intrinsics.
const AVX512_MINOR_VERSION: u32 = 89;

fn main() {
    println!("cargo::rerun-if-changed=src/engine");
    println!("cargo::rerun-if-env-changed={SWITCH_OFF}");
    println!("cargo::rustc-check-cfg=cfg(avx512, optimised, prebuilt, rust_analyzer)");

    let level = opt_level();
    let wants_prebuild = level != "2" && level != "3" && matches!(&*variable(SWITCH_OFF), "" | "0");
    // Users should not wait for a kernel that their CPU cannot run. If a cache takes their build to
    // one that can, the AVX2 kernel runs there.
    let avx512 = variable("CARGO_CFG_TARGET_ARCH") == "x86_64"
        && (!wants_prebuild || cpu_has_avx512())
        && rustc_minor_version() >= Some(AVX512_MINOR_VERSION);
    if avx512 {
        println!("cargo::rustc-cfg=avx512");
    }

    let is_prebuilt = wants_prebuild && prebuild(avx512);
    if is_prebuilt || level != "0" {
        println!("cargo::rustc-cfg=optimised");
    }
}

/// Builds the engine and tells Cargo of it, or else warns.
fn prebuild(avx512: bool) -> bool {
    let out_dir = variable("OUT_DIR");
    if let Err(error) = build_engine(&out_dir, avx512).and_then(|()| try_engine(&out_dir)) {
        let warning = format!(
            "the N-Queens search could not be optimised ({error}), so large macro calls will be \
             slow; set `opt-level = 3` under `[profile.dev.build-override]` and \
             `[profile.release.build-override]` in your Cargo.toml"
        );
        println!("cargo::warning={warning}");
        println!("cargo::rustc-env=NQUEENS_PREBUILD_WARNING={warning}");
        return false;
    }
    println!("cargo::rustc-cfg=prebuilt");
    println!("cargo::rustc-link-search=crate={out_dir}");
    println!("cargo::rustc-link-search=dependency={out_dir}");
    true
}

fn build_engine(out_dir: &str, avx512: bool) -> Result<(), String> {
    let mut rustc = compiler("nqueens_engine", "src/engine/mod.rs", out_dir);
    rustc.args(["--emit=link", "-Copt-level=2", "-Ccodegen-units=1", "-Cdebug-assertions=no"]);
    rustc.args(["-Coverflow-checks=no", "-Cinstrument-coverage=no"]);
    // Two versions of this crate may meet in one build.
    rustc.arg(concat!("-Cmetadata=", env!("CARGO_PKG_VERSION")));
    if avx512 {
        rustc.arg("--cfg=avx512");
    }
    run(&mut rustc).map(drop)
}

/// Checks the library against the engine. No list of flags and wrappers can foresee every way in
/// which the two might not match.
fn try_engine(out_dir: &str) -> Result<(), String> {
    // rustc would make the folder, but a cache that answers in its place does not.
    // After Windows' `\\?\`, a `/` is no separator.
    let folder = format!("{out_dir}{MAIN_SEPARATOR}trial");
    fs::create_dir_all(&folder).map_err(|error| error.to_string())?;
    let mut rustc = compiler("nqueens_search", "src/lib.rs", &folder);
    run(rustc.args(["--emit=metadata", "--cfg=prebuilt", &format!("-Lcrate={out_dir}")])).map(drop)
}

/// Compiles a library as Cargo will compile ours. The user's flags may choose the standard
/// library, which both halves must share.
fn compiler(name: &str, root: &str, out_dir: &str) -> Command {
    let mut rustc = rustc();
    rustc.args(["--crate-name", name, "--edition=2024", root, "--crate-type=rlib"]);
    rustc.args(["--out-dir", out_dir, "--cap-lints=allow"]);
    for flag in variable(USER_FLAGS).split_terminator('\x1f') {
        rustc.arg(flag);
    }
    // Some wrappers, such as Miri's, tell a macro's dependencies by their lack of `--target`.
    if variable("TARGET") != variable("HOST") {
        rustc.args(["--target", &variable("TARGET")]);
    }
    rustc
}

/// rustc behind the same wrappers as under Cargo, since one of them may run another compiler.
fn rustc() -> Command {
    let mut programs = Vec::new();
    for name in ["RUSTC_WRAPPER", "RUSTC_WORKSPACE_WRAPPER"] {
        programs.extend(env::var_os(name).filter(|wrapper| !wrapper.is_empty()));
    }
    programs.push(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let mut command = Command::new(&programs[0]);
    command.args(&programs[1..]);
    command
}

/// The level that Cargo's own compile will have. The user's flags override the profile.
fn opt_level() -> String {
    let mut level = variable("OPT_LEVEL");
    for flag in variable(USER_FLAGS).split('\x1f') {
        match flag.rsplit_once('=') {
            Some((name, value)) if name.ends_with("opt-level") => level = value.into(),
            _ => {}
        }
    }
    level
}

fn cpu_has_avx512() -> bool {
    #[cfg(target_arch = "x86_64")]
    return is_x86_feature_detected!("avx512f");
    #[cfg(not(target_arch = "x86_64"))]
    false
}

fn rustc_minor_version() -> Option<u32> {
    run(rustc().arg("--version")).ok()?.split('.').nth(1)?.parse().ok()
}

/// Gives what the command printed, or the first of its errors.
fn run(command: &mut Command) -> Result<String, String> {
    let output = command.output().map_err(|error| error.to_string())?;
    if output.status.success() {
        return Ok(String::from_utf8_lossy(&output.stdout).into());
    }
    let stderr = String::from_utf8_lossy(&output.stderr);
    let error = stderr.lines().find(|line| line.starts_with("error")).or(stderr.lines().next());
    Err(error.unwrap_or("rustc failed").into())
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}
