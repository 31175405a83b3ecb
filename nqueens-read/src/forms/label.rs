//! What may stand before a board: tags such as `1.`, and labels such as `Solution 1:`.

use super::prose::{has_word, longest_run};
use crate::grammar::{INDEX, LABEL, TAG};
use crate::text::{has_any, integer, is_digit, starts_with_word};

/// All the tags and labels of a statement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Label {
    /// The [names](Self::name) of the outermost and the innermost label, or else of a tag, or 0.
    pub names: [u64; 2],
    pub has_words: bool,
    /// Its first number.
    pub number: Option<usize>,
}

impl Label {
    /// Takes in the tag or label at the start of `text`, and gives the rest.
    pub fn take<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let tagged = without_tag(text);
        let may_be_label = || has_any(text, b":=") || !text.is_ascii();
        let labelled = || Some(&text[may_be_label().then(|| LABEL.shortest_match(text))??..]);
        let rest = tagged
            .or_else(labelled)
            .or_else(|| after_words(text))?
            .trim_start_matches(['*', ' ', '\t', '\n']);
        let taken = &text[..text.len() - rest.len()];
        if !self.has_words || tagged.is_none() {
            self.names[usize::from(self.has_words)..].fill(Self::name(taken));
        }
        self.has_words |= tagged.is_none();
        self.number = self.number.or_else(|| taken.split(|it| !is_digit(it)).find_map(integer));
        Some(rest)
    }

    /// A hash in which numbers and the case of letters do not count.
    pub fn name(text: &str) -> u64 {
        let bytes = text.bytes().filter(|byte| !matches!(byte, b'0'..=b'9' | b' ' | b'#'));
        bytes.fold(1, |hash, byte| hash.wrapping_mul(0x100_0000_01b3) ^ u64::from(byte | 0x20))
    }

    pub fn is_empty(self) -> bool {
        self.names == [0; 2]
    }
}

pub fn without_tag(text: &str) -> Option<&str> {
    // A call of a regex costs more than this.
    let may_be_tag = !starts_with_word(text) && has_any(text, b".):]#-");
    if may_be_tag && TAG.is_match(text) {
        return TAG.find(text).map(|tag| &text[tag.end()..]);
    }
    let rest = text.trim_start().strip_prefix(is_digit)?.trim_start_matches(is_digit);
    ((rest.starts_with('\t') || rest.starts_with("   ")) && INDEX.is_match(text))
        .then(|| rest.trim())
}

/// The bracket of `Found [1, 3, 0, 2]`. The words before it must be no part of a board.
fn after_words(text: &str) -> Option<&str> {
    let (words, rest) = text.split_at(text.ends_with(']').then(|| text.find(" ["))??);
    (has_word(words, 2) && longest_run(words) < 3).then_some(rest)
}
