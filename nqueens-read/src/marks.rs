//! What the marks on a drawn board mean.

use std::str::FromStr;

use itertools::Itertools;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Queen,
    Free,
    Blocked,
}

/// Stands for a cell with nothing in it.
pub const BLANK: char = ' ';

/// Our own marks.
pub fn meaning(mark: char) -> Option<Meaning> {
    match mark {
        'Q' | 'q' | '1' | '♛' | '♕' | '👑' | '👸' => Some(Meaning::Queen),
        BLANK | '.' | '_' | '-' | '0' | '·' | '•' | '–' | '—' | '□' | '⬜' | '⬛' => {
            Some(Meaning::Free)
        }
        '*' | 'x' | 'X' | '#' => Some(Meaning::Blocked),
        _ => None,
    }
}

/// One mark for all those that differ only by case, or by what a word processor made of them.
pub fn plainest(mark: char) -> char {
    match mark {
        'q' | '♛' | '♕' | '👑' | '👸' => 'Q',
        'X' => 'x',
        '·' | '•' => '.',
        '–' | '—' => '-',
        _ => mark,
    }
}

/// The user's own marks, from `--marks`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks([char; 3]);

impl Marks {
    pub(crate) fn meaning(self, mark: char) -> Option<Meaning> {
        let index = self.0.iter().position(|&own| own == mark).or((mark == BLANK).then_some(1))?;
        Some([Meaning::Queen, Meaning::Free, Meaning::Blocked][index])
    }
}

/// By the user's marks, or else by ours.
#[inline]
pub fn any_meaning(mark: char, own: Option<Marks>) -> Option<Meaning> {
    own.and_then(|own| own.meaning(mark)).or_else(|| meaning(mark))
}

impl FromStr for Marks {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.contains(|mark: char| mark.is_control() || ",;|/\"'()[]{}".contains(mark)) {
            return Err(
                "commas, bars, slashes, quotes and brackets stand between squares, and cannot be marks",
            );
        }
        // Keyboards put a variation selector after many an emoji.
        let marks = text.chars().filter(|mark| !('\u{fe0e}'..='\u{fe0f}').contains(mark));
        let three = marks.collect_array().filter(|marks: &[char; 3]| marks.iter().all_unique());
        three.filter(|marks| marks[0] != BLANK).map(Self).ok_or(
            "give three different characters, for a queen, a free square and a blocked one, as in `Q.x`",
        )
    }
}
