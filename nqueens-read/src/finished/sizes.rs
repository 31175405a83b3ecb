//! The size in force in a file of finished boards. A stated one binds until the next.

use crate::board::{SMALLEST_USUAL, Written};
use crate::error::{Position, Result};
use crate::size::{self, mismatch};

#[derive(Debug, Default)]
pub struct Sizes {
    /// From `--size`.
    given: Option<usize>,
    stated: Option<Stated>,
    /// One that a remark since the last board has mentioned.
    mentioned: Option<(Position, usize)>,
    last_board: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
struct Stated {
    at: Position,
    size: usize,
    has_board: bool,
}

impl Sizes {
    pub fn new(given: Option<usize>) -> Self {
        Self { given, ..Self::default() }
    }

    pub fn in_force(&self) -> Option<usize> {
        self.given.or(self.stated.map(|stated| stated.size))
    }

    /// `is_beside_board` if a board came before it on the same line, or in the same object.
    pub fn state(&mut self, size: usize, at: Position, is_beside_board: bool) -> Result<()> {
        size::check(size, at, self.given)?;
        match (self.stated, self.last_board.filter(|_| is_beside_board)) {
            // As in `{"queens": [1, 3, 0, 2], "n": 4}`, it is about the board before it.
            (_, Some(found)) if found == size => {}
            (None, Some(found)) => return mismatch(at, "this", size, found),
            (Some(earlier), _) if earlier.size != size && self.lacks_board(earlier) => {
                return at.error(
                    "this is a second size with no board; put a board's columns on one line",
                );
            }
            _ => self.stated = Some(Stated { at, size, has_board: false }),
        }
        Ok(())
    }

    /// A size in passing may be that of the next board, or sum up those before, or have no boards.
    pub fn mention(&mut self, size: usize, at: Position, is_beside_board: bool) -> Result<()> {
        match self.last_board.filter(|_| is_beside_board && size >= SMALLEST_USUAL) {
            Some(found) if found != size => return mismatch(at, "this", size, found),
            _ => self.mentioned = Some((at, size)),
        }
        Ok(())
    }

    /// Holds the next board against the size. Only the first after a statement can be its fault.
    pub fn apply(&mut self, board: &mut Written) -> Result<()> {
        let found = board.size;
        if let Some((at, size)) = self.mentioned.take() {
            let is_about_others = size < SMALLEST_USUAL
                || Some(size) == self.last_board
                || self.in_force() == Some(found);
            if size == found {
                self.stated.take_if(|stated| stated.has_board && stated.size != size);
            } else if !is_about_others {
                return mismatch(at, "this", size, found);
            }
        }
        match (self.stated, self.in_force()) {
            (Some(Stated { at, size, has_board: false }), _) if size != found => {
                return mismatch(at, "this", size, found);
            }
            (_, Some(size)) if size != found => {
                board.flaw =
                    Some(format!("the board is {found}x{found}, but the size was given as {size}"));
            }
            (_, Some(_)) => board.is_size_inferred = false,
            (_, None) => {}
        }
        self.stated.iter_mut().for_each(|stated| stated.has_board = true);
        self.last_board = Some(found);
        Ok(())
    }

    /// At the end of the file: the empty board, if a size was all that it had.
    pub fn finish(&self) -> Result<Option<Written>> {
        match (self.stated, self.last_board) {
            (Some(Stated { at, size, .. }), None) => Ok(Some(Written::empty(at, size))),
            (Some(stated @ Stated { at, size, .. }), _) if self.lacks_board(stated) => {
                at.error(format!("no board of size {size} follows; is the file cut short?"))
            }
            _ => Ok(None),
        }
    }

    /// There are no boards of 2 or 3 to follow, and a judge's file ends with 0.
    fn lacks_board(&self, Stated { size, has_board, .. }: Stated) -> bool {
        !has_board && ![0, 2, 3].contains(&size) && Some(size) != self.last_board
    }
}
