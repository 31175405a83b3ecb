//! The times of rebuilds, from real consumer crates under Cargo's default dev profile.

use std::fs;

use nqueens_search::{Board, Engine, Listing, Selection};

use crate::measure::{Cost, as_long, best_of, faster, run, time_textbook};
use crate::packs::{pack, unique_level};
use crate::scratch::{ROOT, Scratch, dependency};

struct Consumer(Scratch);

impl Consumer {
    fn new() -> Self {
        let consumer = Self(Scratch::new("consumer", &dependency("")).sharing_builds());
        consumer.rebuild("u8 = 0");
        consumer
    }

    /// Rebuilds a program around `static ANSWER: {answer};`.
    fn rebuild(&self, answer: &str) -> Cost {
        self.attempt(answer, true)
    }

    fn attempt(&self, answer: &str, should_succeed: bool) -> Cost {
        self.0.write("src/main.rs", program(answer));
        // Otherwise rustc would remember the answer from the round before.
        let _ = fs::remove_dir_all(self.0.target().join("debug/incremental"));
        run(&mut self.0.cargo("build"), should_succeed)
    }

    fn compare(&self, rounds: usize, ours: &str, baseline: &str) -> [Cost; 2] {
        best_of(rounds, [&mut || self.rebuild(ours), &mut || self.rebuild(baseline)])
    }
}

pub fn program(answer: &str) -> String {
    format!("static ANSWER: {answer};\nfn main() {{ std::hint::black_box(&ANSWER); }}")
}

pub fn interpreter() {
    let consumer = Consumer::new();
    let source = include_str!("textbook.rs");
    for (n, rounds) in [(12, 3), (13, 2)] {
        let textbook = format!(
            "u64 = {{ #[allow(long_running_const_eval)] const SLOW: u64 = textbook((1 << {n}) - 1, 0, 0, 0); {source} SLOW }}"
        );
        let costs = consumer.compare(rounds, &format!("u64 = nqueens::count({n})"), &textbook);
        faster(&format!("count({n}) in a const, against the textbook in a const"), costs);
    }
}

pub fn macros() {
    let consumer = Consumer::new();
    let mut count = || consumer.rebuild("u64 = nqueens::count!(16)");
    let costs = best_of(3, [&mut count, &mut || time_textbook(16)]);
    faster("count!(16), whole rebuild, against the textbook's run", costs);

    for call in ["count!(19)", "count!(32, queens = \"a1\")", "solutions!(32, limit = 1000)"] {
        let mut refused = || consumer.attempt(&format!("() = nqueens::{call}"), false);
        let [refusal, error] =
            best_of(3, [&mut refused, &mut || consumer.attempt("() = 0", false)]);
        println!(
            "refusing {call:<49} {:+7.2} s beside a type error",
            refusal.seconds - error.seconds
        );
    }

    let path = format!("{ROOT}/tests/levels/one-colour-29.txt");
    for (name, should_succeed) in [("count", true), ("solve", false)] {
        let answer = format!("u8 = {{ let _ = nqueens::{name}!(file = {path:?}); 0 }}");
        let mut hopeless = || consumer.attempt(&answer, should_succeed);
        let costs = best_of(3, [&mut hopeless, &mut || consumer.rebuild("u8 = 0")]);
        as_long(&format!("{name}! of one colour of 29, against no call"), costs);
    }

    let (mut solved, mut written) = (String::new(), String::new());
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let level = unique_level(&mut rng, 8);
        let answer: [u8; 8] = level.solve().unwrap().to_array();
        solved += &format!("nqueens::solve!({:?}, unique),\n", level.to_string());
        written += &format!("{answer:?},\n");
    }
    let [solved, written] = [solved, written].map(|levels| format!("[[u8; 8]; 200] = [{levels}]"));
    as_long(
        "200 levels, against their answers written out",
        consumer.compare(9, &solved, &written),
    );
}

pub fn packs() {
    let consumer = Consumer::new();
    for (count, sizes) in [(300, 6..=12), (3_000, 6..=12), (300, 13..=32)] {
        consumer.0.write("levels.txt", pack(count, sizes.clone()).0);
        let checked = "nqueens::Levels = nqueens::levels!(file = \"levels.txt\", unique)";
        let costs = consumer.compare(15, checked, "&[u8] = include_bytes!(\"../levels.txt\")");
        as_long(&format!("{count} unique levels of {sizes:?}, against include_bytes!"), costs);
    }

    let levels = |arguments: &str| format!("nqueens::Levels = nqueens::levels!({arguments})");
    let [many, one] = [200, 1].map(|count| {
        levels(&format!("generate = {count}, sizes = 5..=12, grades = easy..=hard, seed = 1"))
    });
    as_long("200 generated levels, against one", consumer.compare(15, &many, &one));

    let fair = nqueens::levels!(generate = 300, sizes = 6..=12, grades = easy..=expert);
    consumer.0.write(
        "levels.txt",
        String::from_iter(fair.iter().map(|level| format!("{}\n\n", level.0))),
    );
    let [fair, unique] = ["fair, distinct", "unique"]
        .map(|options| levels(&format!("file = \"levels.txt\", {options}")));
    as_long(
        "300 levels under fair and distinct, against unique",
        consumer.compare(15, &fair, &unique),
    );
}

pub fn named() {
    let consumer = Consumer::new();
    for (n, answer) in [
        (12, "&[[u8; N]] = nqueens::solutions!(N)"),
        (14, "usize = nqueens::count!(N)"),
        (20, "[u8; N] = nqueens::solve!(N)"),
        (8, "&[[&str; N]] = nqueens::solutions!(N, format = rows)"),
    ] {
        let named = format!("{answer}; const N: usize = {n}");
        let costs = consumer.compare(15, &named, &answer.replace('N', &n.to_string()));
        let (_, call) = answer.split_once("::").unwrap();
        as_long(&format!("{call} at {n}, against the literal"), costs);
    }

    let counts = |calls| format!("[u64; {calls}] = [{}]", "nqueens::count!(17),".repeat(calls));
    as_long("count!(17) four times, against once", consumer.compare(5, &counts(4), &counts(1)));

    let unoptimised = Consumer(Scratch::new("consumer", &dependency("")));
    unoptimised.0.write(".cargo/config.toml", "env.NQUEENS_NO_PREBUILD = \"1\"");
    let [ours, baseline] = ["count!(N)", "Count::<N>::USIZE"]
        .map(|count| format!("usize = nqueens::{count}; const N: usize = 6"));
    as_long(
        "count!(N) at 6 with no prebuild, against Count",
        unoptimised.compare(15, &ours, &baseline),
    );
}

pub fn tables() {
    let consumer = Consumer::new();
    let plain = |n| format!("&[[u8; {n}]] = nqueens::solutions!({n})");
    let packed = |n| format!("nqueens::Packed = nqueens::solutions!({n}, format = packed)");
    for (n, rounds) in [(12, 15), (14, 9), (15, 5)] {
        let listing = Listing { selection: Selection::All, limit: None, budget: None };
        let table = Engine::from_env().unwrap().table(&Board::empty(n), listing).unwrap();
        consumer.0.write("src/table.bin", table.bytes);
        let included = format!("&[[u8; {n}]] = include_bytes!(\"table.bin\").as_chunks().0");
        let costs = consumer.compare(rounds, &plain(n), &included);
        as_long(&format!("solutions!({n}), against include_bytes!"), costs);
    }
    as_long("packed 15, against plain 15", consumer.compare(3, &packed(15), &plain(15)));
    as_long("packed 16, against plain 15", consumer.compare(1, &packed(16), &plain(15)));
}
