//! Runs the native search for a call, within the guards.
//!
//! It may use `call` and `board`.

pub mod guard;
mod jobs;
pub mod memo;
pub mod refusal;
pub mod unsolved;

use std::sync::{Arc, Once};

use nqueens_core::__private::weigh;
use nqueens_core::Puzzle;
use nqueens_search::{
    Board, Engine, Listing, OverBudget, PackedParts, Screening, Selection, Shard, Table,
};
use syn::Result;

use crate::board::masks;
use crate::call::{Call, Macro};
use memo::Memo;
use refusal::{Goal, Refusal};
use unsolved::{no_solution, several_solutions};

type Outcome<T> = std::result::Result<T, OverBudget>;

pub fn count(call: &Call, puzzle: &Puzzle) -> Result<u128> {
    static COUNTS: Memo<(Board, bool, Option<u64>), Outcome<u128>> = Memo::new();
    if call.options.unique.is_some() {
        return Ok(only(call, puzzle)?.len as u128);
    }
    let (board, fundamental) = (screened(call, puzzle)?, call.options.fundamental.is_some());
    let budget =
        guard::whole_search(&board, &call.options).map_err(|refusal| call.size_error(refusal))?;
    let engine = engine(call)?;
    let search = || match budget {
        Some(budget) => (engine.count_within(&board, budget), 0),
        None => (Ok(engine.count(&board, fundamental, Shard::WHOLE, &mut |_, _| {})), 0),
    };
    let count = COUNTS.answer((board, fundamental, budget), &search);
    count.map_err(|over| over_budget(call, Goal::All, over, budget))
}

pub fn table(call: &Call, puzzle: &Puzzle) -> Result<Arc<Table>> {
    if call.options.unique.is_some() {
        return only(call, puzzle);
    }
    let (board, options) = (screened(call, puzzle)?, &call.options);
    let max_len = guard::table(&board, options).map_err(|refusal| call.size_error(refusal))?;
    // One solution too many shows that the table is too large.
    let stop_at = max_len.map_or(u64::MAX, |max_len| max_len + 1);
    let table = match options.limit() {
        Some(limit) => walk(call, &board, Goal::First(limit.min(stop_at)))?,
        None => {
            let budget =
                guard::whole_search(&board, options).map_err(|refusal| call.size_error(refusal))?;
            let goal = max_len.map_or(Goal::All, |_| Goal::First(stop_at));
            find(call, &board, goal, budget)?
                .map_err(|over| over_budget(call, Goal::All, over, budget))?
        }
    };
    if table.len as u64 == stop_at {
        return Err(call.error(guard::overgrown_table(&board, options)));
    }
    Ok(table)
}

pub fn packed(call: &Call, size: usize) -> Result<Arc<PackedParts>> {
    static PACKED: Memo<usize, Arc<PackedParts>> = Memo::new();
    // Every table that passes this guard is within the search's guard too.
    guard::table(&Board::empty(size), &call.options).map_err(|refusal| call.size_error(refusal))?;
    let engine = engine(call)?;
    Ok(PACKED.answer(size, &|| {
        let packed = engine.packed_table(size);
        let [lows, highs, samples] = &packed.parts;
        let bytes = lows.len() + highs.len() + samples.len();
        (Arc::new(packed), bytes)
    }))
}

/// A table of one solution, which the puzzle must have.
pub fn one(call: &Call, puzzle: &Puzzle) -> Result<Arc<Table>> {
    if call.options.unique.is_some() {
        return only(call, puzzle);
    }
    let table = at_most_one(call, puzzle)?;
    if table.len == 0 { Err(call.error(no_solution(puzzle))) } else { Ok(table) }
}

/// A table of the first solution, or of any if the call allows that.
pub fn at_most_one(call: &Call, puzzle: &Puzzle) -> Result<Arc<Table>> {
    if call.options.any.is_some() || call.options.solvable.is_some() {
        walk(call, &masks(puzzle), Goal::Any)
    } else {
        walk(call, &screened(call, puzzle)?, Goal::First(1))
    }
}

