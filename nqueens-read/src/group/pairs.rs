//! Joins the pairs of one board.

use std::mem;

use crate::board::MAX_LISTED;
use crate::error::{FORMS, Result};
use crate::item::{Break, Entry, Item};
use crate::remark::Remark;
use crate::words;

/// Adds `next` to `open` if both are pairs of one board, or gives it back.
pub fn join(open: &mut Entry, next: Entry) -> Result<Option<Entry>> {
    if let Some(remark) = damaged_pair(open, &next) {
        return remark.at.error(format!(
            "this could be a remark, or a damaged pair; put `//` before a remark, or {FORMS}"
        ));
    }
    let Some(more) =
        next.item.to_pairs().filter(|_| open.item.has_pairs() && have_same_words(open, &next))
    else {
        return Ok(Some(next));
    };
    let is_new_line = next.after == Break::Line || more.len() > 1;
    let mut pairs = match mem::replace(&mut open.item, Item::Comment) {
        Item::Pairs(pairs) => pairs,
        other => other.to_pairs().unwrap_or_default(),
    };
    let goes_on = pairs.len() < MAX_LISTED && (!is_new_line || pairs.goes_on_with(more.firsts[0]));
    if goes_on {
        pairs.append(more, is_new_line);
    }
    open.item = Item::Pairs(pairs);
    Ok((!goes_on).then_some(next))
}

/// Words beside a pair that could be what is left of another.
fn damaged_pair<'e>(open: &'e Entry, next: &'e Entry) -> Option<&'e Remark> {
    let is_same_line = next.after == Break::None;
    let is_next_index = |remark: &Remark, pairs: usize| {
        is_same_line
            && !remark.has_unit()
            && remark.numbers().any(|index| index == pairs || index == pairs + 1)
    };
    match (&open.item, &next.item) {
        (Item::Pairs(pairs), Item::Remark(remark)) if is_next_index(remark, pairs.len()) => {
            Some(remark)
        }
        (Item::Remark(remark), _) | (_, Item::Remark(remark)) => {
            Some(remark).filter(|remark| remark.could_be_pair())
        }
        _ => {
            open.label.iter().chain(&next.label).find(|label| is_same_line && label.could_be_pair())
        }
    }
}

/// Whether a pair's label goes on from that of the first, as in `Answer: queen(1,2) queen(2,4)`.
fn have_same_words(first: &Entry, next: &Entry) -> bool {
    let words = |entry: &Entry| -> Vec<String> {
        let tokens = entry.label.iter().flat_map(|label| words::tokens(&label.text));
        tokens.filter(|word| !words::is_digits(word)).map(str::to_lowercase).collect()
    };
    next.label.is_none() || words(first).ends_with(&words(next))
}
