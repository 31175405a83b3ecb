//! Text whose form the user has stated. It is only its integers, and nothing is guessed.

use itertools::Itertools;
use regex::regex;

use super::board::{Expect, Form, MAX_LISTED, Reader, Written};
use super::error::{Position, Result};
use super::lines::{Line, Lines};
use super::size;
use super::summary::Sink;
use super::words::is_digits;

const SIZE_RULE: &str = "Without --size, the first number or the largest variable gives the size";

/// Gives each board to `sink`. One that is incomplete, or has a number off it, has a flaw.
pub fn read(lines: &mut Lines, form: Form, reader: Reader, sink: &mut Sink) -> Result<()> {
    let (given, base) = (reader.options.size, reader.options.base);
    let (mut size, mut numbers, mut start, mut in_comment) =
        (given, vec![], Position::START, false);
    let is_puzzle = reader.expect == Expect::Puzzle;
    // The pairs of a puzzle go on to the end of the text.
    let is_open = is_puzzle && matches!(form, Form::Pairs | Form::BlockedPairs);
    while let Some(Line { at, text, is_cut }) = lines.next()? {
        let comment = regex!(r"//|(^\s*|\s)[#%$]+(\s|$)|^\s*([#%$]|[csd](\s*$|\s+([^=\s]|==)))");
        let end =
            if in_comment { 0 } else { comment.find(&text).map_or(text.len(), |it| it.start()) };
        in_comment = is_cut && end < text.len();
        let is_all_read = regex!(r"^[-\d\s,;:=|()\[\]{}]*(//.*)?$").is_match(&text)
            || form == Form::Sat && regex!(r"^([cs]\b|v[-\d\s]*$|(UN)?SAT\w*$)").is_match(&text);
        if !is_all_read {
            sink.summary.skip(at.line);
        }
        for number in integers(&text[..end]) {
            if form == Form::Sat && given.is_none() {
                let last = number.unsigned_abs().checked_sub(1);
                size = size.max(Some(last.map_or(0, |index| index.isqrt() + 1)));
            }
            size::check(size.unwrap_or(number.unsigned_abs()), at, None)?;
            let Some(size) = size else {
                size = Some(number.try_into().or_else(|_| at.error("a size cannot be negative"))?);
                continue;
            };
            start = if numbers.is_empty() { at } else { start };
            numbers.push((number, at.line));
            let is_end = match form {
                Form::Sat => numbers.pop_if(|last| last.0 == 0).is_some() && size > 0,
                Form::Columns => numbers.len() >= size,
                Form::Pairs | Form::BlockedPairs => !is_open && numbers.len() >= 2 * size,
            };
            if is_end {
                sink.give(board(form, &std::mem::take(&mut numbers), size, base, start))?;
            } else if numbers.len() > 2 * MAX_LISTED {
                return at.error(format!("a model may have at most {} variables", 2 * MAX_LISTED));
            }
        }
    }
    let is_begun = !numbers.is_empty() || sink.summary.is_empty() && (is_open || given.is_none());
    let Some(size) = size.filter(|&size| is_begun && (is_puzzle || size > 0)) else {
        return Ok(());
    };
    if is_open && numbers.len().is_multiple_of(2) || size == 0 {
        return sink.give(board(form, &numbers, size, base, start));
    }
    let flaw = format!("this board of {size} is incomplete; is the file cut short? {SIZE_RULE}");
    sink.give(Written::flawed(start, size, flaw))
}

/// None is in `x1`, in `1.5`, or in XCSP's tags and list of names. In `2-4`, the dash is no sign.
fn integers(text: &str) -> impl Iterator<Item = isize> {
    let words = regex!(r"<list>.*?</list>|<[a-z][^<>]*>|(\B[-−–])?\w+(\.+\w+)*").find_iter(text);
    let words = words.map(|word| word.as_str().replace(['−', '–'], "-"));
    let digits = words.filter(|word| is_digits(word.trim_start_matches('-')));
    digits.map(|digits| digits.parse().unwrap_or(isize::MAX))
}

/// Each number comes with its line.
fn board(
    form: Form,
    numbers: &[(isize, usize)],
    size: usize,
    base: usize,
    at: Position,
) -> Written {
    let index = |&(number, _): &(isize, _)| match form {
        Form::Sat => Some(number.unsigned_abs() - 1).filter(|index| index.isqrt() < size),
        _ => usize::try_from(number).ok()?.checked_sub(base).filter(|&index| index < size),
    };
    if let Some(&(number, line)) = numbers.iter().find(|number| index(number).is_none()) {
        let flaw = format!("{number} is off the {size}x{size} board; is --base right? {SIZE_RULE}");
        return Written::flawed(Position { line, column: 1 }, size, flaw);
    }
    let indices = numbers.iter().filter(|(number, _)| *number >= 0).filter_map(index);
    let mut board = Written::empty(at, size);
    match form {
        Form::Columns => board.queens = indices.enumerate().collect(),
        Form::Pairs => board.queens = indices.tuples().unique().collect(),
        Form::BlockedPairs => board.blocked = indices.tuples().collect(),
        Form::Sat => board.queens = indices.map(|index| (index / size, index % size)).collect(),
    }
    board
}
