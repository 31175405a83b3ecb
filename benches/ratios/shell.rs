//! The `nqueens` command, and outside counters beside it.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use nqueens_search::Backend;

use crate::measure::{Cost, as_long, best_of, faster, run, time, time_textbook};
use crate::scratch::{ROOT, Scratch, succeed};

pub struct Binary(PathBuf);

impl Binary {
    pub fn build() -> Self {
        Self::of("nqueens-cli", "nqueens")
    }

    pub fn of(package: &str, name: &str) -> Self {
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--release", "--package", package, "--target-dir"]).arg(target);
        succeed(cargo.current_dir(ROOT));
        Self(target.join(format!("release/{name}{}", env::consts::EXE_SUFFIX)))
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(&self.0);
        command.args(arguments.split(' '));
        command
    }

    fn run(&self, arguments: &str) -> Cost {
        run(&mut self.command(arguments), true)
    }
}

pub fn peer(template: &str, sizes: &[usize], threads: usize, backend: Backend) {
    let binary = Binary::build();
    for &n in sizes {
        let expected = nqueens::published::count(n).expect("a size with a published count");
        let checked = |command: &mut Command| {
            time(|| {
                assert!(succeed(command).contains(&expected.to_string()), "{command:?} is wrong")
            })
        };
        let mut ours =
            binary.command(&format!("count {n} --threads {threads} --backend {backend}"));
        let line =
            template.replace("{n}", &n.to_string()).replace("{threads}", &threads.to_string());
        let mut peer = Command::new("sh");
        peer.args(["-c", &line]);
        let costs = best_of(5, [&mut || checked(&mut ours), &mut || checked(&mut peer)]);
        faster(&format!("{backend}, {threads} thread(s), n = {n}, against the peer"), costs);
    }
}

pub fn all() {
    let binary = Binary::build();
    scaling(&binary);
    shards(&binary);

    let mut stream = || binary.run("solve 16 --all --format columns");
    let costs = best_of(3, [&mut stream, &mut || time_textbook(16)]);
    faster("solve 16 --all, against the textbook only counting", costs);
    a_million_queens(&binary);
    long_files(&binary);

    let empty = Scratch::new("empty", "");
    succeed(&mut empty.write("src/main.rs", "fn main() {}").cargo("build --release"));
    let mut nothing = || run(&mut Command::new(empty.binary("release")), true);
    as_long(
        "solve 8, against an empty program",
        best_of(300, [&mut || binary.run("solve 8"), &mut nothing]),
    );
}

fn scaling(binary: &Binary) {
    let on = |threads| binary.run(&format!("count 17 --threads {threads}"));
    faster("count 17 on two threads, against one", best_of(7, [&mut || on(2), &mut || on(1)]));

    let once = || time_textbook(14);
    let mut at_once = || time(|| thread::scope(|scope| (scope.spawn(once), once()).1));
    let mut in_turn = || time(|| (once(), once()));
    faster("two textbook runs at once, against in turn", best_of(7, [&mut at_once, &mut in_turn]));
}

fn shards(binary: &Binary) {
    let cpu = |arguments: &str| {
        let [cost] = best_of(5, [&mut || binary.run(&format!("count 17 --threads 1{arguments}"))]);
        cost.cpu_seconds
    };
    let shards: Vec<f64> = (1..=64).map(|index| cpu(&format!(" --shard {index}/64"))).collect();
    let sum: f64 = shards.iter().sum();
    let slowest = shards.into_iter().fold(0.0, f64::max);
    println!(
        "{:<58} {:7.2} times the mean",
        "the slowest of 64 shards of count 17",
        slowest * 64.0 / sum
    );
    println!("{:<58} {:7.2} times the whole", "their CPU time together", sum / cpu(""));
}

fn a_million_queens(binary: &Binary) {
    let solve = "solve 1000000 --format columns";
    let folder = tempfile::tempdir().unwrap();
    let (board, numbers) = (folder.path().join("board"), folder.path().join("numbers"));
    let columns = succeed(&mut binary.command(solve));
    fs::write(&numbers, columns.replace(' ', "\n")).unwrap();
    fs::write(&board, columns).unwrap();

    let mut check = || run(binary.command("check").arg(&board), true);
    let mut sort = || run(Command::new("sort").arg("-n").arg(&numbers), true);
    let [solved, checked, sorted] = best_of(7, [&mut || binary.run(solve), &mut check, &mut sort]);
    as_long("solve 1000000, against sort -n", [solved, sorted]);
    as_long("check of it, against sort -n", [checked, sorted]);
}

fn long_files(binary: &Binary) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("boards");
    let mut check = || run(binary.command("check").arg(&path), true);
    let mut count_words = || run(Command::new("wc").arg(&path), true);
    // Nothing large is held here, as a child's peak memory starts at that of its parent.
    for format in ["columns", "grid", "json"] {
        let mut solve = binary.command(&format!("solve 14 --all --format {format}"));
        assert!(solve.stdout(File::create(&path).unwrap()).status().unwrap().success());
        let costs = best_of(3, [&mut check, &mut count_words]);
        as_long(&format!("check of solve 14 --all as {format}, against wc"), costs);
    }
    let [short, long] = [1_100_000, 11_000_000].map(|lines| {
        let mut log = BufWriter::new(File::create(&path).unwrap());
        for step in 0..lines {
            writeln!(log, "step {step}: row {}, tried {} nodes", step % 8, step % 1000).unwrap();
        }
        writeln!(log, "0 4 7 5 2 6 1 3").and_then(|()| log.flush()).unwrap();
        best_of(2, [&mut check, &mut count_words])
    });
    as_long("check of a log of 40 MB, against wc", short);
    as_long("check of a log of 400 MB, against wc", long);
}
