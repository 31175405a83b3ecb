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

use nqueens::Solution;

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
        let (_, hint) = output.rsplit_once("> Try ").unwrap();
        moves += &format!("{} ", &hint[..2]);
    }
    assert_eq!(moves, "b4 d3 a2 c1 e8 g7 a6 h3 f2 c1 ");
}

#[test]
fn no_move_changes_the_level() {
    let start = "4 . . x .\n 3 . . . .\n 2 . . . .\n 1 . . . .\n   a b c d\n> ";
    for (moves, reply) in [
        ("c4", "c4 is blocked."),
        ("undo", "There is no move to undo."),
        ("A1 a1", ""),
        ("a1 a1 undo undo", ""),
        ("e9", "Type a square such as b2 to place or lift a queen, or hint, undo or quit."),
    ] {
        assert!(play(moves).ends_with(&format!("> {reply}\n {start}")), "{}", play(moves));
    }
    assert!(play("b4 d3 a2 c1 d5").contains("The queen on d5 is part of the level."));
}

#[test]
fn the_game_points_out_mistakes() {
    assert!(play("b4 a1 hint").contains("Lift the queen on a1."));
    let crowded = play("a1 b2 c3 d4 quit hint");
    assert!(crowded.contains("b2 and a1 attack each other.") && !crowded.contains("solved"));
}

#[test]
fn a_random_level_has_one_answer_and_no_queen_to_spare() {
    fastrand::seed(9);
    let answer = Solution::new(&nqueens::solve!(32)).unwrap();
    let level = random_level::level_for(answer);
    assert!(level.is_unique() && level.is_solved_by(&answer));
    assert!(level.queens().all(|(row, column)| !level.clear(row, column).is_unique()));
}

#[test]
fn the_climb_ends_on_a_solution() {
    fastrand::seed(9);
    for size in [1, 6, 70] {
        let columns: Vec<_> = hill_climb::climb(size).iter().map(|&column| column as u8).collect();
        assert!(columns.len() == size && crate::naive::is_solution(&columns), "{columns:?}");
    }
}
