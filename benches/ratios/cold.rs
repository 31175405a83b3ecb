//! First builds of real consumer crates, under Cargo's default profiles.

use std::fs;

use crate::builds::program;
use crate::measure::{Cost, as_long, best_of, run};
use crate::scratch::{Scratch, dependency, package};

const TABLE: &str = "&[[u8; 8]] = nqueens::solutions!(8)";

const ECHO: &str = "
    #[proc_macro]
    pub fn echo(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
        let number = syn::parse_macro_input!(input as syn::LitInt);
        quote::quote!(#number).into()
    }";

/// What a user could write in place of `solutions!(14)`.
const OWN_SCRIPT: &str = r#"
    fn list(board: &mut [u8; 14], row: usize, [down, left, right]: [u32; 3], table: &mut Vec<u8>) {
        if row == 14 { table.extend_from_slice(board) }
        let mut free = 0x3fff & !(down | left | right);
        while free != 0 {
            board[row] = free.trailing_zeros() as u8;
            let queen = 1 << board[row];
            free ^= queen;
            list(board, row + 1, [down | queen, (left | queen) << 1, (right | queen) >> 1], table);
        }
    }
    fn main() {
        let mut table = Vec::new();
        list(&mut [0; 14], 0, [0; 3], &mut table);
        std::fs::write(std::env::var("OUT_DIR").unwrap() + "/table", table).unwrap();
    }"#;

pub fn all() {
    let (ours, bare) =
        (consumer(&dependency(""), TABLE), with_echo("", "u64 = echo::echo!(92)", false));
    for command in ["build", "build --release"] {
        let costs = compare(5, command, &ours, &bare);
        as_long(&format!("first {command}, against a bare macro on syn"), costs);
        as_long("the same in CPU time", in_cpu_time(costs));
    }

    let both = "(u64, &[[u8; 8]]) = (echo::echo!(92), nqueens::solutions!(8))";
    let (ours, theirs) =
        (with_echo(&dependency(""), both, true), with_echo("", "u64 = echo::echo!(92)", true));
    let costs = compare(3, "build", &ours, &theirs);
    as_long("first build of a package that has syn, against without us", costs);
    as_long("the same in CPU time", in_cpu_time(costs));

    let ours = consumer(&dependency(""), "&[[u8; 14]] = nqueens::solutions!(14)");
    let scripted = consumer("", r#"&[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/table"))"#);
    scripted.write("build.rs", OWN_SCRIPT);
    let costs = in_cpu_time(compare(3, "build", &ours, &scripted));
    as_long("CPU time of a first table for 14, against a build script", costs);

    let ours = consumer(&dependency(", default-features = false"), "u64 = nqueens::count(8)");
    let costs = compare(9, "build", &ours, &consumer("", "u64 = 92"));
    as_long("first build without macros, against an empty crate", costs);
}

fn consumer(dependencies: &str, answer: &str) -> Scratch {
    let scratch = Scratch::new("consumer", dependencies);
    scratch.write("src/main.rs", program(answer));
    scratch
}

/// A consumer that also has the smallest macro on syn, with our features of syn or its default ones.
fn with_echo(dependencies: &str, answer: &str, has_default_features: bool) -> Scratch {
    let mut manifest = package("echo");
    for line in include_str!("../../nqueens-macros/Cargo.toml").lines() {
        if ["proc-macro2 ", "quote ", "syn "].iter().any(|name| line.starts_with(name)) {
            let defaults = format!("default-features = {has_default_features}");
            manifest += &(line.replace("default-features = false", &defaults) + "\n");
        }
    }
    let scratch = consumer(&format!("{dependencies}\necho.path = \"echo\""), answer);
    scratch.write("echo/Cargo.toml", manifest + "[lib]\nproc-macro = true");
    scratch.write("echo/src/lib.rs", ECHO);
    scratch
}

fn compare(rounds: usize, command: &str, ours: &Scratch, baseline: &Scratch) -> [Cost; 2] {
    let build = |scratch: &Scratch| {
        let _ = fs::remove_dir_all(scratch.target());
        run(&mut scratch.cargo(command), true)
    };
    best_of(rounds, [&mut || build(ours), &mut || build(baseline)])
}

fn in_cpu_time(costs: [Cost; 2]) -> [Cost; 2] {
    costs.map(|cost| Cost { seconds: cost.cpu_seconds, ..cost })
}
