//! Reads a file of finished boards, and never takes what could be one for a title.

mod bare;
mod sizes;
mod statistic;

use std::io::Read;
use std::mem;
use std::ops::ControlFlow;

use self::bare::{Meaning, Next, Past};
use self::sizes::Sizes;
use super::base::Base;
use super::board::{Expect, Options, SMALLEST_USUAL, Written};
use super::error::{Error, FORMS, Position, Result};
use super::forms::grid;
use super::forms::list;
use super::forms::pairs::Pairs;
use super::forms::squares::{self, Square};
use super::group;
use super::item::{Entry, Item};
use super::phrase::Reader;
use super::remark::{Field, Remark};
use super::size;
use super::summary::Summary;
use super::words::{BLOCKED, QUEEN};

/// Hands each board to `visit`, until that breaks off.
pub fn read(
    input: impl Read,
    options: Options,
    visit: &mut dyn FnMut(Written) -> ControlFlow<()>,
) -> Result<Summary> {
    let mut file = File {
        options,
        visit,
        state: State { sizes: Sizes::new(options.size), ..State::default() },
    };
    group::read(input, Reader { expect: Expect::Finished, options }, &mut |entry| {
        file.take(entry)
    })?;
    file.finish()
}

struct File<'v> {
    options: Options,
    visit: &'v mut dyn FnMut(Written) -> ControlFlow<()>,
    state: State,
}

#[derive(Default)]
struct State {
    summary: Summary,
    past: Past,
    /// Whether the line or the object at hand has had a board.
    is_beside_board: bool,
    sizes: Sizes,
    /// A number alone on its line, which waits for what follows.
    bare: Option<(Position, String)>,
    /// How many boards were said to follow.
    promise: Option<(Position, usize)>,
    /// The remarks since the last board, which may yet turn out to be as large as the next.
    remarks: Vec<Remark>,
    /// How many pairs were last skipped, and the line of the last.
    loose_pairs: (usize, usize),
    list_base: Base,
    pair_bases: [Base; 2],
}

