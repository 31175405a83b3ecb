//! Lets the engine take turns with the weighed search of `nqueens-core`, which the caller hands in.
//!
//! The engine goes on where it paused, and the weighed search starts afresh in each turn. Turns are
//! measured in work and not in time, so every machine gives the same solutions.

use crate::engine::{Board, Columns, Engine, OverBudget, Table};

/// From a board's masks, the number of solutions that are wanted, and the most effort, it gives how
/// many there are and their columns, or `None` if the effort ran out.
pub type Weigh = fn(&[u32], usize, u64) -> Option<(usize, [Columns; 2])>;

/// The engine's first turn, in which it settles an easy board.
const FIRST_WORK: u64 = 80_000;

/// The effort of the first weighed turn. Each later one is four times as long.
const FIRST_EFFORT: u64 = 5_000;

/// Before each later weighed turn, the engine gets this much work for each unit of its effort.
const WORK_PER_EFFORT: u64 = 200;

/// A macro runs the weighed search unoptimised, and must refuse within seconds. So under a budget,
/// no weighed turn is longer than this.
const MAX_BUDGETED_EFFORT: u64 = 64 * FIRST_EFFORT;

/// The engine's work up to the end of that turn.
const SCREENING_WORK: u64 = FIRST_WORK + (4 + 16 + 64) * FIRST_EFFORT * WORK_PER_EFFORT;

/// One solution or two, as `wanted` says, or all if there are fewer. They need not be the first, so
/// this is quicker than a listing. `budget` is the engine's, which loses none of it to the weights.
pub fn any_solutions(
    engine: &Engine,
    board: &Board,
    wanted: usize,
    budget: Option<u64>,
    weigh: Weigh,
) -> Result<Table, OverBudget> {
    let (mut effort, mut by_weights) = (FIRST_EFFORT, None);
    let mut work_left = budget.unwrap_or(u64::MAX);
    let mut grant = |work: u64| {
        let granted = work.min(work_left);
        work_left -= granted;
        granted
    };
    let first_work = grant(FIRST_WORK);
    let by_engine = engine.any(board, wanted, first_work, &mut || {
        if budget.is_none() || effort <= MAX_BUDGETED_EFFORT {
            by_weights = weigh(board.masks(), wanted, effort);
        }
        effort = effort.saturating_mul(4);
        if by_weights.is_some() { 0 } else { grant(effort.saturating_mul(WORK_PER_EFFORT)) }
    });
    let Some((len, mut solutions)) = by_weights else { return by_engine };
    solutions[..len].sort_unstable();
    Ok(Table::of(board.size(), &solutions[..len]))
}

/// The board for a count or a list. If a short search shows that it has no solution, they will see
/// that at once.
pub fn screened(engine: &Engine, board: Board, weigh: Weigh) -> Board {
    if board.is_empty() {
        return board;
    }
    match any_solutions(engine, &board, 1, Some(SCREENING_WORK), weigh) {
        Ok(table) => board.known_to_be(table.len > 0),
        Err(_) => board,
    }
}
