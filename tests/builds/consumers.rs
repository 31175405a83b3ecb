//! Builds that must succeed, with no warning.

use std::fs;
use std::process::Command;

use nqueens_core::__private::{COUNT_SOURCE, SHARDED_SOURCE};

use crate::scratch::{ROOT, Scratch, dependency, package, succeed};

#[test]
fn the_macros_work_everywhere_under_every_cargo_command() {
    let renamed = format!("queens = {{ package = \"const-nqueens\", path = {ROOT:?} }}");
    let manifest = format!("{renamed}\nrelay.path = \"relay\"");
    let relay = "#![no_std]
        pub use queens::count;
        #[doc(hidden)] pub use queens::solutions;
        #[macro_export] macro_rules! table { ($n:expr) => { $crate::solutions!($n) } }";
    let scratch = Scratch::new("strict", &manifest).sharing_builds();
    scratch
        .write("src/lib.rs", include_str!("strict_consumer.rs"))
        .write("levels/nauck.txt", include_str!("../levels/nauck.txt"))
        .write("relay/Cargo.toml", package("relay") + &renamed)
        .write("relay/src/lib.rs", relay);
    for command in ["check", "clippy --all-targets", "doc"] {
        succeed(&mut scratch.cargo(command));
    }
    assert_eq!(succeed(&mut scratch.cargo("test")).matches("1 passed").count(), 2);
}

#[test]
fn the_interpreter_reaches_its_stated_sizes_under_default_lints() {
    let scratch = Scratch::new("reach", &dependency(", default-features = false"));
    let source = "use nqueens::*;
        const _: () = assert!(count(13) == published::COUNTS[13]);
        const _: () = assert!(count_fundamental(13) == 9233);
        const _: () = assert!(Count::<14>::U64 == published::COUNTS[14]);
        const _: () = assert!(solutions::<12, 14_200>()[14_199][0] == 11);";
    succeed(&mut scratch.write("src/lib.rs", source).cargo("check"));
}

/// All 16 shards of `Count::<15>` would take minutes. So a program finds the one that places the
/// most queens, and rustc evaluates only that.
#[test]
fn the_heaviest_shard_of_15_fits_its_step_budget() {
    let modules = COUNT_SOURCE.iter().map(|(name, text)| format!("mod {name} {{\n{text}}}\n"));
    let source = format!("{}{}", SHARDED_SOURCE.1, modules.collect::<String>());
    let source = format!("#![allow(dead_code)]\n{source}");
    let scratch = Scratch::new("shards", "");

    // Counts each turn of the counter's loop in place of each solution.
    let (each_solution, each_turn) = ("solutions += 1;", "let queen = free & -free;");
    assert!(source.contains(each_solution) && source.contains(each_turn));
    let counting = source
        .replace(each_solution, "")
        .replace(each_turn, &format!("{each_turn} solutions += 1;"))
        .replace("case.weight * ", "");
    let main = "fn main() { print!(\"{}\", (0..16).max_by_key(|&i| shard(15, i)).unwrap()); }";
    let output = scratch.write("src/main.rs", counting + main).cargo("run").output().unwrap();
    let heaviest: usize = String::from_utf8(output.stdout).unwrap().parse().unwrap();

    let main = format!("const _: () = assert!(shard(15, {heaviest}) > 0); fn main() {{}}");
    succeed(&mut scratch.write("src/main.rs", source + &main).cargo("check"));
}

#[test]
fn editing_a_level_rebuilds_the_crate() {
    let scratch = Scratch::new("level", &dependency("")).sharing_builds();
    let source = r#"fn main() { print!("{:?}", nqueens::solve!(file = "one.txt", unique)); }"#;
    scratch.write("src/main.rs", source).write("one.txt", ".Q..\n....\n....\n....");
    assert_eq!(succeed(&mut scratch.cargo("run")), "[1, 3, 0, 2]");
    scratch.write("one.txt", ".x..\n....\n....\n....");
    assert_eq!(succeed(&mut scratch.cargo("run")), "[2, 0, 3, 1]");
}

