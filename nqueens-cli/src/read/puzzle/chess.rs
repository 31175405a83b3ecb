//! A puzzle as chess squares, some of them queens and some blocked.

use std::collections::HashSet;

use super::titles;
use crate::read::board::Written;
use crate::read::error::{Position, Result};
use crate::read::forms::squares::{self, Role, Square};
use crate::read::item::{Break, Entry};
use crate::read::remark::Remark;

/// The size of a board of chess squares, unless one is stated.
const CHESSBOARD: usize = 8;

#[derive(Debug)]
pub struct Chess {
    at: Position,
    queens: Vec<Square>,
    blocked: Vec<Square>,
    /// What the next squares are if nothing says so, or `None` if that is in doubt.
    role: Option<Role>,
}

impl Chess {
    pub fn new(at: Position) -> Self {
        Self { at, queens: Vec::new(), blocked: Vec::new(), role: Some(Role::Queens) }
    }

    /// Adds the squares of an entry. `heading` is the remark on the line before it.
    pub fn add(
        &mut self,
        squares: &[Square],
        entry: &Entry,
        heading: Option<&Remark>,
    ) -> Result<()> {
        let label = entry.label.as_ref().filter(|label| label.text.contains(char::is_alphabetic));
        let role = match (label, heading) {
            (Some(label), _) => Role::named_by(&label.text),
            (None, Some(heading)) => Role::named_by(&heading.text)
                .or(titles::leaves_queens(heading).then_some(Role::Queens)),
            (None, None) => self.role,
        };
        match role {
            Some(Role::Queens) if !self.queens.is_empty() && entry.after > Break::Line => {
                return entry.at.error("a second board starts here; give one puzzle at a time");
            }
            Some(Role::Queens) => self.queens.extend(squares),
            Some(Role::Blocked) if entry.after <= Break::Line || label.or(heading).is_some() => self.blocked.extend(squares),
            _ => return entry.at.error("these squares could be queens or blocked; put `queens =` or `blocked =` before them"),
        }
        // A heading is over all the lines below it, but `blocked: a1` may be about its own line alone.
        self.role = role.filter(|&role| role == Role::Queens || label.is_none());
        Ok(())
    }

    pub fn board(&self, size: Option<usize>) -> Result<Written> {
        let blocked: HashSet<_> = self.blocked.iter().collect();
        if let Some(square) = self.queens.iter().find(|square| blocked.contains(square)) {
            return self
                .at
                .error(format!("{square} is both a queen and blocked; take it out of one list"));
        }
        let (is_size_inferred, size) = (size.is_none(), size.unwrap_or(CHESSBOARD));
        let place = |squares| -> Result<_> {
            let mut placed = squares::place(squares, size).or_else(|flaw| self.at.error(flaw))?;
            placed.sort_unstable();
            placed.dedup();
            Ok(placed)
        };
        let (queens, blocked) = (place(&self.queens)?, place(&self.blocked)?);
        Ok(Written { queens, blocked, is_size_inferred, ..Written::empty(self.at, size) })
    }
}
