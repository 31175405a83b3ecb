//! Holds boards to the sizes that are stated, and accounts for numbers that stand alone.
//!
//! Such a number is the size of the next board, that board's own number, or the number of boards.

use super::remarks::Frame;
use crate::board::Written;
use crate::error::{Position, Result};
use crate::summary::Summary;

/// A total, a size and a board's number may come together.
const MOST_HELD: usize = 3;

#[derive(Default)]
pub struct Sizes {
    given: Option<usize>,
    /// The latest size with a key, and where it is until a board has come.
    keyed: Option<(usize, Option<Position>)>,
    /// The latest that stood alone, which holds until the next such number.
    lone: Option<usize>,
    /// The numbers since the latest board.
    pub held: Vec<(Position, usize)>,
    total: Option<(Position, usize)>,
}

impl Sizes {
    pub fn new(given: Option<usize>) -> Self {
        Self { given, ..Self::default() }
    }

    pub fn stated(&self) -> Option<usize> {
        self.given.or(self.keyed.map(|keyed| keyed.0)).or(self.lone)
    }

    pub fn state(&mut self, at: Position, size: usize) -> Result<()> {
        self.keyed = Some((size, Some(at)));
        let Some(given) = self.given.filter(|&given| given != size) else { return Ok(()) };
        at.error(format!("the size is {size} here, but --size is {given}; give one"))
    }

    pub fn hold(&mut self, at: Position, number: usize) -> Result<()> {
        self.lone = None;
        self.held.push((at, number));
        let refuse = || self.held[0].0.error("write a board's columns on one line, or give --form");
        if self.held.len() > MOST_HELD { refuse() } else { Ok(()) }
    }

    pub fn check(&mut self, board: Written, summary: &mut Summary) -> Result<Written> {
        let found = board.size;
        for (at, number) in self.held.drain(..) {
            if number == found {
                self.lone = Some(number);
            } else if number.wrapping_sub(summary.boards) <= 1 {
                summary.skip(at)?;
            } else if summary.boards > 0 || self.total.replace((at, number)).is_some() {
                return unexplained(at, number);
            }
        }
        let fresh =
            self.keyed.as_mut().and_then(|keyed| keyed.1.take()).filter(|_| self.given.is_none());
        let Some(size) = self.stated().filter(|&it| it != found && board.flaw.is_none()) else {
            return Ok(board);
        };
        match fresh {
            Some(at) => {
                at.unclear(&format!("the size is {size} here, but the next board's is {found}"))
            }
            None => {
                Ok(Written::flawed(board.at, found, format!("its size is {found}, and not {size}")))
            }
        }
    }

    /// A last number may also be a closing 0, or a total of more boards than were printed, if it
    /// cannot be a board that was cut short.
    pub fn finish(&mut self, last: Frame, summary: &mut Summary) -> Result<()> {
        let smallest = usize::from(!last.starts_with_digit);
        let may_be_cut =
            |it| last.is_packed && last.starts_with_digit || (smallest..=last.size).contains(&it);
        for (at, number) in self.total.into_iter().chain(self.held.drain(..)) {
            if number != summary.boards && (self.total == Some((at, number)) || may_be_cut(number))
            {
                return unexplained(at, number);
            }
            summary.skip(at)?;
        }
        Ok(())
    }
}

fn unexplained<T>(at: Position, number: usize) -> Result<T> {
    at.unclear(&format!("{number} is not the size of a board after it, nor the number of boards"))
}
