//! Reads the log of rustc's interpreter, a line at a time.
//!
//! ```text
//!  rustc_const_eval::interpret::stack::frame frame=TABLE
//!    0ms INFO rustc_const_eval::interpret::step ConstEvalCounter
//!    0ms INFO rustc_const_eval::interpret::step _0 = build() -> [return: bb1, unwind continue]
//!    rustc_const_eval::interpret::stack::frame frame=build
//!      0ms INFO rustc_const_eval::interpret::step // executing bb0
//! ```

use std::borrow::Cow;
use std::io::{self, BufRead, Read, Write};

/// The value of `RUSTC_LOG`. Older releases log their frames from `eval_context`.
pub const FILTER: &str = "rustc_const_eval::interpret::step=info,\
                          rustc_const_eval::interpret::stack=info,\
                          rustc_const_eval::interpret::eval_context=info";

const MODULE: &[u8] = b"rustc_const_eval::interpret::";

/// A statement is logged with its constants, which may be any size. We need only its start.
const LONGEST_LINE: u64 = 8 << 10;

/// The width of `  0ms `, which is aligned to the right.
const CLOCK_WIDTH: usize = 6;

#[derive(Debug, PartialEq, Eq)]
pub enum Line<'a> {
    /// A function or a const begins, inside `depth` others.
    Frame { depth: usize, name: Cow<'a, str> },
    /// The frame at `depth` does something.
    Event { depth: usize, event: Event },
    /// Part of the log, but not of interest.
    Noise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Step,
    /// As a frame's first event, this marks a call. A const starts with no jump.
    Jump,
    Statement,
}

/// Hands each line of the log to `visit`, and copies everything else to `rest`.
pub fn read(
    mut input: impl BufRead,
    mut rest: impl Write,
    mut visit: impl FnMut(Line<'_>) -> io::Result<()>,
) -> io::Result<()> {
    let mut line = Vec::new();
    while input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? > 0 {
        let is_whole = line.ends_with(b"\n");
        if let Some(parsed) = parse(&line) {
            visit(parsed)?;
            if !is_whole {
                input.skip_until(b'\n')?;
            }
        } else {
            if !is_whole {
                input.read_until(b'\n', &mut line)?;
            }
            rest.write_all(&line)?;
        }
        line.clear();
    }
    Ok(())
}

fn parse(line: &[u8]) -> Option<Line<'_>> {
    // Older releases indent with box-drawing characters, and close a frame with a line of them.
    let line = line.trim_ascii_end();
    let Some(start) = line.iter().position(|&byte| byte.is_ascii() && byte != b' ') else {
        return (!line.is_empty()).then_some(Line::Noise);
    };
    let (margin, text) = line.split_at(start);
    let indent = margin.iter().filter(|&&byte| byte & 0xC0 != 0x80).count();

    if let Some(span) = text.strip_prefix(MODULE) {
        let Some((_, name)) = split_once(span, b"::frame ") else { return Some(Line::Noise) };
        let name = String::from_utf8_lossy(name.strip_prefix(b"frame=").unwrap_or(name));
        return Some(Line::Frame { depth: indent / 2, name });
    }

    let (clock, source) = split_once(&text[..text.len().min(128)], b"INFO ")?;
    let message = source.strip_prefix(MODULE).filter(|_| clock.len() <= 2 * CLOCK_WIDTH)?;
    let event = match message.strip_prefix(b"step ") {
        Some(b"ConstEvalCounter") => Event::Step,
        Some(statement) if statement.starts_with(b"// executing") => Event::Jump,
        Some(_) => Event::Statement,
        None => return Some(Line::Noise),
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
    }

    #[test]
    fn long_statements_are_cut_and_long_diagnostics_are_not() {
        let filler = "ConstEvalCounter".repeat(2000);
        let diagnostic = format!("{{\"message\":\"{filler}\"}}\n\n");
        let log = format!("   0ms INFO rustc_const_eval::interpret::step {filler}\n{diagnostic}");
        let (mut rest, mut lines) = (Vec::new(), 0);
        read(log.as_bytes(), &mut rest, |line| {
            assert_eq!(line, Line::Event { depth: 0, event: Event::Statement });
            lines += 1;
            Ok(())
        })
        .unwrap();
        assert_eq!((lines, rest), (1, diagnostic.into_bytes()));
    }
}
