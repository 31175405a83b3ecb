//! Builds the puzzle that a call describes, and explains what is wrong with it.
//!
//! It uses only `call`.

pub mod file;

use nqueens_core::__private::{MAX_CHESS_SIZE, masks_of, read_picture};
use nqueens_core::{Puzzle, Square};
use nqueens_search::Board;
use syn::{Error, Result};

use crate::call::{Call, Given, Macro, Row, WrittenSquare};

pub fn from_size(call: &Call, size: usize) -> Result<Puzzle> {
    with_squares(call, Puzzle::new(size))
}

/// `source` names the picture in errors.
pub fn from_picture(call: &Call, picture: &str, source: &str) -> Result<Puzzle> {
    let puzzle: Puzzle = picture.parse().map_err(|error| {
        let is_size = picture.trim().parse::<usize>().is_ok();
        let hint = if is_size { "\na size is written without quotes" } else { file_hint(picture) };
        call.error(format!("in {source}, {error}{hint}"))
    })?;
    if let Some(clash) = clash_in(picture, &puzzle) {
        return Err(call.error(format!("in {source}, {clash}")));
    }
    with_squares(call, puzzle)
}

/// Says where in its picture two of the puzzle's queens attack each other, if any do.
pub fn clash_in(picture: &str, puzzle: &Puzzle) -> Option<String> {
    let (queens, mut places) = (puzzle.clashes().next()?, [(0, 0); 2]);
    read_picture(picture, &mut |square, at| {
        for index in 0..2 {
            if square == queens[index] {
                places[index] = (at.line, at.column);
            }
        }
    })
    .ok()?;
    let show = |(line, column)| format!("line {line}, column {column}");
    let (a, b) = (show(places[0]), show(places[1]));
    Some(format!("the queens at {a} and at {b} attack each other; move one"))
}

/// A line for the end of an error, if a faulty text looks like the name of a file.
pub fn file_hint(text: &str) -> &'static str {
    let text = text.trim();
    let is_path = text.ends_with(".txt") || file::read(Macro::Puzzle, text).is_ok();
    if is_path { "\nto read a file, write `file = \"...\"`" } else { "" }
}

/// Adds the options `queens` and `blocked`.
fn with_squares(call: &Call, mut puzzle: Puzzle) -> Result<Puzzle> {
    let size = puzzle.size();
    let refuse = |square: &WrittenSquare, problem: &str| {
        Err(Error::new(square.span, format!("{} {problem}", square.text)))
    };
    const BOTH: &str = "both holds a queen and is blocked; choose one";

    for square in listed(&call.options.queens) {
        let (row, column) = place(square, size)?;
        if puzzle.square(row, column) == Some(Square::Blocked) {
            return refuse(square, BOTH);
        }
        puzzle = puzzle.queen(row, column);
        if let Some(queens) = puzzle.clashes().next() {
            let other = if queens[0] == (row, column) { queens[1] } else { queens[0] };
            let other = spell_like(square, other, size);
            return refuse(square, &format!("is attacked by the queen on {other}; move one"));
        }
    }
    for square in listed(&call.options.blocked) {
        let (row, column) = place(square, size)?;
        if puzzle.square(row, column) == Some(Square::Queen) {
            return refuse(square, BOTH);
        }
        puzzle = puzzle.block(row, column);
    }
    Ok(puzzle)
}

fn listed(option: &Option<Given<Vec<WrittenSquare>>>) -> &[WrittenSquare] {
    match option {
        Some(squares) => &squares.value,
        None => &[],
    }
}

/// The square as `(row, column)`.
fn place(square: &WrittenSquare, size: usize) -> Result<(usize, usize)> {
    let row = match square.row {
        Row::Index(row) => Some(row),
        Row::Rank(rank) => size.checked_sub(rank),
    };
    if let Some(row) = row.filter(|&row| row < size && square.column < size) {
        return Ok((row, square.column));
    }
    let corners = size.checked_sub(1).map_or("which has no squares".into(), |last| {
        let (from, to) = (spell_like(square, (0, 0), size), spell_like(square, (last, last), size));
        format!("which runs from {from} at the top left to {to}")
    });
    let message = format!("{} is off the {size}x{size} board, {corners}", square.text);
    Err(Error::new(square.span, message))
}

/// Spells a square in the notation that the user chose for `model`, if it can be.
fn spell_like(model: &WrittenSquare, (row, column): (usize, usize), size: usize) -> String {
    match model.row {
        Row::Rank(_) if column < MAX_CHESS_SIZE => {
            format!("{}{}", char::from(b'a' + column as u8), size - row)
        }
        _ => format!("({row}, {column})"),
    }
}

/// The puzzle as the native search takes it.
pub fn masks(puzzle: &Puzzle) -> Board {
    if *puzzle == Puzzle::new(puzzle.size()) {
        return Board::empty(puzzle.size());
    }
    Board::new(&masks_of(puzzle).allowed[..puzzle.size()])
}
