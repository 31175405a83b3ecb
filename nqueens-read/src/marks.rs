//! What the marks on a drawn board mean.

use std::str::FromStr;

use itertools::Itertools;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Queen,
    Free,
    /// Blocked to most people, but a queen or a free square to some.
    Cross,
    /// Only has a meaning as one of the two marks of a finished board.
    Other,
}

/// Stands for a cell with nothing in it.
pub const BLANK: char = ' ';

pub fn meaning(mark: char) -> Option<Meaning> {
    Some(match mark {
        'Q' | 'q' | '1' | '♛' | '♕' | '👑' | '👸' => Meaning::Queen,
        BLANK | '.' | '_' | '-' | '0' | '·' | '•' | '–' | '—' | '□' | '⬜' | '⬛' => {
            Meaning::Free
        }
        '*' | 'x' | 'X' | '#' => Meaning::Cross,
        'o' | 'O' | '@' | '+' | '■' => Meaning::Other,
        _ => return None,
    })
}

/// Whether a mark is a queen even among words, where `1` is a number.
pub fn is_queen_in_prose(mark: char) -> bool {
    mark != '1' && meaning(mark) == Some(Meaning::Queen)
}

/// One mark for all those that differ only by case, or by what a word processor made of them.
pub fn plainest(mark: char) -> char {
    match mark {
        'q' | '♛' | '♕' | '👑' | '👸' => 'Q',
        '·' | '•' => '.',
        '–' | '—' => '-',
        _ => mark,
    }
}

/// The user's own marks, from `--marks`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks {
    pub(crate) queen: char,
    pub(crate) free: char,
    pub(crate) blocked: char,
}

impl Marks {
    pub(crate) fn has(&self, mark: char) -> bool {
        [self.queen, self.free, self.blocked].contains(&mark)
    }
}

impl FromStr for Marks {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // Keyboards put a variation selector after many an emoji.
        let marks = text.chars().filter(|mark| !('\u{fe0e}'..='\u{fe0f}').contains(mark));
        if text.contains(|mark: char| mark.is_control() || ",;|/\"'()[]{}".contains(mark)) {
            return Err(
                "commas, bars, slashes, quotes and brackets stand between squares, and cannot be marks",
            );
        }
        let three = marks.clone().collect_tuple().filter(|_| marks.clone().all_unique());
        let own = three.map(|(queen, free, blocked)| Self { queen, free, blocked });
        own.filter(|own| own.queen != BLANK).ok_or(
            "give three different characters, for a queen, a free square and a blocked one, as in `Q.x`",
        )
    }
}
