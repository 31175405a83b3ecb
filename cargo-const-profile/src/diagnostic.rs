//! What we ask of the lines of rustc's `--error-format=json`.

use std::iter::successors;

use serde::Deserialize;

/// The lint that denies a const at the step limit.
pub const LINT: &str = "long_running_const_eval";

#[derive(Debug, Deserialize)]
pub struct Diagnostic {
    pub message: String,
    code: Option<Code>,
    pub level: String,
    pub spans: Vec<Span>,
    pub children: Vec<Diagnostic>,
    pub rendered: Option<String>,
}

#[derive(Debug, Deserialize)]
struct Code {
    code: String,
}

#[derive(Debug, Deserialize)]
pub struct Span {
    pub file_name: String,
    pub byte_start: u32,
    pub line_start: usize,
    pub is_primary: bool,
    pub label: Option<String>,
    pub text: Vec<SpanLine>,
    expansion: Option<Box<Expansion>>,
}

#[derive(Debug, Deserialize)]
pub struct SpanLine {
    pub text: String,
    pub highlight_start: usize,
    pub highlight_end: usize,
}

/// The call of the macro that a span came from.
#[derive(Debug, Deserialize)]
struct Expansion {
    span: Span,
}

impl Span {
    /// The span, and then each macro call that it came from.
    pub fn with_call_sites(&self) -> impl Iterator<Item = &Self> {
        successors(Some(self), |span| Some(&span.expansion.as_ref()?.span))
    }
}

pub fn parse(line: &[u8]) -> Option<Diagnostic> {
    serde_json::from_slice(line).ok()
}

pub fn is_error(diagnostic: &Diagnostic) -> bool {
    diagnostic.level.starts_with("error")
}

pub fn has_code(diagnostic: &Diagnostic, wanted: &str) -> bool {
    diagnostic.code.as_ref().is_some_and(|code| code.code == wanted)
}

pub fn mentions(diagnostic: &Diagnostic, words: &str) -> bool {
    diagnostic.rendered.as_ref().is_some_and(|text| text.contains(words))
}

/// The errors in rustc's words. What is not JSON comes from a crash, and is kept.
pub fn render_errors(stderr: &str) -> String {
    let render = |line: &str| match parse(line.as_bytes()) {
        Some(diagnostic) => diagnostic.rendered.clone().filter(|_| is_error(&diagnostic)),
        None => Some(format!("{line}\n")),
    };
    stderr.lines().filter_map(render).collect()
}
