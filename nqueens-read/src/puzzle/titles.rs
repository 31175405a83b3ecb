//! Which words around a puzzle are only a title.

use std::ops::RangeInclusive;

use crate::board::Written;
use crate::error::{FORMS, Result};
use crate::marks::{Meaning, meaning};
use crate::remark::{Field, Remark};
use crate::size;
use crate::words::{
    self, BLOCKED, DOUBTS, EXTENTS, HOLES, PLACES, QUEEN, QUEENS, SIZES, STATISTICS, Vocabulary,
    number,
};

const LISTS: Vocabulary = Vocabulary("squares cells fields these following");
const LINKS: Vocabulary = Vocabulary("= : is a means marks");
const FREE: Vocabulary = Vocabulary("free empty open");
const COUNTED: Vocabulary = Vocabulary("queens rows columns");
const NEGATIONS: Vocabulary = Vocabulary("no not avoid except");

/// Whether a line above chess squares gives no reason to think that they are not queens.
pub fn leaves_queens(Remark { text, .. }: &Remark) -> bool {
    // One word such as `Mines` or `Disabled` describes what follows.
    let is_description = words::tokens(text).count() == 1
        && (text.trim_end().ends_with('s') || text.trim_end().ends_with("ed"));
    let is_heading = text.trim_end_matches(words::is_separator).ends_with([':', '='])
        || LISTS.is_in(text)
        || is_description;
    let starts_well =
        words::tokens(text).next().is_some_and(|word| QUEENS.has(word) && !LISTS.has(word));
    !BLOCKED.is_in(text) && !DOUBTS.is_in(text) && (!is_heading || starts_well)
}

pub fn refuse_parts_of_boards(remark: &Remark) -> Result<()> {
    let what = if remark.squares().next().is_some() {
        "a square"
    } else if remark.hides_row()
        || remark.own_sizes().iter().any(|&size| remark.could_be_board(size))
    {
        "what may be a board"
    } else {
        return Ok(());
    };
    remark.at.error(format!("this line mixes words with {what}; put `//` before it, or {FORMS}"))
}

/// Refuses a legend such as `* = queen` that is not how we read the mark.
pub fn refuse_other_legend(Remark { at, text }: &Remark) -> Result<()> {
    let words = text.split(|c| words::is_separator(c) || c == '=').filter(|word| !word.is_empty());
    let has_link = text.contains('=') || words.clone().any(|word| LINKS.has(word));
    let words: Vec<_> = words.filter(|word| !LINKS.has(word)).collect();
    let differs = |pair: &&[&str]| match pair[0].parse().ok().and_then(meaning) {
        Some(meant) if QUEEN.has(pair[1].trim_end_matches('s')) => meant != Meaning::Queen,
        Some(meant) if FREE.has(pair[1]) => meant != Meaning::Free,
        Some(meant) => BLOCKED.has(pair[1]) && meant != Meaning::Cross,
        None => false,
    };
    match words.windows(2).find(differs).filter(|_| has_link) {
        Some(pair) => at.error(format!(
            "this gives `{}` another meaning than it usually has; give --marks",
            pair[0]
        )),
        None => Ok(()),
    }
}

/// Refuses words about chess squares that gave none of them its role, as in `a1 (blocked)`.
pub fn refuse_loose_role(Remark { at, text }: &Remark, is_beside_squares: bool) -> Result<()> {
    let rest = text.split_once([':', '=']).map(|(_, rest)| rest.trim_matches(words::is_separator));
    let is_empty_list = rest.is_some_and(|rest| rest.is_empty() || HOLES.has(rest));
    if BLOCKED.is_in(text) && !is_empty_list || is_beside_squares && DOUBTS.is_in(text) {
        return at.error("this may say that some squares are blocked; put `blocked =` before those squares, or `//` before a title");
    }
    Ok(())
}

/// Refuses a number that could be a size or a square. `open` are the sizes that the board could
/// also have, if it neither shows nor states one.
pub fn refuse_numbers(
    remark: &Remark,
    board: &Written,
    open: Option<&RangeInclusive<usize>>,
) -> Result<()> {
    let text = &remark.text;
    let numbers = || remark.numbers().chain(size::mentioned(text));
    let is_left_to_place =
        |count| count + board.queens.len() == board.size && text.contains("more");
    let is_open = open.is_some_and(|sizes| {
        numbers().any(|size| size != board.size && sizes.contains(&size) && !is_left_to_place(size))
    });
    let is_numbering = remark.is_row_label() && remark.at.line == board.at.line;
    if is_numbering && !is_open || numbers().next().is_none() {
        return Ok(());
    }
    let is_statistic = remark.at.line >= board.at.line
        && words::tokens(text).next().is_some_and(|word| STATISTICS.has(word));
    let on_board = || numbers().filter(|&value| value <= board.size);
    let is_on_board = |field: &Field<'_>| matches!(field, Field::Number(digits) if number(digits) <= Some(board.size));
    let (queens, blocked) = (board.queens.len(), board.blocked.len());
    let is_seen = |value: usize| {
        [board.size, queens, board.size.saturating_sub(queens), blocked].contains(&value)
    };

    let is_pair = remark.fields().windows(2).any(|pair| pair.iter().all(is_on_board));
    let is_place =
        (PLACES.is_in(text) || QUEEN.is_in(text) || words::tokens(text).any(is_coordinates))
            && on_board().next().is_some();
    let is_block = (BLOCKED.is_in(text) || NEGATIONS.is_in(text))
        && (on_board().count() > 1 || !on_board().all(is_seen));
    let is_size =
        [SIZES, EXTENTS, COUNTED].iter().any(|words| words.is_in(text)) && !numbers().any(is_seen);
    if is_pair || is_place || is_block || (is_open || is_size) && !is_statistic {
        return remark.at.error(
            "this could be a title, or say something about the board; put `//` before a title, and give \
             a size as `n = 10`, and squares as `queens = \"b4\"` or `blocked = \"a1\"`",
        );
    }
    Ok(())
}

/// `r4c1`.
fn is_coordinates(word: &str) -> bool {
    let (row, column) = word
        .strip_prefix(['r', 'R'])
        .and_then(|rest| rest.split_once(['c', 'C']))
        .unwrap_or_default();
    words::is_digits(row) && words::is_digits(column)
}
