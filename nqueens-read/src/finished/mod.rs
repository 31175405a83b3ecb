//! Reads a file of finished boards, and tells them from the titles and logs around them.

mod bare;
mod doubts;
mod lookalikes;
mod sizes;
mod statistic;

use std::io::Read;

use self::bare::{Bare, Meaning, Next, Past};
use self::doubts::Doubts;
use self::lookalikes::{Lookalikes, Shape};
use self::sizes::Sizes;
use super::base::Base;
use super::board::{Expect, Options, Reader, SMALLEST_USUAL, Written};
use super::error::{FORMS, Position, Result};
use super::forms::{grid, list, pairs, squares};
use super::item::{Entry, Item};
use super::lines::Lines;
use super::remark::{Field, Remark};
use super::summary::{Sink, Summary, Visit};
use super::words::BLOCKED;
use super::{group, key, size, stated};

/// Hands each board to `visit`, until that breaks off.
pub fn read(input: impl Read, options: Options, visit: Visit) -> Result<Summary> {
    let (mut lines, reader) = (Lines::new(input)?, Reader { expect: Expect::Finished, options });
    let sink = Sink { visit: Some(visit), options, ..Sink::default() };
    let mut file = File { options, sink, sizes: Sizes::new(options.size), ..File::default() };
    let read = match options.form {
        Some(form) => stated::read(&mut lines, form, reader, &mut file.sink),
        None => group::read(&mut lines, reader, &mut |entry| file.take(entry)),
    };
    read.and_then(|()| file.finish()).map_err(|error| lines.explain(error))
}

#[derive(Default)]
struct File<'v> {
    options: Options,
    sink: Sink<'v>,
    past: Past,
    /// Whether the line or the object at hand has had a board.
    is_beside_board: bool,
    sizes: Sizes,
    /// A number alone on its line, which waits for what follows.
    bare: Option<Bare>,
    /// How many boards were said to follow.
    promise: Option<(Position, usize)>,
    doubts: Doubts,
    lookalikes: Lookalikes,
    /// Whether the size at hand may be 2 or 3, where `None` is the right answer.
    is_unsolvable: bool,
    list_base: Base,
    pair_bases: [Base; 2],
}

