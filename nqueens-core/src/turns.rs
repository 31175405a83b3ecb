//! Lets the searches take turns, as none is the best on every board.
//!
//! The plain search goes first, so that an easy board pays nothing for the others. It and the cursor
//! go on where they paused, and the weighed search starts afresh. Turns are measured in work and not
//! in time, so every machine gives the same solution.
//!
//! Every const that an earlier release could build must still build, within rustc's two million
//! steps. The first release only had the cursor, at a step for each move. The second only had the
//! plain search, at a step for each unit of work. So the first turns give the one two million moves
//! and the other two million units, and unrolled loops make all those turns fit in one const.

use crate::cursor::{Cursor, Pause};
use crate::found::Found;
use crate::masks::Masks;
use crate::solution::Solution;
use crate::tightest::Tightest;
use crate::unrolled::IS_FIRMWARE;
use crate::weighed::{self, PLAIN_HEIGHT};

#[derive(Clone, Copy, Debug)]
enum Search {
    Plain,
    Cursor,
    Weighed,
}

/// Whose turn it is, and for how many moves or units of work.
type Turn = (Search, u64);

/// Weights settle most shapes within the short turn, and nearly all within the long one.
const SHORT_WEIGHING: Turn = (Search::Weighed, 20_000);
const LONG_WEIGHING: Turn = (Search::Weighed, 280_000);

/// After the first turns, the weighed search has this much, and the plain one twice as much. Each
/// pair of turns is four times as long as the one before.
const LATER_WEIGHING: u64 = 1_000_000;

/// The cursor's moves are paid for in pieces of this many.
const STRIDE: u64 = 4_000;

/// The first turns for the questions that earlier releases answered without weights. `moves` is the
/// length of the cursor's early turn.
const fn patient(moves: u64) -> [Turn; 8] {
    // In firmware the loops are not unrolled far enough to pay for weighing this soon.
    let [short, long] =
        if IS_FIRMWARE { [(Search::Plain, 0); 2] } else { [SHORT_WEIGHING, LONG_WEIGHING] };
    [
        (Search::Plain, 30_000),
        (Search::Cursor, moves),
        (Search::Plain, 10_000),
        short,
        (Search::Plain, 210_000),
        long,
        (Search::Plain, 1_750_000),
        (Search::Cursor, 2_000_000 - moves),
    ]
}

/// The turns that are left for one question.
#[derive(Clone, Debug)]
pub struct Turns {
    first: &'static [Turn],
    index: usize,
    /// What is left of the current turn, and what all later ones may take together.
    left: u64,
    allowance: u64,
}

/// The searches that can answer a question, besides the plain one.
pub struct Rivals<'a> {
    /// The board to weigh.
    pub weighed: Option<&'a Masks>,
    pub cursor: Option<&'a mut Cursor>,
}

pub enum Ending {
    /// There are as many solutions as were wanted, or no more.
    Complete,
    /// The cursor has come to its next solution, or to its end.
    Walked(Option<Solution>),
    OutOfWork,
}

impl Turns {
    pub const PATIENT: Self = Self::new(&const { patient(20_000) }, u64::MAX);

    /// For a board whose lines all have half of their squares or more. There the cursor is now and
    /// then lucky where the plain search is lost, and a const should not wait minutes for that.
    pub const ROOMY: Self = Self::new(&const { patient(1_000_000) }, u64::MAX);

    /// Weighs early, and stops once all turns together have taken `work`.
    pub const fn eager(work: u64) -> Self {
        Self::new(&[(Search::Plain, 6_000), LONG_WEIGHING, (Search::Plain, 2_000_000)], work)
    }

    const fn new(first: &'static [Turn], allowance: u64) -> Self {
        let mut turns = Self { first, index: 0, left: 0, allowance };
        turns.begin_turn();
        turns
    }

    /// Takes turns until there is an answer. `plain` has been started, and has `found` so far.
    pub const fn take(
        &mut self,
        plain: &mut Tightest,
        found: &mut Found,
        mut rivals: Rivals,
    ) -> Ending {
        loop {
            match (self.turn().0, &mut rivals) {
                (Search::Plain, _) => {
                    let end = plain.work.saturating_add(self.left);
                    if found.fill_from(plain, end) {
                        self.left = end.saturating_sub(plain.work);
                        return Ending::Complete;
                    }
                }
                (Search::Cursor, Rivals { cursor: Some(cursor), .. }) => {
                    while self.left >= STRIDE {
                        self.left -= STRIDE;
                        match cursor.walk(STRIDE) {
                            Pause::Solved => return Ending::Walked(Some(cursor.solution())),
                            Pause::Finished => return Ending::Walked(None),
                            Pause::Placed | Pause::Lifted => {}
                        }
                    }
                }
                (Search::Weighed, Rivals { weighed: Some(masks), .. })
                    if masks.height() > PLAIN_HEIGHT =>
                {
                    if let Some(all) = weighed::search(masks, found.wanted, self.left) {
                        *found = all;
                        return Ending::Complete;
                    }
                }
                // A turn that nobody takes costs nothing.
                _ => self.allowance = self.allowance.saturating_add(self.left),
            }
            if self.allowance == 0 {
                return Ending::OutOfWork;
            }
            self.index += 1;
            self.begin_turn();
        }
    }

    const fn begin_turn(&mut self) {
        let (_, length) = self.turn();
        self.left = if length < self.allowance { length } else { self.allowance };
        self.allowance -= self.left;
    }

    const fn turn(&self) -> Turn {
        let Some(later) = self.index.checked_sub(self.first.len()) else {
            return self.first[self.index];
        };
        let weighing = LATER_WEIGHING << (later.div_ceil(2) * 2);
        if later % 2 == 0 { (Search::Weighed, weighing) } else { (Search::Plain, 2 * weighing) }
    }
}
