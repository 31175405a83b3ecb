//! Joins the pairs of one board.

use std::mem;

use crate::board::MAX_LISTED;
use crate::error::Result;
use crate::item::{Break, Entry, Item};
use crate::remark::Remark;
use crate::words::{self, UNITS, is_digits};

/// Adds `next` to `open` if both are pairs of one board, or gives it back.
pub fn join(open: &mut Entry, next: Entry) -> Result<Option<Entry>> {
    if let Some(remark) = damaged_pair(open, &next) {
        return remark.at.unclear("a damaged pair");
    } else if !(open.item.has_pairs() && next.item.has_pairs() && have_same_words(open, &next)) {
        return Ok(Some(next));
    }
    let mut pairs = mem::replace(&mut open.item, Item::Comment).into_pairs();
    let more = next.item.clone().into_pairs();
    let is_new_line = next.after == Break::Line || more.len() > 1;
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
    let is_next = |remark: &Remark, pairs: usize| {
        let has_index = remark.numbers().any(|index| index == pairs || index == pairs + 1);
        has_index && is_same_line && !UNITS.is_in(remark)
    };
    match (&open.item, &next.item) {
        (Item::Pairs(pairs), Item::Remark(remark)) if is_next(remark, pairs.len()) => Some(remark),
        (Item::Remark(it), _) | (_, Item::Remark(it)) => it.could_be_pair().then_some(it),
        _ => open.label.iter().chain(&next.label).find(|it| is_same_line && it.could_be_pair()),
    }
}

/// Whether a pair's label goes on from that of the first, as in `Answer: queen(1,2) queen(2,4)`.
fn have_same_words(first: &Entry, next: &Entry) -> bool {
    let words = |entry: &Entry| -> Vec<String> {
        words::tokens(entry.label()).filter(|it| !is_digits(it)).map(str::to_lowercase).collect()
    };
    words(first).ends_with(&words(next))
}
