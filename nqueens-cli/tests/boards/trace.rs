use nqueens_core::{Move, steps};

use crate::support::Desk;

/// The nodes below the root of the full backtrack tree, row by row, for n = 4 to 10.
/// From sequence A319284 (Peter Luschny) of The On-Line Encyclopedia of Integer Sequences.
const BACKTRACK_PROFILE: [&[u64]; 7] = [
    &[4, 6, 4, 2],
    &[5, 12, 14, 12, 10],
    &[6, 20, 36, 46, 40, 4],
    &[7, 30, 76, 140, 164, 94, 40],
    &[8, 42, 140, 344, 568, 550, 312, 92],
    &[9, 56, 234, 732, 1614, 2292, 2038, 1066, 352],
    &[10, 72, 364, 1400, 3916, 7552, 9632, 7828, 4040, 724],
];

#[test]
fn the_moves_follow_the_published_profile() {
    for published in BACKTRACK_PROFILE {
        let mut placed = vec![0; published.len()];
        for step in steps(published.len()) {
            if let Move::Place { row, .. } = step.action {
                placed[row] += 1;
            }
        }
        assert_eq!(placed, published);
    }
}

#[test]
fn the_first_moves_read_as_in_a_tutorial() {
    let trace = Desk::new().run("trace 4 --limit 2").exits(0).stdout;
    let expected = "
1. Place a queen on row 0, column 0
    Q . . .    columns 0001
    x x o o    left    0010
    . . . .    right   0000
    . . . .    free    1100
               pick    0100  the lowest free bit: column 2

2. Place a queen on row 1, column 2
    Q . . .    columns 0101
    . . Q .    left    1100
    x x x x    right   0010
    . . . .    free    0000
               dead end: all of row 2 is attacked

Stopped by --limit. Solutions: 0
Queens placed in each row: 1 1 0 0
";
    assert!(trace.ends_with(expected), "{trace}");
}

#[test]
fn a_square_that_was_tried_is_not_shown_as_attacked() {
    assert!(Desk::new().run("trace 4 --limit 3").exits(0).stdout.contains("x x - o"));
}

#[test]
fn a_whole_trace_ends_with_its_sums() {
    let trace = Desk::new().run("trace 6").exits(0).stdout;
    assert!(trace.contains("solution 1 is [1 3 5 0 2 4]"));
    assert!(trace.ends_with("over. Solutions: 4\nQueens placed in each row: 6 20 36 46 40 4\n"));
}

#[test]
fn the_smallest_and_largest_boards_work() {
    let desk = Desk::new();
    for (n, solutions) in [("0", 1), ("1", 1), ("2", 0), ("32 --limit 200", 0)] {
        let trace = desk.run(&format!("trace {n}")).exits(0).stdout;
        assert!(trace.contains(&format!("Solutions: {solutions}\n")), "{trace}");
    }
    desk.run("trace 33").exits(2).complains("33 is too large to search; give a size up to 32");
}

#[test]
fn first_stops_at_the_first_solution() {
    let trace = Desk::new().run("trace 8 --first").exits(0).stdout;
    let ending = "solution 1 is [0 4 7 5 2 6 1 3]\n\nStopped by --first. Solutions: 1\n";
    assert!(trace.contains(ending), "{trace}");
    assert_eq!(trace.matches("Place a queen").count(), 113);
}

#[test]
fn a_puzzle_is_traced_within_its_queens_and_blocked_squares() {
    let desk = Desk::new();
    desk.write("nauck.txt", "8x8: b4 d5");
    let trace = desk.run("trace nauck.txt").exits(0).stdout;
    for part in [
        "1 is [4 0 7 3 1 6 2 5]",
        "2 is [4 6 0 3 1 7 5 2]",
        "over. Solutions: 2",
        "# q # # # # # #",
    ] {
        assert!(trace.contains(part), "{trace}");
    }

    desk.write("blocked.txt", "x...\n...x\n....\n....");
    let trace = desk.run("trace blocked.txt").exits(0).stdout;
    let dead_end = "
1. Place a queen on row 0, column 1
    # Q . .    columns 0010
    x x x #    left    0100
    . . . .    right   0001
    . . . .    free    0000
               dead end: all of row 1 is attacked or blocked";
    assert!(trace.contains(dead_end) && trace.contains("1 is [2 0 3 1]"), "{trace}");

    desk.write("clash.txt", "Q...\n.Q..\n....\n....");
    let trace = desk.run("trace clash.txt").exits(0).stdout;
    assert!(trace.contains("leaves no square in row 0"), "{trace}");
}
