//! Paths that are made with `concat!` and `env!`.

use crate::errors::errors_of;
use crate::scratch::{Scratch, dependency, succeed};

#[test]
fn every_macro_reads_a_file_that_a_build_script_made() {
    let script = r#"fn main() {
        let path = std::env::var("OUT_DIR").unwrap() + "/level-16.txt";
        std::fs::write(path, "..x.\n....\n....\n....").unwrap();
    }"#;
    let source = r#"use nqueens::*;
        macro_rules! whole { ($path:expr) => { count!(file = $path) } }
        macro_rules! parts {
            ($name:ident, $variable:expr, $number:literal, $($rest:tt)*) => {
                count!(file = $name!(env!($variable), "/level-", $number, $($rest)*), unique)
            };
        }
        macro_rules! twice { ($folder:expr) => { whole!(concat!($folder, "/level-16.txt")) } }
        fn main() {
            print!("{:?} ", (
                count!(file = concat!(env!("OUT_DIR"), "/level-16.txt")),
                solve!(file = ::core::concat!(std::env!("OUT_DIR", "?"), '/', "level-", 0x10, ".txt",)),
                solutions!(file = concat![concat!(env!(concat!("OUT", "_DIR"))), r"/level-16.txt"]),
                puzzle!(file = concat!(env!("OUT_DIR"), "/level-16.txt"), unique).size(),
                levels!(file = concat!(env!("OUT_DIR"), "/level-16.txt"), unique).len(),
            ));
            let whole = whole!(concat!(env!("OUT_DIR"), "/level-16.txt"));
            print!("{:?}", [whole, parts!(concat, "OUT_DIR", 16, '.', "txt"), twice!(env!("OUT_DIR"))]);
        }"#;
    let scratch = Scratch::new("generated", &dependency("")).sharing_builds();
    scratch.write("build.rs", script).write("src/main.rs", source);
    let printed = succeed(&mut scratch.cargo("run"));
    assert_eq!(printed, "(1, [1, 3, 0, 2], [[1, 3, 0, 2]], 4, 1) [1, 1, 1]");
}

#[test]
fn a_changed_variable_rebuilds_the_crate_and_an_unset_one_is_named() {
    let scratch = Scratch::new("variable", &dependency("")).sharing_builds();
    let source = r#"fn main() { print!("{}", nqueens::count!(file = env!("CHOSEN_LEVEL"))); }"#;
    scratch.write("src/main.rs", source).write("one.txt", "Q").write("none.txt", "x");
    assert_eq!(succeed(scratch.cargo("run").env("CHOSEN_LEVEL", "one.txt")), "1");
    assert_eq!(succeed(scratch.cargo("run").env("CHOSEN_LEVEL", "none.txt")), "0");
    let errors = errors_of(&scratch, &[]);
    assert!(errors.contains("the environment variable `CHOSEN_LEVEL` is not set"), "{errors}");
}
