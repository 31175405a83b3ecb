//! A number alone on its line, whose meaning depends on the boards around it.

use crate::board::SMALLEST_USUAL;
use crate::error::{Position, Result};
use crate::forms::list;
use crate::words::number;

pub type Bare = (Position, String);

/// What follows the number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Board(usize),
    /// So many queens, on a board that may be larger.
    Squares(usize),
    Number,
    End,
}

/// What came before it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Past {
    pub boards: usize,
    pub boards_since_number: usize,
    pub last_size: Option<usize>,
    /// Whether the last board was a list with no spaces.
    pub was_packed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// Columns with no spaces.
    Board,
    Size(usize),
    /// It numbers the next board, counts those before, or ends the file.
    Tally,
    /// It can only say how many boards follow.
    Promise(usize),
}

/// `size` is the one in force, if any.
pub fn meaning(
    (at, digits): &Bare,
    past: Past,
    size: Option<usize>,
    next: Next,
) -> Result<Meaning> {
    let Past { boards, boards_since_number, last_size, was_packed } = past;
    let (value, length) = (number(digits).unwrap_or(usize::MAX), digits.len());
    let is_before_board = matches!(next, Next::Board(_) | Next::Squares(_));
    let is_alone = boards == 0 && next == Next::End;
    let is_long = length >= SMALLEST_USUAL;
    let could_be_board = is_long && was_packed || list::is_packed(digits);

    let fits_next = match next {
        Next::Board(size) => size == value,
        Next::Squares(queens) => !is_long && queens <= value,
        Next::Number | Next::End => false,
    };
    let is_ordinal = is_before_board
        && value == boards + 1
        && boards_since_number <= 1
        && next != Next::Board(1);
    let is_cut_short = last_size == Some(length + 1)
        && length > 2
        && (was_packed || list::unpack(digits).iter().all(|&column| column <= length + 1));
    // A solver may print only the first few of the boards that it counts.
    let is_total = [boards, boards_since_number].contains(&value)
        || next == Next::End && value > boards && !could_be_board && !is_cut_short;
    let is_as_long_as_boards = is_long && Some(length) == last_size;
    let is_list = could_be_board || is_as_long_as_boards;

    Ok(
        if matches!(&**digits, "0" | "1")
            && (is_alone || size == Some(1) && boards_since_number == 0)
        {
            Meaning::Board
        } else if fits_next && (!is_ordinal || size.is_some()) {
            Meaning::Size(value)
        } else if is_ordinal || boards > 0 && is_total && !is_as_long_as_boards {
            Meaning::Tally
        } else if is_list || is_long && (!is_before_board || next == Next::Board(length)) {
            Meaning::Board
        } else if is_alone || size == Some(value) {
            Meaning::Size(value)
        } else if is_before_board {
            Meaning::Promise(value)
        } else if next == Next::End && (value == 0 || Some(value) == last_size) {
            Meaning::Tally
        } else {
            let cause =
                format!("{value} is not the size of a board beside it, nor the number of boards");
            at.error(cause + "; correct or remove it, and put a board's columns on one line")?
        },
    )
}
