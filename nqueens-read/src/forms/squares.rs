//! Chess squares, with `a1` at the bottom left: `b4 d5`, or `queens = "b4", blocked = "a7"`.

use std::fmt;

use crate::words::{self, BLOCKED, FILLERS, QUEENS, number};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    /// From 0.
    file: usize,
    /// From 1.
    rank: usize,
}

impl Square {
    /// `b4`, or `Qb4`.
    pub fn parse(word: &str) -> Option<Self> {
        let word = word
            .strip_prefix('Q')
            .filter(|rest| rest.starts_with(char::is_lowercase))
            .unwrap_or(word);
        let file = word.bytes().next().filter(u8::is_ascii_alphabetic)?.to_ascii_lowercase() - b'a';
        let rank = Some(&word[1..]).filter(|rank| !rank.starts_with('0')).and_then(number)?;
        Some(Self { file: file.into(), rank })
    }

    /// The smallest board that has this square.
    pub fn extent(self) -> usize {
        self.rank.max(self.file + 1)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file as u8), self.rank)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Queens,
    Blocked,
}

impl Role {
    /// What a label says that its squares are, if we know each of its words.
    pub fn named_by(label: &str) -> Option<Self> {
        let words = words::parts(label).filter(|word| !words::is_digits(word));
        let is_known = |word: &str| QUEENS.has(word) || BLOCKED.has(word) || FILLERS.has(word);
        if !words.clone().all(is_known) {
            None
        } else if BLOCKED.is_in(label) {
            let is_queen =
                |word: &str| ["queen", "queens"].iter().any(|one| one.eq_ignore_ascii_case(word));
            (!words.clone().any(is_queen)).then_some(Self::Blocked)
        } else {
            QUEENS.is_in(label).then_some(Self::Queens)
        }
    }
}

/// Each run of squares with the text before it, if the text ends in such a run or in an empty one.
pub fn runs(text: &str) -> Option<Vec<(&str, Vec<Square>)>> {
    let (mut runs, mut end) = (Vec::<(&str, Vec<Square>)>::new(), 0);
    let is_joint =
        |between: &str| words::fields(between).all(|word| ["and", "&", "."].contains(&word));
    for token in words::tokens(text) {
        let Some(square) = Square::parse(token) else { continue };
        let between = &text[end..words::offset(text, token)];
        end += between.len() + token.len();
        // `a1-h8` may be a line of squares, and `x86_64` is none.
        if between.ends_with(['-', '.', '_', '/'])
            || text[end..].starts_with(['-', '_', '/', ':', '='])
        {
            return None;
        }
        match runs.last_mut() {
            Some((_, squares)) if is_joint(between) => squares.push(square),
            _ => runs.push((between, vec![square])),
        }
    }
    let rest = &text[end..];
    let is_empty_run = rest.trim_end().ends_with("\"\"")
        && Role::named_by(rest).is_some()
        && !rest.contains(char::is_numeric);
    (!runs.is_empty() && (is_joint(rest) || is_empty_run)).then_some(runs)
}

/// `q1 q2 q3 q4`, the head of a table.
pub fn are_column_names(squares: &[Square]) -> bool {
    let is_next =
        |(square, rank): (&Square, usize)| square.file == squares[0].file && square.rank == rank;
    squares.len() > 1 && squares[0].file >= squares.len() && squares.iter().zip(1..).all(is_next)
}

/// The squares as `(row, column)`, or why they are not on the board.
pub fn place(squares: &[Square], size: usize) -> Result<Vec<(usize, usize)>, String> {
    match squares.iter().find(|square| square.extent() > size) {
        Some(square) => Err(format!(
            "{square} is off the {size}x{size} board; for another size, start with a line such as `n = 10`"
        )),
        None => Ok(squares.iter().map(|square| (size - square.rank, square.file)).collect()),
    }
}