#[test]
fn a_release_binary_holds_the_table_and_no_search() {
    let scratch = Scratch::new("embedded", &dependency("")).sharing_builds();
    let binary_with = |table: &str| {
        let source = format!(
            "static TABLE: &[[u8; 12]] = {table};
            fn main() {{ print!(\"{{}}\", std::hint::black_box(TABLE).len()); }}"
        );
        succeed(&mut scratch.write("src/main.rs", source).cargo("build --release"));
        fs::read(scratch.binary("release")).unwrap()
    };
    let without = binary_with("&[]");
    let with = binary_with("nqueens::solutions!(12)");
    assert_eq!(succeed(&mut Command::new(scratch.binary("release"))), "14200");

    // Linkers pad sections to a page, which is larger on some systems.
    let slack =
        if cfg!(all(target_os = "linux", target_arch = "x86_64")) { 4 << 10 } else { 64 << 10 };
    assert!(with.len() <= without.len() + 12 * 14_200 + slack, "{}", with.len() - without.len());
    assert!(!with.windows(7).any(|bytes| bytes == b"nqueens"));
}

#[test]
fn sizes_that_were_not_picked_are_not_in_the_binary() {
    let scratch = Scratch::new("picked", &dependency("")).sharing_builds();
    let source = r#"use nqueens::*;
        const N: usize = 6;
        fn generic<const M: usize>() -> (&'static [[u8; M]], &'static [[&'static str; M]], Packed) {
            (solutions!(M, slice), solutions!(M, slice, format = rows), solutions!(M, format = packed))
        }
        fn main() {
            let named = std::hint::black_box((solutions!(N), solve!(N), count!(N), generic::<7>()));
            print!("{}", named.2);
        }"#;
    let packed = nqueens_search::Engine::from_env().unwrap().packed_table(12);
    for (profile, command) in [("debug", "run"), ("release", "run --release")] {
        assert_eq!(succeed(&mut scratch.write("src/main.rs", source).cargo(command)), "4");
        let binary = fs::read(scratch.binary(profile)).unwrap();
        let holds = |part: &[u8]| binary.windows(part.len()).any(|bytes| bytes == part);
        assert!(holds(nqueens::solutions!(6).as_flattened()), "{profile}");
        assert!(holds(nqueens::solutions!(7).as_flattened()), "{profile}");
        assert!(!holds(nqueens::solutions!(8).as_flattened()), "{profile}");
        assert!(!holds(&nqueens::solve!(27)) && !holds(&packed.parts[0]), "{profile}");
    }
}

#[test]
fn without_cargo_a_file_is_read_and_included_from_one_place() {
    let scratch = Scratch::new("plain", &dependency("")).sharing_builds();
    let source = r#"const _: () = assert!(nqueens::count!(file = "levels/one.txt") == 1);"#;
    scratch.write("src/lib.rs", source).write("levels/one.txt", "Q");
    let messages = succeed(&mut scratch.cargo("build --message-format=json"));
    let is_facade = |word: &&str| word.contains("libnqueens-") && word.ends_with(".rlib");
    let facade = messages.split('"').find(is_facade).unwrap();

    for manifest_dir in [None, Some(""), Some(".")] {
        let mut rustc = Command::new("rustc");
        rustc.args(["src/lib.rs", "--crate-type=lib", "--edition=2024", "--emit=metadata"]);
        rustc.arg(format!("--extern=nqueens={facade}"));
        rustc.arg("-L").arg(scratch.target().join("debug/deps")).current_dir(scratch.folder());
        rustc
            .env_remove("CARGO_MANIFEST_DIR")
            .envs(manifest_dir.map(|dir| ("CARGO_MANIFEST_DIR", dir)));
        succeed(&mut rustc);
    }
}
