//! The brackets of all that is not JSON: Python, NumPy, MiniZinc, Prolog, R and plain prose.

use std::mem;

use regex::regex;

use super::{Piece, Visit};
use crate::error::{FORMS, Position, Result};
use crate::lines::{MAX_LINE_BYTES, too_long};

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

/// Boards in a list in an object need four.
const MAX_DEPTH: usize = 16;

pub fn has_any(text: &str) -> bool {
    text.bytes().any(|byte| matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')'))
}

/// The bracket that a line starts with, if it also ends with one.
pub fn around(line: &str) -> Option<char> {
    let first = line.trim_start().chars().next().filter(|first| OPENERS.contains(first))?;
    regex!(r"[\[\](){}][\s,;.]*$").is_match(line).then_some(first)
}

#[derive(Debug)]
pub struct Brackets {
    open: Vec<(char, Position)>,
    /// The text since the last bracket, and where it starts.
    text: String,
    at: Position,
    /// Whether that bracket was an opening one.
    is_innermost: bool,
}

impl Brackets {
    pub fn new() -> Self {
        Self { open: Vec::new(), text: String::new(), at: Position::START, is_innermost: false }
    }

    pub fn are_open(&self) -> bool {
        !self.open.is_empty()
    }

    pub fn feed(&mut self, line: &str, mut at: Position, visit: Visit) -> Result<()> {
        if !self.are_open() {
            self.at = at;
        }
        let mut rest = line;
        while let Some(index) = rest.find(|c| OPENERS.contains(&c) || CLOSERS.contains(&c)) {
            let (before, bracket) = (&rest[..index], char::from(rest.as_bytes()[index]));
            self.text.push_str(before);
            (at, rest) = (at.after(before), &rest[index + 1..]);
            if OPENERS.contains(&bracket) {
                self.enter(bracket, at, visit)?;
            } else {
                self.leave(bracket, rest, visit)?;
            }
            at.column += 1;
            self.at = if self.text.is_empty() { at } else { self.at };
        }
        self.text.push_str(rest);

        // A sentence leaves no bracket open on purpose.
        let is_sentence =
            || rest.trim_end().ends_with(char::is_alphabetic) || line.trim_end().ends_with(":(");
        if matches!(self.open[..], [('(', opened)] if opened.line == at.line) && is_sentence() {
            self.open.clear();
        }
        if !self.are_open() {
            return visit(self.at, Piece::Beside(&mem::take(&mut self.text)));
        }
        self.text.push('\n');
        if self.text.len() > MAX_LINE_BYTES { too_long(self.at) } else { Ok(()) }
    }

    pub fn finish(&self) -> Result<()> {
        match self.open.last() {
            Some((_, at)) => at.error("this bracket is never closed; is the file cut short?"),
            None => Ok(()),
        }
    }

    fn enter(&mut self, bracket: char, at: Position, visit: Visit) -> Result<()> {
        if self.open.len() == MAX_DEPTH {
            return at.error(format!("these brackets nest too deep; {FORMS}"));
        }
        self.open.push((bracket, at));
        self.is_innermost = true;
        visit(self.at, Piece::Beside(&mem::take(&mut self.text)))
    }

    fn leave(&mut self, bracket: char, rest: &str, visit: Visit) -> Result<()> {
        // As in `1)`.
        if self.open.pop().is_none() {
            self.text.push(bracket);
            return Ok(());
        }
        let (text, was_innermost) = (mem::take(&mut self.text), mem::take(&mut self.is_innermost));
        if !was_innermost {
            visit(self.at, Piece::Beside(&text))?;
        } else if !text.trim().is_empty() {
            // Before more text, `[1]` is a label.
            let next = rest.trim_start().chars().next();
            let may_be_list = bracket == ']' && next.is_none_or(|next| ",;.])".contains(next));
            visit(self.at, Piece::Inside { text: &text, may_be_list })?;
        } else if self.are_open() && !text.is_empty() && rest.starts_with('[') {
            return self.at.error("these boxes are inside other brackets; remove those");
        } else {
            visit(
                self.at,
                Piece::EmptyList { is_item: matches!(self.open.last(), Some(('[', _))) },
            )?;
        }
        match (was_innermost, bracket) {
            (true, _) => Ok(()),
            (false, '}') => visit(self.at, Piece::EndOfObject),
            (false, _) => visit(self.at, Piece::EndOfLists),
        }
    }
}
