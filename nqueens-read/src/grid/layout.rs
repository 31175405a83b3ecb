//! Makes a square of a grid's rows, or says why they make none.

use itertools::Itertools;

use super::legend;
use super::row::{Row, Style};
use crate::board::{MAX_DRAWN, Options, SMALLEST_USUAL, Written};
use crate::error::{Position, Result};
use crate::marks::{BLANK, Meaning, any_meaning};

/// The rows of a board, as they were written. There is at least one.
#[derive(Default)]
pub struct Grid {
    pub rows: Vec<(Position, Row)>,
    /// Lines such as `a b c d`, with the number of columns that they name.
    pub axes: Vec<(Position, usize)>,
    /// The line that it starts on if empty lines are rows, unless other lines leave that unclear.
    pub top: Option<usize>,
}

impl Grid {
    /// One with a row too many is flawed. Any other that is no square is refused.
    pub fn board(mut self, options: Options, is_puzzle: bool) -> Result<Written> {
        let at = self.rows[0].0;
        self.drop_labels();
        let is_sheet = self.all(Row::is_sparse);
        let size = options.size.filter(|_| is_sheet);
        if size.unwrap_or(self.width().max(self.rows.len())) > MAX_DRAWN {
            return at.error(format!("a drawn board may be at most {MAX_DRAWN} wide and high"));
        }
        match size {
            Some(size) => self.fit_sheet(size.max(1))?,
            None if is_sheet => self.complete_sheet(options, is_puzzle || at.line == 1),
            None => self.drop_frame(),
        }

        let (width, height) = (self.rows[0].1.cells.len(), self.rows.len());
        let way_out = match is_sheet {
            true => "if this spreadsheet lost or gained empty cells at its edges, give --size",
            false if is_puzzle => "draw one square board, as a puzzle's file has only one",
            false => "draw one square board, with an empty line before the next",
        };
        if let Some((at, row)) = self.rows.iter().find(|(_, row)| row.cells.len() != width) {
            let found = row.cells.len();
            return at
                .error(format!("this row is {found} wide, and the first is {width}; {way_out}"));
        } else if let Some((at, named)) = self.axes.iter().find(|axis| axis.1 != width) {
            return at.unclear(&format!("this line names {named} columns, but there are {width}"));
        } else if width == height {
            return legend::board(&self.rows, options.marks, is_puzzle);
        }
        let cause = format!("the board is {width} wide and {height} high");
        if height == width + 1 && !is_puzzle && !is_sheet && self.all(|row| !may_be_rule(row)) {
            Ok(Written::flawed(at, width, cause))
        } else if height < width && !is_sheet {
            let last = self.rows[height - 1].0.line;
            at.error(format!(
                "{cause}, to line {last}; add what is missing, or correct the row beside it"
            ))
        } else {
            at.error(format!("{cause}; {way_out}"))
        }
    }

    fn all(&self, holds: impl Fn(&Row) -> bool) -> bool {
        self.rows.iter().all(|(_, row)| holds(row))
    }

    fn edit(&mut self, edit: impl Fn(&mut Vec<char>)) {
        self.rows.iter_mut().for_each(|(_, row)| edit(&mut row.cells));
    }

    fn width(&self) -> usize {
        self.rows.iter().map(|(_, row)| row.cells.len()).max().unwrap_or(0)
    }

    /// Numbers that count the rows, at their left and perhaps at their right too.
    fn drop_labels(&mut self) {
        let numbers = || self.rows.iter().map(|(_, row)| row.number).tuple_windows();
        let follows = |a: Option<usize>, b| a.is_some_and(|a| a.checked_add(1) == b);
        let counts = numbers().all(|(a, b)| follows(a, b)) || numbers().all(|(a, b)| follows(b, a));
        if counts && (self.rows.len() > 2 || self.rows.len() == 2 && self.width() == 3) {
            if self.all(|row| row.cells.len() > 2 && row.cells.first() == row.cells.last()) {
                self.edit(|cells| _ = cells.pop());
            }
            self.edit(|cells| _ = cells.remove(0));
        }
    }

    /// A separator at the end of each row, and a rule of the board's own marks on each side.
    fn drop_frame(&mut self) {
        if self.all(Row::ends_in_separator) {
            self.edit(|cells| _ = cells.pop());
        }
        if let [(_, top), inner @ .., (_, bottom)] = &self.rows[..]
            && inner.len() == self.width()
            && may_be_rule(top)
            && top.cells == bottom.cells
        {
            self.rows = inner.to_vec();
        }
    }

    /// With a queen in each row, a sheet shows its own size, whatever became of its empty cells.
    fn complete_sheet(&mut self, options: Options, may_have_margins: bool) {
        let is_queen = |&mark: &char| any_meaning(mark, options.marks) == Some(Meaning::Queen);
        let is_margin =
            |it: &&(_, Row)| may_have_margins && it.1.cells.iter().all(|&it| it == BLANK);
        let (size, mut rows) = (self.width(), self.rows.iter().skip_while(is_margin));
        let used =
            rows.by_ref().take(size).filter(|it| it.1.cells.iter().any(is_queen)).collect_vec();
        let is_even =
            self.all(|row| !row.ends_in_separator()) || self.all(|it| it.cells.len() == size);
        if used.len() == size && size >= SMALLEST_USUAL && is_even && rows.all(|it| is_margin(&it))
        {
            self.rows = used.into_iter().cloned().collect();
            self.edit(|cells| cells.resize(size, BLANK));
        }
    }

    /// Adds or drops empty cells at the right and at the bottom of a sheet.
    fn fit_sheet(&mut self, size: usize) -> Result<()> {
        let at = self.rows[0].0;
        // An editor has trimmed its lines, so its empty rows have become empty lines.
        if self.all(|row| !row.ends_in_separator()) && self.rows.len() < size {
            let Some(top) = self.top else {
                return at
                    .error("the lines beside this trimmed sheet may be its rows; remove all else");
            };
            for (at, row) in std::mem::take(&mut self.rows) {
                self.rows.resize((at.line - top).min(size), (at, Row::default()));
                self.rows.push((at, row));
            }
        }
        for (index, (at, row)) in self.rows.iter().enumerate() {
            if row.cells.iter().skip(if index < size { size } else { 0 }).any(|&it| it != BLANK) {
                return at.error("this row has a mark outside the board; give a larger --size");
            }
        }
        self.rows.resize(size, (at, Row::default()));
        self.edit(|cells| cells.resize(size, BLANK));
        Ok(())
    }
}

fn may_be_rule(row: &Row) -> bool {
    row.style == Style::Packed && row.cells.iter().all_equal() && "-_*#".contains(row.cells[0])
}
