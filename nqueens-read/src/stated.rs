//! Text whose form the user has stated. It is only its integers.

use itertools::Itertools;
use regex::regex;

use crate::board::{Form, MAX_LISTED, Options, Written, check_size};
use crate::error::{Error, Position, Result};
use crate::grammar::{STATED_COMMENT, STATED_WORD};
use crate::summary::Summary;
use crate::text::{Lines, is_digit};

const SIZE_RULE: &str = "Without --size, the first number or the largest variable gives the size";

pub fn puzzle(
    lines: &mut Lines,
    form: Form,
    options: Options,
    summary: &mut Summary,
) -> Result<Written> {
    let mut puzzle = None;
    boards(lines, form, options, true, summary, &mut |board| {
        let at = board.at;
        puzzle.replace(board).map_or(Ok(()), |_| at.second_board())
    })?;
    match puzzle.ok_or(Error::Stopped)? {
        Written { at, flaw: Some(flaw), .. } => at.error(flaw),
        puzzle => Ok(puzzle),
    }
}

/// Gives at least one board to `visit`. One that is incomplete, or has a number off it, has a flaw.
pub fn boards(
    lines: &mut Lines,
    form: Form,
    options: Options,
    is_puzzle: bool,
    summary: &mut Summary,
    visit: &mut dyn FnMut(Written) -> Result<()>,
) -> Result<()> {
    let (given, mut size, mut numbers, mut names) = (options.size, options.size, Vec::new(), None);
    let mut give = |board: Written, summary: &mut Summary| {
        summary.add(&board);
        visit(board)
    };
    // The pairs of a puzzle go on to the end of the text.
    let is_open = is_puzzle && matches!(form, Form::Pairs | Form::BlockedPairs);
    while let Some((at, text)) = lines.next()? {
        for number in integers(at, &text, form, &mut names, summary)? {
            let least = number.unsigned_abs().checked_sub(1).map_or(0, |index| index.isqrt() + 1);
            match (form, given) {
                (Form::Sat, None) => size = size.max(Some(check_size(least, at)?)),
                // An encoding's auxiliary variable.
                (Form::Sat, Some(size)) if least > size => continue,
                _ => {}
            }
            let Some(size) = size else {
                let first = number.try_into().or_else(|_| at.error("a size cannot be negative"))?;
                size = Some(check_size(first, at)?);
                continue;
            };
            numbers.push((number, at));
            let is_end = match form {
                Form::Sat => numbers.pop_if(|last| last.0 == 0).is_some() && size > 0,
                Form::Columns => numbers.len() >= size,
                Form::Pairs | Form::BlockedPairs => !is_open && numbers.len() >= 2 * size,
            };
            if is_end {
                give(board(form, &std::mem::take(&mut numbers), size, options.base), summary)?;
            } else if numbers.len() > 2 * MAX_LISTED {
                return at.error(format!("a model may have at most {} variables", 2 * MAX_LISTED));
            }
        }
    }
    let is_begun = !numbers.is_empty() || summary.boards == 0 && (is_open || given.is_none());
    if let Some(size) = size.filter(|&size| is_begun && (is_puzzle || size > 0)) {
        let mut last = board(form, &numbers, size, options.base);
        if size > 0 && !(is_open && numbers.len().is_multiple_of(2)) {
            last.flaw = Some(format!("this board of {size} is incomplete. {SIZE_RULE}"));
        }
        give(last, summary)?;
    }
    let way_out = "--form reads only the integers outside comments";
    if summary.boards > 0 { Ok(()) } else { Err(Error::NoBoard(way_out.to_owned())) }
}

/// Those of a line. Inside XCSP's `<list>`, `names` holds the index of the latest name, if any.
fn integers(
    at: Position,
    line: &str,
    form: Form,
    names: &mut Option<Option<usize>>,
    summary: &mut Summary,
) -> Result<Vec<isize>> {
    let (code, comment) =
        line.split_at(STATED_COMMENT.find(line).map_or(line.len(), |it| it.start()));
    let mut is_skipped = !comment.is_empty() && !comment.starts_with("//");
    let mut numbers = Vec::new();
    for word in STATED_WORD.find_iter(code.strip_prefix("v ").unwrap_or(code)).map(|it| it.as_str())
    {
        let digits = word.trim_start_matches(['-', '−', '–']);
        if word.starts_with('<') {
            *names = word.starts_with("<list").then_some(None);
        } else if let Some(last) = names {
            let index = word.trim_start_matches(|it| !is_digit(it)).parse().ok();
            if index.is_some() && std::mem::replace(last, index) >= index {
                return at
                    .error("this <list> is not in the order of the rows; sort it and its values");
            }
        } else if !digits.starts_with(is_digit) || digits.contains("..") {
            is_skipped = true;
        } else if digits.chars().all(is_digit) {
            let value = digits.parse().unwrap_or(isize::MAX);
            numbers.push(if digits.len() < word.len() { -value } else { value });
        } else {
            return at.unclear(&format!("`{word}` starts as a number, but is no integer"));
        }
    }
    let is_solvers = form == Form::Sat && regex!(r"^([cs]\b|v$|(UN)?SAT\w*$)").is_match(line);
    if (is_skipped || code.contains(['?', '!', '*'])) && !is_solvers && !line.starts_with("<?") {
        summary.skip(at)?;
    }
    Ok(numbers)
}

fn board(form: Form, numbers: &[(isize, Position)], size: usize, base: usize) -> Written {
    let index = |&(number, _): &(isize, _)| match form {
        Form::Sat => Some(number.unsigned_abs() - 1),
        _ => usize::try_from(number).ok()?.checked_sub(base).filter(|&index| index < size),
    };
    if let Some(&(number, at)) = numbers.iter().find(|number| index(number).is_none()) {
        let flaw = format!("{number} is off the {size}x{size} board; is --base right? {SIZE_RULE}");
        return Written::flawed(at, size, flaw);
    }
    let indices = numbers.iter().filter(|(number, _)| *number >= 0).filter_map(index);
    let mut board = Written::new(numbers.first().map_or(Position::START, |it| it.1), size, vec![]);
    match form {
        Form::Columns => board.queens = indices.enumerate().collect(),
        Form::Pairs => board.queens = indices.tuples().unique().collect(),
        Form::BlockedPairs => board.blocked = indices.tuples().collect(),
        Form::Sat => board.queens = indices.map(|index| (index / size, index % size)).collect(),
    }
    board
}
