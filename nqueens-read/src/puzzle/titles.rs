//! Words beside a puzzle are a title, unless they could change what it means.

use std::collections::BTreeSet;

use regex::regex;

use crate::board::SMALLEST_USUAL;
use crate::error::{Position, Result};
use crate::forms::{Part, Square, has_word, longest_run};
use crate::grammar::{
    DATE, HAS_BLOCKED, HAS_CELL, HAS_FIELD, HAS_QUEENS, HAS_ROW, HAS_SQUARE, KEY, LEGEND, NAME,
    SIZE_START, SQUARES_START,
};
use crate::marks::{Meaning, meaning, plainest};
use crate::summary::Summary;
use crate::text::{integer, is_digit, words};

pub const NO_KEY: &str =
    "these squares could be queens or blocked; put `queens =` or `blocked =` before them";

pub const MAY_BE_SIZE: &str = "these words could give a size, and no line is like `n = 8`";

/// What the rest of the puzzle is.
#[derive(Default)]
pub struct Setting {
    pub size: Option<usize>,
    /// Whether it has a grid or a list.
    pub is_whole: bool,
    /// Whether a row that is lost would go unnoticed, as --size fills up a sheet.
    pub may_be_cropped: bool,
    /// Those of its grid, unless the user has said what they mean.
    pub marks: BTreeSet<char>,
    pub has_squares: bool,
    /// Where the last squares with no key are.
    pub bare: Option<Position>,
    /// The first line that is no title.
    pub start: Option<usize>,
}

pub struct Title {
    at: Position,
    pub text: String,
    /// What follows its tags and labels, if it has any.
    value: Option<String>,
    is_comment: bool,
}

impl Title {
    pub fn new(part: Part, is_comment: bool) -> Self {
        let value = (!part.label.is_empty()).then(|| part.value.to_owned());
        Self { at: part.at, text: part.text.to_owned(), value, is_comment }
    }

    /// Whether it is only a tag or a label for the lines below.
    pub fn is_label(&self) -> bool {
        self.value.as_deref() == Some("")
    }

    pub fn check(&self, setting: &Setting, summary: &mut Summary) -> Result<()> {
        if let Some(mark) = self.redefined().find(|&it| setting.marks.contains(&plainest(it))) {
            self.at.error(format!("this may give `{mark}` another meaning than ours; give --marks"))
        } else if let Some(bare) = setting.bare.filter(|&bare| self.could_block(bare, setting)) {
            bare.error(format!("beside the words at line {}, {NO_KEY}", self.at.line))
        } else if !self.is_comment && self.starts_as_field(setting.is_whole) {
            self.at.unclear("this starts with a key, but is not like `n = 8` or `queens = a1 b3`")
        } else if self.could_give_size(setting) {
            self.at.unclear(MAY_BE_SIZE)
        } else if self.is_comment {
            summary.skip(self.at)
        } else if self.has_square(setting) {
            self.at.unclear("this line mixes words with a chess square")
        } else if !self.is_prose(setting) {
            self.at.unclear("this line is no whole board, and no title")
        } else if self.could_be_queens(setting) {
            self.at.unclear("the numbers on this line could be queens")
        } else if self.is_label() {
            Ok(())
        } else {
            summary.skip(self.at)
        }
    }

    /// Our marks that it speaks of, unless the keys beside them agree with us.
    fn redefined(&self) -> impl Iterator<Item = char> {
        self.text.trim_start_matches(['#', '%']).split([',', ';']).flat_map(|clause| {
            let (has_queens, has_blocked) =
                (HAS_QUEENS.is_match(clause), HAS_BLOCKED.is_match(clause));
            let agrees = move |mark: char| match meaning(mark) {
                Some(Meaning::Queen) => has_queens || !has_blocked && mark != '1',
                Some(Meaning::Blocked) => has_blocked,
                // As in `. = no queen`, but not in `. = queen`.
                _ => {
                    !has_blocked
                        && (!has_queens || words(clause).filter(|it| it.len() > 1).count() > 1)
                }
            };
            let marks = LEGEND.captures_iter(clause).flat_map(|it| it.extract::<1>().1[0].parse());
            marks.filter(move |&mark| !agrees(mark))
        })
    }

