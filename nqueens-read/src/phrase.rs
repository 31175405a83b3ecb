//! Finds what a phrase holds: sizes, labels, and text in one of the forms.

use super::board::{Expect, MAX_DRAWN, Options};
use super::error::{Position, Result};
use super::forms::grid::row::{self, Cell, EMPTY, Row, Style};
use super::forms::squares::{self, Role, Square};
use super::forms::{fen, pairs};
use super::item::{Item, Setting};
use super::marks::is_queen_in_prose;
use super::remark::Remark;
use super::words::{self, Vocabulary, fields, is_digits};
use super::{numbers, size};

/// Add nothing to a size, as in `8x8 board`.
const UNITS_OF_SIZE: Vocabulary = Vocabulary("queens board chessboard");

/// A width, a height and one more. Any others are left in a remark.
const MOST_SIZES: usize = 3;

pub type Found = Vec<(Position, Item)>;

#[derive(Clone, Copy, Debug)]
pub struct Reader {
    pub expect: Expect,
    pub options: Options,
}

impl Reader {
    pub fn read(self, text: &str, at: Position, setting: Setting, found: &mut Found) -> Result<()> {
        if let Some(item) = numbers::read(text, at, setting, self.options.marks)? {
            found.push((at, item));
            return Ok(());
        }
        let has_digits = text.bytes().any(|byte| byte.is_ascii_digit());
        let sizes =
            found.iter().rev().take(MOST_SIZES).filter(|(_, item)| matches!(item, Item::Size(_)));
        let may_have_size = has_digits && sizes.count() < MOST_SIZES;
        let Some((size, rest)) =
            may_have_size.then(|| size::take(text, at, self.expect)).transpose()?.flatten()
        else {
            return self.without_size(text, at, setting, found);
        };

        found.push((at, Item::Size(size)));
        let body = rest.trim_start_matches(|c: char| c.is_whitespace() || ",;:".contains(c));
        if fields(body)
            .all(|word| word == "." || UNITS_OF_SIZE.has(word.trim_end_matches([':', '.'])))
        {
            return Ok(());
        }
        self.read(body, at.after(&rest[..rest.len() - body.len()]), Setting::Part, found)
    }

    fn without_size(
        self,
        text: &str,
        at: Position,
        setting: Setting,
        found: &mut Found,
    ) -> Result<()> {
        let remark = |text: &str| Remark { at, text: text.to_owned() };
        if let Some(boards) = numbers::separate_boards(text) {
            return boards
                .into_iter()
                .try_for_each(|board| self.read(board, at, Setting::Part, found));
        } else if let Some(pairs) = pairs::joined(text) {
            found.push((at, Item::Pairs(pairs)));
        } else if let Some(item) = self.drawing(text, at, setting)? {
            found.push((at, item));
        } else if let Some(pairs) = pairs::named(text) {
            found.push((at, Item::Pairs(pairs)));
        } else if let Some(runs) =
            squares::runs(text).filter(|runs| runs.iter().all(|(label, _)| is_label(label)))
        {
            for (label, squares) in runs {
                found
                    .extend(words::tokens(label).next().map(|_| (at, Item::Remark(remark(label)))));
                found.push((at, Item::Squares(squares)));
            }
        } else if let Some((label, body)) = split_label(text)
            && let Some(item) = self.labelled(&remark(label), body, at.after(label))?
        {
            found.extend([(at, Item::Remark(remark(label))), (at, item)]);
        } else {
            found.push((at, Item::Remark(remark(text))));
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
        let is_square = own.is_none()
            && fields(text).next().and_then(Square::parse).is_some()
            && fields(text).all(|word| word.len() <= 3);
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
        Ok(match (setting, &row.cells[..]) {
            (_, [_, inner @ .., _]) if inner.iter().any(is_label) && row.style != Style::Packed => {
                None
            }
            (Setting::List, [only]) if !is_label(only) => Some(Item::Grid(vec![row])),
            (Setting::Part | Setting::List, [_]) => None,
            (Setting::Part, [first, EMPTY]) if first.number().is_some() => None,
            // As in `array1d(1..8, [...])`.
            (Setting::Part, cells) if cells.iter().any(is_label) && row.style == Style::Packed => {
                None
            }
            _ => Some(Item::Rows(vec![row])),
        })
    }

    fn fen(self, text: &str, at: Position) -> Result<Option<Item>> {
        let are_marks = |rows: &Vec<String>| {
            !rows.iter().any(String::is_empty) && row::is_marks(&rows.join(" "), self.options.marks)
        };
        let Some(rows) = fen::rows(text).filter(are_marks) else { return Ok(None) };
        if rows.len() > MAX_DRAWN {
            return row::too_large(at);
        }
        let rows: Result<_> = rows.iter().map(|marks| Row::packed(marks, at)).collect();
        Ok(Some(Item::Grid(rows?)))
    }

    /// What follows a label, if it is in one of the forms.
    fn labelled(self, label: &Remark, body: &str, at: Position) -> Result<Option<Item>> {
        if let Some(item) = numbers::read(body, at, Setting::Part, self.options.marks)? {
            return Ok(Some(item));
        }
        // `Status: ...` draws nothing.
        let is_drawing = label.is_row_label()
            || body.contains(is_queen_in_prose)
            || Role::named_by(&label.text).is_some();
        if is_drawing && !body.trim().is_empty() {
            self.drawing(body, at, Setting::Part)
        } else {
            Ok(None)
        }
    }
}

/// Whether a text can stand before squares: it ends as a label does, or we know all its words.
fn is_label(text: &str) -> bool {
    let text = text.trim_matches(words::is_separator);
    matches!(text, "" | "-" | "*")
        || text.ends_with([':', '='])
        || Role::named_by(text).is_some()
        || split_label(&format!("{text} ")).is_some()
}

/// Parts `Solution 1:`, `1.`, `1)` or `#1` from what follows.
fn split_label(text: &str) -> Option<(&str, &str)> {
    let sign =
        [":", "=", "->", "=>"].iter().filter_map(|sign| Some(text.rfind(sign)? + sign.len())).max();
    let numbering = || {
        let first = text.split_whitespace().next()?;
        let digits = first.strip_prefix('#').or_else(|| first.strip_suffix(['.', ')']))?;
        is_digits(digits.trim_end_matches(['.', ')']))
            .then(|| words::offset(text, first) + first.len())
    };
    let (label, body) = text.split_at(sign.or_else(numbering)?);
    // The colon of `12:30` ends no label.
    let is_time = body.starts_with(|c: char| c.is_ascii_digit())
        && !label.contains(char::is_alphabetic)
        && !body.contains(' ');
    (!is_time).then_some((label, body))
}
