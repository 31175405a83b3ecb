//! Takes a text apart into entries, a line or a container at a time.

use std::mem;

use regex::regex;

use super::board::Reader;
use super::containers::brackets::{self, Brackets};
use super::containers::{Piece, json};
use super::error::{Position, Result};
use super::forms::grid::row::{self, Row};
use super::forms::pairs;
use super::item::{Break, Entry, Give, Item, Setting};
use super::lines::{Line, Lines};
use super::phrase::Found;
use super::remark::Remark;
use super::summary::STRICT;
use super::words::is_separator;
use super::{comments, numbering};

pub fn scan(lines: &mut Lines, reader: Reader, give: Give) -> Result<()> {
    let (mut brackets, mut last_heading) = (Brackets::new(), usize::MAX);
    let (found, after, words, bracket) = (Vec::new(), Break::End, None, None);
    let mut scanner = Scanner { reader, give, found, after, is_in_record: false, bracket, words };
    while let Some(mut line) = lines.next()? {
        if line.at.column == 1 && !brackets.are_open() {
            scanner.words = numbering::take(&mut line, lines, &mut last_heading)?;
            scanner.bracket = brackets::around(&line.text).filter(|_| scanner.words.is_none());
        }
        if !brackets.are_open() && json::starts(&line, lines)? {
            json::read(line, lines, &mut |at, piece| scanner.piece(at, piece))?;
            scanner.end_record(Break::Line)?;
        } else {
            scanner.line(line, &mut brackets)?;
        }
    }
    brackets.finish()?;
    scanner.part(Break::End)
}

struct Scanner<'g> {
    reader: Reader,
    give: Give<'g>,
    found: Found,
    /// The widest break since the last entry.
    after: Break,
    is_in_record: bool,
    bracket: Option<char>,
    /// Words that are a label if an item follows on their line, and a remark if not.
    words: Option<Remark>,
}

impl Scanner<'_> {
    fn line(&mut self, Line { at, mut text, is_cut }: Line, brackets: &mut Brackets) -> Result<()> {
        let is_start = at.column == 1 && !brackets.are_open();
        // Most lines of a long file are rows such as `solve` prints, which need no closer look.
        if is_start && text.len() > 1 && text.bytes().all(|byte| matches!(byte, b'.' | b'Q')) {
            self.entry(at, Item::Rows(vec![Row::packed(&text, at)?]))?;
            return self.end_record(Break::Line);
        } else if let Some(start) = comments::start(&text, self.reader.options.marks) {
            let is_sure = text.split_off(start).starts_with("//");
            if self.reader.options.strict && !is_sure {
                return at.after(&text).error(STRICT);
            } else if text.trim().is_empty() && !brackets.are_open() {
                self.part(Break::Rule)?;
                if !is_sure {
                    self.entry(at, Item::Comment)?;
                }
                return self.end_record(Break::Rule);
            }
        }
        let is_one_record = |text: &&str| is_start && !regex!(r"\{.*\{|\]\s*,\s*\[").is_match(text);
        if is_start && !brackets::has_any(&text) {
            self.plain_line(&text, at)?;
        } else if let Some(barred) = is_start.then(|| row::boxes_as_bars(&text)).flatten() {
            self.plain_line(&barred, at)?;
        } else if let Some(pairs) = Some(&*text).filter(is_one_record).and_then(pairs::named) {
            self.entry(at, Item::Pairs(pairs))?;
        } else {
            brackets.feed(&text, at, &mut |at, piece| self.piece(at, piece))?;
        }
        if is_cut || brackets.are_open() { Ok(()) } else { self.end_record(Break::Line) }
    }

    fn plain_line(&mut self, text: &str, at: Position) -> Result<()> {
        let trimmed = text.trim();
        let is_marks =
            self.reader.options.marks.is_some_and(|own| trimmed.chars().all(|mark| own.has(mark)));
        if trimmed.is_empty() && !text.contains('\t') {
            self.part(Break::BlankLine)
        } else if trimmed.starts_with("```") || trimmed.starts_with("sep=") {
            self.part(Break::End)
        } else if !is_marks && (row::is_rule(trimmed) || row::is_file_letters(trimmed)) {
            self.part(Break::Rule)
        } else {
            self.phrase(text, at, Setting::Line)
        }
    }

    fn piece(&mut self, at: Position, piece: Piece) -> Result<()> {
        // R heads its rows `[1,]` and its columns `[,1]`.
        let is_head = |text| self.words.is_none() && regex!(r"^(,\d+|\d+,)$").is_match(text);
        let is_padding = |text: &str| text.trim_matches(|c| is_separator(c) || c == '.').is_empty();
        match piece {
            Piece::Inside { text, .. } if is_head(text) => Ok(()),
            Piece::Inside { text, may_be_list: true } => self.phrase(text, at, Setting::List),
            Piece::Beside(text) if is_padding(text) && !text.contains("..") => Ok(()),
            Piece::Inside { text, .. } | Piece::Beside(text) => {
                self.phrase(text, at, Setting::Part)
            }
            Piece::Members(members) => self.members(members, at),
            Piece::EmptyList { is_item: true } => self.entry(at, Item::list(Vec::new())),
            Piece::EmptyList { .. } => self.phrase("[]", at, Setting::Part),
            Piece::EndOfLists => self.part(Break::End),
            Piece::EndOfObject => self.end_record(Break::End),
        }
    }

    fn members(&mut self, members: &[String], at: Position) -> Result<()> {
        if let Some(pairs) = pairs::named(&members.join(", ")) {
            return self.entry(at, Item::Pairs(pairs));
        }
        members.iter().try_for_each(|member| {
            self.part(Break::None)?;
            self.phrase(member, at, Setting::Part)?;
            self.part(Break::None)
        })
    }

    fn phrase(&mut self, text: &str, at: Position, setting: Setting) -> Result<()> {
        let mut found = mem::take(&mut self.found);
        self.reader.read(text, at, setting, &mut found)?;
        for (at, item) in found.drain(..) {
            match (item, &mut self.words) {
                (Item::Remark(more), Some(words)) => words.text.extend([" ", &more.text]),
                (Item::Remark(remark), words @ None) => *words = Some(remark),
                (item, _) => self.entry(at, item)?,
            }
        }
        self.found = found;
        Ok(())
    }

    fn entry(&mut self, at: Position, item: Item) -> Result<()> {
        let label = if matches!(item, Item::Size(_)) { None } else { self.words.take() };
        let after = mem::replace(&mut self.after, Break::None);
        let is_in_same_record = mem::replace(&mut self.is_in_record, true);
        let bracket = self.bracket.take();
        (self.give)(Entry { at, after, is_in_same_record, bracket, label, item })
    }

    fn end_record(&mut self, by: Break) -> Result<()> {
        self.part(by)?;
        self.is_in_record = false;
        Ok(())
    }

    /// Notes a break, before which any words were a remark.
    fn part(&mut self, by: Break) -> Result<()> {
        let has_text = |words: &Remark| words.contains(|c| !is_separator(c) && !":=".contains(c));
        if let Some(remark) = self.words.take().filter(has_text) {
            self.entry(remark.at, Item::Remark(remark))?;
        }
        self.after = self.after.max(by);
        Ok(())
    }
}
