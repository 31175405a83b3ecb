//! Cuts the rows of a drawn board into cells.

use itertools::Itertools;
use regex::regex;

use crate::board::{Expect, MAX_DRAWN, SMALLEST_USUAL};
use crate::containers::sheet;
use crate::error::{Position, Result};
use crate::marks::{BLANK, Marks, Meaning, meaning};
use crate::words::{BARS, fields, is_digits, is_quote, is_separator, is_separator_or_bar, number};

/// A row may have a label at each end.
pub const MAX_CELLS: usize = MAX_DRAWN + 2;

/// A longer run of digits is a row of a matrix.
const MAX_LABEL_DIGITS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Mark(char),
    /// Of two digits or more, and so a label.
    Number(u32),
}

pub const EMPTY: Cell = Cell::Mark(BLANK);

impl Cell {
    pub fn of_number(number: usize) -> Self {
        let number = u32::try_from(number).unwrap_or(u32::MAX);
        char::from_digit(number, 10).map_or(Self::Number(number), Self::Mark)
    }

    pub fn mark(self) -> Option<char> {
        if let Self::Mark(mark) = self { Some(mark) } else { None }
    }

    pub fn is_drawn_free(&self) -> bool {
        *self != EMPTY && self.mark().and_then(meaning) == Some(Meaning::Free)
    }

    pub fn number(self) -> Option<u32> {
        match self {
            Self::Mark(mark) => mark.to_digit(10),
            Self::Number(number) => Some(number),
        }
    }
}

/// What stands between a row's cells. A lid or a rule seldom has the style of the rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Packed,
    Spaced,
    Barred,
    Sheet,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub at: Position,
    pub cells: Vec<Cell>,
    pub style: Style,
    /// The mark of all its cells as it was written, if they had one.
    sole_mark: Option<char>,
}

impl Row {
    pub fn new(at: Position, cells: Vec<Cell>, style: Style) -> Self {
        let sole_mark = cells.iter().all_equal_value().ok().and_then(|cell| cell.mark());
        Self { at, cells, style, sole_mark }
    }

    /// A spreadsheet's row with nothing in it.
    pub fn empty(at: Position, width: usize) -> Self {
        Self::new(at, vec![EMPTY; width], Style::Sheet)
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn is_sure(&self, expect: Expect) -> bool {
        self.filler(expect).is_none()
    }

    /// The one mark of a row that could as well be a rule or an empty line.
    pub fn filler(&self, expect: Expect) -> Option<char> {
        self.sole_mark.filter(|mark| {
            matches!(mark, '-' | '_' | '–' | '—' | '~' | &BLANK)
                || matches!(mark, '*' | '#') && expect == Expect::Finished && self.width() > 1
        })
    }

    /// Whether it is a filler, and no empty line of a spreadsheet, which may be a margin.
    pub fn may_be_spare(&self) -> bool {
        self.filler(Expect::Finished)
            .is_some_and(|mark| (mark, self.style) != (BLANK, Style::Sheet))
    }

    pub fn has_queen(&self) -> bool {
        self.cells.iter().any(|cell| cell.mark().and_then(meaning) == Some(Meaning::Queen))
    }

    pub fn packed(marks: &str, at: Position) -> Result<Self> {
        let mut cells = Vec::with_capacity(marks.len().min(MAX_CELLS));
        cells.extend(marks.chars().take(MAX_CELLS + 1).map(Cell::Mark));
        Self::new(at, cells, Style::Packed).checked()
    }

    /// The rows of a matrix that was written as this one list, if it is that.
    pub fn fold(&self) -> Option<Vec<Self>> {
        let size = self.width().isqrt();
        let queens = self.cells.iter().filter(|&&cell| cell == Cell::Mark('1')).count();
        let is_matrix = size >= SMALLEST_USUAL && size * size == self.width() && queens == size;
        let row = |cells: &[Cell]| Self::new(self.at, cells.to_vec(), self.style);
        is_matrix.then(|| self.cells.chunks(size).map(row).collect())
    }

    fn checked(self) -> Result<Self> {
        if self.width() > MAX_CELLS { too_large(self.at) } else { Ok(self) }
    }
}

/// The most cells that any of the rows has.
pub fn most_cells<'a>(rows: impl IntoIterator<Item = &'a Row>) -> usize {
    rows.into_iter().map(Row::width).max().unwrap_or(0)
}

pub fn too_large<T>(at: Position) -> Result<T> {
    at.error(format!(
        "a drawn board may be at most {MAX_DRAWN} wide and high; list its columns instead"
    ))
}

/// `+---+---+`, `=====`, `|---|---|` or box drawing.
pub fn is_rule(text: &str) -> bool {
    let has_only_strokes = regex!(r"^[-+=_:| ,;\t─-╿]*$").is_match(text);
    has_only_strokes
        && (regex!(r"=|\+-|[─-╿--│┃║]").is_match(text)
            || text.contains(BARS) && regex!("--|__").is_match(text)
            || text.len() > MAX_CELLS && text.bytes().all(|byte| byte == b'-'))
}

