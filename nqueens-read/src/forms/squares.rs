//! Chess squares, with `a1` at the bottom left: `b4 d5`, or `queens = "b4", blocked = "a7"`.

use std::fmt;

use itertools::Itertools;
use regex::regex;

use crate::board::Written;
use crate::error::Position;
use crate::words::{self, BLOCKED, FILLERS, QUEEN_OR_MORE, QUEENS, Vocabulary, is_digits, number};

/// What follows one of these is a name, even if it is spelled as a square is.
const NAMES: Vocabulary = Vocabulary(
    "level case id name title stage round version grade difficulty code tag set pack exercise \
     problem task sheet format",
);

/// So is a word with a capital that follows one of these with no sign, as in `Puzzle A1`.
const TITLES: Vocabulary = Vocabulary("puzzle board solution");

#[derive(Clone, Copy, Debug)]
pub struct Square {
    /// From 0.
    file: usize,
    /// From 1.
    rank: usize,
    pub is_capital: bool,
}

impl Square {
    /// `b4`, or `Qb4`.
    pub fn parse(word: &str) -> Option<Self> {
        let is_move = word.strip_prefix('Q').is_some_and(|it| it.starts_with(char::is_lowercase));
        let word = &word[usize::from(is_move)..];
        let letter = word.bytes().next().filter(u8::is_ascii_alphabetic)?;
        let rank = Some(&word[1..]).filter(|rank| !rank.starts_with('0')).and_then(number)?;
        let file = usize::from(letter.to_ascii_lowercase() - b'a');
        Some(Self { file, rank, is_capital: letter.is_ascii_uppercase() })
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
        let is_known = |word| [QUEENS, BLOCKED, FILLERS].iter().any(|known| known.has(word));
        if !words::parts(label)
            .all(|it| is_known(it) || is_digits(it) || Square::parse(it).is_some())
        {
            None
        } else if BLOCKED.is_in(label) {
            (!QUEEN_OR_MORE.is_in(label)).then_some(Self::Blocked)
        } else {
            QUEENS.is_in(label).then_some(Self::Queens)
        }
    }
}

/// Each word of a text that is a square, and not the name of a level.
pub fn in_text(text: &str) -> impl Iterator<Item = (&str, Square)> {
    let words = [""].into_iter().chain(words::tokens(text)).chain([""]);
    words.tuple_windows().filter_map(move |(before, word, after)| {
        let square = Square::parse(word)?;
        let has_no_sign = text[..words::offset(text, word)].trim_end().ends_with(before);
        let is_name = NAMES.has(before) || square.is_capital && has_no_sign && TITLES.has(before);
        (!is_name || Square::parse(after).is_some()).then_some((word, square))
    })
}

/// Each run of squares with the text before it, if the text ends in such a run or in an empty one.
pub fn runs(text: &str) -> Option<Vec<(&str, Vec<Square>)>> {
    let (mut runs, mut end) = (Vec::<(&str, Vec<Square>)>::new(), 0);
    let is_joint =
        |between: &str| words::fields(between).all(|word| ["and", "&", "."].contains(&word));
    for (token, square) in in_text(text) {
        let between = &text[end..words::offset(text, token)];
        end += between.len() + token.len();
        // `a1-h8` may be a line of squares, and `x86_64` is none.
        let joins = ['-', '_', '/', ':', '='];
        if between.ends_with(['-', '.', '_', '/']) || text[end..].starts_with(joins) {
            return None;
        }
        match runs.last_mut() {
            Some((_, squares)) if is_joint(between) => squares.push(square),
            _ => runs.push((between, vec![square])),
        }
    }
    let rest = &text[end..];
    let is_empty_run = regex!(r#"^\D*""\s*$"#).is_match(rest) && Role::named_by(rest).is_some();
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
    if let Some(square) = squares.iter().find(|square| square.extent() > size) {
        let way_out = "for another size, start with a line such as `n = 10`";
        return Err(format!("{square} is off the {size}x{size} board; {way_out}"));
    }
    Ok(squares.iter().map(|square| (size - square.rank, square.file)).collect())
}

pub fn board(squares: &[Square], size: usize, at: Position) -> Written {
    match place(squares, size) {
        Ok(queens) => Written { queens, is_size_inferred: true, ..Written::empty(at, size) },
        Err(flaw) => Written::flawed(at, size, flaw),
    }
}
