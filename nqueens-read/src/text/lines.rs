//! Bytes to lines, whatever the line ends.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use regex::bytes::regex;

use super::words::has_any;
use crate::error::{Error, Position, Result};

/// Room for the columns of the largest board.
const MAX_BYTES: usize = 48 << 20;

/// Past this length an array is read in pieces, as one line may hold any number of boards.
pub const LONG_BYTES: usize = 1 << 16;

/// The end of a DOS file, byte-order marks, zero-width spaces and emoji variation selectors.
const INVISIBLE: [char; 5] = ['\u{1a}', '\u{feff}', '\u{200b}', '\u{fe0e}', '\u{fe0f}'];

/// The input as UTF-8, if it is that, or UTF-16 with its mark. Other bytes become U+FFFD.
pub fn decoded(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(input)
}

pub struct Lines<'a> {
    input: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    /// The offset and the place of the next line.
    start: usize,
    at: Position,
    has_ended: bool,
    has_undecoded: bool,
}

impl<'a> Lines<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        let (input, at) = (Box::new(decoded(input)), Position::START);
        Self { input, buffer: Vec::new(), start: 0, at, has_ended: false, has_undecoded: false }
    }

    /// A line, or a piece of a long one.
    pub fn next(&mut self) -> Result<Option<(Position, String)>> {
        let (at, rest) = (self.at, &self.buffer[self.start..]);
        let plain = rest.iter().take_while(|byte| matches!(byte, b' '..=b'~' | b'\t')).count();
        if rest.get(plain) != Some(&b'\n') {
            return self.next_of_any_kind();
        }
        (self.start, self.at) = (self.start + plain + 1, Position { line: at.line + 1, column: 1 });
        Ok(Some((at, String::from_utf8(rest[..plain].to_vec()).map_err(io::Error::other)?)))
    }

    fn next_of_any_kind(&mut self) -> Result<Option<(Position, String)>> {
        let (at, mut searched) = (self.at, 0);
        let (length, next) = loop {
            let rest = &self.buffer[self.start..];
            // Windows turns `\r\n` into `\r\r\n` when a program writes it as text.
            let end = regex!(r"\r\r?\n|[\n-\r\x{85}\x{2028}\x{2029}]").find_at(rest, searched);
            let is_array = rest.len() > LONG_BYTES && (rest[0] == b'[' || at.column > 1);
            let cut = || regex!(r"[\]}], ?[\[{]").find_at(rest, searched.max(LONG_BYTES));
            if let Some(end) = end.filter(|end| end.end() + 2 < rest.len() || self.has_ended) {
                self.at = Position { line: at.line + 1, column: 1 };
                break (end.start(), end.end());
            } else if self.has_ended && rest.is_empty() {
                return Ok(None);
            } else if self.has_ended {
                break (rest.len(), rest.len());
            } else if let Some(cut) = (is_array && end.is_none()).then(cut).flatten() {
                self.at.column += cut.start() + 2;
                break (cut.start() + 2, cut.start() + 2);
            }
            searched = check_length(rest.len(), at)?.saturating_sub(8);
            self.buffer.drain(..std::mem::take(&mut self.start));
            let mut more = self.input.by_ref().take(LONG_BYTES as u64);
            self.has_ended = more.read_to_end(&mut self.buffer)? == 0;
        };
        let bytes = self.buffer[self.start..][..length].to_vec();
        let mut text = String::from_utf8(bytes).map_err(io::Error::other)?;
        self.start += next;
        if has_any(&text, b"\0") {
            return at.error("this is no text that can be read; save it as UTF-8");
        } else if !text.is_ascii() || has_any(&text, b"\x1a\x1b") {
            self.has_undecoded |= text.contains(char::REPLACEMENT_CHARACTER);
            text = anstream::adapter::strip_str(&text).to_string().replace(INVISIBLE, "");
        }
        Ok(Some((at, text)))
    }

    /// Adds to a refusal that the encoding may be its cause.
    pub fn explain(&self, mut error: Error) -> Error {
        if let (Error::Text(_, why) | Error::NoBoard(why), true) = (&mut error, self.has_undecoded)
        {
            *why += ". This file has characters that cannot be decoded, so save it as UTF-8";
        }
        error
    }
}

pub fn check_length(bytes: usize, at: Position) -> Result<usize> {
    let refuse = || at.error(format!("a line or a list may take at most {} MiB", MAX_BYTES >> 20));
    if bytes > MAX_BYTES { refuse() } else { Ok(bytes) }
}
