//! Reads a file of one puzzle, and skips nothing that could be about it.

mod chess;
mod edges;
mod picture;
mod titles;

use std::io::Read;

use self::chess::Chess;
use super::base::{Base, is_permutation};
use super::board::{Expect, MAX_LISTED, Options, SMALLEST_USUAL, Written};
use super::error::{Error, FORMS, Position, Result};
use super::forms::grid;
use super::forms::grid::row::Row;
use super::forms::list;
use super::forms::squares::Role;
use super::group;
use super::item::{Entry, Item};
use super::lines::Lines;
use super::phrase::Reader;
use super::remark::Remark;
use super::summary::Summary;
use super::words::{BLOCKED, DOUBTS, number};

/// A board of 32 takes about a thousandth of this.
const MAX_BYTES: u64 = 1 << 20;

/// Reads the one puzzle of a text.
pub fn read(input: impl Read, options: Options) -> Result<(Written, Summary)> {
    let mut bytes = Vec::new();
    if input.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
        return Position::START.error("a puzzle file may take at most 1 MiB");
    }
    let (mut source, mut lines) = (Lines::new(&bytes[..])?, Vec::new());
    while let Some(line) = source.next()? {
        lines.push(line.text);
    }

    let mut parts = Parts { options, ..Parts::default() };
    let board = match picture::read(&lines, options)? {
        Some(board) => board,
        None => {
            group::read(&bytes[..], Reader { expect: Expect::Puzzle, options }, &mut |entry| {
                parts.take(entry)
            })?;
            parts.board(&lines)?
        }
    };
    parts.summary.add(&board);
    Ok((board, parts.summary))
}

/// The puzzle, in the form that it is written in.
enum Body {
    List(Position, Vec<usize>),
    Grid(Vec<Row>),
    Chess(Chess),
}

#[derive(Default)]
struct Parts {
    options: Options,
    summary: Summary,
    stated: Option<(Position, usize)>,
    body: Option<Body>,
    /// The remark on the line before.
    heading: Option<Remark>,
    remarks: Vec<Remark>,
    comments: Vec<Position>,
    /// Bare numbers after the body.
    last_numbers: Vec<(Position, usize)>,
}

impl Parts {
    fn take(&mut self, entry: Entry) -> Result<()> {
        let at = entry.at;
        self.remarks.extend(entry.label.clone());
        match entry.item {
            Item::Comment => {
                self.summary.skip(at.line);
                self.comments.push(at);
            }
            Item::Size(size) => self.state_size(size, at)?,
            Item::Remark(remark) => {
                self.heading = Some(remark.clone());
                self.skip(remark);
            }
            Item::Digits { ref digits, .. } => {
                self.take_digits(digits, at, entry.label.as_ref())?
            }
            ref item if item.has_pairs() => {
                return at.error(format!(
                    "pairs of numbers differ in base and order from source to source, and each gives another puzzle; {FORMS}"
                ));
            }
            Item::Squares(ref squares) => match self
                .body
                .get_or_insert_with(|| Body::Chess(Chess::new(at)))
            {
                Body::Chess(chess) => chess.add(squares, &entry, self.heading.take().as_ref())?,
                _ => return second_board(at),
            },
            Item::Numbers { numbers, .. } => {
                self.set_body(Body::List(at, numbers), at, entry.label.as_ref())?
            }
            Item::Rows(rows) | Item::Grid(rows) if !grid::is_only_rules(&rows, Expect::Puzzle) => {
                self.set_body(Body::Grid(rows), at, entry.label.as_ref())?;
            }
            Item::Pairs(_) | Item::Rows(_) | Item::Grid(_) => {}
        }
        Ok(())
    }

    fn skip(&mut self, remark: Remark) {
        self.summary.skip(remark.at.line);
        self.remarks.push(remark);
    }

    fn take_digits(&mut self, digits: &str, at: Position, label: Option<&Remark>) -> Result<()> {
        let (columns, value) = (list::unpack(digits), number(digits).unwrap_or(usize::MAX));
        let is_list =
            columns.len() >= SMALLEST_USUAL && (is_permutation(&columns) || columns[0] == 0);
        match label {
            Some(label)
                if !is_list || !label.is_row_label() && Role::named_by(&label.text).is_none() =>
            {
                self.skip(Remark { at, text: format!("{} {digits}", label.text) });
            }
            _ if is_list => self.set_body(Body::List(at, columns), at, label)?,
            _ if self.body.is_some() => self.last_numbers.push((at, value)),
            _ => self.state_size(value, at)?,
        }
        Ok(())
    }

