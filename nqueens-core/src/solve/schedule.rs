//! Lets the tightest-line and the weighed search take turns, as neither is the best on every board.
//!
//! The tightest-line search goes on where it paused, and the weighed search starts afresh. Turns are measured
//! in work and not in time, so every machine gives the same solution.

use super::found::Found;
use super::tightest::Tightest;
use super::undecided::Undecided;
use super::weighed::{self, TIGHTEST_HEIGHT};
use crate::masks::Masks;

/// The tightest-line search goes first, so that an easy board pays nothing for weights.
const FIRST_TIGHTEST_TURN: u64 = 6_000;

/// Weights settle most shapes within this. After each of their turns the tightest-line search has twice as
/// much, and their next turn is four times as long.
const FIRST_WEIGHED_TURN: u64 = 50_000;

/// The one or two solutions that are `wanted`, or all if there are fewer, unless that takes more
/// than `work`. `tightest` has been started on `masks`.
pub const fn settle(
    masks: &Masks,
    tightest: &mut Tightest,
    wanted: usize,
    mut work: u64,
) -> Result<Found, Undecided> {
    let mut found = Found::none_of(wanted);
    let (mut tightest_turn, mut weighed_turn) = (FIRST_TIGHTEST_TURN, FIRST_WEIGHED_TURN);
    loop {
        let allowed = if tightest_turn < work { tightest_turn } else { work };
        work -= allowed;
        if found.fill_from(tightest, tightest.work + allowed) {
            return Ok(found);
        }
        if work > 0 && masks.height() > TIGHTEST_HEIGHT {
            if weighed::take_turn(masks, &mut found, weighed_turn, work) {
                return Ok(found);
            }
            work = work.saturating_sub(weighed_turn);
        }
        if work == 0 {
            return Err(Undecided);
        }
        (tightest_turn, weighed_turn) = (2 * weighed_turn, 4 * weighed_turn);
    }
}
