//! What we ask of the lines of rustc's `--error-format=json`.

pub use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel as Level};

/// The lint that denies a const at the step limit.
pub const LINT: &str = "long_running_const_eval";

pub fn parse(line: &[u8]) -> Option<Diagnostic> {
    serde_json::from_slice(line).ok()
}

pub fn is_error(diagnostic: &Diagnostic) -> bool {
    matches!(diagnostic.level, Level::Error | Level::Ice)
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
