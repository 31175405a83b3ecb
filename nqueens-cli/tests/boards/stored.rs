//! The files of `tests/stored`, from every release, still open with the same answers.

use std::fs;

use crate::support::{Desk, Ran, assert_keeps_fields, stored, stored_folder};

#[test]
fn puzzles_and_boards_keep_their_answers() {
    let desk = Desk::new();
    for path in stored("picture.").into_iter().chain(stored("puzzle.")) {
        let ran = Ran::of(desk.tool("solve --all --format columns").arg(&path));
        assert_eq!(ran.stdout, "4 0 7 3 1 6 2 5\n4 6 0 3 1 7 5 2\n", "{path:?}: {ran:?}");
    }
    for path in stored("boards.") {
        Ran::of(desk.tool("check --all").arg(&path)).exits(0).says("all 4 solutions");
    }
}

#[test]
fn count_json_keeps_its_fields() {
    let json = Desk::new().run("count 8 --json --shard 2/5").exits(0).json();
    assert_eq!([&json["shard"], &json["shards"]], [2, 5]);
    for path in stored("count.json") {
        assert_keeps_fields(&json, &serde_json::from_slice(&fs::read(path).unwrap()).unwrap());
    }
}

/// Users add up shards from different machines and releases, so the split is a stored format.
#[test]
fn every_shard_keeps_its_count() {
    let desk = Desk::new();
    for path in stored("shards.tsv") {
        for line in fs::read_to_string(path).unwrap().lines() {
            let (arguments, counts) = line.split_once('\t').unwrap();
            let shards = counts.split(' ').count();
            for (count, shard) in counts.split(' ').zip(1..) {
                let mut command = desk.tool(&format!("count {arguments} --shard {shard}/{shards}"));
                let ran = Ran::of(command.current_dir(stored_folder())).exits(0);
                assert_eq!(ran.stdout.trim(), count, "{arguments}, shard {shard} of {shards}");
            }
        }
    }
}
