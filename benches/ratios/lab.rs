//! `cargo const-profile`, beside the same build without it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, thread};

use crate::measure::{Cost, as_long, best_of, faster, run};
use crate::scratch::{Scratch, succeed};
use crate::shell::Binary;

/// A const of a million steps, half of them calls, and then a small one.
const HEAVY: &str = "
    const fn next(turn: u32) -> u32 { turn + 1 }
    const fn turns(n: u32) -> u32 { let mut turn = 0; while turn < n { turn = next(turn); } turn }
    pub const BIG: u32 = turns(500_000);
    pub const SMALL: u32 = turns(20);";

pub fn all() {
    let binary = Binary::of("cargo-const-profile", "cargo-const-profile");
    let heavy = Scratch::new("heavy", "");
    heavy.write("src/lib.rs", HEAVY);
    let profile = |package: &Scratch, flags: &str| {
        run(binary.command(flags).current_dir(package.folder()), true)
    };
    let build = |package: &Scratch| {
        let _ = fs::remove_dir_all(package.target());
        run(&mut package.cargo("build"), true)
    };

    let [quick, only, plain] = best_of(
        5,
        [
            &mut || profile(&heavy, "--quick"),
            &mut || profile(&heavy, "--exact --only SMALL"),
            &mut || build(&heavy),
        ],
    );
    as_long("profile --quick of a heavy const, against cargo build", [quick, plain]);
    as_long("profile --only of a small const after it", [only, plain]);

    let cpu_time = || {
        let json = succeed(binary.command("--quick --json").current_dir(heavy.folder()));
        let (_, dearest) = json.split_once("\"cpu_seconds\": ").unwrap();
        let seconds = dearest.split([',', '\n']).next().unwrap().parse().unwrap();
        Cost { seconds, cpu_seconds: seconds, peak_bytes: 0 }
    };
    let costs = best_of(3, [&mut || with_busy_cores(cpu_time), &mut || cpu_time()]);
    as_long("cpu_seconds of that const with busy cores, against idle", costs);

    samplers(&binary);
    remedies();

    let light = Scratch::new("light", "serde_json = '1'");
    light.write("src/lib.rs", "");
    let costs = best_of(3, [&mut || profile(&light, "--quick --offline"), &mut || build(&light)]);
    as_long("profile --quick of serde_json, against cargo build", costs);

    let mut edits = 0..;
    let mut edit =
        || light.write("src/lib.rs", format!("pub const A: u8 = {} + 1;", edits.next().unwrap()));
    let kept = "--exact --target-dir kept --offline";
    profile(&light, kept);
    let [again] = best_of(5, [&mut || profile(edit(), kept)]);
    let [rebuilt] = best_of(5, [&mut || run(&mut edit().cargo("build"), true)]);
    as_long("profile --target-dir after an edit, against cargo build", [again, rebuilt]);
}

/// The default run on a heavy const, in CPU time.
fn samplers(binary: &Binary) {
    let heavy = Scratch::new("heavy", "");
    let source = HEAVY.replace("500_000", "2_500_000");
    heavy.write("src/lib.rs", format!("#![allow(long_running_const_eval)] {source}"));
    let cpu = |cost: Cost| Cost { seconds: cost.cpu_seconds, ..cost };
    let mut build = || {
        let _ = fs::remove_dir_all(heavy.target());
        cpu(run(&mut heavy.cargo("build"), true))
    };
    let profile = |flags| cpu(run(binary.command(flags).current_dir(heavy.folder()), true));
    let costs = best_of(3, [&mut || profile("--offline"), &mut build]);
    as_long("CPU time of the default run, against cargo build", costs);

    #[cfg(unix)]
    {
        heavy.write("rustc", "#!/bin/sh\nunset LD_PRELOAD\nexec rustc \"$@\"");
        let runnable = std::os::unix::fs::PermissionsExt::from_mode(0o755);
        fs::set_permissions(heavy.folder().join("rustc"), runnable).unwrap();
        let costs = best_of(2, [&mut || profile("--offline --rustc ./rustc"), &mut build]);
        as_long("the same with the restarting sampler", costs);
    }
}

/// The same 50,000 turns of a loop in a const, written in a slow way and with its remedy.
fn remedies() {
    let items = "#![allow(long_running_const_eval, unused)]
        const N: usize = 50_000; const TEXT: &str = unsafe { str::from_utf8_unchecked(&[1; N]) };
        const TABLE: [u64; 32_768] = [7; 32_768]; static SHARED: [u64; 32_768] = TABLE;
        const fn by_value(mut a: [u8; 65_536], i: usize) -> [u8; 65_536] { a[i] = 1; a }
        const fn by_reference(a: &mut [u8; 65_536], i: usize) { a[i] = 1 }";
    let package = Scratch::new("remedies", "");
    let build = |body: &str, checks: &str| {
        let work =
            format!("let (mut i, mut x, mut a, b) = (0, 0, [0u8; 65_536], [1u8; 65_536]); {body}");
        package.write(
            "src/lib.rs",
            format!("{items} const fn work() {{ {work} }} pub static WORK: () = work();"),
        );
        let _ = fs::remove_dir_all(package.target());
        run(package.cargo("build").env("CARGO_PROFILE_DEV_OVERFLOW_CHECKS", checks), true)
    };
    let each = |turn: &str| format!("while i < N {{ {turn}; i += 1 }}");
    let sums =
        each("x = (x + 3 * i + 5 * i + 7 * i + 9 * i + 11 * i + 13 * i + 15 * i + 17 * i) >> 1");
    for (remedy, slow, quick, checks) in [
        ("index a static", each("x ^= TABLE[i & 255]"), each("x ^= SHARED[i & 255]"), "true"),
        ("pass &mut", each("a = by_value(a, i)"), each("by_reference(&mut a, i)"), "true"),
        ("swap by hand", each("a.swap(i, 7)"), each("let t = a[i]; a[i] = a[7]; a[7] = t"), "true"),
        (
            "take len() out",
            "while i < TEXT.len() { i += 1 }".into(),
            "let len = TEXT.len(); while i < len { i += 1 }".into(),
            "true",
        ),
        ("copy the whole array", each("a[i] = b[i]"), "a = b".into(), "true"),
        ("no overflow checks", sums.clone(), sums, "false"),
    ] {
        let costs = best_of(3, [&mut || build(&quick, checks), &mut || build(&slow, "true")]);
        faster(&format!("remedy: {remedy}"), costs);
    }
}

/// Does `work` while two threads for each core spin.
fn with_busy_cores(work: impl FnOnce() -> Cost) -> Cost {
    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        for _ in 0..2 * thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while !is_done.load(Ordering::Relaxed) {
                    std::hint::spin_loop();
                }
            });
        }
        let cost = work();
        is_done.store(true, Ordering::Relaxed);
        cost
    })
}
