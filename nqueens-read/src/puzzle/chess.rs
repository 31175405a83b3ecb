//! A puzzle as chess squares, some of them queens and some blocked.

use std::collections::BTreeSet;
use std::ops::Range;

use itertools::Itertools;
use nqueens_core::MAX_N;
use regex::regex;

use crate::board::{SMALLEST_USUAL, Written};
use crate::error::{Position, Result, second_board};
use crate::forms::squares::{self, Role, Square};
use crate::item::{Break, Entry};
use crate::remark::Remark;
use crate::size;
use crate::words::{self, BLOCKED, DOUBTS, QUEENS, Vocabulary};

const LISTS: Vocabulary = Vocabulary("squares cells fields these following");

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
    understood: BTreeSet<(Position, usize)>,
}

impl Chess {
    pub fn new(at: Position) -> Self {
        let (queens, blocked, understood) = Default::default();
        Self { at, queens, blocked, role: Some(Role::Queens), understood }
    }

    /// Adds the squares of an entry. `heading` is the remark on the line before it.
    pub fn add(&mut self, entry: &Entry, heading: Option<&Remark>) -> Result<()> {
        let label = entry.label.as_ref().filter(|label| label.contains(char::is_alphabetic));
        let role = match (label, heading) {
            (Some(label), _) => Role::named_by(label),
            (None, Some(heading)) => role_under(heading),
            (None, None) => self.role,
        };
        let is_sure = entry.after <= Break::Line || label.or(heading).is_some();
        let is_apart =
            entry.after > Break::Rule || Vocabulary("solution answer").is_in(entry.label());
        match role {
            Some(Role::Queens) if is_apart && !self.queens.is_empty() => return second_board(entry.at),
            Some(Role::Queens) => self.queens.extend(entry.item.squares()),
            Some(Role::Blocked) if is_sure => self.blocked.extend(entry.item.squares()),
            _ => return entry.at.error("these squares could be queens or blocked; put `queens =` or `blocked =` before them"),
        }
        self.understood.extend(label.or(heading).map(|words| (words.at, words.len())));
        // A heading is over all the lines below it, but `blocked: a1` may be about its own line alone.
        self.role = role.filter(|&role| role == Role::Queens || label.is_none());
        Ok(())
    }

    /// The sizes of the boards that have all these squares.
    pub fn sizes(&self) -> Range<usize> {
        let extents = self.queens.iter().chain(&self.blocked).map(|square| square.extent());
        extents.max().unwrap_or(0)..MAX_N + 1
    }

    /// Refuses a remark that may be about the role of some squares, and was not taken so.
    fn check(&self, remark @ &Remark { at, .. }: &Remark) -> Result<()> {
        let is_title = at.line < self.at.line && !self.blocked.is_empty();
        let is_blocking = BLOCKED.is_in(remark) && !remark.lists_nothing() && !remark.is_key();
        let has_role = is_blocking || at.line == self.at.line && DOUBTS.is_in(remark);
        if has_role && !is_title && !self.understood.contains(&(at, remark.len())) {
            return at.error("this may say that some squares are blocked; put `blocked =` before those squares, or `//` before a title");
        }
        Ok(())
    }

    /// Also refuses a comment that reads as a heading of blocked squares, or as another size.
    pub fn board(
        &self,
        size: Option<usize>,
        remarks: &[Remark],
        comments: &[Remark],
    ) -> Result<Written> {
        let (is_size_inferred, size, at) = (size.is_none(), size.unwrap_or(CHESSBOARD), self.at);
        let place = |squares| squares::place(squares, size).or_else(|flaw| at.error(flaw));
        let (queens, blocked) = (place(&self.queens)?, BTreeSet::from_iter(place(&self.blocked)?));
        if let Some(index) = queens.iter().position(|queen| blocked.contains(queen)) {
            let square = self.queens[index];
            return at
                .error(format!("{square} is both a queen and blocked; take it out of one list"));
        }
        remarks.iter().try_for_each(|remark| self.check(remark))?;
        let is_other = |other| other != size && other > SMALLEST_USUAL;
        for comment in comments {
            if size::mentioned(comment).is_some_and(is_other)
                || role_under(comment) == Some(Role::Blocked)
            {
                return comment.at.error("this could be a comment, or say something about the squares; remove its sign, or make that `//`");
            }
        }
        let (queens, blocked) = (queens.into_iter().unique().collect(), Vec::from_iter(blocked));
        Ok(Written { queens, blocked, is_size_inferred, ..Written::empty(at, size) })
    }
}

fn role_under(heading: &Remark) -> Option<Role> {
    let first = words::parts(heading).next().unwrap_or_default();
    // One word such as `Mines` or `Disabled` describes what follows.
    let is_description = regex!(r"^\W*\w*(s|ed)\s*$").is_match(heading);
    let is_title = !(is_description || heading.is_key() || LISTS.is_in(heading));
    let leaves_queens = (is_title || QUEENS.has(first) && !LISTS.has(first))
        && !(BLOCKED.is_in(heading) || DOUBTS.is_in(heading));
    match Role::named_by(heading) {
        // `The Wall` may be a title.
        Some(Role::Blocked) if !heading.contains([':', '=']) && !BLOCKED.has(first) => None,
        role => role.or(leaves_queens.then_some(Role::Queens)),
    }
}