/// `a b c d`, above or below a board.
pub fn is_file_letters(text: &str) -> bool {
    let mut letters = text.chars().filter(|&c| !is_separator_or_bar(c));
    let mut files = 'a'..='z';
    letters.all(|letter| files.next() == Some(letter.to_ascii_lowercase()))
        && files.next() != Some('a')
}

/// `[ ][Q][ ][ ]` with bars for its brackets.
pub fn boxes_as_bars(line: &str) -> Option<String> {
    let drawn = regex!(r"^([\d\s,;]*)\[((?:\s{0,7}[^\[\]]\s{0,7}\]\s*\[?){2,})$");
    let (_, [label, boxes]) = drawn.captures(line.trim_end())?.extract();
    Some(format!("{label}|{}", regex!(r"\]\s*\[?").replace_all(boxes, "|")))
}

/// Whether the text could be marks: it holds no word, and no number but for labels.
pub fn is_marks(text: &str, own: Option<Marks>) -> bool {
    let is_known = |mark: char| meaning(mark).is_some() || own.is_some_and(|own| own.has(mark));
    let is_decimal = |field| regex!(r"^\d+\.\d+$").is_match(field);
    if own.is_none() && text.contains('0') && text.split(is_separator_or_bar).any(is_decimal) {
        return false;
    }
    let marks = text
        .trim_matches(|c: char| c.is_ascii_digit() || is_separator_or_bar(c))
        .chars()
        .filter(|&c| !is_separator_or_bar(c));
    let mut strangers = marks.clone().filter(|&mark| !is_known(mark));
    let Some(stranger) = strangers.next() else { return true };

    // One mark that we do not know is a slip or a fancy, and so are two with nothing else.
    let is_one_of_two = |other: char| marks.clone().all(|mark| mark == stranger || mark == other);
    let is_never_mark = |c: char| c.is_ascii_digit() || ":=".contains(c);
    let looks_drawn = match strangers.find(|&other| other != stranger) {
        Some(other) => !is_never_mark(other) && is_one_of_two(other),
        None => {
            is_one_of_two('o') || marks.clone().any(|mark| mark == 'Q' || !mark.is_alphanumeric())
        }
    };
    looks_drawn && !is_never_mark(stranger) && marks.count() >= SMALLEST_USUAL
}

/// The rows of a whole board on one line, `.Q.. ...Q Q... ..Q.`, if that is what the text is.
pub fn on_one_line(text: &str, at: Position) -> Result<Option<Vec<Row>>> {
    let at = at.after(&text[..text.len() - text.trim_start().len()]);
    let is_quoted = text.trim_start().starts_with(is_quote);
    let parts: Vec<&str> = match (is_quoted, text.trim().contains('\n')) {
        (true, _) => text.split(is_quote).skip(1).step_by(2).collect(),
        (false, true) => text.trim().lines().collect(),
        (false, false) => fields(text).take(MAX_CELLS + 1).collect(),
    };
    let is_row = |part: &&str| part.trim().chars().nth(1).is_some() && !part.contains(BARS);
    // `10 .Q........` is one row with its label.
    if parts.len() < 2 || !parts.iter().all(is_row) || is_digits(parts[0]) != is_digits(parts[1]) {
        return Ok(None);
    }
    let row = |part: &str| {
        if part.contains(is_separator) { parse(part, at) } else { Row::packed(part, at) }
    };
    parts.into_iter().map(row).collect::<Result<_>>().map(Some)
}

pub fn parse(text: &str, at: Position) -> Result<Row> {
    let at = at.after(&text[..text.len() - text.trim_start().len()]);
    let is_one_cell =
        |cell: &String| is_digits(cell) || cell.trim_matches(is_quote).chars().nth(1).is_none();
    let mut cells = Vec::new();
    let style = if text.contains(BARS) {
        let text = text.trim();
        let inside = text.strip_prefix(BARS).unwrap_or(text);
        let inside = inside.strip_suffix(BARS).unwrap_or(inside);
        inside.split(BARS).for_each(|field| push(&mut cells, field));
        Style::Barred
    } else if let Some(sheet) = sheet::cells(text).filter(|sheet| sheet.iter().all(is_one_cell)) {
        sheet.iter().for_each(|field| push(&mut cells, field));
        Style::Sheet
    } else {
        push(&mut cells, text);
        if fields(text).nth(1).is_some() { Style::Spaced } else { Style::Packed }
    };
    Row::new(at, cells, style).checked()
}

/// Adds the cells of one field. An empty one is a blank cell.
fn push(cells: &mut Vec<Cell>, field: &str) {
    let before = cells.len();
    for word in fields(field).take_while(|_| before <= MAX_CELLS).take(MAX_CELLS + 1) {
        match number(word).filter(|_| word.len() <= MAX_LABEL_DIGITS) {
            Some(label) => cells.push(Cell::of_number(label)),
            None => cells.extend(word.chars().take(MAX_CELLS + 1).map(Cell::Mark)),
        }
    }
    if cells.len() == before {
        cells.push(EMPTY);
    }
}
