//! Joins the lines of one drawing.
//!
//! Some lines can be a row or something else: `----` can be a rule, and `1000` a size. Such a line
//! is a row if it looks like the sure rows beside it, or if lines like it make a square.

use itertools::Itertools;
use regex::regex;

use super::layout::Grid;
use super::row::{NUMBER, Row, Style, axis, is_rule};
use crate::board::MAX_DRAWN;
use crate::error::Position;
use crate::marks::BLANK;

pub enum Drawn {
    Grid(Grid),
    /// A line that has turned out to be no part of one.
    Other(Position, String),
}

struct Line {
    at: Position,
    text: String,
    row: Option<Row>,
    is_sure: bool,
}

#[derive(Default)]
pub struct Block {
    size: Option<usize>,
    /// A puzzle has one grid, so any further row is one too many.
    is_puzzle: bool,
    lines: Vec<Line>,
    /// The first sure row.
    model: Option<Row>,
    /// What has been decided, for the caller to collect.
    pub done: Vec<Drawn>,
}

impl Block {
    pub fn new(size: Option<usize>, is_puzzle: bool) -> Self {
        Self { size, is_puzzle, ..Self::default() }
    }

    /// Takes any line, with the row that it could be.
    pub fn push(&mut self, at: Position, text: String, row: Option<Row>) {
        let is_axis = axis(&text).is_some();
        if row.is_none() && !is_axis && !is_rule(&text) {
            self.finish();
            return self.done.push(Drawn::Other(at, text));
        }
        let row = row.filter(|_| !is_axis);
        let is_sure = row.as_ref().is_some_and(|row| !is_doubtful(text.trim(), row));
        let line = Line { at, text, row, is_sure };
        if self.ends_before(&line) || self.lines.len() > 4 * MAX_DRAWN {
            self.finish();
        }
        if is_sure && self.model.is_none() {
            self.model.clone_from(&line.row);
        }
        self.lines.push(line);
    }

    /// After a line that is no row, a grid goes on only if it lacks rows.
    fn ends_before(&self, next: &Line) -> bool {
        let is_blank = next.text.trim_matches(' ').is_empty();
        let (Some(model), Some(last)) = (&self.model, self.lines.last()) else {
            return is_blank && self.lines.last().is_some_and(|last| !last.text.trim().is_empty());
        };
        let rows = || self.lines.iter().filter_map(|line| line.row_beside(model));
        let width = |row: &Row| {
            let labels = row.cells.iter().filter(|&&mark| mark == NUMBER).count();
            row.cells.len() - labels - usize::from(row.ends_in_separator() && !model.is_sparse())
        };
        let widths = || rows().take(3).map(width).minmax().into_option().unwrap_or_default();
        let size = || if model.is_sparse() { widths().1 } else { widths().0 };
        let is_break =
            is_blank || last.row_beside(model).is_none() && next.row_beside(model).is_some();
        is_break && !self.is_puzzle && rows().count() >= self.size.unwrap_or_else(size)
    }

    /// Decides on all the lines that it holds.
    pub fn finish(&mut self) {
        if self.lines.is_empty() {
            return;
        }
        let model = self.model.take().or_else(|| self.doubtful_square());
        let lines = std::mem::take(&mut self.lines);
        let count = |model: &Row| lines.iter().filter_map(|line| line.row_beside(model)).count();
        // One row is no grid, unless it is all of a board, or --size fills it up.
        let is_all =
            |row: &Row| row.cells.len() == 1 && lines.iter().flat_map(|it| &it.row).count() == 1;
        let is_enough = |row: &Row| row.is_sparse() && (self.size.is_some() || is_all(row));
        let model = model.filter(|model| count(model) > 1 || is_enough(model));
        let is_row = |line: &Line| model.as_ref().is_some_and(|it| line.row_beside(it).is_some());

        let is_plain = lines.iter().all(|line| is_row(line) || line.text.trim().is_empty());
        let top = lines.first().filter(|top| is_plain && (top.at.line == 1 || is_row(top)));
        let (mut grid, mut place) =
            (Grid { top: top.map(|it| it.at.line), ..Grid::default() }, None);
        for line in lines {
            if is_row(&line) {
                place.get_or_insert(self.done.len());
                grid.rows.extend(line.row.map(|row| (line.at, row)));
            } else if let Some(width) = axis(&line.text).filter(|_| model.is_some()) {
                grid.axes.push((line.at, width));
            } else {
                self.done.push(Drawn::Other(line.at, line.text));
            }
        }
        if let Some(place) = place {
            self.done.insert(place, Drawn::Grid(grid));
        }
    }

    /// A doubtful row of which there are as many as it is wide.
    fn doubtful_square(&self) -> Option<Row> {
        let mut rows = self.lines.get(1).and(Some(&self.lines))?.iter().flat_map(|line| &line.row);
        let counts = rows.clone().map(Row::shape).counts();
        rows.find(|row| row.cells.len() > 1 && counts[&row.shape()] == row.cells.len()).cloned()
    }
}

impl Line {
    fn row_beside(&self, model: &Row) -> Option<&Row> {
        let is_alike = |row: &Row| match (row.style, row.cells[0]) {
            (Style::Sheet, BLANK) => model.is_sparse(),
            (_, mark @ char::REPLACEMENT_CHARACTER) => model.cells.contains(&mark),
            _ => {
                row.shape() == model.shape() && row.free.zip(model.free).is_none_or(|(a, b)| a == b)
            }
        };
        self.row.as_ref().filter(|row| self.is_sure || is_alike(row))
    }
}

/// Whether a row could also be a rule, a number, a tag, a pair, a square or an undecoded title.
fn is_doubtful(text: &str, row: &Row) -> bool {
    let other = regex!(r"^([1-9][0-9]*|[\[(]?[01][., \t]*[01]?[\])]?|[qQxX]1[01]?|\x{fffd}+)$");
    row.cells.iter().all_equal() && is_rule(text)
        || !text.starts_with(['.', '-', '_', '|']) && other.is_match(text)
}
