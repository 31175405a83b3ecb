//! Cuts a pack's text into the drawings of its levels, and reads each.
//!
//! It has `for` loops, as each chain of iterators adds to every user's first build.

use nqueens_core::__private::{Flaw, flaw_of, is_blank, is_filler, is_title, lines};
use nqueens_core::{MAX_N, Puzzle};

use crate::board::clash_in;

/// A faulty drawing is shown up to this many characters wide: a widely spaced row of 32.
const SHOWN_WIDTH: usize = 100;

/// The rows between two separators, or a title that has no rows.
pub struct Drawing {
    /// The line of the first row, from 1.
    line: usize,
    /// Empty if there is none.
    pub title: String,
    height: usize,
    /// Each row has a line end, and no comment.
    text: String,
    is_title: bool,
}

pub fn drawings(pack: &str) -> Vec<Drawing> {
    let (mut drawings, mut line) = (Vec::<Drawing>::new(), 0);
    for row in lines(pack) {
        line += 1;
        if row.trim_start_matches(is_blank).is_empty() {
            continue;
        }
        match drawings.last_mut() {
            Some(last) if !last.is_title && last.line + last.height == line => {
                last.text += row;
                last.text += "\n";
                last.height += 1;
            }
            last => {
                let (text, title) = (format!("{row}\n"), String::new());
                let drawing = Drawing { line, title, height: 1, text, is_title: is_title(row) };
                match last {
                    Some(above) if above.is_title && !drawing.is_title => {
                        *above = Drawing { title: title_in(&above.text, row), ..drawing };
                    }
                    _ => drawings.push(drawing),
                }
            }
        }
    }
    drawings
}

/// The title in `line`, which has its line end. A spreadsheet puts empty cells around a title, and
/// may put any cell in quotes, inside which a quote is written twice.
fn title_in(line: &str, first_row: &str) -> String {
    let is_sheet = line.ends_with("\t\n") || first_row.contains(',') || first_row.contains(';');
    let (mut cells, mut is_quoted, mut previous) = (String::new(), false, ',');
    for mark in line.trim_start_matches(is_blank).chars() {
        if is_sheet && mark == '"' && (is_quoted || matches!(previous, ',' | ';' | '\t' | '"')) {
            if !is_quoted && previous == '"' {
                cells.push(mark);
            }
            is_quoted = !is_quoted;
        } else {
            cells.push(mark);
        }
        previous = mark;
    }
    cells.trim_matches(is_filler).to_owned()
}

impl Drawing {
    /// How an error refers to it.
    pub fn name(&self) -> String {
        let Self { title, line, .. } = self;
        if title.is_empty() {
            return format!("the level that starts at line {line}");
        }
        format!("the level \"{title:.SHOWN_WIDTH$}\" that starts at line {line}")
    }

    /// The puzzle, or what is wrong with it and a picture of that.
    pub fn read(&self) -> Result<Puzzle, String> {
        if self.title.contains(char::REPLACEMENT_CHARACTER) {
            return Err(
                "the title has a character that cannot be read; save the file as UTF-8".into()
            );
        }
        match self.text.parse::<Puzzle>() {
            Ok(puzzle) if puzzle.size() > 1 && puzzle.clashes().next().is_none() => Ok(puzzle),
            _ => Err(format!("{}\n{}", self.fault(), self.shown())),
        }
    }

    fn fault(&self) -> String {
        const REMARK: &str = "remove it, or put `//` before it";
        if self.is_title {
            return format!("this title has no board below it, and a level has only one; {REMARK}");
        }
        // With the lines above it left blank, its positions are those in the pack.
        let picture = "\n".repeat(self.line - 1) + &self.text;
        let error = match picture.parse::<Puzzle>() {
            Ok(puzzle) if puzzle.size() == 1 => {
                return format!("this is one square, which is too small for a level; {REMARK}");
            }
            Ok(puzzle) => return clash_in(&picture, &puzzle).unwrap_or_default(),
            Err(error) => error,
        };
        match flaw_of(&error) {
            Some((at, Flaw::UnknownMark(_))) if at.column == 1 => {
                format!("{error}; if this line is a divider, {REMARK}")
            }
            Some((at, Flaw::Words)) if at.line > self.line => {
                format!(
                    "{error}; in a pack, a blank line comes before each title; in a spreadsheet, put `//` in that row"
                )
            }
            Some((_, Flaw::NotSquare { width, height, .. })) if height < width => {
                format!(
                    "{error}; in a pack, a blank line or a line with only a comment ends a level"
                )
            }
            Some((_, Flaw::NotSquare { width, height, .. })) => format!(
                "this board is {width} wide and {height} high; if line {} starts another level, \
                 put a blank line before it, and otherwise remove the extra rows",
                self.line + width
            ),
            _ => error.to_string(),
        }
    }

    /// The rows as they are written, each on a new line, as far as is any use.
    fn shown(&self) -> String {
        let (mut rows, mut shown) = (lines(&self.text), String::new());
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
