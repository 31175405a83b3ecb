//! Sorts the entries of a puzzle's text into its size, its body and the words around them.

use regex::regex;

use super::chess::Chess;
use super::{drawn, picture, titles};
use crate::base::{Base, is_permutation};
use crate::board::{Expect, Options, Reader, SMALLEST_USUAL, Written};
use crate::error::{Error, FORMS, Position, Result, second_board};
use crate::forms::grid::row::Row;
use crate::forms::grid::sparse::is_sparse_sheet;
use crate::forms::squares::Role;
use crate::forms::{grid, list, pairs};
use crate::item::{Entry, Item};
use crate::lines::Lines;
use crate::remark::Remark;
use crate::summary::Summary;
use crate::words::{self, BLOCKED, DOUBTS, number};
use crate::{group, key, size};

pub fn read(source: &mut Lines, reader: Reader, summary: &mut Summary) -> Result<Written> {
    let lines = Vec::from_iter(source.peek(usize::MAX)?.map(|line| line.text.clone()));
    if let Some(board) = picture::read(&lines, reader.options)? {
        return Ok(board);
    }
    let mut entries = Vec::new();
    group::read(source, reader, &mut |entry| {
        entries.push(entry);
        Ok(())
    })?;
    titles::demote_names(&mut entries);
    let mut parts = Parts { options: reader.options, lines, ..Parts::default() };
    entries.into_iter().try_for_each(|entry| parts.take(entry, summary))?;
    parts.checked_board()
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
    lines: Vec<String>,
    stated: Option<(Position, usize)>,
    body: Option<Body>,
    /// The remark on the line before.
    heading: Option<Remark>,
    remarks: Vec<Remark>,
    comments: Vec<Remark>,
    /// Bare numbers after the body.
    last_numbers: Vec<Remark>,
}

impl Parts {
    fn take(&mut self, entry: Entry, summary: &mut Summary) -> Result<()> {
        let (at, label) = (entry.at, entry.label.as_ref());
        self.remarks.extend(entry.label.clone());
        let body = match entry.item {
            Item::Size(size) => return self.state_size(size, at),
            Item::Digits { ref digits, .. } if is_packed_list(digits, entry.label()) => {
                Body::List(at, list::unpack(digits))
            }
            Item::Digits { digits, .. } if label.is_none() && self.body.is_none() => {
                return self.state_size(number(&digits).unwrap_or(usize::MAX), at);
            }
            ref item if item.has_pairs() => {
                return at.error(format!(
                    "pairs of numbers differ in base and order from source to source, and each gives \
                     another puzzle; give --form pairs or --form blocked-pairs, with --base, or {FORMS}"
                ));
            }
            Item::Squares(_) => {
                let body = self.body.get_or_insert_with(|| Body::Chess(Chess::new(at)));
                let Body::Chess(chess) = body else { return second_board(at) };
                return chess.add(&entry, self.heading.take().as_ref());
            }
            Item::Numbers { numbers, .. } => Body::List(at, numbers),
            Item::Grid(rows) if grid::is_only_rules(&rows, Expect::Puzzle) => return Ok(()),
            Item::Grid(rows) => Body::Grid(rows),
            _ => {
                self.put_aside(entry).into_iter().for_each(|line| summary.skip(line));
                return Ok(());
            }
        };
        let has_marks = |row: &Row| row.cells.iter().any(|cell| cell.number().is_none());
        let is_drawn = matches!(&body, Body::Grid(rows) if rows.iter().any(has_marks));
        let is_doubtful = |it: &&Remark| BLOCKED.is_in(it) || label.is_some() && DOUBTS.is_in(it);
        match label.or(self.heading.as_ref()).filter(is_doubtful) {
            Some(words) if !is_drawn && self.options.marks.is_none() => words.at.error(
                "these numbers could be queens or blocked squares; draw a grid with `Q` and `x`, or list chess squares after `blocked =`",
            ),
            _ => self.body.replace(body).map_or(Ok(()), |_| second_board(at)),
        }
    }

    /// Keeps what is no part of the board, and returns its line if it is skipped.
    fn put_aside(&mut self, Entry { at, label, item, .. }: Entry) -> Option<usize> {
        let words = |text: String| Remark::new(at, text);
        match (item, label) {
            (Item::Remark(mut remark), _) => {
                // As in YAML, the value of `blocked:` may be on the next line.
                let key = self.heading.take().filter(|it| it.is_key() && BLOCKED.is_in(it));
                let key = key.filter(|_| !remark.contains(':') && !remark.is_key());
                remark.text.insert_str(0, key.as_deref().unwrap_or_default());
                self.heading = Some(remark.clone()).filter(|remark| !remark.lists_nothing());
                // The heading of a list, or an empty list, is read and not skipped.
                let is_read = regex!(r"(?i)^\W*(queens|blocked)\W*[:=]\W*(none|null)?\W*$");
                self.remarks.push(remark.clone());
                return (!is_read.is_match(&remark)).then_some(at.line);
            }
            (Item::Digits { digits, .. }, Some(label)) => {
                self.remarks.push(words(label.text + " " + &digits))
            }
            (Item::Digits { digits, .. }, None) => self.last_numbers.push(words(digits)),
            _ => self.comments.extend(self.lines.get(at.line - 1).cloned().map(words)),
        }
        Some(at.line)
    }

