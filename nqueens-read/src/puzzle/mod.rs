//! Reads a file of one puzzle, and refuses words that seem to add to it.

mod chess;
mod drawn;
mod parts;
mod picture;
mod titles;

use std::io::Read;

use super::board::{Expect, Options, Reader, Written};
use super::error::{Position, Result, second_board};
use super::lines::Lines;
use super::stated;
use super::summary::{Sink, Summary};

/// A board of 32 takes about a thousandth of this.
const MAX_BYTES: u64 = 1 << 20;

/// Reads the one puzzle of a text.
pub fn read(input: impl Read, options: Options) -> Result<(Written, Summary)> {
    let mut bytes = Vec::new();
    if input.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
        return Position::START.error("a puzzle file may take at most 1 MiB");
    }
    let (mut lines, reader) = (Lines::new(&bytes[..])?, Reader { expect: Expect::Puzzle, options });
    let mut sink = Sink { options, ..Sink::default() };
    let read = match options.form {
        Some(form) => stated::read(&mut lines, form, reader, &mut sink),
        None => parts::read(&mut lines, reader, &mut sink.summary).and_then(|it| sink.give(it)),
    };
    let summary = read.and_then(|()| sink.finish()).map_err(|error| lines.explain(error))?;
    match &sink.kept[..] {
        [Written { at, flaw: Some(flaw), .. }, ..] => at.error(flaw),
        [_, second, ..] => second_board(second.at),
        _ => Ok((sink.kept.remove(0), summary)),
    }
}
