//! Packs of levels, as a game reads them.

use nqueens::{Levels, Puzzle, Solution, levels};

const PACK: Levels = levels!(
    "Level 1: All given
     ..Q.
     Q...
     ...Q
     .Q..

     ..x.
     ....
     ....
     ....
     // Two solutions
     ......
     x.....
     ......
     ......
     ......
     .....x"
);

#[test]
fn a_pack_gives_its_levels_by_index_and_in_order() {
    let (second, answer) = (Puzzle::new(4).block(0, 2), Solution::new(&[1, 3, 0, 2]).unwrap());
    assert_eq!(const { (PACK.puzzle(1), PACK.answer(1)) }, (Some(second), Some(answer)));
    assert_eq!(const { (PACK.len(), PACK.is_empty(), PACK.byte_len()) }, (3, false, 38));
    for index in [3, usize::MAX] {
        assert_eq!((PACK.puzzle(index), PACK.answer(index)), (None, None));
    }

    assert!(PACK.iter().all(|(puzzle, answer)| puzzle.is_solved_by(&answer)));
    assert!(PACK.into_iter().rev().map(|(puzzle, _)| puzzle.size()).eq([6, 4, 4]));
    let mut rest = (&PACK).into_iter();
    assert_eq!((rest.len(), rest.nth(1), rest.len()), (3, Some((second, answer)), 1));
    assert_eq!(format!("{PACK:?}"), "Levels { len: 3, .. }");
}

#[test]
fn a_pack_as_people_save_it_is_the_same_pack() {
    let saved = [
        levels!("\u{feff}.q..\r\n....\r\n....\r\n....\r\n\r\n..X.\r\n....\r\n....\r\n....\r\n"),
        levels!(
            "\n// Pack\n .Q.. // one\n....\n....\n....\n \t\n  // Two\n. . x .\n....\t\n.... // ?\n....\n\n// End"
        ),
        levels!(".Q..\r....\r....\r....\r\r..x.\r....\r....\r...."),
        // Two files, joined.
        levels!(
            "\u{feff}.Q..\n....\n....\n....\n\u{feff}\n..x.\n....\n....\n....",
            unique,
            allow_slow
        ),
        levels!(".Q..\n....\n....\n....\n\n// Level 2\u{2028}..x.\u{2028}....\u{85}....\u{b}...."),
        levels!("First:\n\n.Q..\n....\n....\n....\n\nLevel 2: Walls\n// ?\n..x.\n....\n....\n...."),
        levels!("First,,,\n,Q,,\n,,,\n,,,\n,,,\n\nSecond;;;\n;;x;\n;;;\n;;;\n;;;"),
    ];
    assert_eq!(saved, [levels!(".Q..\n....\n....\n....\n\n..x.\n....\n....\n...."); 7]);
}

#[test]
fn stored_pictures_and_packs_open_whole() {
    let nauck = Puzzle::new(8).queen(4, 1).queen(3, 3);
    for picture in [
        include_str!("../stored/11ef493/picture.txt"),
        include_str!("../stored/98e074d/picture.txt"),
        include_str!("../stored/eb80702/picture.txt"),
    ] {
        assert_eq!(picture.parse(), Ok(nauck));
    }
    let pack = levels!(file = "tests/stored/eb80702/levels.txt", unique);
    assert!(
        pack.iter().map(|(level, _)| level).eq([Puzzle::new(4).block(0, 2), nauck.block(1, 0)])
    );
}

#[test]
fn a_shaped_level_gets_an_answer() {
    let pack = levels!(file = "tests/levels/band-26.txt");
    let drawn: Puzzle = include_str!("../levels/band-26.txt").parse().unwrap();
    assert_eq!(pack.puzzle(0), Some(drawn));
    assert!(drawn.is_solved_by(&pack.answer(0).unwrap()));
}