    fn set_body(&mut self, body: Body, at: Position, label: Option<&Remark>) -> Result<()> {
        let has_marks = matches!(&body, Body::Grid(rows) if rows.iter().flat_map(|row| &row.cells).any(|cell| cell.number().is_none()));
        let is_doubtful = |words: &&Remark| {
            BLOCKED.is_in(&words.text) || label.is_some() && DOUBTS.is_in(&words.text)
        };
        if let Some(words) = label
            .or(self.heading.as_ref())
            .filter(is_doubtful)
            .filter(|_| !has_marks && self.options.marks.is_none())
        {
            return words.at.error(
                "these numbers could be queens or blocked squares; draw a grid with `Q` and `x`, or list chess squares after `blocked =`",
            );
        }
        self.body.replace(body).map_or(Ok(()), |_| second_board(at))
    }

    fn state_size(&mut self, size: usize, at: Position) -> Result<()> {
        match (self.options.size, self.stated.replace((at, size))) {
            _ if size > MAX_LISTED => at.error(format!("the largest size is {MAX_LISTED}")),
            (Some(given), _) if given != size => at.error(format!("this gives the size as {size}, but --size is {given}; correct one")),
            (_, Some((_, earlier))) if earlier != size => at.error(format!(
                "this is a second size, {size} after {earlier}; give one, and put a board's columns on one line"
            )),
            _ => Ok(()),
        }
    }

    fn board(&mut self, lines: &[String]) -> Result<Written> {
        self.remarks.iter().try_for_each(titles::refuse_parts_of_boards)?;
        let size = self.options.size.or(self.stated.map(|(_, size)| size));
        let open = match &self.body {
            Some(Body::Chess(chess)) if size.is_none() => Some(chess.sizes()),
            None => Some(0..=usize::MAX),
            Some(_) => None,
        };
        let board = match self.body.take() {
            Some(Body::List(at, columns)) => listed(&columns, at)?,
            Some(Body::Grid(rows)) => self.drawn(rows, lines, size)?,
            Some(Body::Chess(chess)) => self.placed(&chess, lines, size)?,
            None => self.stated.map(|(at, size)| Written::empty(at, size)).ok_or(Error::NoBoard)?,
        };

        if let Some(size) = size.filter(|&size| size != board.size) {
            let (at, source) = self.stated.map_or((board.at, "--size"), |(at, _)| (at, "this"));
            return at.error(format!(
                "{source} gives the size as {size}, but the board's is {}; correct one",
                board.size
            ));
        }
        for &(at, value) in &self.last_numbers {
            // Judges' files end with 0, and solvers' with how many boards they printed.
            if ![0, 1, board.size].contains(&value) {
                return at.error(format!(
                    "{value} is not the size of the board before it; put a size first, or remove it"
                ));
            }
            self.summary.skip(at.line);
        }
        self.remarks
            .iter()
            .try_for_each(|remark| titles::refuse_numbers(remark, &board, open.as_ref()))?;
        Ok(board)
    }

    fn placed(&self, chess: &Chess, lines: &[String], size: Option<usize>) -> Result<Written> {
        let board = chess.board(size)?;
        self.remarks.iter().try_for_each(|remark| chess.check(remark))?;
        for &at in &self.comments {
            let text = lines.get(at.line - 1).cloned().unwrap_or_default();
            Chess::check_comment(&Remark { at, text }, board.size)?;
        }
        Ok(board)
    }

    fn drawn(&self, mut rows: Vec<Row>, lines: &[String], size: Option<usize>) -> Result<Written> {
        // A square sheet beside another size is more likely a mistake than cropped.
        let is_square = rows.iter().all(|row| row.cells.len() == rows.len());
        let size = if is_square { self.options.size } else { size };
        edges::restore_top(&mut rows, lines, size)?;
        let board = grid::board(rows, Expect::Puzzle, Options { size, ..self.options })?
            .ok_or(Error::NoBoard)?;
        for remark in &self.remarks {
            if board.is_size_inferred && size.is_some() {
                edges::refuse_stray_cell(&remark.text, remark.at)?;
            }
            if self.options.marks.is_none() {
                titles::refuse_other_legend(remark)?;
            }
        }
        Ok(board)
    }
}

fn second_board(at: Position) -> Result<()> {
    at.error("a second board starts here; give one puzzle at a time, in one form")
}

fn listed(columns: &[usize], at: Position) -> Result<Written> {
    if columns.iter().filter(|&&column| column == 0).count() > 1 {
        return at.error(format!(
            "each 0 could be a queen in the first column, or a row with no queen; {FORMS}"
        ));
    }
    let board = list::board(columns, &mut Base::default(), at);
    board.flaw.clone().map_or(Ok(board), |flaw| at.error(flaw))
}
