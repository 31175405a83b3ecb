//! Tools that print or rewrite the source must not take a call's size for its answer.

use std::fs;

use crate::scratch::{Scratch, dependency, succeed};

#[test]
fn clippy_fixes_no_call_away() {
    let source = r#"use nqueens::{count, levels, puzzle, solutions, solve};
        const N: usize = 6;
        fn main() {
            let found = std::env::args().count() as u64 + u32::BITS as u64 * 16;
            let ways = (count!(12) as u64, count!(9) as usize, count!(10) as f64, count!(N) as u64);
            let between = (found >= count!(9) && found <= count!(10), found >= count!(7) && found <= count!(8));
            let pages = ((found + count!(9) - 1) / count!(9), (found + count!(8) - 1) / count!(8));
            let sums = (found * count!(1), found + count!(2), count!(4..=9)[5] as u64, count!(2 * N));
            let tables = (solutions!(0).len(), solutions!(6)[0].len(), solutions!(N + 1).len() as u64);
            let boards = (solve!(8)[1] as u64, solve!(N)[0], puzzle!(4).size(), levels!("..x.\n....\n....\n....").len());
            print!("{ways:?} {between:?} {pages:?} {sums:?} {tables:?} {boards:?}");
        }"#;
    let scratch = Scratch::new("fixed", &dependency("")).sharing_builds();
    let before = succeed(&mut scratch.write("src/main.rs", source).cargo("run"));
    assert!(before.starts_with("(14200, 352, 724.0, 4) (true, false) (2, 6)"), "{before}");

    let fix = scratch.cargo("clippy --fix --allow-no-vcs -- -Wclippy::pedantic").output().unwrap();
    assert!(fix.status.success(), "{fix:?}");
    let fixed = fs::read_to_string(scratch.folder().join("src/main.rs")).unwrap();
    assert!(fixed.contains("u64::from(u32::BITS)"), "clippy did not run: {fixed}");
    assert_eq!(succeed(&mut scratch.cargo("run")), before, "{fixed}");
    assert!(
        fixed.contains("count!(12) as u64") && fixed.contains("div_ceil(count!(9))"),
        "{fixed}"
    );

    // A small count is a bare literal, which clippy would rather not cast.
    let source = "fn main() { print!(\"{}\", nqueens::count!(8) as u64); }";
    scratch.write("src/main.rs", source).cargo("clippy --fix --allow-no-vcs").output().unwrap();
    assert_eq!(succeed(&mut scratch.cargo("run")), "92");
}

#[test]
fn rustdoc_shows_a_count_or_no_value() {
    let source = "use nqueens::*;
        pub const SIDE: usize = 8;
        pub const LARGE: u64 = count!(12);
        pub const SMALL: u64 = count!(8);
        pub const NAMED: usize = count!(SIDE);
        pub const RANGE: [u64; 2] = count!(8..=9);
        pub const FIRST: [u8; 4] = solve!(4);
        pub const TABLE: &[[u8; SIDE]; count!(SIDE)] = solutions!(SIDE);
        pub const LEVEL: Puzzle = puzzle!(4);
        pub struct Ten;
        impl Ten { pub const WAYS: u64 = count!(10); pub const NAMED: usize = count!(SIDE); }";
    let scratch = Scratch::new("documented", &dependency("")).sharing_builds();
    succeed(&mut scratch.write("src/lib.rs", source).cargo("doc --no-deps"));
    for (page, shown) in [
        ("constant.LARGE", "const LARGE: u64 = _; // 14_200u64"),
        ("constant.SMALL", "const SMALL: u64 = 92;"),
        ("constant.NAMED", "const NAMED: usize = _; // 92usize"),
        ("constant.RANGE", "const RANGE: [u64; 2];"),
        ("constant.FIRST", "const FIRST: [u8; 4];"),
        ("constant.TABLE", "const TABLE: &amp;[[u8; 8]; 92];"),
        ("constant.LEVEL", "const LEVEL: Puzzle;"),
        ("struct.Ten", "const WAYS: u64Source"),
    ] {
        let path = scratch.target().join(format!("doc/documented/{page}.html"));
        let html = fs::read_to_string(path).unwrap();
        let text: String = html.split('<').filter_map(|tag| Some(tag.split_once('>')?.1)).collect();
        assert!(text.contains(shown) && !text.contains("__private"), "{shown}: {text}");
    }
}
