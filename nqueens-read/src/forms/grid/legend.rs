//! Decides what each mark of a grid stands for, or says which two things it could be.

use super::layout::Grid;
use crate::board::{Expect, Written};
use crate::error::Result;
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
        None => meaning(mark) == Some(Meaning::Queen),
    };
    let is_blocked =
        |mark| own.map_or(meaning(mark) == Some(Meaning::Cross), |own| mark == own.blocked);

    let mut board =
        Written { is_size_inferred: grid.is_resized, ..Written::empty(grid.rows[0], grid.size) };
    for (index, &mark) in grid.marks.iter().enumerate() {
        if is_queen(mark) {
            board.queens.push((index / grid.size, index % grid.size));
        } else if expect == Expect::Puzzle && is_blocked(mark) {
            board.blocked.push((index / grid.size, index % grid.size));
        }
    }
    Ok(board)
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
        let index = self
            .grid
            .marks
            .iter()
            .position(|&one| one == mark || plainest(one) == mark)
            .unwrap_or(0);
        self.grid.rows[index / self.grid.size].error(message)
    }

    fn unclear<T>(&self, mark: char, readings: &str) -> Result<T> {
        let name = if mark == BLANK {
            "an empty cell".to_owned()
        } else {
            format!("`{}`", mark.escape_debug())
        };
        self.refuse(mark, &format!("{name} could be {readings}; {WAY_OUT}"))
    }

    fn refuse_strangers(&self) -> Result<()> {
        match self.marks().find(|&mark| matches!(meaning(mark), None | Some(Meaning::Other))) {
            Some(mark) if meaning(mark).is_none() => {
                self.refuse(mark, &format!("unknown mark {mark:?}; {WAY_OUT}"))
            }
            Some(mark) => self.unclear(mark, "a queen or an empty square"),
            None => Ok(()),
        }
    }

    fn check_own(&self, own: Marks) -> Result<()> {
        match self.marks().find(|&mark| !own.has(mark) && mark != BLANK) {
            Some(mark) => self.refuse(
                mark,
                &format!("{mark:?} is none of the three --marks; correct one or the other"),
            ),
            None => Ok(()),
        }
    }

    fn check_puzzle(&self) -> Result<()> {
        self.refuse_strangers()?;
        let [queens, free, crosses] =
            [Meaning::Queen, Meaning::Free, Meaning::Cross].map(|one| self.meaning(one));
        let queen_count =
            self.grid.marks.iter().filter(|&&mark| meaning(mark) == Some(Meaning::Queen)).count();
        let once_in_every_line =
            ['*', 'X'].into_iter().find(|&mark| self.is_once_in_every_line(mark));
        let has_two_crosses = crosses.iter().any(|mark| !mark.eq_ignore_ascii_case(&crosses[0]));
        match (&queens[..], &free[..], &crosses[..]) {
            ([_, _, ..], ..) => {
                self.unclear('1', "a queen or some other square, as there are other queens")
            }
            (_, [rarer, _, ..], _) if !self.is_chequered(&free) => {
                self.unclear(*rarer, "a free square or a blocked one, as another mark is free too")
            }
            ([], ..) if has_two_crosses => self
                .unclear(crosses[0], "a queen or a blocked square, as another mark is blocked too"),
            ([], ..) => once_in_every_line.map_or(Ok(()), |mark| {
                self.unclear(mark, "a queen or a blocked square, as every row and column has one")
            }),
            (_, [], [cross]) if queen_count < self.grid.size => {
                self.unclear(*cross, "a free square or a blocked one, as none is free")
            }
            _ => Ok(()),
        }
    }

    /// The queen's mark, or `None` for the usual ones. Of two marks it is `Q`, or else the rarer.
    fn finished_queen(&self) -> Result<Option<char>> {
        let (queens, free) = (self.meaning(Meaning::Queen), self.meaning(Meaning::Free));
        let others: Vec<_> =
            self.counts.iter().filter(|(_, mark)| !queens.contains(mark)).collect();
        let not_free: Vec<_> = others.iter().filter(|(_, mark)| !free.contains(mark)).collect();
        match (queens.is_empty(), &others[..], &not_free[..]) {
            (false, [] | [_], _) => Ok(None),
            (false, ..) => self.refuse_strangers().map(|()| None),
            (true, [(1, only)], [_]) if meaning(*only).is_some() => Ok(Some(*only)),
            (true, [(fewer, rarer), (more, _)], _) if fewer < more => Ok(Some(*rarer)),
            (true, [_, _, _, ..], [(count, mark)]) if 2 * count < self.grid.marks.len() => {
                Ok(Some(*mark))
            }
            (true, [_, _, ..], [(_, mark), ..]) => {
                self.unclear(*mark, "a queen or an empty square")
            }
            (true, ..) => self.refuse_strangers().map(|()| None),
        }
    }

    /// Whether two marks are the light and the dark squares of a chessboard.
    fn is_chequered(&self, marks: &[char]) -> bool {
        let (size, mut colours) = (self.grid.size, [None; 2]);
        let mut squares = self.grid.marks.iter().map(|&mark| plainest(mark)).enumerate();
        squares.all(|(index, mark)| {
            !marks.contains(&mark)
                || *colours[(index / size + index % size) % 2].get_or_insert(mark) == mark
        }) && self
            .counts
            .iter()
            .all(|&(count, mark)| !marks.contains(&mark) || 4 * count >= self.grid.marks.len() / 2)
    }

    fn is_once_in_every_line(&self, wanted: char) -> bool {
        let Grid { size, marks, .. } = self.grid;
        let is_once = |line: &mut dyn Iterator<Item = &char>| {
            line.filter(|&&mark| mark == wanted).count() == 1
        };
        (0..*size).all(|index| {
            is_once(&mut marks[index * size..][..*size].iter())
                && is_once(&mut marks[index..].iter().step_by(*size))
        })
    }
}
