//! One line of a drawing: a row, a rule or an axis.

use crate::marks::{BLANK, Marks, Meaning, any_meaning};
use crate::text::{enclosed, has_any, integer, is_digit, starts_with_word, unquoted};

const BARS: [char; 4] = ['|', '│', '┃', '║'];

/// Stands for a number that is no mark, and so can only be a row's label.
pub const NUMBER: char = '№';

/// What is between the cells: nothing, spaces, `,` `;` or tabs, or bars or brackets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Style {
    Packed,
    Spaced,
    #[default]
    Sheet,
    Ruled,
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub cells: Vec<char>,
    pub style: Style,
    /// The first cell, if that is a number. Only the whole grid shows whether it is a label.
    pub number: Option<usize>,
    /// The mark of its first free square.
    pub free: Option<char>,
}

impl Row {
    pub fn parse(line: &str, own: Option<Marks>) -> Option<Self> {
        let text = line.trim();
        if starts_with_word(text) {
            return None;
        } else if line.bytes().all(|byte| matches!(byte, b'#' | b'*' | b'-' | b'.' | b'0'..=b'9' | b'A'..=b'Z' | b'_'..=b'z')) {
            return Self::packed(line, own);
        }
        let of = |style, cells: &mut dyn Iterator<Item = &str>| Self::of_cells(style, cells, own);
        if let Some(inner) = enclosed(text.trim_end_matches([',', ';'])) {
            if inner.starts_with(['[', '(', '{']) || inner.trim().is_empty() {
                return None;
            } else if !inner.contains(']') {
                return Self::parse(inner.trim().trim_end_matches(','), own);
            }
            of(Style::Ruled, &mut inner.split(']').map(|cell| cell.trim().trim_start_matches('[')))
        } else if has_any(text, b"|") || !text.is_ascii() && text.contains(BARS) {
            let inner = text.strip_prefix(BARS).unwrap_or(text);
            let ruled =
                of(Style::Ruled, &mut inner.strip_suffix(BARS).unwrap_or(inner).split(BARS));
            ruled.or_else(|| Self::parse(&text.replace(BARS, " "), own))
        } else if has_any(text, b",;") {
            of(Style::Sheet, &mut text.split([',', ';']))
        } else {
            // Beside drawn squares, tabs are only spacing.
            let is_sheet = |row: &Row| row.is_sparse() || !row.cells.contains(&BLANK);
            let sheet = has_any(line, b"\t").then(|| of(Style::Sheet, &mut line.split('\t')));
            let spaced = || of(Style::Spaced, &mut text.split_whitespace());
            let labelled =
                |(label, _): (&str, &str)| integer(label).map(|_| text[label.len()..].trim());
            let word = || text.split_once(' ').map_or(Some(unquoted(text)), labelled);
            let row = sheet
                .flatten()
                .filter(is_sheet)
                .or_else(|| spaced().filter(|it| it.cells.len() > 1));
            row.or_else(|| Self::packed(word().filter(|it| !it.contains(' '))?, own))
        }
    }

    pub fn packed(word: &str, own: Option<Marks>) -> Option<Self> {
        let mut cells = Vec::with_capacity(word.len());
        cells.extend(word.chars());
        Self::new(cells, Style::Packed, None, own)
    }

    fn of_cells(
        style: Style,
        texts: &mut dyn Iterator<Item = &str>,
        own: Option<Marks>,
    ) -> Option<Self> {
        let (mut cells, mut number) = (Vec::new(), None);
        for text in texts.map(|text| unquoted(text.trim()).trim()) {
            let mark = cell(text, own)?;
            number = if cells.is_empty() { integer(text) } else { number };
            // A label may only be repeated at the right.
            let is_past_label = cells.len() > 1 && cells.ends_with(&[NUMBER]);
            if is_past_label || mark == NUMBER && (integer(text) != number || cells.len() == 1) {
                return None;
            }
            cells.push(mark);
        }
        Self::new(cells, style, number, own)
    }

