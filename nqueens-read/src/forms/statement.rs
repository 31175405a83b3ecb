//! Says what a statement is. An array or an object holds more statements.

use super::boards::Board;
use super::fields::{self, Field, Role};
use super::label::{Label, without_tag};
use super::members::members;
use crate::board::check_size;
use crate::error::{Position, Result};
use crate::grammar::{ASIDE, KEY, NAME_MEMBER, SIZE_START};
use crate::grid::is_rule;
use crate::marks::Marks;
use crate::text::{enclosed, has_any, integer};

/// More tags and labels than this are words.
const MOST_LABELS: usize = 4;

#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub at: Position,
    pub label: Label,
    /// The statement, and what follows its label.
    pub text: &'a str,
    pub value: &'a str,
}

impl<'a> Part<'a> {
    pub fn new(at: Position, text: &'a str) -> Self {
        let (text, value) = (text.trim_start_matches(' ').trim_end(), text.trim());
        Self { at, label: Label::default(), text, value }
    }

    /// Whether its number has no label, and is not like the row `0100`.
    pub fn is_bare_number(self) -> bool {
        self.label.is_empty() && (self.value == "0" || !self.value.starts_with('0'))
    }
}

pub enum Kind {
    /// An empty line, or a rule.
    Break,
    /// One that starts with `#` or `%`, or a name in JSON.
    Comment,
    /// With whether a word comes before its key.
    Size(usize, bool),
    /// A key whose squares are on the next lines.
    Heading(Role),
    /// With its key, if it has one.
    Board(Option<Role>, Board),
    /// One number: a size, a packed list, or the number of a board.
    Number(usize),
    /// Anything else. If the value is empty, it is a label for the lines below.
    Words,
}

pub struct Parser<'v> {
    pub own: Option<Marks>,
    pub visit: &'v mut dyn FnMut(Part, Kind) -> Result<()>,
}

impl Parser<'_> {
    pub fn statement(&mut self, mut part: Part) -> Result<()> {
        if is_rule(part.text) {
            return (self.visit)(part, Kind::Break);
        }
        for _ in 0..=MOST_LABELS {
            // After a label, `[0]` is a list.
            let is_tag =
                without_tag(part.value).is_some_and(|it| !it.is_empty() || !part.label.has_words);
            if !is_tag && (self.whole(part)? || self.with_aside(part)?) {
                return Ok(());
            }
            let Some(rest) = part.label.take(part.value) else { break };
            part.value = rest;
        }
        part.value = part.value.trim_end_matches([',', ';', ' ', '\t']);
        let number = integer(part.value).filter(|&number| number < usize::MAX);
        (self.visit)(part, number.map_or(Kind::Words, Kind::Number))
    }

    /// Gives the parts of a value that is a board, fields or a container, and says whether it was.
    fn whole(&mut self, mut part @ Part { at, value, .. }: Part) -> Result<bool> {
        if let Some(board) = Board::parse(value, at, self.own) {
            (self.visit)(part, Kind::Board(None, board))?;
        } else if let Some(members) = members(at, value) {
            self.container(part.label, &members)?;
        } else {
            let Some(fields) = fields::parse(value, at, self.own) else { return Ok(false) };
            part.value = part.label.take(value).unwrap_or(value);
            for field in fields {
                let kind = match field {
                    Field::Size(size, is_qualified) => {
                        Kind::Size(check_size(size, at)?, is_qualified)
                    }
                    Field::Squares(role, None) => Kind::Heading(role),
                    Field::Squares(role, Some(board)) => Kind::Board(Some(role), board),
                };
                (self.visit)(part, kind)?;
            }
        }
        Ok(true)
    }

    fn with_aside(&mut self, part: Part) -> Result<bool> {
        let has_aside = has_any(part.value, b"])}") && ASIDE.is_match(part.value);
        let Some(found) = has_aside.then(|| ASIDE.captures(part.value)).flatten() else {
            return Ok(false);
        };
        let (_, [value, aside]) = found.extract();
        if !self.whole(Part { value, ..part })? {
            return Ok(false);
        }
        (self.visit)(Part::new(part.at, enclosed(aside).unwrap_or(aside)), Kind::Words)?;
        Ok(true)
    }

    fn container(&mut self, label: Label, members: &[(Position, &str)]) -> Result<()> {
        let has_key = |text: &str| KEY.find(text).is_some_and(|key| key.start() == 0);
        let arrays =
            members.iter().filter(|(_, text)| text.ends_with(']') && has_key(text)).count();
        // One square is a name, as in `"level": "B2"`, if the queens and the blocked squares are both
        // in arrays, or if one of them is and it has a capital.
        let is_name = |text: &str| {
            let has_capital = text.rsplit(':').take(1).any(|it| it.contains(char::is_uppercase));
            arrays + usize::from(has_capital) > 1 && !has_key(text) && NAME_MEMBER.is_match(text)
        };
        // The size of an object is about its other members, so it goes first.
        let (sizes, others): (Vec<_>, Vec<_>) =
            members.iter().partition(|it| SIZE_START.is_match(it.1));
        for &(at, text) in sizes.into_iter().chain(others) {
            let part = Part { label, ..Part::new(at, text) };
            let small = enclosed(text)
                .map(str::trim)
                .filter(|it| it.is_empty() && members.len() == 1 || it.len() == 1);
            if let Some(list) = small {
                // The boards of sizes 0 and 1, which alone would be an empty array and a tag.
                (self.visit)(part, Kind::Board(None, Board::List(Vec::from_iter(integer(list)))))?;
            } else if is_name(text) {
                (self.visit)(Part::new(at, ""), Kind::Comment)?;
            } else {
                self.statement(part)?;
            }
        }
        Ok(())
    }
}
