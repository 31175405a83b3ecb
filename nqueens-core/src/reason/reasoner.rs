//! Finds sure queens by the rules of a grade.
//!
//! A right queen never spoils a hint for another, so the order of the hints does not change how far
//! they get. That is why a level has one grade, and a hint after any right moves.

use super::grade::{GRADES, Grade};
use super::hint::{Cause, Hint, Reason};
use super::open::OpenSquares;
use crate::puzzle::bits::{take_lowest, transposed};
use crate::puzzle::{Puzzle, Square};
use crate::solve::Line;

/// Reasons as a player would, and counts what that costs. It does not look for clashes, and on a board
/// with no solution its hints may lead nowhere.
#[derive(Debug, Default)]
pub struct Reasoner {
    /// For each queen that it has tried, the rows of the board.
    pub work: u64,
}

impl Reasoner {
    /// One that has done no work.
    #[inline]
    pub const fn new() -> Self {
        Self { work: 0 }
    }

    /// The board as far as hints take it. If that is full, it comes with the grade that they took.
    #[inline]
    pub const fn finish(&mut self, puzzle: &Puzzle) -> (Puzzle, Option<Grade>) {
        let (mut board, mut open, mut index) = (*puzzle, OpenSquares::of(puzzle), 0);
        while index < GRADES.len() {
            while let Some((square, _)) = self.sure_queen(&open, GRADES[index]) {
                open.place(square);
                board.set(square.0, square.1, Square::Queen);
            }
            if open.rows == 0 {
                return (board, Some(GRADES[index]));
            }
            index += 1;
        }
        (board, None)
    }

    /// A hint of the lowest grade that has one.
    #[inline]
    pub const fn hint(&mut self, puzzle: &Puzzle) -> Option<Hint> {
        let (open, size, mut index) = (OpenSquares::of(puzzle), puzzle.size(), 0);
        let (square, line) = loop {
            match self.sure_queen(&open, GRADES[index]) {
                Some(found) => break found,
                None if index + 1 < GRADES.len() => index += 1,
                None => return None,
            }
        };
        let rejected = [Reason::new(size, square, Cause::Blocked); 4];
        let mut hint = Hint { size, square, line, grade: GRADES[index], rejected, rejected_len: 0 };
        let mut others = match line {
            Line::Row(row) => open.in_row[row] ^ 1 << square.1,
            Line::Column(column) => transposed(&open.in_row)[column] ^ 1 << square.0,
        };
        while others != 0 {
            let reason = self.shortest_failure(&open, square_in(line, take_lowest(&mut others)));
            hint.rejected[hint.rejected_len] = reason.expect("all other squares have failed");
            hint.rejected_len += 1;
        }
        Some(hint)
    }

    /// The square that a line is left with under a grade's rules. Tighter lines come first.
    #[inline]
    pub(super) const fn sure_queen(
        &mut self,
        open: &OpenSquares,
        grade: Grade,
    ) -> Option<((usize, usize), Line)> {
        self.work += open.size as u64;
        let mut rows = open.rows;
        while rows != 0 {
            let row = take_lowest(&mut rows);
            let forced = open.forced_in(row);
            if forced != 0 {
                let column = forced.trailing_zeros() as usize;
                let is_alone = open.in_row[row] == 1 << column;
                let line = if is_alone { Line::Row(row) } else { Line::Column(column) };
                return Some(((row, column), line));
            }
        }
        let (in_column, mut width) = (transposed(&open.in_row), 2);
        while width <= grade.cap() + 1 {
            let mut index = 0;
            while index < 2 * open.size {
                let (line, squares) = match (index % 2, index / 2) {
                    (0, row) => (Line::Row(row), open.in_row[row]),
                    (_, column) => (Line::Column(column), in_column[column]),
                };
                if squares.count_ones() == width
                    && let Some(square) = self.survivor(open, line, squares, grade.depth())
                {
                    return Some((square, line));
                }
                index += 1;
            }
            width += 1;
        }
        None
    }

    /// The one of a line's `squares` that does not fail, if there is just one.
    #[inline]
    const fn survivor(
        &mut self,
        open: &OpenSquares,
        line: Line,
        mut squares: u32,
        depth: usize,
    ) -> Option<(usize, usize)> {
        let mut survivor = None;
        while squares != 0 {
            let square = square_in(line, take_lowest(&mut squares));
            if self.failure(open, square, depth).is_none() && survivor.replace(square).is_some() {
                return None;
            }
        }
        survivor
    }

    #[inline]
    pub(super) const fn shortest_failure(
        &mut self,
        open: &OpenSquares,
        square: (usize, usize),
    ) -> Option<Reason> {
        let (mut reason, mut depth) = (None, 0);
        while reason.is_none() && depth <= Grade::Expert.depth() {
            reason = self.failure(open, square, depth);
            depth += 1;
        }
        reason
    }

    /// How a queen on an open square leaves a line empty, after at most `depth` forced queens.
    #[inline]
    const fn failure(
        &mut self,
        open: &OpenSquares,
        square: (usize, usize),
        depth: usize,
    ) -> Option<Reason> {
        self.work += open.size as u64;
        let mut open = *open;
        open.place(square);
        if let Some(line) = open.empty_line() {
            return Some(Reason::new(open.size, square, Cause::Empties(line)));
        }
        let mut rows = if depth > 0 { open.rows } else { 0 };
        while rows != 0 {
            let row = take_lowest(&mut rows);
            let mut forced = open.forced_in(row);
            while forced != 0 {
                let next = (row, take_lowest(&mut forced));
                if let Some(reason) = self.failure(&open, next, depth - 1) {
                    return Some(reason.forced_by(square));
                }
            }
        }
        None
    }
}

#[inline]
const fn square_in(line: Line, index: usize) -> (usize, usize) {
    match line {
        Line::Row(row) => (row, index),
        Line::Column(column) => (index, column),
    }
}
