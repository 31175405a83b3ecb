//! Packs of levels, as a game reads them.

use std::collections::HashSet;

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
    assert_eq!(
        const { (PACK.len(), PACK.is_empty(), PACK.byte_len()) },
        (3, false, 38 + "Level 1: All given".len())
    );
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
        levels!(",Q,,\n,,,\n,,,\n,,,\n\n;;x;\n;;;\n;;;\n;;;"),
    ];
    assert_eq!(saved, [levels!(".Q..\n....\n....\n....\n\n..x.\n....\n....\n...."); 6]);
}

#[test]
fn a_title_is_kept_without_its_comment_and_its_spacing() {
    assert_eq!(const { PACK.title(0) }, Some("Level 1: All given"));
    assert_eq!([1, 2, 3, usize::MAX].map(|index| PACK.title(index)), [None; 4]);

    let clean =
        levels!("First:\n.Q..\n....\n....\n....\n\nÉtape 2: \"Mur\", \\n\n..x.\n....\n....\n....");
    assert_eq!(
        [0, 1].map(|index| clean.title(index).unwrap()),
        ["First:", r#"Étape 2: "Mur", \n"#]
    );
    let saved = [
        levels!(
            "\u{feff} First: // ?\r\n\r\n.Q..\n....\n....\n....\n\n\tÉtape 2: \"Mur\", \\n \n// ?\n..x.\n....\n....\n...."
        ),
        levels!(
            "First:;;;\n;Q;;\n;;;\n;;;\n;;;\n\n\"Étape 2: \"\"Mur\"\", \\n\",,,\n,,x,\n,,,\n,,,\n,,,"
        ),
    ];
    assert_eq!(saved, [clean; 2]);
    let sheets = levels!(
        "\"A, b\",\"\",\"\",\"\"\n\"\",\"Q\",\"\",\"\"\n,,,\n,,,\n,,,
         //;;;\n;;A, b;\n;Q;;\n;;;\n;;;\n;;;\n
         \"A, b\"\t\t\t\n.\tQ\t\t\n.\t\t\t\n.\t\t\t\n.\t\t\t"
    );
    assert_eq!([0, 1, 2].map(|index| sheets.title(index)), [Some("A, b"); 3]);
    assert_eq!(
        levels!("\"Quoted\"\n.....\n.....\n.....\n.....\n.....").title(0),
        Some("\"Quoted\"")
    );
}

/// Players' saved progress depends on this. The files are what `nqueens generate` printed.
#[test]
fn every_generated_pack_keeps_its_levels() {
    let made = [
        levels!(generate = 200, sizes = 5..=12, grades = easy..=hard, seed = 1),
        levels!(
            generate = 29,
            seed = 0xffff_ffff_ffff_ffff,
            grades = beginner..=expert,
            sizes = 4..=32
        ),
        levels!(generate = 12, fair, distinct, unique,),
    ];
    let stored = [
        levels!(file = "tests/stored/unreleased/generated-200.txt", fair, distinct),
        levels!(file = "tests/stored/unreleased/generated-wide.txt", unique, distinct),
        levels!(file = "tests/stored/unreleased/generated-default.txt"),
    ];
    assert_eq!((made, made.map(|pack| pack.len())), (stored, [200, 29, 12]));
}

#[test]
fn the_levels_of_a_generated_pack_are_distinct_where_few_exist() {
    macro_rules! forwarded {
        ($count:expr, $sizes:expr, $grades:expr) => {
            levels!(generate = $count, sizes = $sizes, grades = $grades)
        };
    }
    let pack = forwarded!(120, 5, beginner..=easy);
    assert_eq!(pack, forwarded!(120, 5..=5, beginner..=easy));
    let images = HashSet::<_>::from_iter(pack.iter().map(|(level, _)| level.canonical()));
    assert_eq!((pack.len(), images.len(), pack.title(0)), (120, 120, None));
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
    let pack = levels!(file = "tests/stored/unreleased/levels.txt", fair, distinct);
    assert_eq!((pack.len(), pack.puzzle(1)), (3, Some(nauck.block(1, 0))));
    assert_eq!(pack.title(1), Some("Level 2: Nauck's puzzle"));
}

#[test]
fn a_shaped_level_gets_an_answer() {
    let pack = levels!(file = "tests/levels/band-26.txt");
    let drawn: Puzzle = include_str!("../levels/band-26.txt").parse().unwrap();
    assert_eq!(pack.puzzle(0), Some(drawn));
    assert!(drawn.is_solved_by(&pack.answer(0).unwrap()));
}
