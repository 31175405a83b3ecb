//! Finds what a phrase of nothing but numbers can be. Its neighbours settle the rest.

use regex::regex;

use super::board::{Reader, SMALLEST_USUAL};
use super::containers::sheet;
use super::error::{Position, Result};
use super::forms::grid::row::{self, Cell, MAX_CELLS, Row, Style};
use super::forms::list;
use super::item::{Item, Setting};
use super::words::{self, fields, is_digits, is_quote};

pub fn read(text: &str, at: Position, setting: Setting, reader: Reader) -> Result<Option<Item>> {
    let Some(numbers) = list::numbers(text, at)? else { return Ok(None) };
    let own = reader.options.marks;
    let is_mark = |digit: char| own.map_or(matches!(digit, '0' | '1'), |own| own.has(digit));
    let is_cell = |&number: &usize| Cell::of_number(number).mark().is_some_and(is_mark);
    let count = numbers.len();
    // `10 11` is a pair.
    if count > 2 && fields(text).all(|row| row.len() == count && row.chars().all(is_mark)) {
        return Ok(row::on_one_line(text, at)?.map(Item::Grid));
    } else if count > 1 && separate_boards(text).is_some() {
        return Ok(None);
    }

    // The first may be a label, which a bar may part from its twin at the end.
    let is_twin = count > 2 && numbers[0] == numbers[count - 1] && text.contains(words::BARS);
    let could_be_row =
        count <= MAX_CELLS && numbers[1..count - usize::from(is_twin)].iter().all(is_cell);
    let has_cells = could_be_row
        && text.contains([',', ';', '\t', '|', '│'])
        && !text.contains(|c: char| c.is_alphabetic() || ".\n".contains(c));
    let with_blanks =
        has_cells.then(|| row::parse(text, at)).transpose()?.filter(|row| row.cells.len() > count);
    // `0,1,0,0,` only ends in a comma.
    let width = with_blanks.as_ref().map_or(count, |row| row.cells.len());
    let is_sparse = width > count + usize::from(numbers.contains(&0));
    if count == 1 {
        let digits: String = text.matches(|c: char| c.is_ascii_digit()).collect();
        let is_packed_row = (2..=MAX_CELLS).contains(&digits.len()) && digits.chars().all(is_mark);
        return Ok(match &*digits {
            "0" | "1" if setting == Setting::List => Some(Item::list(numbers)),
            "1" if is_sparse => with_blanks.map(|row| Item::Rows(vec![row])),
            _ if setting != Setting::Line && digits.len() < SMALLEST_USUAL => None,
            _ if is_packed_row && (digits.len() > 2 || !is_sparse) => {
                Some(Item::Digits { as_row: Some(Row::packed(&digits, at)?), digits })
            }
            _ => Some(Item::Digits { digits, as_row: with_blanks }),
        });
    } else if is_sparse {
        return Ok(with_blanks.map(|row| Item::Rows(vec![row])));
    } else if has_empty_cell(text) {
        return Ok(None);
    }
    // A short list is more likely a broken board than a row with a label.
    let is_row = could_be_row && (is_cell(&numbers[0]) || count > SMALLEST_USUAL);
    let cells = || numbers.iter().map(|&number| Cell::of_number(number)).collect();
    let style = if has_cells { Style::Sheet } else { Style::Spaced };
    let as_row = is_row.then(|| Row::new(at, cells(), style));
    let (is_first_apart, is_whole_line) = (is_first_apart(text), setting == Setting::Line);
    Ok(Some(Item::Numbers { numbers, as_row, is_first_apart, is_whole_line }))
}

/// The parts of `"1 3 0 2", "2 0 3 1"` or of `2413 3142`, each of which is a board.
pub fn separate_boards(text: &str) -> Option<Vec<&str>> {
    let has_columns = |part: &str| part.contains(|c| matches!(c, '2'..='9'));
    let is_packed =
        |part: &str| matches!(part.len(), 4..=10) && is_digits(part) && has_columns(part);
    let is_list = |part: &str| has_columns(part) && fields(part).count() >= SMALLEST_USUAL;
    let is_board = |part: &&str| is_packed(part) || is_list(part) || part.matches('/').count() > 1;
    let parts: Vec<_> = if text.trim_start().starts_with(is_quote) {
        text.split(is_quote).skip(1).step_by(2).take_while(is_board).collect()
    } else {
        // A long list or a pair may start with large numbers too.
        let is_whole = |part: &&str| list::is_packed(part);
        let first = fields(text).next().filter(is_whole)?;
        fields(text).nth(2).or(fields(text).nth(1).filter(is_whole))?;
        fields(text).take_while(|field| field.len() == first.len()).collect()
    };
    let is_all = || fields(text).count() == parts.iter().flat_map(|part| fields(part)).count();
    (parts.len() > 1 && parts.iter().all(is_board) && is_all()).then_some(parts)
}

/// Whether a cell between two others is empty, as in `1,,0,2`.
fn has_empty_cell(text: &str) -> bool {
    let inner = text.trim_matches(words::is_separator);
    memchr::memchr2(b',', b';', inner.as_bytes()).is_some()
        && regex!(r#",,|;;|, ,|"""#).is_match(inner)
        && sheet::cells(inner).is_some_and(|cells| cells.iter().any(String::is_empty))
}

/// Whether the first number stands further from the second than any other does from its next.
fn is_first_apart(text: &str) -> bool {
    let width =
        |gap: &str| gap.len() + 4 * gap.bytes().filter(|byte| b"\t|".contains(byte)).count();
    let from_first = text.trim_start_matches(|c: char| !c.is_ascii_digit());
    let mut gaps =
        from_first.split(|c: char| c.is_ascii_digit()).filter(|gap| !gap.is_empty()).map(width);
    // Numbers that are aligned to the right have gaps of several widths.
    let Some(first @ 3..) = gaps.next() else { return false };
    gaps.max().is_some_and(|widest| first > widest + 1)
}
