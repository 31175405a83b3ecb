//! Refuses a remark that could be a damaged board, of a size that is known now or only later.

use std::collections::BTreeMap;

use nqueens_core::MAX_N;

use crate::board::SMALLEST_USUAL;
use crate::error::{Position, Result};
use crate::forms::list;
use crate::forms::pairs::Pairs;
use crate::remark::Remark;
use crate::words::{self, QUEEN, Vocabulary};

/// The one number after these is no list, even if it is `1234`.
const COUNTERS: Vocabulary =
    Vocabulary("seed conflicts nodes steps iterations branches backtracks calls time total count");

/// What the remarks since the last board could be. The remarks themselves may not fit in memory.
#[derive(Default)]
pub struct Doubts {
    /// For each size up to `MAX_N`, the first that could be a board of it.
    small: BTreeMap<usize, Position>,
    /// The one with the most numbers, for larger sizes.
    longest: Option<(usize, Remark)>,
    /// The first in the file that holds a whole packed list, under a label that we do not know.
    pub packed: Option<Position>,
    /// How many pairs were last skipped, and the line of the last.
    loose_pairs: (usize, usize),
}

impl Doubts {
    pub fn take(&mut self, remark: Remark, sizes: [Option<usize>; 2]) -> Result<()> {
        remark.refuse_hidden_board(QUEEN.is_in(&remark) && remark.squares().next().is_some())?;
        let is_count = COUNTERS.is_in(&remark) && remark.numbers().count() == 1;
        if is_count || !remark.has_makings_of_board() {
            return Ok(());
        }
        self.packed =
            self.packed.or(words::tokens(&remark).any(list::is_packed).then_some(remark.at));
        let known = remark.own_sizes().into_iter().chain(sizes.into_iter().flatten());
        remark.board_sizes(known).into_iter().try_for_each(|size| refuse(remark.at, size))?;
        for size in remark.board_sizes(0..=MAX_N.min(remark.len())) {
            self.small.entry(size).or_insert(remark.at);
        }
        let remarks = self.longest.take().into_iter().chain([(remark.numbers().count(), remark)]);
        self.longest = remarks.max_by_key(|(numbers, _)| *numbers);
        Ok(())
    }

    /// Holds them against the next board, and forgets them.
    pub fn settle(&mut self, size: usize) -> Result<()> {
        let longest = self.longest.take().filter(|(_, it)| !it.board_sizes([size]).is_empty());
        let at = std::mem::take(&mut self.small).remove(&size).or(longest.map(|(_, it)| it.at));
        at.map_or(Ok(()), |at| refuse(at, size))
    }

    /// A pair or two pass for statistics, but more of them are a board that a damaged line has split.
    pub fn count_loose(&mut self, pairs: &Pairs, size: Option<usize>, at: Position) -> Result<()> {
        let size = size.unwrap_or(0).max(SMALLEST_USUAL);
        let on_board = pairs.squares().filter(|&(a, b)| a.max(b) <= size).count();
        let (count, line) = self.loose_pairs;
        let before = if at.line <= line + count + 1 { count } else { 0 };
        self.loose_pairs = (before + on_board, at.line);
        let is_board = before > 0 && before + on_board >= SMALLEST_USUAL - 1;
        if is_board { at.unclear("with the pairs above it a damaged board") } else { Ok(()) }
    }
}

fn refuse(at: Position, size: usize) -> Result<()> {
    at.unclear(&format!("a damaged board of {size}"))
}
