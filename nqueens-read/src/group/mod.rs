//! Joins the entries that make one board: the rows of a grid, and pairs or squares on several lines.

mod matrix;
mod pairs;
mod table;

use std::mem;

use self::table::Table;
use super::board::{Expect, MAX_DRAWN, Reader, SMALLEST_USUAL};
use super::error::Result;
use super::forms::grid;
use super::forms::grid::row::{self, Row, Style};
use super::item::{Break, Entry, Give, Item};
use super::lines::Lines;
use super::scan::scan;
use super::words::{is_row_label, number};

/// Gives each entry of a text, where none is a part of a board any more.
pub fn read(lines: &mut Lines, reader: Reader, give: Give) -> Result<()> {
    let (expect, size) = (reader.expect, reader.options.size);
    let (open, heading, is_under_rule, has_dividers, table) = Default::default();
    let mut grouper =
        Grouper { expect, give, open, heading, is_under_rule, has_dividers, size, table };
    scan(lines, reader, &mut |entry| grouper.push(entry))?;
    grouper.close(None)
}

struct Grouper<'g> {
    expect: Expect,
    give: Give<'g>,
    /// The last entry, which the next may add to.
    open: Option<Entry>,
    /// `0 1 2 3` before the open rows.
    heading: Option<Entry>,
    /// Whether a rule or the labels under the open entry were dropped.
    is_under_rule: bool,
    /// Whether lines that are drawn as empty rows have parted two grids, and so are no rows.
    has_dividers: bool,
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
        } else if let Some(pairs) = matrix::as_pairs(open, &next) {
            open.item = Item::Pairs(pairs);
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

        // R starts each line of a long vector with the index of its first number.
        let index = |entry: &Entry| number(entry.label().trim().trim_matches(['[', ']']));
        let (first, more) = (index(open), next.item.squares().len());
        // A line of several squares is a whole board, unless the size asks for more.
        let wanted = self.size.unwrap_or(if more == 1 { MAX_DRAWN } else { 0 });
        let has_room =
            open.item.squares().len() + if next.label.is_some() { more } else { 1 } <= wanted;
        let is_below = self.expect == Expect::Finished
            && next.after == Break::Line
            && is_row_label(next.label());
        match (&mut open.item, &next.item) {
            (Item::Squares(squares), Item::Squares(more)) if is_below && has_room => {
                squares.extend(more);
            }
            (Item::Numbers { numbers, .. }, Item::Numbers { numbers: more, .. })
                if (first, index(&next)) == (Some(1), Some(numbers.len() + 1)) =>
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
            let ends = [&rows[0], &rows[rows.len() - 1]].map(|row| row.cells[0].number());
            let is_framed = self.heading.is_some() || ends.into_iter().max() > Some(Some(1));
            let is_near = next.after <= if is_framed { Break::Rule } else { Break::Line };
            self.is_under_rule =
                is_near && next.label.is_none() && matrix::labels_columns(&next, rows);
            return Ok((!self.is_under_rule).then_some(next));
        };
        let is_filler = row.filler(self.expect).is_some();
        let last_sure = rows.iter().rfind(|row| row.is_sure(self.expect));
        let is_other_width = last_sure.is_some_and(|last| last.width() != row.width());
        // A puzzle has one board, so all its rows are judged together.
        let may_end = next.after > Break::Line || is_filler || next.label.is_some();
        let is_finished = self.expect == Expect::Finished;
        let is_alike = !is_other_width && last_sure.is_some_and(|last| last.style == row.style);
        let is_spare =
            is_alike && row.may_be_spare() && next.after <= Break::Rule && !self.has_dividers;
        // A rule is no lid of pairs, or of a board in brackets.
        let is_after_rule = last_sure.is_none()
            && rows[0].width() != row.width()
            && (next.item.has_pairs() || next.bracket.is_some());
        let is_digits = row.style == Style::Packed && matches!(next.item, Item::Digits { .. });
        if is_finished && !is_filler && next.after == Break::Line && grid::ends_in_spare_row(rows) {
            self.has_dividers = true;
            return Ok(Some(next));
        } else if is_finished && may_end && !is_spare && grid::is_complete(rows) {
            // The labels of the columns may still follow a rule.
            self.is_under_rule = is_filler && is_other_width && next.after <= Break::Line;
            return Ok((!self.is_under_rule).then_some(next));
        } else if is_other_width && is_digits || is_after_rule {
            return Ok(Some(next));
        }

        rows.push(row.clone());
        if let Some(label) = next.label.filter(|label| !is_row_label(label)) {
            (self.give)(Entry { label: None, item: Item::Remark(label), ..next })?;
        }
        if rows.len() > 2 * MAX_DRAWN + 1 {
            if rows.iter().any(|row| row.is_sure(self.expect)) {
                return row::too_large(rows[0].at);
            }
            // Rules with nothing between them may go on for ever.
            rows.truncate(1);
        }
        Ok(None)
    }

    fn close(&mut self, next: Option<&Entry>) -> Result<()> {
        let Some(mut entry) = self.open.take() else { return Ok(()) };
        let (is_bare, is_finished) = (entry.label.is_none(), self.expect == Expect::Finished);
        let has_others =
            entry.is_in_same_record || next.is_some_and(|next| next.after < Break::End);
        match &mut entry.item {
            Item::Size(size) => self.size = Some(*size),
            Item::Digits { digits, .. } if is_bare && digits.len() < SMALLEST_USUAL => {
                self.size = number(digits).filter(|&size| size >= SMALLEST_USUAL).or(self.size);
            }
            Item::Rows(rows) | Item::Grid(rows) => {
                let heading = self.heading.take().filter(|it| !matrix::labels_columns(it, rows));
                heading.map_or(Ok(()), &mut self.give)?;
                let tall = grid::too_tall(rows).filter(|_| is_finished && !self.has_dividers);
                entry.item = tall.map_or(Item::Grid(mem::take(rows)), Item::Tall);
            }
            Item::Numbers { numbers, as_row, is_first_apart: is_apart, .. } => {
                let next = next.and_then(|next| next.item.numbers());
                if let Some(rows) = as_row.as_ref().and_then(Row::fold) {
                    entry.item = Item::Grid(rows);
                } else if numbers.is_empty() && is_finished && has_others {
                    entry.item = Item::Lost;
                } else if is_bare && self.table.is_head(numbers, next) {
                    entry.item = Item::Comment;
                } else if is_bare && self.table.is_numbered(numbers, *is_apart, self.size, next) {
                    numbers.remove(0);
                }
            }
            _ => {}
        }
        (self.give)(entry)
    }
}
