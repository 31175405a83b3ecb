//! Joins the entries that make one board: the rows of a grid, and pairs or squares on several lines.

use std::io::Read;
use std::mem;

use super::board::{Expect, MAX_DRAWN, MAX_LISTED, SMALLEST_USUAL};
use super::error::{FORMS, Result};
use super::forms::grid::row::{self, Row, Style};
use super::forms::{grid, list};
use super::item::{Break, Entry, Item};
use super::phrase::Reader;
use super::remark::Remark;
use super::scan::scan;
use super::table::Table;
use super::words::{self, number};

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
        let is_heading = matches!(open.item, Item::Numbers { is_whole_line: true, .. })
            && open
                .item
                .numbers()
                .is_some_and(|numbers| numbers.len() > 2 && list::counts_up(numbers));
        if is_heading && let Some(row) = next.item.as_row() {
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
        if let Some(first) = first_row_of_matrix(open, &next) {
            open.item = Item::Rows(vec![first]);
        }
        if let Item::Rows(rows) = &mut open.item {
            return self.add_row(rows, next);
        } else if open.item.as_row().is_some() && is_rule(&next) {
            // Only the line after it can show whether the numbers start a matrix.
            self.is_under_rule = true;
            return Ok(None);
        } else if next.after > Break::Line {
            return Ok(Some(next));
        } else if open.item.has_pairs() || next.item.has_pairs() {
            return add_pairs(open, next);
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
            self.is_under_rule = is_near && next.label.is_none() && labels_columns(&next, rows);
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
                    self.heading.take().filter(|heading| !labels_columns(heading, rows))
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

/// Adds `next` to `open` if both are pairs of one board, or gives it back.
fn add_pairs(open: &mut Entry, next: Entry) -> Result<Option<Entry>> {
    if let Some(remark) = damaged_pair(open, &next) {
        return remark.at.error(format!(
            "this could be a remark, or a damaged pair; put `//` before a remark, or {FORMS}"
        ));
    }
    let Some(more) =
        next.item.to_pairs().filter(|_| open.item.has_pairs() && have_same_words(open, &next))
    else {
        return Ok(Some(next));
    };
    let is_new_line = next.after == Break::Line || more.len() > 1;
    let mut pairs = match mem::replace(&mut open.item, Item::Comment) {
        Item::Pairs(pairs) => pairs,
        other => other.to_pairs().unwrap_or_default(),
    };
    let goes_on = pairs.len() < MAX_LISTED && (!is_new_line || pairs.goes_on_with(more.firsts[0]));
    if goes_on {
        pairs.append(more, is_new_line);
    }
    open.item = Item::Pairs(pairs);
    Ok((!goes_on).then_some(next))
}

/// Words beside a pair that could be what is left of another.
fn damaged_pair<'e>(open: &'e Entry, next: &'e Entry) -> Option<&'e Remark> {
    let is_same_line = next.after == Break::None;
    let is_next_index = |remark: &Remark, pairs: usize| {
        is_same_line
            && !remark.has_unit()
            && remark.numbers().any(|index| index == pairs || index == pairs + 1)
    };
    match (&open.item, &next.item) {
        (Item::Pairs(pairs), Item::Remark(remark)) if is_next_index(remark, pairs.len()) => {
            Some(remark)
        }
        (Item::Remark(remark), _) | (_, Item::Remark(remark)) => {
            Some(remark).filter(|remark| remark.could_be_pair())
        }
        _ => {
            open.label.iter().chain(&next.label).find(|label| is_same_line && label.could_be_pair())
        }
    }
}

/// Whether a pair's label goes on from that of the first, as in `Answer: queen(1,2) queen(2,4)`.
fn have_same_words(first: &Entry, next: &Entry) -> bool {
    let words = |entry: &Entry| -> Vec<String> {
        let tokens = entry.label.iter().flat_map(|label| words::tokens(&label.text));
        tokens.filter(|word| !words::is_digits(word)).map(str::to_lowercase).collect()
    };
    next.label.is_none() || words(first).ends_with(&words(next))
}

fn is_rule(entry: &Entry) -> bool {
    let row = entry.item.as_row().filter(|row| row.style == Style::Packed);
    entry.after == Break::Line && row.is_some_and(|row| row.filler(Expect::Puzzle).is_some())
}

/// Numbers as the first row of a matrix, if a row like them follows.
fn first_row_of_matrix(open: &Entry, next: &Entry) -> Option<Row> {
    let (first, second) = (open.item.as_row()?, next.item.as_row()?);
    let labels = first.cells[0].number().zip(second.cells[0].number());
    let is_row = match open.item {
        Item::Rows(_) => false,
        // `8,,,,,,,` may be a size in a spreadsheet, or an empty row with its label.
        Item::Digits { .. } if first.style != Style::Packed => {
            labels.is_some_and(|(a, b)| a.abs_diff(b) == 1)
        }
        _ => true,
    };
    (is_row && first.cells.len() == second.cells.len()).then(|| first.clone())
}

/// Whether an entry is `0 1 2 3` over or under these rows.
fn labels_columns(entry: &Entry, rows: &[Row]) -> bool {
    entry.item.numbers().is_some_and(|numbers| {
        let fits = |row: &Row| match row.cells.len().checked_sub(numbers.len()) {
            Some(1 | 2) => row.cells[0].number().is_some() || row.style == Style::Sheet,
            extra => {
                extra == Some(0) || row.style == Style::Sheet && numbers.len() >= SMALLEST_USUAL
            }
        };
        numbers.len() > 2
            && list::counts_up(numbers)
            && rows.iter().any(|row| row.filler(Expect::Finished).is_none() && fits(row))
    })
}

fn index(label: Option<&Remark>) -> Option<usize> {
    number(&label?.text)
}
