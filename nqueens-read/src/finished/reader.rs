//! Makes boards of the parts of a text.

use itertools::Itertools;

use super::place::Placer;
use super::remarks::{Frame, Remarks};
use super::sizes::Sizes;
use crate::board::{
    Options, SMALLEST_USUAL, Written, check_size, fits, is_permutation, is_solution,
};
use crate::error::{Error, Position, Result};
use crate::forms::{Board, Kind, Label, Part, Role, unpacked};
use crate::summary::Summary;

type Visit<'v> = &'v mut dyn FnMut(Written) -> Result<()>;

pub struct Reader<'v> {
    options: Options,
    summary: &'v mut Summary,
    visit: Visit<'v>,
    sizes: Sizes,
    placer: Placer,
    remarks: Remarks,
    /// Pairs or squares, of which the next lines may hold more.
    open: Option<(Position, Board, Frame)>,
    /// A label on a line of its own, for the next board.
    heading: Label,
    /// That of the latest board.
    last: Option<Frame>,
}

impl<'v> Reader<'v> {
    pub fn new(options: Options, summary: &'v mut Summary, visit: Visit<'v>) -> Self {
        let (placer, remarks, open, heading, last) = Default::default();
        let sizes = Sizes::new(options.size);
        Self { options, summary, visit, sizes, placer, remarks, open, heading, last }
    }

    pub fn take(&mut self, part: Part, kind: Kind) -> Result<()> {
        match kind {
            Kind::Comment => return self.summary.skip(part.at),
            Kind::Board(role @ (None | Some(Role::Queens)), board)
                if self.is_board(part, role, &board) =>
            {
                return self.take_board(part, board);
            }
            _ => self.close()?,
        }
        match kind {
            Kind::Break => Ok(()),
            Kind::Size(size, false) => self.sizes.state(part.at, size),
            Kind::Number(number) => self.take_number(part, number),
            // Its numbers are too large or too few for any board but one with its label.
            Kind::Board(None, Board::List(_)) => self.take_remark(part, Some(0)),
            _ => self.take_remark(part, None),
        }
    }

    /// After words, few numbers or large ones are a remark, as in `cpu: i7` or `times: 10 20 30 40`.
    fn is_board(&self, part: Part, role: Option<Role>, board: &Board) -> bool {
        match board {
            _ if !part.label.has_words && role.is_none() => true,
            Board::List(list) if !fits(list) => false,
            Board::Pairs(_) | Board::Squares(_) if role.is_some() => board.len() > 0,
            _ => board.len() >= SMALLEST_USUAL || self.sizes.stated() == Some(board.len()),
        }
    }

    fn take_board(&mut self, part: Part, board: Board) -> Result<()> {
        let (added, is_apart) = (board.len(), part.label.has_words && board.len() > 1);
        match (self.open.as_mut().filter(|_| !is_apart).map(|open| &mut open.1), board) {
            (Some(Board::Pairs(all)), Board::Pairs(more)) => all.extend(more),
            (Some(Board::Squares(all)), Board::Squares(more)) => all.extend(more),
            (_, board) => {
                self.close()?;
                self.open =
                    Some((part.at, board, Frame::new(part, std::mem::take(&mut self.heading))));
            }
        }
        let Some((at, board, _)) = &self.open else { return Ok(()) };
        let (length, is_divisible) =
            (check_size(board.len(), *at)?, matches!(board, Board::Pairs(_) | Board::Squares(_)));
        // With no size, a board that has few queens on each line ends only at a break.
        let is_whole = self.sizes.stated().map_or(added >= SMALLEST_USUAL, |size| length >= size);
        if is_whole || !is_divisible { self.close() } else { Ok(()) }
    }

