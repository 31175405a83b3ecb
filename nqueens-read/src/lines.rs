//! Bytes to lines, whatever the line ends.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};

use memchr::memchr3;

use super::encoding;
use super::error::{Error, Position, Result};

/// Room for the columns of the largest board.
pub const MAX_LINE_BYTES: usize = 48 << 20;

/// Past this length a line is also cut after a closing bracket, as it may hold any number of boards.
const LONG_LINE_BYTES: usize = 1 << 16;

/// The end of a DOS file, byte-order marks, zero-width spaces and emoji variation selectors.
const INVISIBLE: [char; 5] = ['\u{1a}', '\u{feff}', '\u{200b}', '\u{fe0e}', '\u{fe0f}'];

#[derive(Debug)]
pub struct Line {
    pub at: Position,
    pub text: String,
    /// Whether the line goes on in the next one.
    pub is_cut: bool,
}

pub struct Lines<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    at: Position,
    after_carriage_return: bool,
    /// Lines that were peeked at or given back.
    ahead: VecDeque<Line>,
    /// What to add to an error, once a line was not UTF-8.
    doubt: &'static str,
}

impl<'a> Lines<'a> {
    pub fn new(input: impl Read + 'a) -> Result<Self> {
        let (input, at) = (BufReader::new(encoding::without_utf16(input)?), Position::START);
        Ok(Self { input, at, after_carriage_return: false, ahead: VecDeque::new(), doubt: "" })
    }

    pub fn next(&mut self) -> Result<Option<Line>> {
        self.ahead.pop_front().map_or_else(|| self.read(), |line| Ok(Some(line)))
    }

    /// The next `count` lines, which are still to be read.
    pub fn peek(&mut self, count: usize) -> Result<impl Iterator<Item = &Line> + Clone> {
        while self.ahead.len() < count {
            let Some(line) = self.read()? else { break };
            self.ahead.push_back(line);
        }
        Ok(self.ahead.iter().take(count))
    }

    pub fn give_back(&mut self, line: Line) {
        self.ahead.push_front(line);
    }

    /// Says so in a refusal if the text may be in an encoding that we do not read.
    pub fn explain(&self, error: Error) -> Error {
        match error {
            Error::Text(at, message) => Error::Text(at, message + self.doubt),
            Error::NoBoard(way_out) => Error::NoBoard(way_out + self.doubt),
            other => other,
        }
    }

    fn read(&mut self) -> Result<Option<Line>> {
        let (at, mut bytes) = (self.at, Vec::new());
        let end = self.read_into(&mut bytes)?;
        if end.is_none() && bytes.is_empty() {
            return Ok(None);
        }
        let mut text = String::from_utf8(bytes).unwrap_or_else(|error| {
            self.doubt = encoding::DOUBT;
            encoding::legacy_text(error.as_bytes())
        });
        let is_cut = matches!(end, Some(b']' | b')' | b'}'));
        self.at = if is_cut { at.after(&text) } else { Position { line: at.line + 1, column: 1 } };
        if text.contains('\u{1b}') {
            text = anstream::adapter::strip_str(&text).to_string();
        }
        if !text.is_ascii() || text.contains(INVISIBLE[0]) {
            text.retain(|c| !INVISIBLE.contains(&c));
        }
        Ok(Some(Line { at, text, is_cut }))
    }

    /// Reads a line, and gives the byte that ended it, or `None` at the end of the input.
    fn read_into(&mut self, line: &mut Vec<u8>) -> Result<Option<u8>> {
        loop {
            let buffer = self.input.fill_buf()?;
            let Some(&first) = buffer.first() else { return Ok(None) };
            if std::mem::take(&mut self.after_carriage_return) && first == b'\n' {
                self.input.consume(1);
                continue;
            }
            let length = memchr3(b'\n', b'\r', 0, buffer).unwrap_or(buffer.len());
            let cuttable = if line.len() > LONG_LINE_BYTES { &buffer[..length] } else { &[] };
            let length = memchr3(b']', b')', b'}', cuttable).unwrap_or(length);
            let end = buffer.get(length).copied();
            line.extend_from_slice(&buffer[..length]);
            self.input.consume(length + usize::from(end.is_some()));
            match end {
                Some(0) => return self.at.error("this is not a text file; save it as plain text"),
                _ if line.len() > MAX_LINE_BYTES => return too_long(self.at),
                None => continue,
                Some(bracket @ (b']' | b')' | b'}')) => line.push(bracket),
                Some(byte) => self.after_carriage_return = byte == b'\r',
            }
            return Ok(end);
        }
    }
}

pub fn too_long<T>(at: Position) -> Result<T> {
    at.error(format!("a line or a list may take at most {} MiB", MAX_LINE_BYTES >> 20))
}
