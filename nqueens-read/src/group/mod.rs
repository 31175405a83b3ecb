//! Joins the entries that make one board: the rows of a grid, and pairs or squares on several lines.

mod matrix;
mod pairs;
mod table;

use std::io::Read;
use std::mem;

use self::table::Table;
use super::board::{Expect, MAX_DRAWN, SMALLEST_USUAL};
use super::error::Result;
use super::forms::grid;
use super::forms::grid::row::{self, Row, Style};
use super::item::{Break, Entry, Item};
use super::phrase::Reader;
use super::remark::Remark;
use super::scan::scan;
use super::words::number;

/// Gives each entry of a text, where none is a part of a board any more.
pub fn read(
    input: impl Read,
    reader: Reader,
    give: &mut dyn FnMut(Entry) -> Result<()>,
) -> Result<()> {
    let (expect, size) = (reader.expect, reader.options.size);
    let mut grouper = Grouper {
        expect,
        give,
        open: None,
        heading: None,
        is_under_rule: false,
        size,
        table: Table::default(),
    };
    scan(input, reader, &mut |entry| grouper.push(entry))?;
    grouper.close(None)
}

struct Grouper<'g> {
    expect: Expect,
    give: &'g mut dyn FnMut(Entry) -> Result<()>,
    /// The last entry, which the next may add to.
    open: Option<Entry>,
    /// `0 1 2 3` before the open rows.
    heading: Option<Entry>,
    /// Whether a rule or the labels under the open entry were dropped.
    is_under_rule: bool,
    /// The last size that was stated.
    size: Option<usize>,
    table: Table,
}

impl Grouper<'_> {
    fn push(&mut self, mut next: Entry) -> Result<()> {
        if matches!(next.item, Item::Comment) {
            return (self.give)(next);
        } else if mem::take(&mut self.is_under_rule) {
            next.after = next.after.max(Break::Rule);
        }
        let Some(mut open) = self.open.take() else {
            self.open = Some(next);
            return Ok(());
        };
        if matrix::could_be_heading(&open)
            && let Some(row) = next.item.as_row()
        {
            let item = Item::Rows(vec![row.clone()]);
            (self.heading, self.open) = (Some(open), Some(Entry { item, ..next }));
            return Ok(());
        }

        let left = if next.after == Break::End { Some(next) } else { self.join(&mut open, next)? };
        self.open = Some(open);
        if left.is_some() {
            self.close(left.as_ref())?;
            self.open = left;
        }
        Ok(())
    }

    /// Adds `next` to `open`, or gives it back.
    fn join(&mut self, open: &mut Entry, next: Entry) -> Result<Option<Entry>> {
        if let Some(first) = matrix::first_row(open, &next) {
            open.item = Item::Rows(vec![first]);
        }
        if let Item::Rows(rows) = &mut open.item {
            return self.add_row(rows, next);
        } else if open.item.as_row().is_some() && matrix::is_rule(&next) {
            // Only the line after it can show whether the numbers start a matrix.
            self.is_under_rule = true;
            return Ok(None);
        } else if next.after > Break::Line {
            return Ok(Some(next));
        } else if open.item.has_pairs() || next.item.has_pairs() {
            return pairs::join(open, next);
        }

        match (&mut open.item, &next.item) {
            (Item::Squares(squares), Item::Squares(more))
                if self.expect == Expect::Finished
                    && next.after == Break::Line
                    && next.label.is_none() =>
            {
                // A line of several squares is a whole board, unless the size asks for more.
                let wants_more = |size| squares.len() < size;
                if !self.size.map_or(more.len() == 1 && wants_more(MAX_DRAWN), wants_more) {
                    return Ok(Some(next));
                }
                squares.extend(more);
            }
            // R starts each line of a long vector with the index of its first number.
            (Item::Numbers { numbers, .. }, Item::Numbers { numbers: more, .. })
                if index(open.label.as_ref()) == Some(1)
                    && index(next.label.as_ref()) == Some(numbers.len() + 1) =>
            {
                numbers.extend(more);
            }
            _ => return Ok(Some(next)),
        }
        Ok(None)
    }

    fn add_row(&mut self, rows: &mut Vec<Row>, next: Entry) -> Result<Option<Entry>> {
        let Some(row) = next.item.as_row() else {
            // Further down, `0 1 2 3` is more likely a broken list.
            let is_framed = self.heading.is_some()
                || rows[rows.len() - 1].cells[0].number() > Some(1)
                || rows[0].cells[0].number() > Some(1);
            let is_near = next.after <= if is_framed { Break::Rule } else { Break::Line };
            self.is_under_rule =
                is_near && next.label.is_none() && matrix::labels_columns(&next, rows);
            return Ok((!self.is_under_rule).then_some(next));
        };
        let is_filler = row.filler(self.expect).is_some();
        let last_sure = rows.iter().rfind(|row| row.filler(self.expect).is_none());
        let is_other_width = last_sure.is_some_and(|last| last.cells.len() != row.cells.len());
        // A puzzle has one board, so all its rows are judged together.
        let may_end = next.after > Break::Line || is_filler || next.label.is_some();
        if self.expect == Expect::Finished && may_end && grid::is_complete(rows) {
            // The labels of the columns may still follow a rule.
            self.is_under_rule = is_filler && is_other_width && next.after <= Break::Line;
            return Ok((!self.is_under_rule).then_some(next));
        } else if is_other_width
            && row.style == Style::Packed
            && matches!(next.item, Item::Digits { .. })
        {
            return Ok(Some(next));
        }

        rows.push(row.clone());
        if let Some(label) = next.label.filter(|label| !label.is_row_label()) {
            (self.give)(Entry { label: None, item: Item::Remark(label), ..next })?;
        }
        if rows.len() > 2 * MAX_DRAWN + 1 {
            if rows.iter().any(|row| row.filler(self.expect).is_none()) {
                return row::too_large(rows[0].at);
            }
            // Rules with nothing between them may go on for ever.
            rows.truncate(1);
        }
        Ok(None)
    }

    fn close(&mut self, next: Option<&Entry>) -> Result<()> {
        let Some(mut entry) = self.open.take() else { return Ok(()) };
        match &mut entry.item {
            Item::Size(size) => self.size = Some(*size),
            Item::Digits { digits, .. }
                if entry.label.is_none() && digits.len() < SMALLEST_USUAL =>
            {
                self.size = number(digits).filter(|&size| size >= SMALLEST_USUAL).or(self.size);
            }
            Item::Rows(rows) => {
                if let Some(heading) =
                    self.heading.take().filter(|heading| !matrix::labels_columns(heading, rows))
                {
                    (self.give)(heading)?;
                }
                entry.item = Item::Grid(mem::take(rows));
            }
            Item::Numbers { numbers, as_row, is_first_apart, .. } => {
                let next = next.and_then(|next| next.item.numbers());
                if let Some(rows) = as_row.as_ref().and_then(Row::fold) {
                    entry.item = Item::Grid(rows);
                } else if entry.label.is_none() && self.table.is_head(numbers, next) {
                    entry.item = Item::Comment;
                } else if entry.label.is_none()
                    && self.table.is_numbered(numbers, *is_first_apart, self.size, next)
                {
                    numbers.remove(0);
                }
            }
            _ => {}
        }
        (self.give)(entry)
    }
}

fn index(label: Option<&Remark>) -> Option<usize> {
    number(&label?.text)
}