/// A table of the one solution that the puzzle must have.
pub fn only(call: &Call, puzzle: &Puzzle) -> Result<Arc<Table>> {
    let table = walk(call, &masks(puzzle), Goal::Uniqueness)?;
    match table.len {
        0 => Err(call.error(no_solution(puzzle))),
        1 => Ok(table),
        _ => Err(call.error(several_solutions(puzzle, &table))),
    }
}

/// Looks for a few solutions. That is usually quick, so the whole search is not even estimated
/// unless it has to be.
fn walk(call: &Call, board: &Board, goal: Goal) -> Result<Arc<Table>> {
    let mut budget = guard::walk_budget(board, &call.options);
    let mut outcome = find(call, board, goal, budget)?;
    if outcome.is_err()
        && let Ok(larger) = guard::whole_search(board, &call.options)
    {
        budget = larger;
        outcome = find(call, board, goal, budget)?;
    }
    outcome.map_err(|over| over_budget(call, goal, over, budget))
}

fn find(
    call: &Call,
    board: &Board,
    goal: Goal,
    budget: Option<u64>,
) -> Result<Outcome<Arc<Table>>> {
    type Question = (Board, Selection, Goal, Option<u64>);
    static TABLES: Memo<Question, Outcome<Arc<Table>>> = Memo::new();

    let engine = engine(call)?;
    let selection = match call.options.fundamental {
        Some(_) => Selection::Fundamental,
        None => Selection::All,
    };
    let list = |limit| engine.table(board, Listing { selection, limit, budget });
    let any = |wanted| {
        let mut budget = budget;
        nqueens_search::any_solutions(&engine, board, wanted, budget.as_mut(), weigh)
    };
    let search = || {
        let table = match goal {
            Goal::All => list(None),
            Goal::First(limit) => list(Some(limit)),
            Goal::Any => any(1),
            Goal::Uniqueness if selection == Selection::All => any(2),
            Goal::Uniqueness => list(Some(2)),
        };
        let bytes = table.as_ref().map_or(0, |table| table.bytes.len());
        (table.map(Arc::new), bytes)
    };
    // rustc takes five times as long to embed such a table as we take to find it, and a kept copy
    // would add an eighth to its peak memory.
    if (selection, goal) == (Selection::All, Goal::All) && board.is_empty() && board.size() >= 15 {
        return Ok(search().0);
    }
    Ok(TABLES.answer((*board, selection, goal, budget), &search))
}

/// The board for a search in order or a count, neither of which can use weights along the way.
fn screened(call: &Call, puzzle: &Puzzle) -> Result<Board> {
    static BOARDS: Memo<(Board, Screening), Board> = Memo::new();
    let (board, engine) = (masks(puzzle), engine(call)?);
    if board.is_empty() {
        return Ok(board);
    }
    let screening =
        if call.options.allow_slow.is_some() { Screening::Long } else { Screening::Short };
    let search = || (nqueens_search::screened(&engine, board, screening, weigh), 0);
    Ok(BOARDS.answer((board, screening), &search))
}

fn over_budget(call: &Call, goal: Goal, over: OverBudget, budget: Option<u64>) -> syn::Error {
    let budget = budget.unwrap_or_default();
    let is_solve = call.name == Macro::Solve;
    call.size_error(Refusal::OverBudget { goal, found: over.found, budget, is_solve })
}

/// The engine that the environment asks for.
pub fn engine(call: &Call) -> Result<Engine> {
    static WARNED: Once = Once::new();
    if let Some(warning) = nqueens_search::PREBUILD_WARNING {
        WARNED.call_once(|| eprintln!("warning: {warning}"));
    }
    let engine = Engine::from_env().map_err(|message| call.error(message))?;
    Ok(Engine { threads: engine.threads.or_else(jobs::allowed_threads), ..engine })
}
