//! The programs that a sweep compiles.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::files::read_text;
use crate::text::printable;

/// A program that works out a `u64` for any size.
#[derive(Debug)]
pub struct Strategy {
    /// What the reports call it.
    pub name: String,
    /// The start of every probe. A user's file comes first, to keep its lines and inner attributes.
    pub items: String,
    /// The expression that gives the result for a size.
    pub expression: fn(usize) -> String,
    /// The right result for a size, where that is known.
    pub expected: fn(usize) -> Option<u64>,
    /// The largest size that makes sense.
    pub largest_size: usize,
    /// How several consts share the work, if they do.
    pub parts: Option<Parts>,
    is_users: bool,
}

/// The consts that each do a part of a strategy's work.
#[derive(Clone, Copy, Debug)]
pub struct Parts {
    /// The expression that gives their number for a size, as a `u64`.
    pub count: fn(usize) -> String,
    /// The body of one, from the size and its index.
    pub body: fn(usize, u64) -> String,
}

impl Strategy {
    /// A strategy whose `items` have a `const fn probe(n: usize) -> u64`, with no known result.
    pub fn new(name: String, items: String) -> Self {
        Self {
            name,
            items,
            expression: |n| format!("probe({n})"),
            expected: |_| None,
            largest_size: usize::MAX,
            parts: None,
            is_users: false,
        }
    }

    pub(super) fn from_file(path: &Path) -> Result<Self> {
        let mut items = read_text(path)? + "\n";
        // A script's `#!` line is legal only at the very top, where a reproducer has its comment.
        if items.starts_with("#!/") {
            items.insert_str(0, "// ");
        }
        let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
        Ok(Self { is_users: true, ..Self::new(name, items) })
    }

    pub(super) fn is_users(&self) -> bool {
        self.is_users
    }

    pub(super) fn check_size(&self, n: usize) -> Result<()> {
        let Self { name, largest_size, .. } = self;
        ensure!(n <= *largest_size, "for `{name}`, the largest size is {largest_size}");
        Ok(())
    }
}
