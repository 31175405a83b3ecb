//! Answers the questions about a puzzle that need no order.

use crate::counter::count_within;
use crate::cursor::Cursor;
use crate::found::Found;
use crate::masks::{MAX_N, Masks};
use crate::narrow::narrow;
use crate::solution::Solution;
use crate::tightest::{Openness, Tightest, WORK_PER_NODE};
use crate::turns::{Ending, Rivals, Turns};
use crate::undecided::Undecided;
use crate::weighed;

/// No const can count an evenly open board with more open rows than this.
const COUNTABLE_HEIGHT: usize = 20;

/// Some solution, unless that takes more than `effort` nodes.
pub const fn any_solution(masks: &Masks, effort: u64) -> Result<Option<Solution>, Undecided> {
    let mut plain = Tightest::IDLE;
    plain.start(masks);
    one_solution(masks, &mut plain, Turns::eager(effort.saturating_mul(WORK_PER_NODE)))
}

pub const fn is_solvable(masks: &Masks) -> bool {
    let mut plain = Tightest::IDLE;
    plain.start(masks);
    matches!(one_solution(masks, &mut plain, Turns::PATIENT), Ok(Some(_)))
}

pub const fn is_unique(masks: &Masks) -> bool {
    let (mut plain, mut found) = (Tightest::IDLE, Found::none_of(2));
    plain.start(masks);
    let mut turns = match plain.openness() {
        Openness::Tight => Turns::PATIENT,
        Openness::Half | Openness::Even => Turns::ROOMY,
    };
    let (mut cursor, mut by_cursor) = (Cursor::new(*masks), 0);
    while by_cursor < 2 {
        let rivals = Rivals { weighed: Some(masks), cursor: Some(&mut cursor) };
        match turns.take(&mut plain, &mut found, rivals) {
            Ending::Walked(Some(_)) => by_cursor += 1,
            Ending::Walked(None) => return by_cursor == 1,
            Ending::Complete => return found.count == 1,
            Ending::OutOfWork => panic!("these turns have no limit"),
        }
    }
    false
}

/// The number of solutions. Weights can only show that it is 0.
pub const fn count(masks: &Masks) -> u64 {
    let mut plain = Tightest::IDLE;
    plain.start(masks);
    let is_even = matches!(plain.openness(), Openness::Even);
    let is_in_doubt = !is_even || masks.height() > COUNTABLE_HEIGHT;
    if is_in_doubt && matches!(one_solution(masks, &mut plain, Turns::PATIENT), Ok(None)) {
        0
    } else if is_even {
        count_within(masks)
    } else {
        plain.count_all()
    }
}

/// `plain` has been started on `masks`.
const fn one_solution(
    masks: &Masks,
    plain: &mut Tightest,
    mut turns: Turns,
) -> Result<Option<Solution>, Undecided> {
    let mut found = Found::none_of(1);
    match turns.take(plain, &mut found, Rivals { weighed: Some(masks), cursor: None }) {
        Ending::Complete => Ok(found.solutions[0]),
        Ending::Walked(_) | Ending::OutOfWork => Err(Undecided),
    }
}

/// A turn of the weighed search, for the native search to take between its own. From the allowed
/// columns of each row, it gives how many of the `wanted` solutions there are, and their columns;
/// or `None` if that takes more than `effort` nodes.
pub fn weigh(allowed: &[u32], wanted: usize, effort: u64) -> Option<(usize, [[u8; MAX_N]; 2])> {
    let mut masks = Masks::open(allowed.len());
    masks.allowed[..allowed.len()].copy_from_slice(allowed);
    let found = weighed::search(&narrow(masks), wanted, effort.saturating_mul(WORK_PER_NODE))?;
    let mut columns = [[0; MAX_N]; 2];
    for (columns, solution) in columns.iter_mut().zip(&found.solutions[..found.count]) {
        columns[..masks.size].copy_from_slice(solution.as_ref()?.columns());
    }
    Some((found.count, columns))
}
