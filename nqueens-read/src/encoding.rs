//! The encodings that are read: UTF-8, UTF-16 and Windows-1252. No other is added.

use std::io::{Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::{Position, Result};

pub const DOUBT: &str = "; this file is not UTF-8 and was read as Windows-1252, so it may be in another encoding; save it as UTF-8";

/// The input, as UTF-8 if it was UTF-16.
pub fn without_utf16<'a>(mut input: impl Read + 'a) -> Result<Box<dyn Read + 'a>> {
    let mut start = Vec::new();
    input.by_ref().take(4).read_to_end(&mut start)?;
    let utf16 = match start[..] {
        [0xff, 0xfe, 0, 0] | [0, 0, 0xfe, 0xff] => {
            return Position::START.error("this file is UTF-32; save it as UTF-8");
        }
        [0xff, 0xfe, ..] | [_, 0, ..] => UTF_16LE,
        [0xfe, 0xff, ..] | [0, _, ..] => UTF_16BE,
        _ => return Ok(Box::new(Cursor::new(start).chain(input))),
    };
    let bytes = Cursor::new(start).chain(input);
    Ok(Box::new(DecodeReaderBytesBuilder::new().encoding(Some(utf16)).build(bytes)))
}

/// A line that is not UTF-8 most likely comes from an older Windows program.
pub fn legacy_text(line: &[u8]) -> String {
    WINDOWS_1252.decode(line).0.into_owned()
}
