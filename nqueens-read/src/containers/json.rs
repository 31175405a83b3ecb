//! JSON, as a stream: one array may hold more boards than fit in memory.

use std::cell::Cell;
use std::fmt::{self, Write};
use std::io::{self, Read};

use serde::Deserialize;
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::Deserializer;

use super::{Piece, Visit};
use crate::error::{Error, Position, Result};
use crate::lines::{Line, Lines, MAX_LINE_BYTES, too_long};

/// A text that is JSON for this long must be so to its end.
const LOOKAHEAD_BYTES: usize = 1 << 18;

/// Whether a line starts as an object does, or an array of more than plain numbers.
pub fn may_start(line: &str) -> bool {
    let line = line.trim_start();
    let is_nested =
        |rest: &str| rest.trim_start().chars().next().is_none_or(|next| "[{\"".contains(next));
    line.strip_prefix(['[', '{']).is_some_and(is_nested)
}

/// Whether the next lines hold a JSON value. It leaves them to be read.
pub fn is_next(lines: &mut Lines<'_>) -> Result<bool> {
    let at = Cell::new(Position::START);
    let mut bytes = Bytes::new(lines, &at, Some(Vec::new()));
    let mut start = bytes.by_ref().take(LOOKAHEAD_BYTES as u64);
    let parsed = IgnoredAny::deserialize(&mut Deserializer::from_reader(&mut start));
    let is_json = parsed.is_ok() || start.limit() == 0;

    let Bytes { line, kept, failure, .. } = bytes;
    kept.into_iter().flatten().chain(line).rev().for_each(|line| lines.give_back(line));
    failure.map_or(Ok(is_json), Err)
}

/// Reads one value, and leaves the rest of its last line.
pub fn read(lines: &mut Lines<'_>, visit: Visit<'_>) -> Result<()> {
    let at = Cell::new(Position::START);
    let mut bytes = Bytes::new(lines, &at, None);
    let mut walk = Walk { visit, at: &at, failure: None };
    let value = Value { walk: &mut walk, waiting: &mut Waiting::Nothing };
    let parsed = value.deserialize(&mut Deserializer::from_reader(&mut bytes));

    let Bytes { line, used, failure, .. } = bytes;
    if let Some(failure) = failure.or(walk.failure) {
        return Err(failure);
    } else if let Err(error) = parsed {
        let message = error.to_string();
        let cause = message.split(" at line ").next().unwrap_or_default();
        return at.get().error(format!("this JSON is broken ({cause}); is the file cut short?"));
    }
    if let Some(line) = line.filter(|line| used < line.text.len()) {
        let (taken, rest) = line.text.split_at(used);
        lines.give_back(Line { at: line.at.after(taken), text: rest.to_owned(), ..line });
    }
    Ok(())
}

/// Lines as bytes again, taken no sooner than they are needed.
struct Bytes<'l, 'i> {
    lines: &'l mut Lines<'i>,
    line: Option<Line>,
    used: usize,
    /// The start of the line in hand.
    at: &'l Cell<Position>,
    /// The lines before it, if they are wanted.
    kept: Option<Vec<Line>>,
    failure: Option<Error>,
}

impl<'l, 'i> Bytes<'l, 'i> {
    fn new(lines: &'l mut Lines<'i>, at: &'l Cell<Position>, kept: Option<Vec<Line>>) -> Self {
        Self { lines, line: None, used: 0, at, kept, failure: None }
    }

    /// Moves on, and gives a byte of white space for what is between the lines.
    #[cold]
    fn next_line(&mut self) -> Option<u8> {
        let next = self.lines.next().map_err(|failure| self.failure = Some(failure)).ok()??;
        self.at.set(next.at);
        self.used = 0;
        let Some(last) = self.line.replace(next) else { return Some(b' ') };
        let between = if last.is_cut { b' ' } else { b'\n' };
        if let Some(kept) = &mut self.kept {
            kept.push(last);
        }
        Some(between)
    }
}

impl Read for Bytes<'_, '_> {
    /// `serde_json` asks for one byte at a time.
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(slot) = buffer.first_mut() else { return Ok(0) };
        let byte = self.line.as_ref().and_then(|line| line.text.as_bytes().get(self.used)).copied();
        self.used += usize::from(byte.is_some());
        Ok(byte.or_else(|| self.next_line()).map_or(0, |byte| {
            *slot = byte;
            1
        }))
    }
}

struct Walk<'w, 'v> {
    visit: Visit<'v>,
    at: &'w Cell<Position>,
    /// serde's errors cannot hold ours.
    failure: Option<Error>,
}