    /// A number with a digit for each row is a packed list, unless it counts the boards.
    fn take_number(&mut self, part: Part, number: usize) -> Result<()> {
        let (expected, names) = (self.expected_size(), part.label.names);
        let is_like_last = self.last.is_some_and(|it| it.is_packed && it.labels[1].names == names);
        let is_count = number.abs_diff(self.summary.boards) <= 1;
        let digits = unpacked(part.value).filter(|_| is_like_last || !is_count);
        let fitting = digits.clone().filter(|digits| fits(digits));
        let has_label = |last: Frame| last.labels[1].names == names;
        let is_board = |list: &Vec<usize>| match part.label.has_words {
            true if self.remarks.is_counter(part.label) || !self.last.is_none_or(has_label) => {
                false
            }
            true => is_solution(list) && expected.is_none_or(|size| size == list.len()),
            false => is_permutation(list) || expected == Some(list.len()),
        };
        let list = if is_like_last { digits } else { fitting.clone().filter(is_board) };
        if let Some(list) = list.or((self.sizes.stated() == Some(1)).then(|| vec![number])) {
            self.take_board(part, Board::List(list))
        } else if part.is_bare_number() {
            self.sizes.hold(part.at, number)
        } else {
            // `1000` is too far from any solution.
            let near = fitting.filter(|list| list.iter().unique().count() + 1 >= list.len());
            self.take_remark(part, near.map(|list| list.len()))
        }
    }

    fn take_remark(&mut self, part: Part, length: Option<usize>) -> Result<()> {
        if part.value.is_empty() {
            self.heading = part.label;
        } else {
            self.summary.skip(part.at)?;
        }
        // Where there is no solution, a line that has none is no damaged board.
        if matches!(self.sizes.stated(), Some(2 | 3)) {
            Ok(())
        } else {
            self.remarks.add(part, length)
        }
    }

    fn expected_size(&self) -> Option<usize> {
        self.sizes.stated().or(self.last.map(|last| last.size))
    }

    /// Gives the open board, after any lines before it that have turned out to be broken ones.
    fn close(&mut self) -> Result<()> {
        let Some((at, board, frame)) = self.open.take() else { return Ok(()) };
        let (stated, expected) = (self.sizes.stated(), self.expected_size());
        let board = match board {
            Board::Grid(grid) => grid.board(self.options, false)?,
            Board::List(list) => self.placer.list(at, &list, expected, frame.labels[1].number)?,
            Board::Pairs(pairs) => self.placer.pairs(at, &pairs, stated)?,
            Board::Squares(squares) => Placer::squares(at, &squares, stated)?,
        };
        if board.size == 1 && board.queens.is_empty() {
            return at.unclear("this line could be a board of one square");
        }
        let frame = Frame { size: board.size, ..frame };
        let may_be_figure =
            |it: Frame| it.is_packed && it.labels[1].has_words && it.size != frame.size;
        if self.summary.boards == 1 && self.last.is_some_and(may_be_figure) && !frame.is_packed {
            return at
                .error("the one number above this board could be a board too; put `//` before it");
        }
        self.give_broken(Some(frame))?;
        self.last = Some(frame);
        let board = self.sizes.check(board, self.summary)?;
        self.give(Written { blocked: Vec::new(), ..board })
    }

    fn give_broken(&mut self, next: Option<Frame>) -> Result<()> {
        let size = self.last.or(next).map_or(0, |frame| frame.size);
        let flaw = "this line has the form of a board, but is no solution";
        for (at, count) in self.remarks.settle([self.last, next])? {
            (0..count).try_for_each(|_| self.give(Written::flawed(at, size, flaw)))?;
        }
        Ok(())
    }

    fn give(&mut self, board: Written) -> Result<()> {
        self.summary.add(&board);
        (self.visit)(board)
    }

    pub fn finish(&mut self) -> Result<()> {
        self.close()?;
        self.give_broken(None)?;
        match (self.last, &self.sizes.held[..]) {
            (Some(last), _) => self.sizes.finish(last, self.summary),
            _ if self.summary.boards > 0 => Ok(()),
            (None, &[(at, 0)])
                if self.sizes.stated().is_none() && !self.summary.is_worth_telling() =>
            {
                self.give(Written::new(at, 1, vec![(0, 0)]))
            }
            _ => Err(Error::NoBoard(
                "write each as columns, such as `1 3 0 2`, or give --form".into(),
            )),
        }
    }
}
