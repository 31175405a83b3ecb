//! `nqueens profile`, beside the same build without it.

use std::fs;

use crate::measure::{as_long, best_of, run};
use crate::scratch::Scratch;
use crate::shell::Binary;

/// A const of a million steps, half of them calls, and then a small one.
const HEAVY: &str = "
    const fn next(turn: u32) -> u32 { turn + 1 }
    const fn turns(n: u32) -> u32 { let mut turn = 0; while turn < n { turn = next(turn); } turn }
    pub const BIG: u32 = turns(500_000);
    pub const SMALL: u32 = turns(20);";

pub fn all() {
    let binary = Binary::build();
    let heavy = Scratch::new("heavy", "");
    heavy.write("src/lib.rs", HEAVY);
    let profile = |package: &Scratch, flags: &str| {
        run(binary.command(&format!("profile {flags}")).current_dir(package.folder()), true)
    };
    let build = |package: &Scratch| {
        let _ = fs::remove_dir_all(package.target());
        run(&mut package.cargo("build"), true)
    };

    let [quick, only, plain] = best_of(
        5,
        [&mut || profile(&heavy, "--quick"), &mut || profile(&heavy, "--only SMALL"), &mut || {
            build(&heavy)
        }],
    );
    as_long("profile --quick of a heavy const, against cargo build", [quick, plain]);
    as_long("profile --only of a small const after it", [only, plain]);

    let light = Scratch::new("light", "serde_json = '1'");
    light.write("src/lib.rs", "");
    let costs =
        best_of(3, [&mut || profile(&light, "--quick -- --offline"), &mut || build(&light)]);
    as_long("profile --quick of serde_json, against cargo build", costs);

    let mut edits = 0..;
    let mut edit =
        || light.write("src/lib.rs", format!("pub const A: u8 = {} + 1;", edits.next().unwrap()));
    let kept = "--target-dir kept -- --offline";
    profile(&light, kept);
    let [again] = best_of(5, [&mut || profile(edit(), kept)]);
    let [rebuilt] = best_of(5, [&mut || run(&mut edit().cargo("build"), true)]);
    as_long("profile --target-dir after an edit, against cargo build", [again, rebuilt]);
}
