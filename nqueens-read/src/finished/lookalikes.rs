//! A line with the shape of the boards around it is a board, however little of one it holds.

use std::collections::HashMap;

use itertools::Itertools;
use regex::regex;

use crate::error::Position;
use crate::forms::squares::Role;
use crate::phrase::split_label;
use crate::remark::{Field, Remark};
use crate::words::{self, Vocabulary, is_digits};

/// How many shapes wait for a board that has them, and how many lines of each.
const MOST_WAITING: usize = 500;

const FAILURES: Vocabulary = Vocabulary(
    "no not error exception failed failure timeout timed crashed aborted killed impossible unsat",
);
const PROGRESS: Vocabulary =
    Vocabulary("ok yes sat valid unique found done finished complete completed success verified");

#[derive(Clone, Debug, Default)]
pub struct Shape {
    /// A label with `#` for each number in it, or else a bracket, or nothing.
    pattern: String,
    /// The label's number, if it has just one.
    number: Option<usize>,
}

impl Shape {
    pub fn of(label: &str, bracket: Option<char>) -> Self {
        if label.is_empty() {
            return Self { pattern: String::from_iter(bracket), number: None };
        }
        let mut pattern = regex!(r"\w*\d\w*").replace_all(label, "#").replace("**", "");
        pattern.retain(|c| !words::is_separator(c));
        Self { pattern, number: words::tokens(label).filter_map(words::number).exactly_one().ok() }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Content {
    /// The label may be a heading.
    Nothing,
    /// A few words, which may introduce the first board.
    Words,
    /// Numbers that are no board, or a failure in words.
    Garbage,
    /// `None`, `[]` and the like.
    Hole,
}

#[derive(Clone, Copy)]
struct Suspect(Position, Option<usize>, Content);

impl Suspect {
    /// Its place, if it is a board, given those on either side that have its shape.
    fn lost(self, before: Option<&Shape>, after: Option<&Shape>) -> Option<Position> {
        let [first, last] = [before, after].map(|board| board?.number);
        let is_lost = match self {
            Self(_, None, Content::Nothing) | Self(.., Content::Words) if before.is_none() => false,
            Self(_, None, _) | Self(.., Content::Hole) => before.or(after).is_some(),
            // A run may print more than its board, and steps may be numbered as boards are.
            Self(_, own, _) if [first, last].contains(&own) => false,
            Self(_, Some(own), Content::Nothing) if last.is_some() => last == own.checked_add(1),
            Self(_, own, _) => first.is_some() && first < own || own < last,
        };
        is_lost.then_some(self.0)
    }
}

#[derive(Default)]
pub struct Lookalikes {
    /// Those of the last board that had one, and of the last heading over a board.
    known: [Shape; 2],
    waiting: HashMap<String, Vec<Suspect>>,
}

impl Lookalikes {
    /// Returns whether the remark passes for a board so far, and an earlier line that surely is one.
    pub fn take(&mut self, remark: &Remark, bracket: Option<char>) -> (bool, Option<Position>) {
        let Some((Shape { pattern, number }, content)) = read(remark, bracket) else {
            return (false, None);
        };
        let known = self.known.iter().find(|known| known.pattern == pattern);
        if known.is_none() && self.waiting.len() >= MOST_WAITING {
            return (false, None);
        }
        let same = self.waiting.entry(pattern).or_default();
        same.pop_if(|earlier| number.is_some() && earlier.1 == number);
        let lost = same.pop_if(|_| known.is_some()).and_then(|earlier| earlier.lost(known, None));
        let suspect = Suspect(remark.at, number, content);
        same.extend((same.len() < MOST_WAITING).then_some(suspect));
        (suspect.lost(known, None).is_some(), lost)
    }

    /// Returns the lines that are boards, given the shape and the size of the next, if any.
    pub fn settle(&mut self, next: Shape, size: Option<usize>) -> Vec<Position> {
        let (mut lost, mut headings) = (Vec::new(), Vec::new());
        for (pattern, mut same) in self.waiting.drain() {
            let before = self.known.iter().find(|known| known.pattern == pattern);
            let after = Some(&next).filter(|next| next.pattern == pattern);
            let is_over_next = after.is_none() && size.is_some();
            let heading = same.pop_if(|line| line.2 == Content::Nothing && is_over_next);
            // Where lines are numbered by their sizes, 2 and 3 have no board to show.
            let is_by_size = before.is_none() && next.number == size;
            same.retain(|line| size != Some(1) && !(is_by_size && matches!(line.1, Some(2 | 3))));
            lost.extend(same.into_iter().filter_map(|line| line.lost(before, after)));
            let is_plain =
                !pattern.contains(char::is_alphabetic) || Role::named_by(&pattern).is_some();
            if let Some(Suspect(at, number @ Some(_), _)) = heading.filter(|_| is_plain) {
                headings.push((at, Shape { pattern, number }));
            }
        }
        if let Some((_, heading)) = headings.into_iter().max_by_key(|(at, _)| *at) {
            self.known[1] = heading;
        }
        if !next.pattern.is_empty() {
            self.known[0] = next;
        }
        lost.into_iter().sorted().collect()
    }

    /// Drops this line, or the heading just above it, as it is about a size that has no board.
    pub fn excuse(&mut self, line: usize) {
        self.waiting.values_mut().for_each(|same| _ = same.pop_if(|last| last.0.line + 2 >= line));
    }
}

/// Gives `None` for prose, for a figure with its unit, and for a tag such as `[Info]`.
fn read(remark: &Remark, bracket: Option<char>) -> Option<(Shape, Content)> {
    let hole = regex!(r#"^(.*[:=]|[^:=]*?)[\s*]*(None\b|null\b|\[\])"#).captures(remark);
    let parts = hole.as_ref().map(|found| remark.split_at(found[1].len())).or(split_label(remark));
    let (label, text) = parts.unwrap_or(("", remark));
    let (shape, body) = (Shape::of(label, bracket), Remark::new(remark.at, text.trim_matches('*')));
    let fields = body.fields();
    let is_word =
        |field: &&Field| matches!(field, Field::Word(it) if it.contains(char::is_alphabetic));
    let is_listed =
        shape.number.is_some() || shape.pattern == "[" && !text.contains(char::is_uppercase);
    let is_sure = is_listed || Role::named_by(label) == Some(Role::Queens);
    let is_figure = words::tokens(text).any(is_digits) || PROGRESS.is_in(text);
    let content = match (&fields[..], fields.iter().filter(is_word).count()) {
        _ if shape.pattern.is_empty() => return None,
        (fields, _) if hole.is_some() || fields.first() == Some(&Field::Hole) => Content::Hole,
        ([], _) => is_sure.then_some(Content::Nothing)?,
        ([_, more @ ..], 0) if is_listed || !more.is_empty() => Content::Garbage,
        _ if (is_sure || shape.pattern == "[") && FAILURES.is_in(text) => Content::Garbage,
        (_, words) => (is_sure && words <= 2 && !is_figure).then_some(Content::Words)?,
    };
    Some((shape, content))
}
