//! Reads the one puzzle of a text.

mod draft;
mod titles;

use std::io::Read;

use itertools::iproduct;
use nqueens_core::{__private, Puzzle, Square};

use self::draft::Draft;
use crate::board::{Options, Written};
use crate::error::{Position, Result};
use crate::summary::Summary;
use crate::text::{Lines, decoded};
use crate::{parts, stated};

const MAX_BYTES: usize = 1 << 20;

/// Reads the one puzzle of a text.
pub fn read(input: impl Read, options: Options) -> Result<(Written, Summary)> {
    let mut text = String::new();
    if decoded(input.take(MAX_BYTES as u64 * 2)).read_to_string(&mut text)? > MAX_BYTES {
        return Position::START.error("a puzzle's file may take at most 1 MiB");
    }
    let (mut lines, mut summary) = (Lines::new(text.as_bytes()), Summary::new(options.strict));
    let mut draft = Draft::new(options);
    let board = match (options.form, picture(&text, options)) {
        (Some(form), _) => stated::puzzle(&mut lines, form, options, &mut summary),
        (None, Some(picture)) => Ok(picture),
        (None, None) => {
            parts::read(&mut lines, options, true, &mut |part, kind| draft.take(part, kind))
                .and_then(|()| draft.finish(&mut summary))
        }
    };
    let board = board.map_err(|error| lines.explain(error))?;
    if options.form.is_none() {
        summary.add(&board);
    }
    Ok((board, summary))
}

/// A text of only marks and comments is the same puzzle here as in the library.
fn picture(text: &str, options: Options) -> Option<Written> {
    let marks = || __private::lines(text).flat_map(str::chars).filter(|it| !it.is_whitespace());
    let is_bare = marks().all(|mark| ".QqXx,;\"".contains(mark)) && options.marks.is_none();
    let puzzle = text.parse::<Puzzle>().ok().filter(|_| is_bare)?;
    let size =
        Some(puzzle.size()).filter(|&size| options.size.is_none_or(|given| given == size))?;
    let [queens, blocked] = [Square::Queen, Square::Blocked].map(|content| {
        let holds = |&(row, column): &_| puzzle.square(row, column) == Some(content);
        Vec::from_iter(iproduct!(0..size, 0..size).filter(holds))
    });
    // Many draw a queen as `X`, so we leave it to the grid to refuse a solution that is drawn so.
    let is_spread = (0..size)
        .all(|line| blocked.iter().any(|it| it.0 == line) && blocked.iter().any(|it| it.1 == line));
    let may_be_solution =
        queens.is_empty() && blocked.len() == size && is_spread && !marks().any(|it| it == 'x');
    (!may_be_solution).then_some(Written { blocked, ..Written::new(Position::START, size, queens) })
}
