//! Says what was read, where the user could have meant something else.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::ControlFlow;

use itertools::Itertools;

use super::board::{Options, Written};
use super::error::{Error, FORMS, Position, Result};

/// How many skipped lines are named.
const MOST_NAMED: usize = 8;

pub const STRICT: &str =
    "this text would be skipped, which --strict forbids; remove it, or put `//` before it";

pub type Visit<'v> = &'v mut dyn FnMut(Written) -> ControlFlow<()>;

/// Takes the boards that are read. With no `visit`, it keeps them.
#[derive(Default)]
pub struct Sink<'v> {
    pub visit: Option<Visit<'v>>,
    pub kept: Vec<Written>,
    pub summary: Summary,
    pub options: Options,
}

impl Sink<'_> {
    pub fn give(&mut self, board: Written) -> Result<()> {
        self.refuse_skipped()?;
        self.summary.add(&board);
        match &mut self.visit {
            Some(visit) => visit(board).continue_value().ok_or(Error::Stopped)?,
            None => self.kept.push(board),
        }
        Ok(())
    }

    pub fn finish(&mut self) -> Result<Summary> {
        self.refuse_skipped()?;
        let way_out = match self.options.form {
            _ if !self.summary.is_empty() => return Ok(std::mem::take(&mut self.summary)),
            None => format!("give --form if it is a solver's numbers, or {FORMS}"),
            Some(_) => "--form reads only the integers outside comments".to_owned(),
        };
        Err(Error::NoBoard(way_out))
    }

    fn refuse_skipped(&self) -> Result<()> {
        let first = self.summary.named_lines.first().filter(|_| self.options.strict);
        first.map_or(Ok(()), |&line| Position { line, column: 1 }.error(STRICT))
    }
}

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
    named_lines: BTreeSet<usize>,
    last_line: usize,
    more_lines: u64,
}

impl Summary {
    fn add(&mut self, board @ &Written { size, .. }: &Written) {
        let (smallest, largest) = self.sizes.unwrap_or((size, size));
        self.sizes = Some((smallest.min(size), largest.max(size)));
        self.boards += 1;
        self.queens += board.queens.len();
        self.blocked += board.blocked.len();
        self.is_size_inferred |= board.is_size_inferred;
        let rows = board.blocked.iter().map(|&(row, _)| row).sorted();
        self.blocked_row = rows.dedup_with_count().find(|row| row.0 == size).map(|row| row.1);
    }

    pub(crate) fn skip(&mut self, line: usize) {
        if line != std::mem::replace(&mut self.last_line, line) && self.named_lines.insert(line) {
            let is_over =
                self.named_lines.len() > MOST_NAMED && self.named_lines.pop_last().is_some();
            self.more_lines += u64::from(is_over);
        }
    }

    /// Takes back a line that has turned out to be a board.
    pub(crate) fn unskip(&mut self, line: usize) {
        self.more_lines = self.more_lines.saturating_sub((!self.named_lines.remove(&line)).into());
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.boards == 0
    }

    /// Whether anything was skipped or inferred.
    pub fn is_worth_telling(&self) -> bool {
        self.is_size_inferred || self.blocked_row.is_some() || !self.named_lines.is_empty()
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
        if self.is_size_inferred {
            f.write_str("; for another size, give --size")?;
        }
        let advice = "so if the marks mean something else, give --marks";
        self.blocked_row.map_or(Ok(()), |row| write!(f, "; all of row {row} is blocked, {advice}"))
    }
}
