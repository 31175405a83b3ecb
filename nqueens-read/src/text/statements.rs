//! A statement is a line without its comment. While a bracket is open, it takes in the next lines.

use super::lines::{LONG_BYTES, Lines, check_length};
use super::words::{brackets, has_any};
use crate::error::{Position, Result};
use crate::grammar::{COMMENT, PAIRS, WHOLE};
use crate::marks::Marks;

pub const MAX_DEPTH: usize = 16;

pub struct Statements<'l, 'a> {
    lines: &'l mut Lines<'a>,
    own: Option<Marks>,
    /// What is left of a long array that has been given in part.
    rest: Option<(Position, String)>,
    /// Those that have been taken off, for the caller to collect.
    pub comments: Vec<(Position, String)>,
}

impl<'l, 'a> Statements<'l, 'a> {
    pub fn new(lines: &'l mut Lines<'a>, own: Option<Marks>) -> Self {
        Self { lines, own, rest: None, comments: Vec::new() }
    }

    pub fn next(&mut self) -> Result<Option<(Position, String)>> {
        let first = self.rest.take().map_or_else(|| self.code(), |rest| Ok(Some(rest)))?;
        let Some((at, mut text)) = first else { return Ok(None) };
        if !has_any(&text, b"([{") {
            return Ok(Some((at, text)));
        }
        let (mut open, mut scanned) = (Vec::new(), 0);
        loop {
            if let Some(start) = scan(&text, scanned, &mut open) {
                self.rest = Some((at.after(&text[..start]), format!("[{}", &text[start..])));
                return Ok(Some((at, format!("{}]", &text[..start]))));
            } else if open.len() > MAX_DEPTH {
                return at.error(format!("brackets may nest at most {MAX_DEPTH} deep"));
            }
            // A bracket that opens among words is a part of them.
            let is_word = |it: &str| it.ends_with(' ') && it.trim().ends_with(char::is_alphabetic);
            let Some(&start) = open.first().filter(|&&start| !is_word(&text[..start])) else {
                return Ok(Some((at, text)));
            };
            let Some((next, more)) = self.code()? else {
                return at.after(&text[..start]).unclear("this bracket is never closed");
            };
            text.extend((next.column == 1).then_some('\n'));
            scanned = check_length(text.len(), at)?;
            text += &more;
        }
    }

    /// The next line, whose comment goes to `comments`.
    fn code(&mut self) -> Result<Option<(Position, String)>> {
        let Some((at, mut text)) = self.lines.next()? else { return Ok(None) };
        let is_own = |sign: char| self.own.is_some_and(|own| own.meaning(sign).is_some());
        let signs = || COMMENT.captures_iter(&text).filter_map(|found| found.get(1));
        let find = || signs().find(|sign| !sign.as_str().trim_start().starts_with(is_own));
        if let Some(start) = has_any(&text, b"/%#").then(find).flatten().map(|it| it.start()) {
            self.comments.push((at.after(&text[..start]), text.split_off(start).trim().to_owned()));
        }
        Ok(Some((at, text)))
    }
}

/// Follows the brackets from `scanned` on. In a long array, it stops at the start of a board.
fn scan(text: &str, scanned: usize, open: &mut Vec<usize>) -> Option<usize> {
    let is_whole = |text: &str| WHOLE.is_match(text) && !PAIRS.is_match(&text.replace('"', ""));
    for (offset, sign) in brackets(&text[scanned..]) {
        match sign {
            _ if open.len() > MAX_DEPTH => break,
            b'(' | b'[' | b'{' => open.push(scanned + offset),
            b',' => {}
            _ => {
                let start = open.pop().filter(|&start| start > LONG_BYTES && open[..] == [0]);
                if start.is_some_and(|it| {
                    text.starts_with('[') && is_whole(&text[it..=scanned + offset])
                }) {
                    return start;
                }
            }
        }
    }
    None
}
