//! Answers the questions about a puzzle that need no order.

use super::forced::with_forced_queens;
use super::found::Found;
use super::schedule::settle;
use super::tightest::{Tightest, WORK_PER_NODE};
use super::undecided::Undecided;
use super::weighed;
use crate::count::count_within;
use crate::masks::{MAX_N, Masks};
use crate::solution::Solution;

/// The one or two solutions that are `wanted`, unless they take more than `effort` nodes.
pub const fn find_within(masks: &Masks, wanted: usize, effort: u64) -> Result<Found, Undecided> {
    let mut tightest = Tightest::IDLE;
    tightest.start(masks);
    settle(masks, &mut tightest, wanted, effort.saturating_mul(WORK_PER_NODE))
}

/// The same, however long it takes.
pub const fn find(masks: &Masks, wanted: usize) -> Found {
    match find_within(masks, wanted, u64::MAX) {
        Ok(found) => found,
        Err(_) => panic!("the search has run for thousands of years"),
    }
}

/// The number of solutions. Weights can only show that it is 0.
pub const fn count(masks: &Masks) -> u64 {
    let mut tightest = Tightest::IDLE;
    tightest.start(masks);
    let is_even = tightest.is_evenly_open();
    if matches!(settle(masks, &mut tightest, 1, u64::MAX), Ok(Found { count: 0, .. })) {
        0
    } else if is_even {
        count_within(masks)
    } else {
        tightest.count_all()
    }
}

/// A turn of the weighed search, for the native search to take between its own. From the allowed
/// columns of each row, it gives how many of the `wanted` solutions there are, and their columns;
/// or `None` if that takes more than `effort` nodes.
#[inline]
pub fn weigh(allowed: &[u32], wanted: usize, effort: u64) -> Option<(usize, [[u8; MAX_N]; 2])> {
    let masks = with_forced_queens(Masks::within(allowed));
    let (mut found, work) = (Found::none_of(wanted), effort.saturating_mul(WORK_PER_NODE));
    weighed::take_turn(&masks, &mut found, work, work).then_some(())?;
    let columns = |index: usize| found.solutions[index].map_or([0; MAX_N], Solution::padded);
    Some((found.count, [columns(0), columns(1)]))
}