impl Walk<'_, '_> {
    fn check<E: de::Error>(&mut self, result: Result<()>) -> std::result::Result<(), E> {
        result.map_err(|failure| E::custom(self.failure.insert(failure)))
    }

    /// Hands on the plain values that have gathered.
    fn flush<E: de::Error>(&mut self, waiting: &mut Waiting) -> std::result::Result<(), E> {
        let visited = match waiting {
            Waiting::Items { text, at } if !text.is_empty() => {
                let visited = (self.visit)(*at, Piece::Inside { text, may_be_list: true });
                text.clear();
                visited
            }
            Waiting::Members { members, key } => {
                let visited = (self.visit)(self.at.get(), Piece::Members(&std::mem::take(members)));
                let label = key.take().map(|key| key + ":");
                visited.and_then(|()| {
                    label.map_or(Ok(()), |label| (self.visit)(self.at.get(), Piece::Beside(&label)))
                })
            }
            _ => Ok(()),
        };
        self.check(visited)
    }

    fn give<E: de::Error>(&mut self, piece: Piece<'_>) -> std::result::Result<(), E> {
        let visited = (self.visit)(self.at.get(), piece);
        self.check(visited)
    }
}

/// The plain values of the array or object that a value is in.
enum Waiting {
    Nothing,
    /// With commas between them.
    Items {
        text: String,
        at: Position,
    },
    Members {
        members: Vec<String>,
        key: Option<String>,
    },
}

struct Value<'a, 'w, 'v> {
    walk: &'a mut Walk<'w, 'v>,
    waiting: &'a mut Waiting,
}

impl Value<'_, '_, '_> {
    /// Returns false, as the value holds no others.
    fn plain<E: de::Error>(
        self,
        value: impl fmt::Display,
        quote: &str,
    ) -> std::result::Result<bool, E> {
        match self.waiting {
            Waiting::Items { text, at } if text.len() > MAX_LINE_BYTES => {
                self.walk.check(too_long(*at))?
            }
            Waiting::Items { text, at } => {
                // The line breaks before the first item keep its place.
                let before = if text.is_empty() {
                    &"\n".repeat(self.walk.at.get().line - at.line)
                } else {
                    ","
                };
                write!(text, "{before}{quote}{value}{quote}").map_err(E::custom)?;
            }
            Waiting::Members { members, key } => {
                members.extend(key.take().map(|key| format!("{key}: {value}")))
            }
            Waiting::Nothing => {}
        }
        Ok(false)
    }
}

impl<'de> DeserializeSeed<'de> for Value<'_, '_, '_> {
    type Value = bool;

    fn deserialize<D: de::Deserializer<'de>>(self, json: D) -> std::result::Result<bool, D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Value<'_, '_, '_> {
    /// Whether the value is an array or an object.
    type Value = bool;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E: de::Error>(self) -> std::result::Result<bool, E> {
        self.plain("null", "")
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> std::result::Result<bool, E> {
        self.plain(value, "")
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> std::result::Result<bool, E> {
        self.plain(value, "")
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> std::result::Result<bool, E> {
        self.plain(value, "")
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> std::result::Result<bool, E> {
        self.plain(value, "")
    }

    fn visit_str<E: de::Error>(self, value: &str) -> std::result::Result<bool, E> {
        self.plain(value, "\"")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> std::result::Result<bool, A::Error> {
        let Self { walk, waiting: outer } = self;
        walk.flush(outer)?;
        let mut waiting = Waiting::Items { text: String::new(), at: walk.at.get() };
        let mut is_nested = None;
        while let Some(holds_others) =
            items.next_element_seed(Value { walk, waiting: &mut waiting })?
        {
            *is_nested.get_or_insert(false) |= holds_others;
        }
        walk.flush(&mut waiting)?;
        match (is_nested, outer) {
            (None, Waiting::Items { .. }) => walk.give(Piece::EmptyList)?,
            (Some(false), Waiting::Items { .. }) => {}
            _ => walk.give(Piece::EndOfLists)?,
        }
        Ok(true)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> std::result::Result<bool, A::Error> {
        let Self { walk, waiting: outer } = self;
        walk.flush(outer)?;
        let (mut waiting, mut is_nested) =
            (Waiting::Members { members: Vec::new(), key: None }, false);
        while let Some(name) = members.next_key()? {
            if let Waiting::Members { key, .. } = &mut waiting {
                *key = Some(name);
            }
            is_nested |= members.next_value_seed(Value { walk, waiting: &mut waiting })?;
        }
        walk.flush(&mut waiting)?;
        // A flat object in an array may be one square of a board.
        if is_nested || !matches!(outer, Waiting::Items { .. }) {
            walk.give(Piece::EndOfObject)?;
        }
        Ok(true)
    }
}