    fn state_size(&mut self, size: usize, at: Position) -> Result<()> {
        size::check(size, at, self.options.size)?;
        match self.stated.replace((at, size)) {
            Some((_, earlier)) if earlier != size => at.error(format!(
                "this is a second size, {size} after {earlier}; give one, and put a board's columns on one line"
            )),
            _ => Ok(()),
        }
    }

    /// The board, unless the words around it may say more about it.
    fn checked_board(&self) -> Result<Written> {
        let size = self.options.size.or(self.stated.map(|(_, size)| size));
        // Unless the board is whole, the other sizes that it could have.
        let open = match &self.body {
            None => Some(0..usize::MAX),
            Some(Body::Chess(chess)) => Some(size.map_or(chess.sizes(), |size| size..size)),
            Some(Body::Grid(rows)) if size.is_none() && is_sparse_sheet(rows, size) => {
                (self.remarks.iter().flat_map(titles::numbers).max() > Some(rows.len()))
                    .then_some(0..0)
            }
            Some(_) => None,
        };
        let board = self.board(size);
        let whole = board.as_ref().ok().filter(|_| open.is_none());
        self.remarks.iter().try_for_each(|remark| titles::refuse_parts_of_boards(remark, whole))?;
        let board = board?;
        for remark in &self.remarks {
            titles::refuse_places(remark, &board)?;
            open.iter().try_for_each(|open| titles::refuse_numbers(remark, &board, open))?;
        }
        Ok(board)
    }

    fn board(&self, size: Option<usize>) -> Result<Written> {
        let board = match (&self.body, self.stated) {
            (Some(Body::List(at, columns)), _) => listed(columns, *at)?,
            (Some(Body::Chess(chess)), _) => chess.board(size, &self.remarks, &self.comments)?,
            (Some(Body::Grid(rows)), _) => self.drawn(rows, size)?,
            (None, Some((at, size))) => Written::empty(at, size),
            (None, None) => return Err(Error::NoBoard(FORMS.into())),
        };
        if let Some(size) = size.filter(|&size| size != board.size) {
            let (at, source) = self.stated.map_or((board.at, "--size"), |(at, _)| (at, "this"));
            return size::mismatch(at, source, size, board.size);
        }
        // Judges' files end with 0, and solvers' with how many boards they printed.
        let is_tally = |it: &&Remark| [Some(0), Some(1), Some(board.size)].contains(&number(it));
        let Some(Remark { at, text }) = self.last_numbers.iter().find(|it| !is_tally(it)) else {
            return Ok(board);
        };
        at.error(format!(
            "{text} is not the size of the board before it; put a size first, or remove it"
        ))
    }

    fn drawn(&self, rows: &[Row], size: Option<usize>) -> Result<Written> {
        // A square sheet beside another size is more likely a mistake than cropped.
        let size = if grid::is_square(rows) { self.options.size } else { size };
        let board = drawn::board(rows.to_vec(), &self.lines, Options { size, ..self.options })?;
        let mut cells = self.remarks.iter().filter(|words| words.starts_with([',', ';', '\t']));
        if let Some(cell) = cells.next().filter(|_| board.is_size_inferred && size.is_some()) {
            return cell.at.unclear("a row of the board with a word in it");
        }
        let mut words = self.remarks.iter().chain(&self.comments);
        words.try_for_each(|words| key::refuse_other(words, Expect::Puzzle, self.options))?;
        Ok(board)
    }
}

fn is_packed_list(digits: &str, label: &str) -> bool {
    let is_list =
        list::is_packed(digits) || digits.len() >= SMALLEST_USUAL && digits.starts_with('0');
    is_list && (words::is_row_label(label) || Role::named_by(label).is_some())
}

fn listed(columns: &[usize], at: Position) -> Result<Written> {
    if !is_permutation(columns) {
        pairs::refuse_run_together(columns, at)?;
    }
    if columns.iter().filter(|&&column| column == 0).count() > 1 {
        let cause = "each 0 could be a queen in the first column, or a row with no queen";
        return at.error(format!("{cause}; {FORMS}"));
    }
    Ok(list::board(columns, &mut Base::default(), at))
}
