//! A puzzle as chess squares, some of them queens and some blocked.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use nqueens_core::MAX_N;

use super::titles;
use crate::board::{SMALLEST_USUAL, Written};
use crate::error::{Position, Result};
use crate::forms::squares::{self, Role, Square};
use crate::item::{Break, Entry};
use crate::remark::Remark;
use crate::size;
use crate::words::{self, BLOCKED};

/// The size of a board of chess squares, unless one is stated.
const CHESSBOARD: usize = 8;

#[derive(Debug)]
pub struct Chess {
    at: Position,
    queens: Vec<Square>,
    blocked: Vec<Square>,
    /// What the next squares are if nothing says so, or `None` if that is in doubt.
    role: Option<Role>,
    /// The place and the length of each label or heading that gave squares their role.
    understood: HashSet<(Position, usize)>,
}

impl Chess {
    pub fn new(at: Position) -> Self {
        Self {
            at,
            queens: Vec::new(),
            blocked: Vec::new(),
            role: Some(Role::Queens),
            understood: HashSet::new(),
        }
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
            (None, Some(heading)) => role_under(heading),
            (None, None) => self.role,
        };
        match role {
            Some(Role::Queens) if !self.queens.is_empty() && entry.after > Break::Rule => {
                return entry.at.error("a second board starts here; give one puzzle at a time");
            }
            Some(Role::Queens) => self.queens.extend(squares),
            Some(Role::Blocked) if entry.after <= Break::Line || label.or(heading).is_some() => self.blocked.extend(squares),
            _ => return entry.at.error("these squares could be queens or blocked; put `queens =` or `blocked =` before them"),
        }
        self.understood.extend(label.or(heading).map(|words| (words.at, words.text.len())));
        // A heading is over all the lines below it, but `blocked: a1` may be about its own line alone.
        self.role = role.filter(|&role| role == Role::Queens || label.is_none());
        Ok(())
    }

    /// The sizes of the boards that have all these squares.
    pub fn sizes(&self) -> RangeInclusive<usize> {
        self.queens.iter().chain(&self.blocked).map(|square| square.extent()).max().unwrap_or(0)
            ..=MAX_N
    }

    /// Refuses a remark that may be about the role of some squares, and was not taken so.
    pub fn check(&self, remark: &Remark) -> Result<()> {
        let is_title = remark.at.line < self.at.line && !self.blocked.is_empty();
        if is_title || self.understood.contains(&(remark.at, remark.text.len())) {
            return Ok(());
        }
        titles::refuse_loose_role(remark, remark.at.line == self.at.line)
    }

    /// Refuses a comment that reads as a heading of blocked squares, or as another size.
    pub fn check_comment(comment: &Remark, size: usize) -> Result<()> {
        let is_other_size = size::mentioned(&comment.text)
            .is_some_and(|other| other != size && other > SMALLEST_USUAL);
        if is_other_size || role_under(comment) == Some(Role::Blocked) {
            return comment.at.error("this could be a comment, or say something about the squares; remove its sign, or make that `//`");
        }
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

fn role_under(heading: &Remark) -> Option<Role> {
    let is_label = heading.text.contains([':', '='])
        || words::parts(&heading.text).next().is_some_and(|first| BLOCKED.has(first));
    match Role::named_by(&heading.text) {
        // `The Wall` may be a title.
        Some(Role::Blocked) if !is_label => None,
        role => role.or(titles::leaves_queens(heading).then_some(Role::Queens)),
    }
}