    /// Most marks must be known, unless all but one are the same.
    fn new(
        cells: Vec<char>,
        style: Style,
        number: Option<usize>,
        own: Option<Marks>,
    ) -> Option<Self> {
        let marks = || cells.iter().copied().filter(|&mark| mark != NUMBER);
        let (mut width, mut unknown) = (0, 0);
        for mark in marks() {
            let is_known = any_meaning(mark, own).is_some();
            if !is_known && (is_digit(mark) || "/:=()[]{}\"'".contains(mark)) {
                return None;
            }
            (width, unknown) = (width + 1, unknown + usize::from(!is_known));
        }
        let is_usual = |usual| width >= 4 && marks().filter(|&mark| mark != usual).count() <= 1;
        if width == 0 || 4 * unknown > width && !marks().take(2).any(is_usual) {
            return None;
        }
        let mut squares = marks().skip(usize::from(number == Some(0)));
        let free = squares.find(|&mark| any_meaning(mark, own) == Some(Meaning::Free));
        Some(Self { cells, style, number, free })
    }

    pub fn shape(&self) -> (Style, usize) {
        (self.style, self.cells.len())
    }

    /// Whether it can be a row of a spreadsheet whose free squares are empty.
    pub fn is_sparse(&self) -> bool {
        let has_drawn_free =
            self.free.is_some_and(|mark| mark != BLANK) || self.cells.contains(&'.');
        (self.style == Style::Sheet || self.cells.len() == 1) && !has_drawn_free
    }

    pub fn ends_in_separator(&self) -> bool {
        self.style == Style::Sheet && self.cells.ends_with(&[BLANK])
    }
}

fn cell(text: &str, own: Option<Marks>) -> Option<char> {
    let mut marks = if text.len() > 1 { text.trim_matches('_') } else { text }.chars();
    match (marks.next(), marks.next(), integer(text)) {
        (Some(mark), None, _) if !is_digit(mark) || any_meaning(mark, own).is_some() => Some(mark),
        (None, ..) => Some(text.chars().next().unwrap_or(BLANK)),
        // `01` is a packed row, and `1.0` is one cell.
        (.., Some(digit @ (0 | 1))) if text.contains(['.', 'e', 'E']) => Some(['0', '1'][digit]),
        (.., Some(_)) => Some(NUMBER),
        _ if text.eq_ignore_ascii_case("true") => Some('1'),
        _ => text.eq_ignore_ascii_case("false").then_some('0'),
    }
}

/// Whether a line only parts or frames others.
pub fn is_rule(line: &str) -> bool {
    let is_line = |mark| matches!(mark, '-' | '=' | '_' | '–' | '—' | '─'..='╿');
    line.chars().all(|it| {
        is_line(it) || matches!(it, '+' | '*' | '#' | '~' | '|' | ':' | '`' | '"' | ' ' | '\t')
    })
}

/// The number of columns that a line such as `a b c d` or `0 1 2 3` names.
pub fn axis(line: &str) -> Option<usize> {
    let is_between = |mark| matches!(mark, ' ' | '\t' | ',' | ';' | '"') || BARS.contains(&mark);
    line.trim_start_matches(is_between)
        .strip_prefix(['0', '1', 'a', 'A'])?
        .strip_prefix(is_between)?;
    let names = || line.split(is_between).filter(|name| !name.is_empty());
    let letter = |name: &str| name.parse::<char>().ok().map(|it| it.to_ascii_lowercase() as usize);
    let index = |name: &str| name.parse().ok().or_else(|| letter(name));
    let first = index(names().next()?).filter(|&first| first <= 1 || first == 'a' as usize)?;
    let counts_on = names().zip(first..).all(|(name, wanted)| index(name) == Some(wanted));
    counts_on.then(|| names().count()).filter(|&count| count > 2 || count == 2 && first > 1)
}
