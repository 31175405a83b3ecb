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
        let is_head = columns.len() == numbers.len()
            && counts_up(numbers)
            && is_permutation(columns)
            && !is_permutation(next);
        if is_head {
            self.next_ordinal = Some(*ordinal);
        }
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
        if columns.len() < SMALLEST_USUAL
            || size == Some(numbers.len())
            || !(is_expected || is_apart || ordinal <= 1)
        {
            return false;
        }
        let goes_on = |next: &[usize]| {
            next.len() == numbers.len()
                && next[0] == ordinal.saturating_add(1)
                && is_permutation(&next[1..])
        };
        let is_numbered = match (is_permutation(numbers), is_permutation(columns)) {
            // The ordinal is the one number that the columns lack.
            (true, true) => is_expected || is_apart,
            (true, false) => is_expected && is_apart,
            (false, true) => {
                is_expected || is_apart || size == Some(columns.len()) || next.is_some_and(goes_on)
            }
            (false, false) => is_expected || is_apart,
        };
        if is_numbered {
            self.next_ordinal = ordinal.checked_add(1);
        }
        is_numbered
    }
}
