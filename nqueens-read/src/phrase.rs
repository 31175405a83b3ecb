//! Finds what a phrase holds: sizes, labels, and text in one of the forms.

use regex::regex;

use super::board::{MAX_DRAWN, Reader};
use super::error::{Position, Result};
use super::forms::grid::row::{self, Cell, EMPTY, Row, Style};
use super::forms::squares::{self, Role, Square};
use super::forms::{fen, pairs};
use super::item::{Item, Setting};
use super::marks::is_queen_in_prose;
use super::remark::Remark;
use super::words::{self, Vocabulary, fields};
use super::{numbering, numbers, size};

/// Add nothing to a size, as in `8x8 board`.
const UNITS_OF_SIZE: Vocabulary = Vocabulary("queens board chessboard");

/// A width, a height and one more. Any others are left in a remark.
const MOST_SIZES: usize = 3;

pub type Found = Vec<(Position, Item)>;

impl Reader {
    pub fn read(self, text: &str, at: Position, setting: Setting, found: &mut Found) -> Result<()> {
        if let Some(item) = numbers::read(text, at, setting, self)? {
            found.push((at, item));
            return Ok(());
        }
        let is_size = |(_, item): &&(_, Item)| matches!(item, Item::Size(_));
        let has_room = found.iter().rev().take(MOST_SIZES).filter(is_size).count() < MOST_SIZES;
        let stated = if has_room { size::take(text, at, self.expect)? } else { None };
        let Some((size, rest)) = stated else { return self.plain(text, at, setting, found) };

        found.push((at, Item::Size(size)));
        let body = rest.trim_start_matches(|c: char| c.is_whitespace() || ",;:".contains(c));
        if fields(body)
            .all(|word| word == "." || UNITS_OF_SIZE.has(word.trim_end_matches([':', '.'])))
        {
            return Ok(());
        }
        self.read(body, at.after(&rest[..rest.len() - body.len()]), Setting::Part, found)
    }

    /// Reads a phrase that states no size.
    fn plain(self, text: &str, at: Position, setting: Setting, found: &mut Found) -> Result<()> {
        let remark = |text| (at, Item::Remark(Remark::new(at, text)));
        let has_labels = |runs: &Vec<(&str, _)>| runs.iter().all(|(label, _)| is_label(label));
        if let Some(boards) = numbers::separate_boards(text) {
            boards.into_iter().try_for_each(|board| self.read(board, at, Setting::Part, found))?;
        } else if let Some(pairs) = pairs::joined(text) {
            found.push((at, Item::Pairs(pairs)));
        } else if let Some(item) = self.drawing(text, at, setting)? {
            found.push((at, item));
        } else if let Some(pairs) = pairs::named(text) {
            found.push((at, Item::Pairs(pairs)));
        } else if let Some(runs) = squares::runs(text).filter(has_labels) {
            for (label, squares) in runs {
                found.extend(words::tokens(label).next().map(|_| remark(label)));
                found.push((at, Item::Squares(squares)));
            }
        } else if let Some((label, body)) = split_label(text)
            && let Some(item) = self.labelled(label, body, at.after(label))?
        {
            found.extend([remark(label), (at, item)]);
        } else {
            found.push(remark(text));
        }
        Ok(())
    }

    /// A row of marks, or all rows of a board.
    fn drawing(self, text: &str, at: Position, setting: Setting) -> Result<Option<Item>> {
        let own = self.options.marks;
        if text.contains('/') {
            return self.fen(text, at);
        }
        // `x1` and `Q1` are marks too.
        let is_square = fields(text).next().and_then(Square::parse).is_some();
        let is_square = is_square && own.is_none() && fields(text).all(|word| word.len() <= 3);
        if is_square || !row::is_marks(text, own) {
            return Ok(None);
        } else if let Some(rows) = row::on_one_line(text, at)? {
            return Ok(Some(Item::Grid(rows)));
        }

        let row = row::parse(text, at)?;
        let is_label = |cell: &Cell| match *cell {
            Cell::Mark(mark) => matches!(mark, '2'..='9') && !own.is_some_and(|own| own.has(mark)),
            Cell::Number(_) => true,
        };
        let is_packed = row.style == Style::Packed;
        Ok(match (setting, &row.cells[..]) {
            (_, [_, inner @ .., _]) if inner.iter().any(is_label) && !is_packed => None,
            (Setting::List, [only]) if !is_label(only) => Some(Item::Grid(vec![row])),
            (Setting::Part | Setting::List, [_]) => None,
            (Setting::Part, [first, EMPTY]) if first.number().is_some() => None,
            // As in `array1d(1..8, [...])`.
            (Setting::Part, cells) if cells.iter().any(is_label) && is_packed => None,
            _ => Some(Item::Rows(vec![row])),
        })
    }

    fn fen(self, text: &str, at: Position) -> Result<Option<Item>> {
        let Some(rows) = fen::rows(text) else { return Ok(None) };
        if rows.iter().any(String::is_empty) || !row::is_marks(&rows.join(" "), self.options.marks)
        {
            return Ok(None);
        } else if rows.len() > MAX_DRAWN {
            return row::too_large(at);
        }
        let rows: Result<_> = rows.iter().map(|marks| Row::packed(marks, at)).collect();
        Ok(Some(Item::Grid(rows?)))
    }

    /// What follows a label, if it is in one of the forms.
    fn labelled(self, label: &str, body: &str, at: Position) -> Result<Option<Item>> {
        // `Status: ...` draws nothing.
        let is_drawing = words::is_row_label(label) || Role::named_by(label).is_some();
        match numbers::read(body, at, Setting::Part, self)? {
            None if body.trim().is_empty() => Ok(None),
            None if is_drawing || body.contains(is_queen_in_prose) => {
                self.drawing(body, at, Setting::Part)
            }
            item => Ok(item),
        }
    }
}

/// Whether a text can stand before squares: it ends as a label does, or we know all its words.
fn is_label(text: &str) -> bool {
    let text = text.trim_matches(words::is_separator);
    matches!(text, "" | "-" | "*") || Role::named_by(text).is_some() || split_label(text).is_some()
}

/// Parts `Solution 1:` or `1.` from what follows.
pub fn split_label(text: &str) -> Option<(&str, &str)> {
    let sign = regex!(r"=>|->|:\*\*(\s|$)|[:=]")
        .find_iter(text)
        .last()
        .map(|sign| text.split_at(sign.end()));
    let (label, body) = sign.or_else(|| numbering::split(text))?;
    // The colon of `12:30` ends no label.
    let is_time = regex!(r"^\d[^ ]*$").is_match(body) && !label.contains(char::is_alphabetic);
    (!is_time).then_some((label, body))
}
