//! A chess square, with `a1` at the bottom left.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    /// From 0.
    file: u8,
    /// From 1.
    rank: usize,
}

impl Square {
    /// `b4`, or `Qb4`.
    pub fn parse(word: &str) -> Option<Self> {
        let (letter, digits) = match word.as_bytes() {
            [b'Q' | b'q', letter @ (b'A'..), b'1'..=b'9', ..] => (letter, &word[2..]),
            [letter, b'1'..=b'9', ..] => (letter, &word[1..]),
            _ => return None,
        };
        let file = letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a')?;
        Some(Self { file, rank: digits.parse().ok()? })
    }

    /// The smallest board that has this square.
    pub fn extent(self) -> usize {
        self.rank.max(usize::from(self.file) + 1)
    }

    /// Its row and column on a board of `size`, or why it has none.
    pub fn on(self, size: usize) -> Result<(usize, usize), String> {
        if self.extent() > size {
            return Err(format!("{self} is off the {size}x{size} board"));
        }
        Ok((size - self.rank, self.file.into()))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file), self.rank)
    }
}
