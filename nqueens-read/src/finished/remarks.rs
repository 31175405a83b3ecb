//! Words are a remark, unless they could be a damaged board.
//!
//! That depends on the boards before and after them. So what matters about the remarks since the
//! latest board is kept, in bounded memory, until the next board or the end.

use std::collections::BTreeMap;
use std::mem::take;

use regex::regex;

use crate::board::{SMALLEST_USUAL, is_solution};
use crate::error::{Position, Result};
use crate::forms::{Label, Part, has_word, longest_run, unpacked};
use crate::text::{has_any, is_digit};

const MOST_LABELS: usize = 1000;

const NO_WORD: &str = "this line has no word in it, and is no board unless you give --form";
const DAMAGED: &str = "this line could be a damaged board";

/// What is around a board.
#[derive(Clone, Copy)]
pub struct Frame {
    /// The label on a line above it, and its own.
    pub labels: [Label; 2],
    pub size: usize,
    pub starts_with_digit: bool,
    /// Whether it is a list such as `2413`.
    pub is_packed: bool,
}

impl Frame {
    pub fn new(part: Part, heading: Label) -> Self {
        let mut own = label_or_start(part);
        // The start of `row_1 = 2` is a label too.
        if own.is_empty() && part.text.starts_with(char::is_alphabetic) {
            own.take(part.text);
        }
        let is_sibling = heading.names == own.names && own.number.is_some();
        let labels = [if is_sibling { Label::default() } else { heading }, own];
        let starts_with_digit = part.label.is_empty() && part.text.starts_with(is_digit);
        Self { labels, size: 0, starts_with_digit, is_packed: unpacked(part.value).is_some() }
    }
}

/// With no label, the start of `[..]`, `array(..)` or `Queen at ..` serves as one.
fn label_or_start(part: Part) -> Label {
    let form = regex!(r"(?s)^(\w*[\[(].*[\])]|(?i:queen at ).*)[;,.]?$");
    let end = (part.label.is_empty()
        && (has_any(part.value, b"[(") || part.value.starts_with(['q', 'Q']))
        && form.is_match(part.value))
    .then(|| part.value.find(['[', '(', ' ']));
    let name = end.flatten().map(|end| Label::name(&part.value[..=end]));
    name.map_or(part.label, |name| Label { names: [name; 2], ..part.label })
}

/// The lines that share a label.
struct Namesakes {
    at: Position,
    /// Lines that repeat a number count once.
    count: usize,
    /// That of the first line and of the last.
    numbers: [Option<usize>; 2],
    /// Whether any has words after its label, or nothing at all.
    may_be_remark: bool,
    /// Whether one has no word even in its label.
    is_wordless: bool,
    /// Their length, if all are lists of the same one.
    length: Option<usize>,
}

#[derive(Default)]
pub struct Remarks {
    by_label: BTreeMap<u64, Namesakes>,
    /// The line with the most numbers, squares or rows together.
    longest_run: Option<(usize, Position)>,
    /// A line with a packed solution among its words, for each length.
    packed: BTreeMap<usize, Position>,
}

impl Remarks {
    /// Whether this label has been seen over something that is no list.
    pub fn is_counter(&self, label: Label) -> bool {
        self.by_label
            .get(&label.names[1])
            .is_some_and(|lines| lines.length.is_none() && !lines.may_be_remark)
    }

    /// `length` is that of its value, if that is a list.
    pub fn add(
        &mut self,
        part @ Part { at, value, .. }: Part,
        length: Option<usize>,
    ) -> Result<()> {
        let (label, is_heading) = (label_or_start(part), value.is_empty());
        // Single letters may be mistyped digits, unless they are the unit of a fraction.
        let may_be_remark = is_heading || has_word(value, if value.contains('.') { 1 } else { 2 });
        let is_wordless = !may_be_remark && !label.has_words;
        if is_wordless && label == part.label {
            return at.unclear(NO_WORD);
        }
        let (run, longest) = (longest_run(part.text), self.longest_run.map_or(2, |it| it.0));
        self.longest_run = if run > longest { Some((run, at)) } else { self.longest_run };

        let lists = value.split(|it| !is_digit(it)).filter_map(unpacked);
        self.packed.extend(lists.filter(|list| is_solution(list)).map(|list| (list.len(), at)));

        let (name, numbers) = (label.names[1], [label.number; 2]);
        let has_room = self.by_label.len() < MOST_LABELS || self.by_label.contains_key(&name);
        if name != 0 && has_room && (!is_heading || label.number.is_some()) {
            let first = Namesakes { at, count: 0, numbers, may_be_remark, is_wordless, length };
            let known = self.by_label.entry(name).or_insert(first);
            let is_repeat =
                known.count > 0 && label.number.is_some() && label.number == known.numbers[1];
            (known.count, known.numbers[1]) = (known.count + usize::from(!is_repeat), label.number);
            known.may_be_remark |= may_be_remark;
            known.is_wordless |= is_wordless;
            known.length = known.length.filter(|_| known.length == length);
        }
        Ok(())
    }

    /// Forgets the remarks between two boards. It gives the broken boards among them, as the line
    /// of the first with their number, and refuses a line that could be one.
    pub fn settle(&mut self, around: [Option<Frame>; 2]) -> Result<Vec<(Position, usize)>> {
        let (mut broken, is_alone) = (Vec::new(), around.iter().all(Option::is_none));
        for (name, lines) in take(&mut self.by_label) {
            let labels =
                around.map(|it| it?.labels.into_iter().find(|it| it.names.contains(&name)));
            let numbers = labels.map(|label| label?.number);
            // A line with the number of a board is about that board, and one with a size may have none.
            let own = (0..2)
                .filter(|&side| numbers[side].is_some() && numbers[side] == lines.numbers[side]);
            let count = lines.count.saturating_sub(own.count());
            let follows_size = |next: Frame| {
                numbers[1] == Some(next.size)
                    || labels[1].is_some() && around[0].is_some_and(|it| it.size != next.size)
            };
            let may_be_size = around[1].is_some_and(follows_size);
            let is_like_boards = labels != [None; 2] && count > 0;
            if is_like_boards && (lines.may_be_remark || may_be_size) {
                return lines.at.unclear(
                    "this line has the label or the brackets of the boards, but no board",
                );
            } else if is_like_boards || is_alone && lines.length.is_some() {
                broken.push((lines.at, count));
            } else if lines.is_wordless && !is_alone {
                return lines.at.unclear(NO_WORD);
            } else if count > 0 && around.iter().flatten().any(|it| Some(it.size) == lines.length) {
                return lines.at.unclear(DAMAGED);
            }
        }
        broken.sort_unstable();
        let (run, packed) = (self.longest_run.take(), take(&mut self.packed));
        let damaged = |Frame { size, is_packed, .. }| {
            let packed = packed.get(&size).filter(|_| is_packed).copied();
            run.filter(|run| 4 * run.0 >= 3 * size).map(|run| run.1).or(packed)
        };
        let lone = run.filter(|run| is_alone && run.0 >= SMALLEST_USUAL).map(|run| run.1);
        match around.into_iter().flatten().find_map(damaged).or(lone) {
            Some(at) if broken.is_empty() => at.unclear(DAMAGED),
            _ => Ok(broken),
        }
    }
}
