//! Says what was read, where the user could have meant something else.

use std::fmt;

use super::board::Written;

/// How many skipped lines are named.
const MOST_NAMED: usize = 8;

/// What was read and what was skipped, as a sentence.
#[derive(Debug, Default)]
pub struct Summary {
    boards: u64,
    /// The smallest and the largest.
    sizes: Option<(usize, usize)>,
    queens: usize,
    blocked: usize,
    is_size_inferred: bool,
    blocked_row: Option<usize>,
    named_lines: Vec<usize>,
    last_line: usize,
    more_lines: u64,
}

impl Summary {
    pub(crate) fn add(&mut self, board: &Written) {
        let (smallest, largest) = self.sizes.unwrap_or((board.size, board.size));
        self.sizes = Some((smallest.min(board.size), largest.max(board.size)));
        self.boards += 1;
        self.queens += board.queens.len();
        self.blocked += board.blocked.len();
        self.is_size_inferred |= board.is_size_inferred;

        let mut blocked = board.blocked.clone();
        blocked.sort_unstable();
        let mut rows = blocked.chunk_by(|a, b| a.0 == b.0);
        self.blocked_row = rows.find(|row| row.len() == board.size).map(|row| row[0].0);
    }

    pub(crate) fn skip(&mut self, line: usize) {
        if self.named_lines.contains(&line) || line == std::mem::replace(&mut self.last_line, line)
        {
        } else if self.named_lines.len() < MOST_NAMED {
            self.named_lines.insert(self.named_lines.partition_point(|&named| named < line), line);
        } else {
            self.more_lines += 1;
        }
    }

    /// Whether anything was skipped or inferred.
    pub fn is_worth_telling(&self) -> bool {
        self.is_size_inferred || self.blocked_row.is_some() || !self.named_lines.is_empty()
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = |count: usize| if count == 1 { "" } else { "s" };
        let Self { boards, queens, blocked, .. } = *self;
        match (boards, self.sizes.unwrap_or_default()) {
            (1, (size, _)) => write!(f, "read a board of {size}x{size}")?,
            (_, (size, largest)) if size == largest => {
                write!(f, "read {boards} boards of {size}x{size}")?
            }
            (_, (smallest, largest)) => {
                write!(f, "read {boards} boards of sizes {smallest} to {largest}")?
            }
        }
        write!(
            f,
            " with {queens} queen{} and {blocked} blocked square{}",
            plural(queens),
            plural(blocked)
        )?;
        if !self.named_lines.is_empty() {
            let lines: Vec<_> = self.named_lines.iter().map(usize::to_string).collect();
            write!(f, "; skipped text on line{} {}", plural(lines.len()), lines.join(", "))?;
        }
        if self.more_lines > 0 {
            write!(f, " and {} more", self.more_lines)?;
        }
        if self.is_size_inferred {
            f.write_str("; for another size, give --size")?;
        }
        match self.blocked_row {
            Some(row) => write!(
                f,
                "; all of row {row} is blocked, so if the marks mean something else, give --marks"
            ),
            None => Ok(()),
        }
    }
}
