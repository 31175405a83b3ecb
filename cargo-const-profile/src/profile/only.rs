//! Which consts `--only` means.

use super::figures::Const;
use super::name::leaf;

const UNNAMED_TYPE: &str = "{impl#";

/// Like the filter of `cargo test`, any part of a name matches. But a const's whole name means
/// that const alone, so `TABLE` leaves out `BIG_TABLE`.
#[derive(Clone, Copy, Debug)]
pub struct Only<'a> {
    pub pattern: &'a str,
    is_whole: bool,
}

impl<'a> Only<'a> {
    /// `known` are the consts of the quick pass. With none, the pattern must be a whole name.
    pub fn new(pattern: &'a str, known: &[Const]) -> Self {
        let is_whole = known.is_empty() || known.iter().any(|one| leaf(&one.name) == leaf(pattern));
        Self { pattern, is_whole }
    }

    /// Whether a const may match, under any of the names that rustc has for it.
    pub fn may_match(&self, name: &str) -> bool {
        if self.is_whole {
            return leaf(name) == leaf(self.pattern);
        }
        // Only the log names the type of an `impl`, which a pattern in capitals is unlikely to be.
        let may_be_type = self.pattern.contains(|c: char| c.is_lowercase() || c == ':');
        name.contains(self.pattern) || may_be_type && name.contains(UNNAMED_TYPE)
    }

    pub fn matches(&self, one: &Const) -> bool {
        let pattern =
            self.pattern.strip_prefix(&format!("{}::", one.crate_name)).unwrap_or(self.pattern);
        let mut names = [&one.name].into_iter().chain(&one.full_path);
        let is_unnamed = self.is_whole && one.name.contains(UNNAMED_TYPE);
        names.any(|name| self.may_match(name) && (is_unnamed || name.contains(pattern)))
    }
}
