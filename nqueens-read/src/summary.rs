//! Counts what was read and what was skipped.

use std::collections::BTreeSet;
use std::fmt;

use itertools::Itertools;

use crate::board::Written;
use crate::error::{Position, Result};

/// How many skipped lines are named.
const MOST_NAMED: usize = 8;

/// What was read and what was skipped, as a sentence.
#[derive(Debug, Default)]
pub struct Summary {
    is_strict: bool,
    pub(crate) boards: usize,
    /// The smallest and the largest.
    sizes: Option<(usize, usize)>,
    queens: usize,
    blocked: usize,
    /// Whether chess squares were put on a board of 8 for want of a size.
    pub(crate) has_default_size: bool,
    blocked_row: Option<usize>,
    named_lines: BTreeSet<usize>,
    last_line: usize,
    more_lines: u64,
}

impl Summary {
    pub(crate) fn new(is_strict: bool) -> Self {
        Self { is_strict, ..Self::default() }
    }

    pub(crate) fn add(&mut self, board @ &Written { size, .. }: &Written) {
        let (smallest, largest) = self.sizes.unwrap_or((size, size));
        self.sizes = Some((smallest.min(size), largest.max(size)));
        self.boards += 1;
        self.queens += board.queens.len();
        self.blocked += board.blocked.len();
        self.named_lines.retain(|&line| board.flaw.is_none() || line != board.at.line);
        let rows = board.blocked.iter().sorted().dedup().map(|&(row, _)| row);
        self.blocked_row = rows.dedup_with_count().find(|row| row.0 == size).map(|row| row.1);
    }

    pub(crate) fn skip(&mut self, at: Position) -> Result<()> {
        if self.is_strict {
            return at.error("this text would be skipped, which --strict forbids; remove it, or put `//` before it");
        }
        if at.line != std::mem::replace(&mut self.last_line, at.line)
            && self.named_lines.insert(at.line)
        {
            let is_over =
                self.named_lines.len() > MOST_NAMED && self.named_lines.pop_last().is_some();
            self.more_lines += u64::from(is_over);
        }
        Ok(())
    }

    /// Whether anything was skipped or taken by default.
    pub fn is_worth_telling(&self) -> bool {
        self.has_default_size || self.blocked_row.is_some() || !self.named_lines.is_empty()
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = |count: usize| if count == 1 { "" } else { "s" };
        let (Self { boards, queens, blocked, .. }, lines) = (self, &self.named_lines);
        match (boards, self.sizes.unwrap_or_default()) {
            (1, (n, _)) => write!(f, "read a board of {n}x{n}")?,
            (_, (n, most)) if n == most => write!(f, "read {boards} boards of {n}x{n}")?,
            (_, (least, most)) => write!(f, "read {boards} boards of sizes {least} to {most}")?,
        }
        write!(f, " with {queens} queen{}", plural(*queens))?;
        write!(f, " and {blocked} blocked square{}", plural(*blocked))?;
        if !lines.is_empty() {
            write!(f, "; skipped text on line{} {}", plural(lines.len()), lines.iter().join(", "))?;
        }
        if self.more_lines > 0 {
            write!(f, " and {} more", self.more_lines)?;
        }
        if self.has_default_size {
            f.write_str("; for another size, give --size")?;
        }
        let advice = "so if the marks mean something else, give --marks";
        self.blocked_row.map_or(Ok(()), |row| write!(f, "; all of row {row} is blocked, {advice}"))
    }
}
