//! Cuts a pack's text into the drawings of its levels, and reads each.
//!
//! It has plain loops, as each chain of iterators adds to every user's first build.

use nqueens_core::__private::{is_blank, lines};
use nqueens_core::{MAX_N, Puzzle};

use crate::board::clash_in;

/// A faulty drawing is shown up to this many characters wide: a widely spaced row of 32.
const SHOWN_WIDTH: usize = 100;

/// The rows between two separators.
pub struct Drawing {
    /// The line of the first row, from 1.
    pub line: usize,
    /// The marks in the first row.
    width: usize,
    height: usize,
    /// Each row has a line end, and no comment.
    text: String,
}

pub fn drawings(pack: &str) -> Vec<Drawing> {
    let (mut drawings, mut line) = (Vec::<Drawing>::new(), 0);
    for row in lines(pack) {
        line += 1;
        let mut width = 0;
        for mark in row.chars() {
            width += usize::from(!is_blank(mark));
        }
        match drawings.last_mut() {
            _ if width == 0 => {}
            Some(last) if last.line + last.height == line => {
                last.text += row;
                last.text += "\n";
                last.height += 1;
            }
            _ => drawings.push(Drawing { line, width, height: 1, text: format!("{row}\n") }),
        }
    }
    drawings
}

impl Drawing {
    /// The puzzle, or what is wrong with it and a picture of that.
    pub fn read(&self) -> Result<Puzzle, String> {
        match self.text.parse::<Puzzle>() {
            Ok(puzzle) if puzzle.clashes().next().is_none() => Ok(puzzle),
            _ => Err(format!("{}\n{}", self.fault(), self.shown())),
        }
    }

    fn fault(&self) -> String {
        let Self { line, width, height, ref text } = *self;
        // With the lines above it left blank, its positions are those in the pack.
        let picture = "\n".repeat(line - 1) + text;
        let error = match picture.parse::<Puzzle>() {
            Ok(puzzle) => return clash_in(&picture, &puzzle).unwrap_or_default(),
            Err(error) => error,
        };
        let (faulty_line, _) = error.position().unwrap_or((line, 1));
        if text.lines().nth(faulty_line - line).is_some_and(is_prose) {
            format!("{error}; if this line is a title or a divider, start it with `//`")
        } else if !self.is_sound_but_for_its_height() {
            error.to_string()
        } else if height < width {
            format!("{error}; in a pack, a blank line or a line with only a comment ends a level")
        } else {
            format!(
                "this board is {width} wide and {height} high; if line {} starts another level, \
                 put a blank line before it, and otherwise remove the extra rows",
                line + width
            )
        }
    }

    /// Whether it is a picture once it is cut or filled up to a square.
    fn is_sound_but_for_its_height(&self) -> bool {
        let (mut rows, mut square) = (self.text.lines(), String::new());
        let free_row = ".".repeat(self.width.min(MAX_N));
        for _ in 0..free_row.len() {
            square += rows.next().unwrap_or(&free_row);
            square += "\n";
        }
        square.parse::<Puzzle>().is_ok()
    }

    /// The rows as they are written, each on a new line, as far as is any use.
    fn shown(&self) -> String {
        let (mut rows, mut shown) = (self.text.lines(), String::new());
        let end = self.line + self.height.min(MAX_N + 1);
        let digits = (end - 1).ilog10() as usize + 1;
        for line in self.line..end {
            let row = rows.next().unwrap_or_default().trim();
            let more = if row.chars().count() > SHOWN_WIDTH { " (and more)" } else { "" };
            shown += &format!("\n{line:digits$} | {row:.SHOWN_WIDTH$}{more}");
        }
        shown
    }
}

/// Whether most of a line is not the marks of a picture.
fn is_prose(row: &str) -> bool {
    let mut lead = 0;
    for mark in row.chars() {
        match mark {
            '.' | 'Q' | 'q' | 'X' | 'x' => lead -= 1,
            _ => lead += i32::from(!is_blank(mark)),
        }
    }
    lead > 0
}
