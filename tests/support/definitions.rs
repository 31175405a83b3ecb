//! The definitions of `docs/levels.md`, read word for word, with lists of squares and no masks.

use nqueens::{Grade, Line, Puzzle, Square};

pub type At = (usize, usize);

/// Each grade, with the most forced queens in a chain, and the most squares to rule out.
pub const RULES: [(Grade, usize, usize); 5] = [
    (Grade::Beginner, 0, 0),
    (Grade::Easy, 0, 2),
    (Grade::Medium, 1, 2),
    (Grade::Hard, 2, 3),
    (Grade::Expert, 3, 4),
];

pub fn squares(n: usize) -> impl Iterator<Item = At> {
    (0..n * n).map(move |square| (square / n, square % n))
}

pub fn attacks(a: At, b: At) -> bool {
    a != b && (a.0 == b.0 || a.1 == b.1 || a.0.abs_diff(b.0) == a.1.abs_diff(b.1))
}

pub fn is_on((row, column): At, line: Line) -> bool {
    line == Line::Row(row) || line == Line::Column(column)
}

#[derive(Clone)]
pub struct Board {
    /// The rows and columns that have no queen.
    pub lines: Vec<Line>,
    pub open: Vec<At>,
}

impl Board {
    pub fn of(puzzle: &Puzzle) -> Self {
        let n = puzzle.size();
        let with = |kind| squares(n).filter(move |at| puzzle.square(at.0, at.1) == Some(kind));
        let lines = (0..n).flat_map(|index| [Line::Row(index), Line::Column(index)]).collect();
        let empty = Self { lines, open: with(Square::Free).collect() };
        with(Square::Queen).fold(empty, |board, queen| board.with(queen))
    }

    pub fn with(&self, queen: At) -> Self {
        Self {
            lines: self.lines.iter().copied().filter(|&line| !is_on(queen, line)).collect(),
            open: self
                .open
                .iter()
                .copied()
                .filter(|&at| at != queen && !attacks(queen, at))
                .collect(),
        }
    }

    pub fn open_on(&self, line: Line) -> Vec<At> {
        self.open.iter().copied().filter(|&at| is_on(at, line)).collect()
    }

    pub fn fails(&self, square: At, depth: usize) -> bool {
        let next = self.with(square);
        next.lines.iter().any(|&line| match next.open_on(line)[..] {
            [] => true,
            [last] => depth > 0 && next.fails(last, depth - 1),
            _ => false,
        })
    }

    pub fn hint(&self, depth: usize, cap: usize) -> Option<At> {
        self.lines.iter().find_map(|&line| {
            let mut open = Some(self.open_on(line)).filter(|open| open.len() <= cap + 1)?;
            open.retain(|&square| !self.fails(square, depth));
            (open.len() == 1).then(|| open[0])
        })
    }
}

/// Tries each grade afresh from the start.
pub fn grade(puzzle: &Puzzle) -> Option<Grade> {
    if puzzle.queens().any(|a| puzzle.queens().any(|b| attacks(a, b))) {
        return None;
    }
    let finishes = |&(_, depth, cap): &(Grade, usize, usize)| {
        let mut board = Board::of(puzzle);
        while let Some(queen) = board.hint(depth, cap) {
            board = board.with(queen);
        }
        board.lines.is_empty()
    };
    RULES.into_iter().find(finishes).map(|(grade, ..)| grade)
}
