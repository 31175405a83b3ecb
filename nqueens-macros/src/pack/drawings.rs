//! Cuts a pack's text into the drawings of its levels, and reads each.

use nqueens_core::__private::{is_blank, lines, locate};
use nqueens_core::{MAX_N, Puzzle};

/// A faulty drawing is shown up to this many characters wide: a spaced row of the largest board.
const SHOWN_WIDTH: usize = 80;

/// The lines between two separators, without their comments.
pub struct Drawing<'a> {
    /// The line of the first row, from 1.
    pub line: usize,
    rows: Vec<&'a str>,
}

pub fn drawings(text: &str) -> Vec<Drawing<'_>> {
    let mut drawings: Vec<Drawing> = Vec::new();
    for (row, line) in lines(text).zip(1..) {
        match drawings.last_mut() {
            _ if row.chars().all(is_blank) => {}
            Some(last) if last.line + last.rows.len() == line => last.rows.push(row),
            _ => drawings.push(Drawing { line, rows: vec![row] }),
        }
    }
    drawings
}

impl Drawing<'_> {
    /// The puzzle, or what is wrong with it and a picture of that.
    pub fn read(&self) -> Result<Puzzle, String> {
        match self.rows.join("\n").parse::<Puzzle>() {
            Ok(puzzle) if puzzle.clashes().next().is_none() => Ok(puzzle),
            _ => Err(format!("{}\n\n{}", self.fault(), self.shown())),
        }
    }

    fn fault(&self) -> String {
        // With the lines above it left blank, its positions are those in the pack.
        let picture = "\n".repeat(self.line - 1) + &self.rows.join("\n");
        let error = match picture.parse::<Puzzle>() {
            Ok(puzzle) => {
                let queens = puzzle.clashes().next().into_iter().flatten();
                let places = queens.filter_map(|queen| Some(locate(&picture, queen)?.to_string()));
                let places = places.collect::<Vec<_>>().join(" and at ");
                return format!("the queens at {places} attack each other; move one");
            }
            Err(error) => error,
        };
        let (width, height) =
            (self.rows[0].chars().filter(|&mark| !is_blank(mark)).count(), self.rows.len());
        // With rows left out or repeated, so as to make it square.
        let squared: Vec<_> = self.rows.iter().copied().cycle().take(width.min(MAX_N)).collect();
        match squared.join("\n").parse::<Puzzle>() {
            Ok(_) if height > width => format!(
                "this board is {width} wide and {height} high; if line {} starts another level, \
                 put a blank line before it, and otherwise remove the extra rows",
                self.line + width
            ),
            Ok(_) => format!(
                "{error}; in a pack, a blank line or a line with only a comment ends a level"
            ),
            Err(_) if self.rows[0].trim_start().starts_with(is_no_mark) && height > 1 => {
                format!("{error}; if this line is a title, start it with `//`")
            }
            Err(_) => error.to_string(),
        }
    }

    /// The rows as they are written, as far as is any use.
    fn shown(&self) -> String {
        let rows = self.rows.iter().take(MAX_N + 1).zip(self.line..);
        let digits = (self.line + self.rows.len().min(MAX_N + 1) - 1).to_string().len();
        let show = |(row, line): (&&str, usize)| {
            let row: String = row.trim_matches(is_blank).chars().take(SHOWN_WIDTH).collect();
            format!("{line:digits$} | {row}")
        };
        rows.map(show).collect::<Vec<_>>().join("\n")
    }
}

fn is_no_mark(letter: char) -> bool {
    !is_blank(letter) && !".QqXx".contains(letter)
}
