//! Bytes to lines, whatever the encoding and the line ends.

use std::io::{BufRead, BufReader, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::{Position, Result};

/// Room for the columns of the largest board.
pub const MAX_LINE_BYTES: usize = 48 << 20;

/// Past this length a line is also cut after a closing bracket, as it may hold any number of boards.
const LONG_LINE_BYTES: usize = 1 << 16;

const ESCAPE: char = '\u{1b}';
const DOS_END_OF_FILE: char = '\u{1a}';

#[derive(Debug)]
pub struct Line {
    pub at: Position,
    pub text: String,
    /// Whether the line goes on in the next one.
    pub is_cut: bool,
}

pub struct Lines<'a> {
    input: Box<dyn BufRead + 'a>,
    at: Position,
    after_carriage_return: bool,
    /// Lines that were given back, the next one last.
    returned: Vec<Line>,
}

impl<'a> Lines<'a> {
    pub fn new(mut input: impl Read + 'a) -> Result<Self> {
        let at = Position::START;
        let mut start = Vec::new();
        input.by_ref().take(4).read_to_end(&mut start)?;
        let utf16 = match start[..] {
            [0xff, 0xfe, 0, 0] | [0, 0, 0xfe, 0xff] => {
                return at.error("this file is UTF-32; save it as UTF-8");
            }
            [0xff, 0xfe, ..] | [_, 0, ..] => Some(UTF_16LE),
            [0xfe, 0xff, ..] | [0, _, ..] => Some(UTF_16BE),
            _ => None,
        };
        let bytes = Cursor::new(start).chain(input);
        let input: Box<dyn BufRead> = match utf16 {
            None => Box::new(BufReader::new(bytes)),
            _ => Box::new(BufReader::new(
                DecodeReaderBytesBuilder::new().encoding(utf16).build(bytes),
            )),
        };
        Ok(Self { input, at, after_carriage_return: false, returned: Vec::new() })
    }

    pub fn give_back(&mut self, line: Line) {
        self.returned.push(line);
    }

    pub fn next(&mut self) -> Result<Option<Line>> {
        if let Some(line) = self.returned.pop() {
            return Ok(Some(line));
        }
        let at = self.at;
        let mut bytes = Vec::new();
        let end = self.read_into(&mut bytes)?;
        if end.is_none() && bytes.is_empty() {
            return Ok(None);
        }
        // What is not UTF-8 most likely comes from an older Windows program.
        let mut text = String::from_utf8(bytes)
            .unwrap_or_else(|error| WINDOWS_1252.decode(error.as_bytes()).0.into_owned());
        let is_cut = matches!(end, Some(b']' | b')' | b'}'));
        self.at = if is_cut { at.after(&text) } else { Position { line: at.line + 1, column: 1 } };
        if text.contains(ESCAPE) {
            text = without_colours(&text);
        }
        if !text.is_ascii() || text.contains(DOS_END_OF_FILE) {
            text.retain(|c| !is_invisible(c));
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
            let is_long = line.len() > LONG_LINE_BYTES;
            let ends = |&byte: &u8| {
                matches!(byte, b'\n' | b'\r' | 0) || is_long && matches!(byte, b']' | b')' | b'}')
            };
            let length = buffer.iter().position(ends).unwrap_or(buffer.len());
            let end = buffer.get(length).copied();
            line.extend_from_slice(&buffer[..length]);
            self.input.consume(length + usize::from(end.is_some()));
            match end {
                Some(0) => {
                    return self.at.error("this is not a text file; save the board as plain text");
                }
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

/// Byte-order marks, zero-width spaces and emoji variation selectors, mostly.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' | DOS_END_OF_FILE)
}

/// Removes a terminal's codes, such as those for colours, which end in a letter.
fn without_colours(text: &str) -> String {
    let mut parts = text.split(ESCAPE);
    let start = parts.next();
    let rests = parts.map(|part| {
        part.split_once(|c: char| c.is_ascii_alphabetic()).map_or(part, |(_, rest)| rest)
    });
    start.into_iter().chain(rests).collect()
}
