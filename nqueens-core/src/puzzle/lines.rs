//! The lines of a picture or a pack, and what each may be.

use super::Square;

const BYTE_ORDER_MARK: char = '\u{feff}';

#[inline]
fn is_line_end(mark: char) -> bool {
    matches!(mark, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// All the lines of a text, without their comments.
#[inline]
pub fn lines(text: &str) -> Lines<'_> {
    Lines(Some(text.trim_start_matches(BYTE_ORDER_MARK)))
}

/// The text that is left. One loop compiles in a fraction of the time of a chain of splits.
#[derive(Debug)]
pub struct Lines<'a>(Option<&'a str>);

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        let (text, mut end) = (self.0.take()?, None);
        for (index, mark) in text.char_indices() {
            let rest = &text.as_bytes()[index..];
            if is_line_end(mark) {
                let len = if matches!(rest, [b'\r', b'\n', ..]) { 2 } else { mark.len_utf8() };
                self.0 = Some(&text[index + len..]);
                return Some(&text[..end.unwrap_or(index)]);
            }
            if end.is_none() && matches!(rest, [b'/', b'/', ..]) {
                end = Some(index);
            }
        }
        Some(&text[..end.unwrap_or(text.len())])
    }
}

/// Whether it is only spacing.
#[inline]
pub fn is_blank(mark: char) -> bool {
    mark.is_whitespace() || mark == BYTE_ORDER_MARK
}

#[inline]
pub fn square_of(mark: char) -> Option<Square> {
    match mark {
        '.' => Some(Square::Free),
        'Q' | 'q' => Some(Square::Queen),
        'X' | 'x' => Some(Square::Blocked),
        _ => None,
    }
}

/// Whether a line is words, and not a mistyped row: marks are under half of it, and it has two
/// other letters.
#[inline]
pub fn is_words(line: &str) -> bool {
    let (mut marks, mut others, mut letters) = (0, 0, 0);
    for mark in line.chars() {
        if square_of(mark).is_some() {
            marks += 1;
        } else if !is_filler(mark) {
            (others, letters) = (others + 1, letters + usize::from(mark.is_alphabetic()));
        }
    }
    letters >= 2 && others > marks
}

/// Whether a line is words that cannot say anything about the board.
#[inline]
pub fn is_title(line: &str) -> bool {
    let text = line.trim_end_matches(is_filler).trim_end_matches(':');
    let (mut previous, mut starts_word, mut is_file) = (' ', true, false);
    for mark in text.chars() {
        let is_key = mark == '=' || matches!(mark, ':' | '：') && !previous.is_ascii_digit();
        if is_key || is_file && mark.is_ascii_digit() {
            return false;
        }
        // A chess square is a word such as `b4` or `Qb4`.
        is_file = starts_word && mark.is_ascii_alphabetic();
        starts_word = !mark.is_ascii_alphanumeric() || starts_word && matches!(mark, 'Q' | 'q');
        previous = mark;
    }
    is_words(line)
}

/// A spreadsheet fills a short line with empty cells.
#[inline]
pub fn is_filler(mark: char) -> bool {
    is_blank(mark) || mark == ',' || mark == ';'
}
