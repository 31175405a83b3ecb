//! `cargo const-profile`, beside the same build without it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, thread};

use crate::measure::{Cost, as_long, best_of, run};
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

    let source = HEAVY.replace("500_000", "5_000_000");
    heavy.write("src/lib.rs", format!("#![allow(long_running_const_eval)] {source}"));
    let allowed = build(&heavy);
    heavy.write("src/lib.rs", source);
    as_long(
        "the default run on a rejected const, against cargo build",
        [profile(&heavy, "--offline"), allowed],
    );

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
