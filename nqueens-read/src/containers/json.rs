//! JSON, as a stream: one array may hold more boards than fit in memory.

use std::borrow::Cow;
use std::mem;

use json_event_parser::{JsonEvent, LowLevelJsonParser};

use super::{Piece, Visit};
use crate::error::{Position, Result};
use crate::lines::{Line, Lines, MAX_LINE_BYTES, too_long};
use crate::words::is_digits;

/// A text that is JSON for this long must be so to its end.
const LOOKAHEAD_BYTES: usize = 1 << 18;

/// Whether the line starts a JSON object, or an array of more than plain numbers.
pub fn starts(line: &Line, lines: &mut Lines) -> Result<bool> {
    let inside = line.text.trim_start().strip_prefix(['[', '{']).map(str::trim_start);
    if !inside.is_some_and(|rest| rest.is_empty() || rest.starts_with(['[', '{', '"'])) {
        return Ok(false);
    }
    let (mut parser, mut next, mut length) = (Parser::default(), Some(line), 0);
    for index in 0.. {
        let Some(line) = next else { break };
        length += line.text.len() + 1;
        match parser.feed(line, &mut |_, _| Ok(())) {
            Ok(false) if length < LOOKAHEAD_BYTES => next = lines.peek(index + 1)?.nth(index),
            parsed => return Ok(parsed.is_ok()),
        }
    }
    Ok(false)
}

/// Reads one value, and leaves the rest of its last line.
pub fn read(mut line: Line, lines: &mut Lines, visit: Visit) -> Result<()> {
    let mut parser = Parser::default();
    while !parser.feed(&line, visit)? {
        let cut_short = || line.at.error("this JSON is never closed; is the file cut short?");
        line = lines.next()?.map_or_else(cut_short, Ok)?;
        // An unfinished string is parsed anew with each part, so the parts must grow.
        while line.is_cut && line.text.len() < parser.rest.len() {
            let Some(more) = lines.next()? else { break };
            line = Line { text: line.text + &more.text, is_cut: more.is_cut, ..line };
        }
    }
    let rest = parser.rest.trim_end_matches('\n');
    if let Some(taken) = line.text.strip_suffix(rest).filter(|_| !rest.is_empty()) {
        lines.give_back(Line { at: line.at.after(taken), text: rest.to_owned(), ..line });
    }
    Ok(())
}

#[derive(Default)]
struct Parser {
    events: LowLevelJsonParser,
    open: Vec<Container>,
    /// What follows the value, or the start of a string that a cut line ended in.
    rest: String,
}

impl Parser {
    /// Returns whether the value has ended.
    fn feed(&mut self, &Line { at, ref text, is_cut }: &Line, visit: Visit) -> Result<bool> {
        let text = mem::take(&mut self.rest) + text + if is_cut { "" } else { "\n" };
        let mut used = 0;
        while used == 0 || !self.open.is_empty() {
            let parsed = self.events.parse_next(&text.as_bytes()[used..], false);
            used += parsed.consumed_bytes;
            match parsed.event {
                Some(Ok(event)) => self.take(event, at, visit)?,
                Some(Err(error)) => return at.error(format!("in this JSON: {}", error.message())),
                None if text.len() - used > MAX_LINE_BYTES => return too_long(at),
                None if is_cut || used == text.len() => break,
                None => return at.error("this JSON ends within a value; is the file cut short?"),
            }
        }
        self.rest = text[used..].to_owned();
        Ok(self.open.is_empty())
    }

    fn take(&mut self, event: JsonEvent, at: Position, visit: Visit) -> Result<()> {
        let (value, quote) = match event {
            JsonEvent::StartArray | JsonEvent::StartObject => {
                if let Some(outer) = self.open.last_mut() {
                    outer.is_nested = true;
                    outer.flush(at, visit)?;
                }
                let is_array = event == JsonEvent::StartArray;
                self.open.push(Container { is_array, ..Container::default() });
                return Ok(());
            }
            JsonEvent::EndArray | JsonEvent::EndObject => return self.close(at, visit),
            JsonEvent::ObjectKey(key) => {
                self.open.iter_mut().rev().take(1).for_each(|it| it.key = Some(format!("{key}:")));
                return Ok(());
            }
            JsonEvent::String(text) => (text, "\""),
            JsonEvent::Number(digits) if is_digits(&digits) => (digits, ""),
            JsonEvent::Number(other) => (other.parse().unwrap_or(f64::NAN).to_string().into(), ""),
            JsonEvent::Boolean(truth) => (truth.to_string().into(), ""),
            _ => (Cow::from("null"), ""),
        };
        self.open.last_mut().map_or(Ok(()), |open| open.add(&value, quote, at))
    }

    fn close(&mut self, at: Position, visit: Visit) -> Result<()> {
        let Some(mut closed) = self.open.pop() else { return Ok(()) };
        let is_empty = closed.items.is_empty();
        closed.flush(at, visit)?;
        // A flat array in an array may be one row of a board, and a flat object one square.
        let is_part = !closed.is_nested && self.open.last().is_some_and(|outer| outer.is_array);
        if closed.is_array && is_empty && !closed.is_nested {
            visit(at, Piece::EmptyList { is_item: is_part })?;
        }
        match (closed.is_array, is_part) {
            (_, true) => Ok(()),
            (true, false) => visit(at, Piece::EndOfLists),
            (false, false) => visit(at, Piece::EndOfObject),
        }
    }
}

/// An open array or object, and the plain values that have gathered in it.
#[derive(Default)]
struct Container {
    is_array: bool,
    is_nested: bool,
    /// Where the first of the items is.
    line: usize,
    /// With commas between them.
    items: String,
    members: Vec<String>,
    key: Option<String>,
}

impl Container {
    fn add(&mut self, value: &str, quote: &str, at: Position) -> Result<()> {
        match self.key.take() {
            Some(key) => self.members.push(format!("{key} {value}")),
            None if self.items.len() > MAX_LINE_BYTES => return too_long(at),
            None if self.items.is_empty() => {
                (self.line, self.items) = (at.line, [quote, value, quote].concat())
            }
            None => self.items.extend([",", quote, value, quote]),
        }
        Ok(())
    }

    fn flush(&mut self, at: Position, visit: Visit) -> Result<()> {
        if !self.items.is_empty() {
            let text = &mem::take(&mut self.items);
            visit(Position { line: self.line, ..at }, Piece::Inside { text, may_be_list: true })?;
        } else if !self.is_array {
            visit(at, Piece::Members(&mem::take(&mut self.members)))?;
        }
        self.key.take().map_or(Ok(()), |key| visit(at, Piece::Beside(&key)))
    }
}
