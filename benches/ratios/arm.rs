//! The NEON kernel, in instructions. An emulator can count those, though its time means nothing.

use std::collections::HashMap;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::scratch::{ROOT, Scratch};

const TARGET: &str = "aarch64-unknown-linux-gnu";

const PROGRAM: &str = "use nqueens_search::*;
    fn main() {
        let board = Board::empty(std::env::args().nth(1).unwrap().parse().unwrap());
        Engine::from_env().unwrap().count(&board, false, Shard::WHOLE, &mut |_, _| {});
    }";

pub fn instructions() {
    let manifest = format!("nqueens-search.path = {:?}", format!("{ROOT}/nqueens-search"));
    let scratch = Scratch::new("counter", &manifest);
    let mut build = scratch.write("src/main.rs", PROGRAM).cargo("build --release --target");
    if !build.arg(TARGET).output().unwrap().status.success() {
        return println!("NEON was not measured: docs/performance.md says which tools it needs");
    }
    let program = scratch.binary(&format!("{TARGET}/release"));
    let start_up = executed(&program, "portable", 0);
    let [neon, portable] = ["neon", "portable"].map(|name| executed(&program, name, 14) - start_up);
    println!(
        "{:<58} {:7.2} of the instructions  ({neon}; against {portable})",
        "neon, one thread, n = 14, against portable",
        neon as f64 / portable as f64,
    );
}

/// qemu logs each block of code when it translates it, and again whenever it runs it.
fn executed(program: &Path, backend: &str, n: usize) -> u64 {
    let mut qemu = Command::new("qemu-aarch64");
    qemu.args(["-d", "in_asm,exec,nochain"]).arg(program).arg(n.to_string());
    qemu.env("NQUEENS_BACKEND", backend).env("NQUEENS_THREADS", "1");
    let mut qemu = qemu.stderr(Stdio::piped()).spawn().unwrap();

    let (mut block_lens, mut translated, mut total) = (HashMap::new(), 0, 0);
    for line in BufReader::new(qemu.stderr.take().unwrap()).lines().map(Result::unwrap) {
        if line.starts_with("0x") {
            translated += 1;
        } else if let Some(run) = line.strip_prefix("Trace ") {
            // A block first runs just after it was translated.
            let block = run.split(' ').nth(1).unwrap().to_owned();
            if translated > 0 {
                block_lens.insert(block.clone(), std::mem::take(&mut translated));
            }
            total += block_lens[&block];
        }
    }
    assert!(qemu.wait().unwrap().success());
    total
}
