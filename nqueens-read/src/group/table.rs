//! Lists in a table, whose first column only counts the lines.

use crate::base::{counts_up, is_permutation};
use crate::board::SMALLEST_USUAL;

#[derive(Debug, Default)]
pub struct Table {
    /// What the next line starts with, if the last was numbered.
    next_ordinal: Option<usize>,
}

impl Table {
    /// Whether `numbers` are the head of a table that starts with `next`.
    pub fn is_head(&mut self, numbers: &[usize], next: Option<&[usize]>) -> bool {
        let Some(next @ [ordinal @ (0 | 1), columns @ ..]) = next else { return false };
        let is_head = columns.len() == numbers.len() && counts_up(numbers);
        let is_head = is_head && is_permutation(columns) && !is_permutation(next);
        self.next_ordinal = is_head.then_some(*ordinal).or(self.next_ordinal);
        is_head
    }

    /// Whether the first of `numbers` is no column. `is_apart` says that a wide gap follows it.
    pub fn is_numbered(
        &mut self,
        numbers: &[usize],
        is_apart: bool,
        size: Option<usize>,
        next: Option<&[usize]>,
    ) -> bool {
        let &[ordinal, ref columns @ ..] = numbers else { return false };
        let is_expected = self.next_ordinal == Some(ordinal);
        let may_be = columns.len() >= SMALLEST_USUAL && size != Some(numbers.len());
        if !may_be || !(is_expected || is_apart || ordinal <= 1) {
            return false;
        }
        let next = next.filter(|next| next.len() == numbers.len() && is_permutation(&next[1..]));
        let goes_on = next.is_some_and(|next| next[0] == ordinal.saturating_add(1));
        let is_numbered = match (is_permutation(numbers), is_permutation(columns)) {
            (true, false) => is_expected && is_apart,
            (false, true) => is_expected || is_apart || goes_on || size == Some(columns.len()),
            // If both are, the ordinal is the one number that the columns lack.
            _ => is_expected || is_apart,
        };
        if is_numbered {
            self.next_ordinal = ordinal.checked_add(1);
        }
        is_numbered
    }
}