impl File<'_> {
    fn take(&mut self, entry: Entry) -> Result<()> {
        let (at, label, bracket) = (entry.at, entry.label(), entry.bracket);
        self.is_beside_board &= entry.is_in_same_record;
        let size = self.sizes.in_force().or(self.past.last_size);
        if let Some(text) = statistic::as_text(&entry.item, label, size, self.past) {
            if let Item::Pairs(pairs) = &entry.item {
                self.doubts.count_loose(pairs, size, at)?;
            } else if squares::are_column_names(entry.item.squares()) {
                self.sizes.mention(entry.item.squares().len(), at, false)?;
            }
            // The label may be a damaged cell, as in `Err:502,3,0`.
            let gap = if label.ends_with(':') { "" } else { " " };
            return self.skip(Remark::new(at, [label, gap, &text].concat()), None);
        } else if BLOCKED.is_in(label) && !matches!(entry.item, Item::Grid(_) | Item::Tall(_)) {
            return at.error("a finished board lists only its queens; remove the blocked squares");
        }
        let (shape, is_labelled) = (Shape::of(label, bracket), entry.label.is_some());
        entry.label.clone().map_or(Ok(()), |label| self.examine(label, false))?;
        let is_after_short = self.bare.as_ref().is_some_and(|bare| bare.1.len() < SMALLEST_USUAL);
        let board = match entry.item {
            Item::Remark(remark) => return self.skip(remark, bracket),
            Item::Comment => return self.skip(Remark::new(at, ""), None),
            Item::Lost if self.is_unsolvable => return Ok(()),
            Item::Lost => return self.deliver_lost(&[at], None),
            Item::Size(size) => {
                let next = if is_after_short { Next::Board(size) } else { Next::Number };
                return self.settle_bare(next).and_then(|()| self.state_size(size, at));
            }
            Item::Digits { digits, .. } if !is_labelled => {
                let is_list = is_after_short && list::is_packed(&digits);
                let next = if is_list { Next::Board(digits.len()) } else { Next::Number };
                return self.settle_bare(next).map(|()| self.bare = Some((at, digits)));
            }
            Item::Digits { digits, .. } => {
                self.settle_bare(Next::Board(digits.len()))?;
                return self.packed(&digits, at, shape);
            }
            Item::Numbers { numbers, .. } => self.list(&numbers, at)?,
            Item::Pairs(pairs) => pairs.board(&mut self.pair_bases, at)?,
            Item::Squares(squares) => {
                self.settle_bare(Next::Squares(squares.len()))?;
                squares::board(&squares, self.sizes.in_force().unwrap_or(squares.len()), at)
            }
            Item::Tall(size) => Written::flawed(at, size, format!("the grid has over {size} rows")),
            Item::Rows(rows) | Item::Grid(rows) => {
                let options = Options { size: self.sizes.in_force(), ..self.options };
                match (grid::board(rows, Expect::Finished, options)?, entry.label) {
                    (Some(board), _) => board,
                    // As in `q = [_, _, _, _]`, what looked like a rule may be a list of holes.
                    (None, Some(label)) => {
                        return self.skip(Remark::new(at, label.text + "[]"), None);
                    }
                    (None, None) => return Ok(()),
                }
            }
        };
        self.deliver(board, shape)
    }

    fn list(&mut self, columns: &[usize], at: Position) -> Result<Written> {
        let is_alone = self.past.boards == 0 && self.bare.is_none();
        if columns.len() == 2 && self.sizes.in_force() != Some(2) && !is_alone {
            let cause = "these two numbers could be a board of 2, or one square of a board";
            return at.error(format!("{cause}; {FORMS}"));
        } else if columns.iter().all(|&column| column <= columns.len() / 2) {
            pairs::refuse_run_together(columns, at)?;
        }
        // A bare number may be the list that sets the base.
        self.settle_bare(Next::Board(columns.len()))?;
        Ok(list::board(columns, &mut self.list_base, at))
    }

    fn packed(&mut self, digits: &str, at: Position, shape: Shape) -> Result<()> {
        let board = list::board(&list::unpack(digits), &mut self.list_base, at);
        self.deliver(board, shape).map(|()| self.past.was_packed = true)
    }

    fn deliver(&mut self, mut board: Written, shape: Shape) -> Result<()> {
        let size = board.size;
        self.settle_bare(Next::Board(size))?;
        self.sizes.apply(&mut board)?;
        self.doubts.settle(size)?;
        let lost = self.lookalikes.settle(shape, Some(size));
        self.deliver_lost(&lost, Some(size))?;
        (self.past.last_size, self.past.was_packed) = (Some(size), false);
        (self.is_beside_board, self.is_unsolvable) = (true, size == 1);
        self.give(board)
    }

    /// Gives a flawed board for each line that has only the shape of one.
    fn deliver_lost(&mut self, places: &[Position], size: Option<usize>) -> Result<()> {
        let size = self.sizes.in_force().or(size).or(self.past.last_size).unwrap_or(0);
        let flaw = "this looks like the boards around it, but holds none; put `//` before a remark";
        places.iter().try_for_each(|&at| {
            self.sink.summary.unskip(at.line);
            self.give(Written::flawed(at, size, flaw.to_owned()))
        })
    }

    fn give(&mut self, board: Written) -> Result<()> {
        self.past.boards += 1;
        self.past.boards_since_number += 1;
        self.sink.give(board)
    }

    fn skip(&mut self, remark: Remark, bracket: Option<char>) -> Result<()> {
        self.sink.summary.skip(remark.at.line);
        let (is_board, lost) = match remark.fields()[..] {
            _ if self.is_unsolvable => (false, None),
            [Field::Hole] if self.is_beside_board => (true, Some(remark.at)),
            _ => self.lookalikes.take(&remark, bracket),
        };
        self.deliver_lost(lost.as_slice(), None)?;
        key::refuse_other(&remark, Expect::Finished, self.options)?;
        self.examine(remark, is_board)
    }

    fn examine(&mut self, mut remark: Remark, is_board: bool) -> Result<()> {
        if let Some(size) = size::mentioned(&remark) {
            self.note_size(size, remark.at);
            self.sizes.mention(size, remark.at, self.is_beside_board)?;
        }
        // In a long file, the number of a board has the digits of a packed list.
        let first = remark.numbers().next().filter(|&first| first >= 100);
        if let Some(ordinal) = first.filter(|first| first.abs_diff(self.past.boards) <= 1) {
            remark.text = remark.replacen(&ordinal.to_string(), "", 1);
        }
        let sizes = [self.sizes.in_force(), self.past.last_size];
        if is_board { Ok(()) } else { self.doubts.take(remark, sizes) }
    }

    fn note_size(&mut self, size: usize, at: Position) {
        self.is_unsolvable = matches!(size, 0 | 2 | 3);
        if self.is_unsolvable {
            self.lookalikes.excuse(at.line);
        }
    }

    fn state_size(&mut self, size: usize, at: Position) -> Result<()> {
        if !self.is_beside_board {
            self.past.boards_since_number = 0;
        }
        self.note_size(size, at);
        self.sizes.state(size, at, self.is_beside_board)
    }

    fn settle_bare(&mut self, next: Next) -> Result<()> {
        let Some(bare) = self.bare.take() else { return Ok(()) };
        let (at, meaning) = (bare.0, bare::meaning(&bare, self.past, self.sizes.in_force(), next)?);
        if meaning == Meaning::Board {
            return self
                .packed(&bare.1, at, Shape::default())
                .map(|()| self.is_beside_board = false);
        }
        self.check_promise()?;
        (self.past.boards_since_number, self.is_beside_board) = (0, false);
        match meaning {
            Meaning::Size(size) => return self.state_size(size, at),
            Meaning::Promise(boards) => self.promise = Some((at, boards)),
            Meaning::Board | Meaning::Tally => {}
        }
        self.sink.summary.skip(at.line);
        Ok(())
    }

    fn check_promise(&mut self) -> Result<()> {
        let Past { boards_since_number: found, last_size, .. } = self.past;
        let broken = self.promise.take().filter(|&(_, promised)| promised != found).zip(last_size);
        let Some(((at, promised), size)) = broken else { return Ok(()) };
        let cause = format!("this gives the size as {promised}, but the board's is {size}");
        at.error(format!(
            "{cause}; if it counts the boards, there are {found}; correct or remove it"
        ))
    }

    fn finish(mut self) -> Result<Summary> {
        let lost = self.lookalikes.settle(Shape::default(), None);
        self.deliver_lost(&lost, None)?;
        self.settle_bare(Next::End)?;
        self.check_promise()?;
        if let Some(empty) = self.sizes.finish()? {
            self.doubts.packed.map_or(Ok(()), |at| at.unclear("the board of the size above"))?;
            self.deliver(empty, Shape::default())?;
        }
        self.sink.finish()
    }
}
