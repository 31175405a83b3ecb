//! Lets the engine take turns with the weighed search of `nqueens-core`, which the caller hands in.
//!
//! The engine goes on where it paused, and the weighed search starts afresh in each turn. Turns are
//! measured in work and not in time, so every machine gives the same solutions.

use crate::engine::{Board, Columns, Engine, OverBudget, Table};

/// From a board's masks, the number of solutions that are wanted, and the most effort, it gives how
/// many there are and their columns, or `None` if the effort ran out.
pub type Weigh = fn(&[u32], usize, u64) -> Option<(usize, [Columns; 2])>;

/// The engine's first turn, in which it settles an easy board.
const FIRST_TURN: u64 = 200_000;

/// The effort of the first weighed turn. Each later one is four times as long.
const FIRST_EFFORT: u64 = 10_000;

/// Before each later weighed turn, the engine gets this much for each unit of its effort, which is
/// about the same time.
const TURN_PER_EFFORT: u64 = 50;

/// A macro runs the weighed search unoptimised, and must refuse within seconds. So under a budget,
/// no weighed turn is longer than this.
const MAX_BUDGETED_EFFORT: u64 = 64 * FIRST_EFFORT;

/// One solution or two, as `wanted` says, or all if there are fewer. They need not be the first, so
/// this is quicker than a listing.
///
/// The engine may use all of `budget`. Afterwards its work and that of the weights have come off it.
pub fn any_solutions(
    engine: &Engine,
    board: &Board,
    wanted: usize,
    budget: Option<&mut u64>,
    weigh: Weigh,
) -> Result<Table, OverBudget> {
    let max_effort = if budget.is_some() { MAX_BUDGETED_EFFORT } else { u64::MAX };
    Turns { weigh, max_effort, gives_up: false }.take(engine, board, wanted, budget)
}

/// How long [`screened`] may search. It works on one thread, so it must leave a hard board to the
/// count or the list, which use all.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screening {
    /// Tenths of a second, for a macro that may have to refuse.
    Short,
    /// A few seconds.
    Long,
}

/// The board for a count or a list. If a limited search shows that it has no solution, they will
/// see that at once.
pub fn screened(engine: &Engine, board: Board, screening: Screening, weigh: Weigh) -> Board {
    if board.is_empty() {
        return board;
    }
    let max_effort = match screening {
        Screening::Short => MAX_BUDGETED_EFFORT,
        Screening::Long => 16 * MAX_BUDGETED_EFFORT,
    };
    let turns = Turns { weigh, max_effort, gives_up: true };
    turns.take(engine, &board, 1, None).map_or(board, |table| board.known_to_be(table.len > 0))
}

struct Turns {
    weigh: Weigh,
    /// The longest weighed turn.
    max_effort: u64,
    /// Whether the engine stops after that turn, or goes on alone.
    gives_up: bool,
}

impl Turns {
    fn take(
        &self,
        engine: &Engine,
        board: &Board,
        wanted: usize,
        budget: Option<&mut u64>,
    ) -> Result<Table, OverBudget> {
        let mut unlimited = u64::MAX;
        let budget = budget.unwrap_or(&mut unlimited);
        let before = *budget;
        let (mut next_effort, mut by_weights, mut all_effort) = (None, None, 0);
        let by_engine = engine.any(board, wanted, budget, &mut || {
            let Some(effort) = next_effort else {
                next_effort = Some(FIRST_EFFORT);
                return FIRST_TURN;
            };
            if by_weights.is_none() && effort <= self.max_effort {
                by_weights = (self.weigh)(board.masks(), wanted, effort);
                all_effort += effort;
            }
            let longer = effort.saturating_mul(4);
            next_effort = Some(longer);
            match by_weights {
                Some(_) => 0,
                None if longer > self.max_effort && self.gives_up => 0,
                None => longer.saturating_mul(TURN_PER_EFFORT),
            }
        });
        *budget = budget.saturating_sub(all_effort * TURN_PER_EFFORT);
        let Some((len, mut solutions)) = by_weights else { return by_engine };
        // A sort would add a tenth of a second to every user's first build.
        if len == 2 && solutions[0] > solutions[1] {
            solutions.swap(0, 1);
        }
        Ok(Table::of(board.size(), &solutions[..len], before - *budget))
    }
}
