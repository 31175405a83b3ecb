//! Reads the log of rustc's interpreter, a line at a time.
//!
//! ```text
//!  rustc_const_eval::interpret::stack::frame frame=TABLE
//!    0ms INFO rustc_const_eval::interpret::step ConstEvalCounter
//!    0ms INFO rustc_const_eval::interpret::step _0 = build() -> [return: bb1, unwind continue]
//!    rustc_const_eval::interpret::stack::frame frame=build
//!      0ms INFO rustc_const_eval::interpret::step // executing bb0
//! ```
//!
//! With `RUSTC_LOG_THREAD_IDS`, each line starts with its thread, such as `3:rustc`.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::io::{self, BufRead, Read};
use std::ops::ControlFlow;

use crate::diagnostic::{self, Diagnostic};
use crate::profile::identity::Leaf;

/// What the log is to show. It has the frames of all consts in any case.
#[derive(Debug)]
pub enum Filter {
    Everything,
    Leaves(BTreeSet<Leaf>),
    /// No statement, but each frame a second time as it ends.
    Frames,
}

impl Filter {
    /// The value of `RUSTC_LOG`. Unless it `is_anchored`, `PAGE` also logs `BIG_PAGE`, which is slower.
    pub fn directives(&self, is_anchored: bool) -> String {
        let frames = "rustc_const_eval::interpret::stack=info";
        match self {
            Self::Frames => frames.to_owned(),
            Self::Everything => format!("{frames},rustc_const_eval::interpret::step=info"),
            Self::Leaves(leaves) => {
                // Backwards, as the matcher would settle for `PAGE` and then miss `PAGE_2`.
                let leaves = Vec::from_iter(leaves.iter().rev().map(|leaf| literal(leaf.as_str())));
                let anchor = if is_anchored { "^" } else { "" };
                let name = format!("{anchor}(.*::)?(r#)?({})(::<.*>)?", leaves.join("|"));
                // Before Rust 1.90, the field is called `message`.
                format!("[frame{{frame={name}}}]=info,[frame{{message={name}}}]=info")
            }
        }
    }
}

/// A regex for `text`. A filter has no escape for its own punctuation, so that is given by number.
fn literal(text: &str) -> String {
    let escape = |character: char| match character {
        _ if character.is_alphanumeric() => character.to_string(),
        _ => format!("\\U{:08X}", u32::from(character)),
    };
    text.chars().map(escape).collect()
}

const MODULE: &[u8] = b"rustc_const_eval::interpret::";

/// Rust 1.90 to 1.94 write one of these before each statement.
const FIELD_NAMES: [&[u8]; 2] = [b"stmt=", b"terminator="];

/// A statement is logged with its constants, which may be any size. We need only its start.
const LONGEST_LINE: u64 = 8 << 10;

/// The width of `  0ms `, which is aligned to the right.
const CLOCK_WIDTH: usize = 6;

#[derive(Debug)]
pub enum Line<'a> {
    /// A function or a const begins, inside `depth` others.
    Frame {
        depth: usize,
        name: Cow<'a, str>,
    },
    /// The frame at `depth` does something.
    Event {
        depth: usize,
        event: Event,
    },
    Message(Diagnostic),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// To another block. As a frame's first event, it marks a call. A const starts with no jump.
    Jump,
    Step,
    Return,
    Other,
}

/// Hands each line to `visit`, until that breaks off. Fails if two threads write to the log.
pub fn read(
    mut input: impl BufRead,
    mut visit: impl FnMut(Line<'_>) -> ControlFlow<()>,
) -> io::Result<ControlFlow<()>> {
    let (mut line, mut first_thread) = (Vec::new(), None);
    while input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? > 0 {
        let is_message = line.starts_with(b"{");
        match (line.ends_with(b"\n"), is_message) {
            (true, _) => 0,
            (false, true) => input.read_until(b'\n', &mut line)?,
            (false, false) => input.skip_until(b'\n')?,
        };
        let (thread, text) = split_thread(&line);
        let parsed =
            if is_message { diagnostic::parse(&line).map(Line::Message) } else { parse(text) };
        let is_event = matches!(parsed, Some(Line::Event { .. }));
        if is_event && *first_thread.get_or_insert(thread) != thread {
            return Err(io::Error::other(
                "rustc evaluates consts on several threads, which mixes up its log; give it one thread",
            ));
        }
        if parsed.is_some_and(|parsed| visit(parsed).is_break()) {
            return Ok(ControlFlow::Break(()));
        }
        line.clear();
    }
    Ok(ControlFlow::Continue(()))
}

/// Parts `3:rustc   0ms INFO ...` after the thread's name.
fn split_thread(line: &[u8]) -> (u32, &[u8]) {
    let digits = line.iter().take_while(|byte| byte.is_ascii_digit()).count();
    if digits == 0 || line.get(digits) != Some(&b':') {
        return (0, line);
    }
    let number = str::from_utf8(&line[..digits]).ok().and_then(|number| number.parse().ok());
    let end = line.iter().position(|&byte| byte == b' ').unwrap_or(line.len());
    (number.unwrap_or(0), &line[end..])
}

fn parse(line: &[u8]) -> Option<Line<'_>> {
    let line = line.trim_ascii_end();
    let text = line.trim_ascii_start();
    let indent = line.len() - text.len();

    if let Some(span) = text.strip_prefix(MODULE) {
        let (_, name) = split_once(span, b"::frame ")?;
        let name = name.strip_prefix(b"frame=").unwrap_or(name);
        return Some(Line::Frame { depth: indent / 2, name: String::from_utf8_lossy(name) });
    }

    let (clock, _) = split_once(&text[..text.len().min(128)], b"INFO ")?;
    let source = &text[clock.len() + b"INFO ".len()..];
    let message = source.strip_prefix(MODULE).filter(|_| clock.len() <= 2 * CLOCK_WIDTH)?;
    let statement = message.strip_prefix(b"step ")?;
    let bare = FIELD_NAMES.iter().find_map(|name| statement.strip_prefix(*name));
    let event = match bare.unwrap_or(statement) {
        b"ConstEvalCounter" => Event::Step,
        b"return" => Event::Return,
        statement if statement.starts_with(b"// executing bb") => Event::Jump,
        _ => Event::Other,
    };
    let depth = (indent + clock.len()).saturating_sub(CLOCK_WIDTH + 1) / 2;
    Some(Line::Event { depth, event })
}

fn split_once<'a>(text: &'a [u8], separator: &[u8]) -> Option<(&'a [u8], &'a [u8])> {
    let start = memchr::memmem::find(text, separator)?;
    Some((&text[..start], &text[start + separator.len()..]))
}
