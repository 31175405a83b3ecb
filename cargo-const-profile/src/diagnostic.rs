//! A line of rustc's `--error-format=json`.

use serde::Deserialize;

/// The lint that denies a const at the step limit.
pub const LINT: &str = "long_running_const_eval";

#[derive(Debug, Default, Deserialize)]
pub struct Diagnostic {
    pub message: String,
    pub code: Option<Code>,
    level: String,
    pub spans: Vec<Span>,
    pub children: Vec<Self>,
    pub rendered: Option<String>,
}

#[derive(Debug, Deserialize)]
pub struct Code {
    code: String,
}

#[derive(Debug, Deserialize)]
pub struct Span {
    pub file_name: String,
    pub byte_start: u64,
    pub line_start: usize,
    pub is_primary: bool,
    text: Vec<SpanLine>,
    expansion: Option<Box<Expansion>>,
}

#[derive(Debug, Deserialize)]
struct SpanLine {
    text: String,
    /// In characters, from 1.
    highlight_start: usize,
    highlight_end: usize,
}

#[derive(Debug, Deserialize)]
struct Expansion {
    span: Span,
}

impl Diagnostic {
    /// What is not JSON comes from a crash, and is kept as an error.
    pub fn parse(line: &str) -> Self {
        serde_json::from_str(line).unwrap_or_else(|_| Self {
            level: "error".to_owned(),
            rendered: Some(format!("{line}\n")),
            ..Self::default()
        })
    }

    pub fn is_error(&self) -> bool {
        self.level.starts_with("error")
    }

    pub fn is_warning(&self) -> bool {
        self.level == "warning"
    }

    pub fn has_code(&self, wanted: &str) -> bool {
        self.code.as_ref().is_some_and(|code| code.code == wanted)
    }

    pub fn mentions(&self, words: &str) -> bool {
        self.rendered.as_ref().is_some_and(|text| text.contains(words))
    }
}

impl Span {
    /// The source in the span's first line.
    pub fn start_of_text(&self) -> String {
        let Some(line) = self.text.first() else { return String::new() };
        let before_end = line.text.chars().take(line.highlight_end.saturating_sub(1));
        before_end.skip(line.highlight_start.saturating_sub(1)).collect()
    }

    /// This span, and then each macro call that it came from.
    pub fn with_call_sites(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |span| Some(&span.expansion.as_ref()?.span))
    }
}