impl File<'_> {
    fn size(&self) -> Option<usize> {
        self.state.sizes.in_force()
    }

    fn take(&mut self, Entry { at, is_in_same_record, label, item, .. }: Entry) -> Result<()> {
        self.state.is_beside_board &= is_in_same_record;
        let Past { last_size, was_packed, .. } = self.state.past;
        if let Some(text) =
            statistic::as_text(&item, label.as_ref(), self.size().or(last_size), was_packed)
        {
            self.count_loose_pairs(&item, at)?;
            if let Item::Squares(names) = &item
                && squares::are_column_names(names)
            {
                self.state.sizes.mention(names.len(), at, false)?;
            }
            // The label may be a damaged cell, as in `Err:502,3,0`.
            let label = label.map(|label| label.text).unwrap_or_default();
            let text = format!("{label}{}{text}", if label.ends_with(':') { "" } else { " " });
            return self.skip(Remark { at, text });
        }
        let is_labelled = label.is_some();
        if let Some(label) = label {
            if BLOCKED.is_in(&label.text) && !matches!(item, Item::Grid(_)) {
                return at
                    .error("a finished board lists only its queens; remove the blocked squares");
            }
            self.examine(label)?;
        }
        let board = match item {
            Item::Remark(remark) => return self.skip(remark),
            Item::Comment => {
                self.state.summary.skip(at.line);
                return Ok(());
            }
            Item::Size(size) => {
                return self.settle_bare(Next::Number).and_then(|()| self.state_size(size, at));
            }
            Item::Digits { digits, .. } if !is_labelled => {
                self.settle_bare(Next::Number)?;
                self.state.bare = Some((at, digits));
                return Ok(());
            }
            Item::Digits { digits, .. } => {
                self.settle_bare(Next::Board(digits.len()))?;
                return self.packed(&digits, at);
            }
            Item::Numbers { numbers, .. } => self.list(&numbers, at)?,
            Item::Pairs(pairs) => self.pairs(&pairs, at)?,
            Item::Squares(squares) => self.squares(&squares, at)?,
            Item::Rows(rows) | Item::Grid(rows) => {
                let options = Options { size: self.size(), ..self.options };
                let Some(board) = grid::board(rows, Expect::Finished, options)? else {
                    return Ok(());
                };
                self.settle_bare(Next::Board(board.size))?;
                board
            }
        };
        self.deliver(board)
    }

    fn list(&mut self, columns: &[usize], at: Position) -> Result<Written> {
        let is_alone = self.state.past.boards == 0 && self.state.bare.is_none();
        if columns.len() == 2 && self.size() != Some(2) && !is_alone {
            return at.error(format!(
                "these two numbers could be a board of 2, or one square of a board; {FORMS}"
            ));
        }
        self.settle_bare(Next::Board(columns.len()))?;
        Ok(list::board(columns, &mut self.state.list_base, at))
    }

    fn packed(&mut self, digits: &str, at: Position) -> Result<()> {
        let board = list::board(&list::unpack(digits), &mut self.state.list_base, at);
        self.deliver(board)?;
        self.state.past.was_packed = true;
        Ok(())
    }

    /// A pair or two pass for statistics, but more of them are a board that a damaged line has split.
    fn count_loose_pairs(&mut self, item: &Item, at: Position) -> Result<()> {
        let Item::Pairs(pairs) = item else { return Ok(()) };
        let size = self.size().or(self.state.past.last_size).unwrap_or(0).max(SMALLEST_USUAL);
        let on_board =
            pairs.firsts.iter().zip(&pairs.seconds).filter(|&(&a, &b)| a.max(b) <= size).count();
        let (count, line) = self.state.loose_pairs;
        let before = if at.line <= line + count + 1 { count } else { 0 };
        self.state.loose_pairs = (before + on_board, at.line);
        if before > 0 && before + on_board >= SMALLEST_USUAL - 1 {
            return at.error(format!("these pairs and those above could be a damaged board; put `//` before a remark, or {FORMS}"));
        }
        Ok(())
    }

    fn pairs(&mut self, pairs: &Pairs, at: Position) -> Result<Written> {
        self.settle_bare(Next::Board(pairs.len()))?;
        Ok(Written { is_size_inferred: true, ..pairs.board(&mut self.state.pair_bases, at) })
    }

    fn squares(&mut self, squares: &[Square], at: Position) -> Result<Written> {
        self.settle_bare(Next::Squares(squares.len()))?;
        let size = self.size().unwrap_or(squares.len());
        Ok(match squares::place(squares, size) {
            Ok(queens) => Written { queens, is_size_inferred: true, ..Written::empty(at, size) },
            Err(flaw) => Written::flawed(at, size, flaw),
        })
    }

    fn deliver(&mut self, mut board: Written) -> Result<()> {
        let found = board.size;
        self.state.sizes.apply(&mut board)?;
        for remark in mem::take(&mut self.state.remarks) {
            refuse_if_board(&remark, found)?;
        }

        let State { summary, past, is_beside_board, .. } = &mut self.state;
        let (boards, boards_since_number) = (past.boards + 1, past.boards_since_number + 1);
        *past = Past { boards, boards_since_number, last_size: Some(found), was_packed: false };
        *is_beside_board = true;
        summary.add(&board);
        (self.visit)(board).continue_value().ok_or(Error::Stopped)
    }

    fn skip(&mut self, remark: Remark) -> Result<()> {
        self.state.summary.skip(remark.at.line);
        self.examine(remark)
    }

    fn examine(&mut self, remark: Remark) -> Result<()> {
        if let Some(size) = size::mentioned(&remark.text) {
            self.state.sizes.mention(size, remark.at, self.state.is_beside_board)?;
        }
        let is_lost_board = self.state.is_beside_board && remark.fields() == [Field::Hole];
        let names_queen = remark.squares().next().is_some() && QUEEN.is_in(&remark.text);
        if remark.hides_row() || is_lost_board || names_queen {
            return remark.at.error(format!(
                "this line mixes words with what may be a board; put `//` before it, or {FORMS}"
            ));
        } else if remark.has_makings_of_board() {
            for size in
                remark.own_sizes().into_iter().chain(self.size()).chain(self.state.past.last_size)
            {
                refuse_if_board(&remark, size)?;
            }
            self.state.remarks.push(remark);
        }
        Ok(())
    }

    fn state_size(&mut self, size: usize, at: Position) -> Result<()> {
        if !self.state.is_beside_board {
            self.state.past.boards_since_number = 0;
        }
        self.state.sizes.state(size, at, self.state.is_beside_board)
    }

    fn settle_bare(&mut self, next: Next) -> Result<()> {
        let Some((at, digits)) = self.state.bare.take() else { return Ok(()) };
        let meaning = bare::meaning(&digits, self.state.past, self.size(), next);
        if meaning == Meaning::Board {
            self.packed(&digits, at)?;
            self.state.is_beside_board = false;
            return Ok(());
        }
        self.check_promise()?;
        (self.state.past.boards_since_number, self.state.is_beside_board) = (0, false);
        match meaning {
            Meaning::Size(size) => return self.state_size(size, at),
            Meaning::Promise(boards) => self.state.promise = Some((at, boards)),
            Meaning::Unknown(value) => {
                return at.error(format!(
                    "{value} is not the size of a board beside it, nor the number of boards; correct or \
                     remove it, and put a board's columns on one line"
                ));
            }
            Meaning::Board | Meaning::Tally => {}
        }
        self.state.summary.skip(at.line);
        Ok(())
    }

    fn check_promise(&mut self) -> Result<()> {
        let Past { boards_since_number: found, last_size, .. } = self.state.past;
        match self.state.promise.take().zip(last_size) {
            Some(((at, promised), size)) if promised != found => at.error(format!(
                "this gives the size as {promised}, but the board's is {size}; if it counts the boards, there are {found}; correct or remove it"
            )),
            _ => Ok(()),
        }
    }

    fn finish(mut self) -> Result<Summary> {
        self.settle_bare(Next::End)?;
        self.check_promise()?;
        if let Some(empty) = self.state.sizes.finish()? {
            self.deliver(empty)?;
        }
        if self.state.past.boards == 0 { Err(Error::NoBoard) } else { Ok(self.state.summary) }
    }
}

fn refuse_if_board(remark: &Remark, size: usize) -> Result<()> {
    if !remark.could_be_board(size) {
        return Ok(());
    }
    remark.at.error(format!(
        "this line could be a remark, or a damaged board of {size}; put `//` before a remark, or {FORMS}"
    ))
}