    /// Whether it could say that the squares at `bare` are blocked.
    fn could_block(&self, bare: Position, setting: &Setting) -> bool {
        let has_key = HAS_BLOCKED.is_match(&self.text);
        let is_heading = Some(self.at.line) >= setting.start
            || self.text.ends_with(':') && setting.size.is_none();
        if self.is_comment { has_key && self.at.line <= bare.line } else { has_key || is_heading }
    }

    fn could_give_size(&self, setting: &Setting) -> bool {
        let text = self.text.trim_start_matches(['#', '%', ' ']);
        let has_number = !self.numbers().is_empty();
        let is_likely = match self.is_comment {
            true => has_number && HAS_FIELD.is_match(text),
            false => {
                has_number && has_word(text, 1) || setting.bare.is_some() && KEY.is_match(text)
            }
        };
        is_likely && setting.size.is_none() && setting.has_squares
    }

    /// With a capital it is a name, beside a whole board or in a title such as `Level A1`.
    fn has_square(&self, setting: &Setting) -> bool {
        let has_name = setting.is_whole || NAME.is_match(&self.text);
        let is_on_board = |it: Square| setting.size.is_none_or(|size| it.extent() <= size);
        let mut words = HAS_SQUARE.find_iter(&self.text).map(|word| word.as_str());
        words.any(|it| {
            Square::parse(it).is_some_and(is_on_board)
                && (!has_name || it.contains(char::is_lowercase))
        })
    }

    /// A size with nothing else is the empty board, so there a little is enough.
    fn could_be_queens(&self, setting: &Setting) -> bool {
        if setting.is_whole || setting.has_squares {
            return longest_run(&self.text) >= SMALLEST_USUAL;
        }
        let places = self.numbers().into_iter().filter(|&it| it.is_some() && it <= setting.size);
        let has_key = regex!("(?i)(queen|(^|[^a-z])row).*[0-9]").is_match(&self.text);
        let is_list =
            |value: &String| !value.contains([' ', '.']) && value.matches(is_digit).count() > 2;
        places.count() > usize::from(!has_key) || self.value.as_ref().is_some_and(is_list)
    }

    /// The words that start with a digit, but for fractions, dates and times.
    fn numbers(&self) -> Vec<Option<usize>> {
        let text = DATE.replace_all(&self.text, "");
        words(&text)
            .filter(|it| it.starts_with(is_digit) && !it.contains('.'))
            .map(integer)
            .collect()
    }

    /// Beside a whole board, a size or a number of queens can change nothing.
    fn starts_as_field(&self, is_whole: bool) -> bool {
        let value = SQUARES_START.find(&self.text).map(|key| &self.text[key.end()..]);
        let is_count = |value: &str| is_whole && integer(value).is_some();
        let is_legend =
            |it: &str| it.parse().is_ok_and(|it| meaning(it).is_some() && !is_digit(it));
        let is_harmless = |it: &str| it.starts_with("none") || is_count(it) || is_legend(it);
        value.is_some_and(|it| !is_harmless(it)) || !is_whole && SIZE_START.is_match(&self.text)
    }

    /// A grid that loses a row is no square. Elsewhere a mistyped line must not pass for a title.
    fn is_prose(&self, setting: &Setting) -> bool {
        let text = self.text.trim_end_matches([',', ';', '\t']);
        let is_row = HAS_ROW.is_match(text) || setting.may_be_cropped && HAS_CELL.is_match(text);
        let is_safe = setting.is_whole && !setting.may_be_cropped;
        let letters = if is_safe { 1 } else { 3 - usize::from(self.value.is_some()) };
        (is_safe || !text.starts_with("- "))
            && (self.is_label() || has_word(text, letters) && !is_row)
    }
}
