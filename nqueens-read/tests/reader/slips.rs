//! A known board, in each form and with each decoration, and then with one slip.
//!
//! A clean file gives its answer. A slipped one gives that answer, a refusal or "invalid", unless it
//! has become another clean file.

use fastrand::Rng;
use nqueens_read::{Options, read_puzzle};

use crate::naive::{solutions, verdicts};
use crate::writers::{Board, Writer, drawings, fields, joined, lists, saved};

/// Each seed tries every form with every decoration.
const SEEDS: u64 = 3;

/// What may be above and below a puzzle.
const TITLES: [[&str; 2]; 7] = [
    ["", ""],
    ["Level 3\n", "\n"],
    ["Meine Aufgabe\n\n", "\n\nViel Glück!\n"],
    ["# by Anna, 2024\n", "\n% the end\n"],
    ["// b4 d5\n", "\nDifficulty: 2"],
    ["Легенда: Q = ферзь\n", "\n"],
    ["```\n", "\n```\n"],
];

/// What a solver prints first, before each board, where `@` is its number, and last.
const LOGS: [[&str; 3]; 6] = [
    ["", "\n", ""],
    ["Solving...\n", "\nSolution @:\n", "Time: 0.003 s\n"],
    ["[INFO] 2024-01-02 12:00:01 start\n", "==========\n", "Total: 92\nnodes: 2057891357999\n"],
    ["Suche läuft, bitte warten\n", "Lösung @ nach 26 Schritten\n", "Zeit: 0,02 s\nfertig\n"],
    ["探索を開始します\n", "@.\n", "完了\n"],
    ["", "# next\nAnswer: @\n", "Found 3 in 15 ms\n"],
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Slip {
    Typo,
    LostCharacter,
    LostLine,
    RepeatedLine,
    StrayLine,
    Cut,
}

const SLIPS: [Slip; 6] = [
    Slip::Typo,
    Slip::LostCharacter,
    Slip::LostLine,
    Slip::RepeatedLine,
    Slip::StrayLine,
    Slip::Cut,
];

impl Slip {
    fn of(self, text: &str, rng: &mut Rng) -> String {
        let marks = text.char_indices().filter(|(_, mark)| !mark.is_whitespace());
        let (at, mark) = rng.choice(Vec::from_iter(marks)).unwrap_or((0, '\t'));
        let (before, after) = (&text[..at], &text[at + mark.len_utf8()..]);
        let mut lines = Vec::from_iter(text.lines());
        let line = rng.usize(..lines.len());
        match self {
            Self::Typo => {
                return format!("{before}{}{after}", rng.choice(["?", "z", "O", "§"]).unwrap());
            }
            Self::LostCharacter => return format!("{before}{after}"),
            Self::Cut => return before.to_owned(),
            Self::LostLine => drop(lines.remove(line)),
            Self::RepeatedLine => lines.insert(line, lines[line]),
            Self::StrayLine => {
                lines.insert(line, rng.choice(["?", "1,2", "x x", "a1 auch", "gesperrt"]).unwrap())
            }
        }
        lines.join("\n")
    }
}

fn finished(rng: &mut Rng, size: usize) -> Board {
    let columns = rng.choice(solutions(size, &vec![], &vec![])).unwrap();
    Board { size, queens: columns.into_iter().enumerate().collect(), blocked: vec![] }
}

fn puzzle(rng: &mut Rng) -> Board {
    let size = rng.usize(4..=7);
    let Board { mut queens, .. } = finished(rng, size);
    let squares = (0..size * size).map(|index| (index / size, index % size));
    let count = rng.usize(1..size);
    let mut blocked = rng.choose_multiple(squares.filter(|it| !queens.contains(it)), count);
    let count = rng.usize(1..3);
    queens = rng.choose_multiple(queens, count);
    queens.sort_unstable();
    blocked.sort_unstable();
    Board { size, queens, blocked }
}

fn read(text: &str, rng: &mut Rng) -> Result<Board, String> {
    let (found, _) =
        read_puzzle(&saved(text, rng)[..], Options::default()).map_err(|it| it.to_string())?;
    Ok(Board { size: found.size, queens: found.queens, blocked: found.blocked })
}

/// Whether `text` is what the writer makes of `board`, but for spaces and a sheet's empty cells.
fn is_clean(text: &str, board: &Board, write: &Writer) -> bool {
    let plain = |text: &str| text.replace(' ', "").replace(r#"".""#, r#""""#);
    // The last rule of a frame says nothing.
    let rest = plain(&write(board)).strip_prefix(&plain(text)).map(str::to_owned);
    rest.is_some_and(|rest| rest.chars().all(|mark| "\n+-".contains(mark)))
}

/// Whether the start of a drawing is a size, a board of one mark, or the list `0 1 2 3`.
fn is_stub(text: &str, found: &Board) -> bool {
    let is_size = text.split([' ', ',', '\n', '\t']).any(|word| word == found.size.to_string());
    let is_empty = found.queens.is_empty() && found.blocked.is_empty();
    found.size == 1 || is_size && is_empty || text.trim() == joined(0..found.size, " ")
}

fn report(faults: &[String]) {
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn a_puzzle_is_read_in_every_form_and_never_misread_after_a_slip() {
    let (mut faults, rng) = (Vec::new(), &mut Rng::with_seed(1));
    let writers = drawings()
        .into_iter()
        .map(|it| (it, false))
        .chain(fields().into_iter().map(|it| (it, true)));
    for (write, has_fields) in writers {
        for [above, below] in (0..SEEDS).flat_map(|_| TITLES) {
            let board = puzzle(rng);
            let body = write(&board);
            let found = read(&format!("{above}{body}{below}"), rng);
            if found.as_ref() != Ok(&board) {
                faults.push(format!("clean {above:?} {body:?} {below:?}: {found:?}"));
            }
            for slip in SLIPS {
                let (text, below) =
                    (slip.of(&body, rng), if slip == Slip::Cut { "" } else { below });
                let Ok(found) = read(&format!("{above}{text}{below}"), rng) else { continue };
                // Fields that lose a line or their end are other fields.
                let has_lost_line =
                    matches!(slip, Slip::LostLine | Slip::Cut) || text.starts_with('\n');
                let is_shorter =
                    has_fields && has_lost_line || slip == Slip::Cut && is_stub(&text, &found);
                if found != board && !is_shorter && !is_clean(&text, &found, &write) {
                    faults.push(format!("{slip:?} {above:?} {text:?} {below:?}: {found:?}"));
                }
            }
        }
    }
    report(&faults);
}

#[test]
fn boards_are_read_in_every_form_and_never_valid_after_a_slip() {
    let (mut faults, rng) = (Vec::new(), &mut Rng::with_seed(2));
    for write in drawings().into_iter().chain(lists(0)).chain(lists(1)) {
        for [first, before, last] in (0..SEEDS).flat_map(|_| LOGS) {
            let size = rng.usize(4..=7);
            let boards = [(); 3].map(|()| finished(rng, size));
            let log = |bodies: &[String]| {
                let numbered = bodies
                    .iter()
                    .zip(1..)
                    .map(|(body, number)| before.replace('@', &format!("{number}")) + body);
                first.to_owned() + &Vec::from_iter(numbered).join("\n")
            };
            let bodies = boards.each_ref().map(&write);
            let right = boards.clone().map(|board| Some(board.queens));
            let text = format!("{}\n{last}", log(&bodies));
            let found = verdicts(&saved(&text, rng), Options::default());
            if found.as_deref().ok() != Some(&right) {
                faults.push(format!("clean {text:?}: {found:?}"));
            }
            for slip in SLIPS {
                let (mut bodies, index) =
                    (bodies.clone(), if slip == Slip::Cut { 2 } else { rng.usize(..3) });
                bodies[index] = slip.of(&bodies[index], rng);
                let text = if slip == Slip::Cut {
                    log(&bodies)
                } else {
                    format!("{}\n{last}", log(&bodies))
                };
                let Ok(found) = verdicts(&saved(&text, rng), Options::default()) else { continue };
                let Some(valid) = found.iter().cloned().collect::<Option<Vec<_>>>() else {
                    continue;
                };
                let slipped = &bodies[index];
                // A board may be gone whole or be there twice, and what is left of one may be a smaller one.
                let is_gone = valid.len() == 2
                    && (!slipped.contains(char::is_alphanumeric)
                        || slip == Slip::Cut
                            && slipped.trim_start_matches(['+', '-']).chars().count() < 20);
                let is_twice = valid.len() == 4 && slip == Slip::RepeatedLine;
                let is_smaller = valid.get(index).is_some_and(|queens| queens.len() < size);
                if found != right && !is_gone && !is_twice && !is_smaller {
                    faults.push(format!("{slip:?} {before:?} {slipped:?}: {} valid", valid.len()));
                }
            }
        }
    }
    report(&faults);
}
