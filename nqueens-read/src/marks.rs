//! What the marks on a drawn board mean.

use std::str::FromStr;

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
        let marks: Vec<_> =
            text.chars().filter(|mark| !('\u{fe0e}'..='\u{fe0f}').contains(mark)).collect();
        match marks[..] {
            _ if text
                .contains(|mark: char| mark.is_control() || ",;|/\"'()[]{}".contains(mark)) =>
            {
                Err(
                    "commas, bars, slashes, quotes and brackets stand between squares, and cannot be marks",
                )
            }
            [queen, free, blocked]
                if queen != free && free != blocked && blocked != queen && queen != BLANK =>
            {
                Ok(Self { queen, free, blocked })
            }
            _ => Err(
                "give three different characters, for a queen, a free square and a blocked one, as in `Q.x`",
            ),
        }
    }
}
