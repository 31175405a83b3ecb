//! Runs the examples of `docs/cli.md` and `docs/boards.md` in a shell.

use std::env;
use std::path::Path;

use crate::support::{Desk, Ran};

#[test]
fn every_example_prints_what_the_manual_shows() {
    let binaries = Path::new(env!("CARGO_BIN_EXE_nqueens")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());
    let desk = Desk::new();
    let mut examples = 0;
    let pages = [include_str!("../../../docs/cli.md"), include_str!("../../../docs/boards.md")];
    for block in pages.iter().flat_map(|page| page.split("```console").skip(1)) {
        let (block, _) = block.split_once("\n```").unwrap();
        for example in block.split("\n$ ").skip(1) {
            let (line, expected) = example.split_once('\n').unwrap_or((example, ""));
            let mut shell = desk.command("sh", "-c");
            let ran = Ran::of(shell.arg(format!("exec 2>&1; {line}")).env("PATH", &path));
            assert_eq!(ran.exits(0).stdout.trim_end(), expected, "{line}");
            examples += 1;
        }
    }
    assert!(examples > 10);
}
