//! Decides what each mark of a grid stands for, or says which two things it could be.

use itertools::Itertools;

use super::layout::Grid;
use crate::board::{Expect, Written};
use crate::error::Result;
use crate::marks::Meaning::{Cross, Free, Other, Queen};
use crate::marks::{BLANK, Marks, Meaning, meaning, plainest};

const WAY_OUT: &str =
    "give --marks, or write `Q` for a queen, `.` for a free square and `x` for a blocked one";

pub fn board(grid: &Grid, expect: Expect, own: Option<Marks>) -> Result<Written> {
    let census = Census::of(grid, own.is_none());
    let queen = match (own, expect) {
        (Some(own), _) => census.check_own(own).map(|()| Some(own.queen))?,
        (None, Expect::Puzzle) => census.check_puzzle().map(|()| None)?,
        (None, Expect::Finished) => census.finished_queen()?,
    };
    let is_queen = |mark| match queen {
        Some(queen) => mark == queen || own.is_none() && plainest(mark) == queen,
        None => meaning(mark) == Some(Queen),
    };
    let is_cross = |mark| own.map_or(meaning(mark) == Some(Cross), |own| mark == own.blocked);
    let mut board = Written::empty(grid.rows[0], grid.size);
    for (index, &mark) in grid.marks.iter().enumerate() {
        if is_queen(mark) {
            board.queens.push((index / grid.size, index % grid.size));
        } else if expect == Expect::Puzzle && is_cross(mark) {
            board.blocked.push((index / grid.size, index % grid.size));
        }
    }
    Ok(Written { is_size_inferred: grid.is_resized, ..board })
}

struct Census<'a> {
    grid: &'a Grid,
    /// Each mark with how often it is there, the rarest first.
    counts: Vec<(usize, char)>,
}

impl<'a> Census<'a> {
    /// More kinds of marks than this are refused whatever the others are.
    const MOST_KINDS: usize = 64;

    fn of(grid: &'a Grid, joins_alikes: bool) -> Self {
        let mut counts: Vec<(usize, char)> = Vec::new();
        for &mark in &grid.marks {
            let mark = if joins_alikes { plainest(mark) } else { mark };
            match counts.iter().position(|&(_, known)| known == mark) {
                Some(index) => counts[index].0 += 1,
                None if counts.len() < Self::MOST_KINDS => counts.push((1, mark)),
                None => {}
            }
        }
        counts.sort_unstable();
        Self { grid, counts }
    }

    fn marks(&self) -> impl Iterator<Item = char> + Clone {
        self.counts.iter().map(|&(_, mark)| mark)
    }

    fn meaning(&self, wanted: Meaning) -> Vec<char> {
        self.marks().filter(|&mark| meaning(mark) == Some(wanted)).collect()
    }

    fn refuse<T>(&self, mark: char, message: &str) -> Result<T> {
        let index = self.grid.marks.iter().position(|&one| one == mark || plainest(one) == mark);
        self.grid.rows[index.unwrap_or(0) / self.grid.size].error(message)
    }

    fn unclear<T>(&self, mark: char, readings: &str) -> Result<T> {
        let name =
            if mark == BLANK { "an empty cell" } else { &format!("`{}`", mark.escape_debug()) };
        self.refuse(mark, &format!("{name} could be {readings}; {WAY_OUT}"))
    }

    fn refuse_strangers(&self) -> Result<()> {
        match self
            .marks()
            .map(|mark| (mark, meaning(mark)))
            .find(|it| matches!(it.1, None | Some(Other)))
        {
            Some((mark, None)) => self.refuse(mark, &format!("unknown mark {mark:?}; {WAY_OUT}")),
            Some((mark, _)) => self.unclear(mark, "a queen or an empty square"),
            None => Ok(()),
        }
    }

    fn check_own(&self, own: Marks) -> Result<()> {
        let cause = "is none of the three --marks; correct one or the other";
        let stranger = self.marks().find(|&mark| !own.has(mark) && mark != BLANK);
        stranger.map_or(Ok(()), |mark| self.refuse(mark, &format!("{mark:?} {cause}")))
    }

    fn check_puzzle(&self) -> Result<()> {
        self.refuse_strangers()?;
        let [queens, free, crosses] = [Queen, Free, Cross].map(|one| self.meaning(one));
        let Grid { size, ref marks, .. } = *self.grid;
        let has_few_queens = marks.iter().filter(|&&it| meaning(it) == Some(Queen)).count() < size;
        let spread = ['*', 'X'].into_iter().find(|&mark| is_once_in_every_line(mark, marks, size));
        let has_two_crosses = crosses.iter().any(|mark| !mark.eq_ignore_ascii_case(&crosses[0]));
        let (mark, readings) = match (&queens[..], &free[..], &crosses[..], spread) {
            ([_, _, ..], ..) => ('1', "a queen or some other square, as there are other queens"),
            (_, &[rarer, _, ..], ..) if !self.is_chequered(&free) => {
                (rarer, "a free square or a blocked one, as another mark is free too")
            }
            ([], ..) if has_two_crosses => {
                (crosses[0], "a queen or a blocked square, as another mark is blocked too")
            }
            ([], .., Some(mark)) => {
                (mark, "a queen or a blocked square, as every row and column has one")
            }
            ([_], [], &[cross], _) if has_few_queens => {
                (cross, "a free square or a blocked one, as none is free")
            }
            _ => return Ok(()),
        };
        self.unclear(mark, readings)
    }

    /// The queen's mark, or `None` for the usual ones. Of two marks it is `Q`, or else the rarer.
    fn finished_queen(&self) -> Result<Option<char>> {
        let (queens, free) = (self.meaning(Queen), self.meaning(Free));
        let others = self.counts.iter().filter(|(_, mark)| !queens.contains(mark)).collect_vec();
        let not_free = others.iter().filter(|(_, mark)| !free.contains(mark)).collect_vec();
        let half = self.grid.marks.len().div_ceil(2);
        match (queens.is_empty(), &others[..], &not_free[..]) {
            (false, [] | [_], _) => Ok(None),
            (true, [(1, only)], [_]) if meaning(*only).is_some() => Ok(Some(*only)),
            (true, [(fewer, rarer), (more, _)], _) if fewer < more => Ok(Some(*rarer)),
            (true, [_, _, _, ..], [(count, mark)]) if *count < half => Ok(Some(*mark)),
            (true, [_, _, ..], [(_, it), ..]) => self.unclear(*it, "a queen or an empty square"),
            _ => self.refuse_strangers().map(|()| None),
        }
    }

    /// Whether two marks are the light and the dark squares of a chessboard.
    fn is_chequered(&self, marks: &[char]) -> bool {
        let (size, mut colours) = (self.grid.size, [None; 2]);
        let has_its_colour = |(index, mark): (usize, char)| {
            *colours[(index / size + index % size) % 2].get_or_insert(mark) == mark
        };
        let squares = self.grid.marks.iter().map(|&mark| plainest(mark)).enumerate();
        let mut counts = self.counts.iter().filter(|(_, mark)| marks.contains(mark));
        squares.filter(|(_, mark)| marks.contains(mark)).all(has_its_colour)
            && counts.all(|(count, _)| 4 * count >= size * size / 2)
    }
}

/// `marks` are those of a board of `size`, in reading order.
pub fn is_once_in_every_line(wanted: char, marks: &[char], size: usize) -> bool {
    let places = || marks.iter().positions(|&mark| mark == wanted);
    places().map(|index| index / size).eq(0..size)
        && places().map(|index| index % size).all_unique()
}
