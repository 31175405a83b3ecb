//! The examples that are programs of their own.

#[path = "../../examples/hill_climb.rs"]
#[expect(dead_code, reason = "its `main` is not run")]
mod hill_climb;
#[path = "../../examples/level_pack.rs"]
#[expect(dead_code, reason = "its `main` is not run")]
mod level_pack;
#[path = "../../examples/random_level.rs"]
#[expect(dead_code, reason = "its `main` is not run")]
mod random_level;

use std::collections::HashSet;

use nqueens::Grade;

fn play(moves: &str) -> String {
    let mut output = Vec::new();
    level_pack::play(moves.replace(' ', "\n").as_bytes(), &mut output).unwrap();
    String::from_utf8(output).unwrap()
}

#[test]
fn following_the_hints_wins_the_game() {
    let mut moves = String::new();
    while !play(&moves).ends_with("You win!\n") {
        let output = play(&format!("{moves}hint"));
        let (hint, _) = output.rsplit_once(" is the last square").unwrap();
        moves += &format!("{} ", &hint[hint.len() - 2..]);
    }
    assert_eq!(moves.split_whitespace().count(), 5 + 6 + 7);
    assert!(play("hint").contains("Level 1: One square left\n"));
    assert!(play("hint").contains("> d4 is the last square of rank 4.\n"));
}

#[test]
fn no_move_changes_the_level() {
    let start =
        "5 . . . . .\n 4 x x x . x\n 3 . . . . .\n 2 . . . . x\n 1 . . . . .\n   a b c d e\n> ";
    for (moves, reply) in [
        ("c4", "c4 is blocked."),
        ("undo", "There is no move to undo."),
        ("A1 a1", ""),
        ("a1 a1 undo undo", ""),
        ("e9", "Type a square such as b2 to place or lift a queen, or hint, undo or quit."),
    ] {
        assert!(play(moves).ends_with(&format!("> {reply}\n {start}")), "{}", play(moves));
    }
    assert!(play("d4 e1 b5 a3 c2 d5").contains("The queen on d5 is part of the level."));
}

#[test]
fn the_game_points_out_mistakes() {
    assert!(play("d4 a5 hint").contains("Lift the queen on a5."));
    assert!(play("d5").contains("> Not d5: it would leave rank 4 no square.\n"));
    let crowded = play("a1 b2 c3 d4 e5 quit hint");
    assert!(crowded.contains("The queen on a1 is still wrong.") && !crowded.contains("solved"));
    assert!(play("d4 b2").contains("Not b2: the queen on d4 attacks it."));
    assert!(!play("a5 d4").contains("Not d4"), "it is a right move");
}

#[test]
fn each_day_has_a_fair_level_of_its_own() {
    let year = (20_818..20_818 + 365).map(|day| random_level::level_of(day, 8).unwrap());
    let levels = HashSet::<_>::from_iter(year.map(|level| level.canonical()));
    assert!(levels.len() == 365 && levels.iter().all(|level| level.grade() == Some(Grade::Medium)));
}

#[test]
fn the_climb_ends_on_a_solution() {
    fastrand::seed(9);
    for size in [1, 6, 70] {
        let columns: Vec<_> = hill_climb::climb(size).iter().map(|&column| column as u8).collect();
        assert!(columns.len() == size && crate::naive::is_solution(&columns), "{columns:?}");
    }
}
