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
use std::io::{self, BufRead, Read};
use std::ops::ControlFlow;

/// The value of `RUSTC_LOG` for all consts. Older releases log their frames from `eval_context`.
pub const FILTER: &str = "rustc_const_eval::interpret::step=info,\
                          rustc_const_eval::interpret::stack=info,\
                          rustc_const_eval::interpret::eval_context=info";

/// The value of `RUSTC_LOG` for the consts with these leaves. Others log only their frames.
///
/// Unless the filter `is_anchored`, which older releases refuse, `BIG_TABLE` is logged with `TABLE`.
pub fn filter_for(leaves: &[&str], is_anchored: bool) -> String {
    // A filter has no escape for its own punctuation, so the regex gives characters by number.
    let escape = |character: char| match character {
        _ if character.is_alphanumeric() => character.to_string(),
        _ => format!("\\U{:08X}", u32::from(character)),
    };
    let leaves: Vec<String> =
        leaves.iter().map(|leaf| leaf.chars().map(escape).collect()).collect();
    let anchor = if is_anchored { "^" } else { "" };
    let name = format!("{anchor}(.*::)?(r#)?({})(::<.*>)?", leaves.join("|"));
    // Older releases call the field `message`.
    format!("[frame{{frame={name}}}]=info,[frame{{message={name}}}]=info")
}

const MODULE: &[u8] = b"rustc_const_eval::interpret::";

/// Rust 1.90 to 1.94 write one of these before each statement.
const FIELD_NAMES: [&[u8]; 2] = [b"stmt=", b"terminator="];

/// A statement is logged with its constants, which may be any size. We need only its start.
const LONGEST_LINE: u64 = 8 << 10;

/// The width of `  0ms `, which is aligned to the right.
const CLOCK_WIDTH: usize = 6;

#[derive(Debug, PartialEq, Eq)]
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
    /// A diagnostic, in JSON.
    Message(&'a [u8]),
    Noise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Step,
    /// As a frame's first event, this marks a call. A const starts with no jump.
    Jump,
    Return,
    Statement,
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
            if is_message { Line::Message(&line) } else { parse(text).unwrap_or(Line::Noise) };
        if matches!(parsed, Line::Event { .. }) && *first_thread.get_or_insert(thread) != thread {
            return Err(io::Error::other(
                "rustc evaluates consts on several threads, which mixes up its log; take `-Zthreads` away",
            ));
        }
        if visit(parsed).is_break() {
            return Ok(ControlFlow::Break(()));
        }
        line.clear();
    }
    Ok(ControlFlow::Continue(()))
}

/// Parts `3:rustc   0ms INFO ...` after the thread's name. Old releases name none.
fn split_thread(line: &[u8]) -> (u32, &[u8]) {
    let digits = line.iter().take_while(|byte| byte.is_ascii_digit()).count();
    if digits == 0 || line.get(digits) != Some(&b':') {
        return (0, line);
    }
    let number = str::from_utf8(&line[..digits]).ok().and_then(|number| number.parse().ok());
    let end = line.iter().position(|&byte| byte == b' ' || !byte.is_ascii()).unwrap_or(line.len());
    (number.unwrap_or(0), &line[end..])
}

fn parse(line: &[u8]) -> Option<Line<'_>> {
    // Older releases indent with box-drawing characters.
    let line = line.trim_ascii_end();
    let (margin, text) =
        line.split_at(line.iter().position(|&byte| byte.is_ascii() && byte != b' ')?);
    let indent = margin.iter().filter(|&&byte| byte & 0xC0 != 0x80).count();

    if let Some(span) = text.strip_prefix(MODULE) {
        let (_, name) = split_once(span, b"::frame ")?;
        let name = String::from_utf8_lossy(name.strip_prefix(b"frame=").unwrap_or(name));
        return Some(Line::Frame { depth: indent / 2, name });
    }

    let (clock, source) = split_once(&text[..text.len().min(128)], b"INFO ")?;
    let message = source.strip_prefix(MODULE).filter(|_| clock.len() <= 2 * CLOCK_WIDTH)?;
    let statement = message.strip_prefix(b"step ")?;
    let bare = FIELD_NAMES.iter().find_map(|name| statement.strip_prefix(*name));
    let event = match bare.unwrap_or(statement) {
        b"ConstEvalCounter" => Event::Step,
        b"return" => Event::Return,
        statement if statement.starts_with(b"// executing") => Event::Jump,
        _ => Event::Statement,
    };
    let depth = (indent + clock.len()).saturating_sub(CLOCK_WIDTH + 1) / 2;
    Some(Line::Event { depth, event })
}

fn split_once<'a>(text: &'a [u8], separator: &[u8]) -> Option<(&'a [u8], &'a [u8])> {
    let start = text.windows(separator.len()).position(|window| window == separator)?;
    Some((&text[..start], &text[start + separator.len()..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_styles_of_several_releases() {
        for line in [
            "   rustc_const_eval::interpret::stack::frame frame=f::<[u8; 2]>\n",
            "   rustc_const_eval::interpret::stack::frame f::<[u8; 2]>\r\n",
            "├─┐rustc_const_eval::interpret::eval_context::frame f::<[u8; 2]>\n",
        ] {
            let frame = Line::Frame { depth: 1, name: "f::<[u8; 2]>".into() };
            assert_eq!(parse(line.as_bytes()), Some(frame), "{line}");
        }
        for margin in ["     0ms", "   999ms", "    12s ", "│ ├─  0ms"] {
            let line = format!("{margin} INFO rustc_const_eval::interpret::step ConstEvalCounter");
            let step = Line::Event { depth: 1, event: Event::Step };
            assert_eq!(parse(line.as_bytes()), Some(step), "{line}");
        }
        for (text, event) in
            [("stmt=ConstEvalCounter", Event::Step), ("terminator=return", Event::Return)]
        {
            let line = format!("   0ms INFO rustc_const_eval::interpret::step {text}");
            assert_eq!(parse(line.as_bytes()), Some(Line::Event { depth: 0, event }), "{line}");
        }
    }

    #[test]
    fn long_statements_are_cut_and_long_diagnostics_are_not() {
        let filler = "ConstEvalCounter".repeat(2000);
        let diagnostic = format!("{{\"message\":\"{filler}\"}}\n");
        let log =
            format!("3:rustc   0ms INFO rustc_const_eval::interpret::step {filler}\n{diagnostic}");
        let statement = Line::Event { depth: 0, event: Event::Statement };
        let mut expected = vec![Line::Message(diagnostic.as_bytes()), statement];
        let ending = read(log.as_bytes(), |line| {
            assert_eq!(Some(line), expected.pop());
            ControlFlow::Continue(())
        });
        assert!(ending.unwrap().is_continue() && expected.is_empty());
    }

    #[test]
    fn a_log_from_two_threads_is_refused() {
        let step = "   0ms INFO rustc_const_eval::interpret::step ConstEvalCounter\n";
        let log = format!("3:rustc{step}4:rustc{step}");
        assert!(read(log.as_bytes(), |_| ControlFlow::Continue(())).is_err());
    }
}
