//! Answers a call in three steps: `guard` decides what it may spend, `run` searches within that, and
//! the outcome is an answer or a refusal.
//!
//! It may use `call` and `board`.

pub mod guard;
mod jobs;
pub mod memo;
pub mod narrow;
pub mod refusal;
pub mod run;
mod table_size;
pub mod unsolved;

use std::ops::RangeInclusive;
use std::sync::Arc;

use nqueens_core::Puzzle;
use nqueens_search::{Board, PackedParts, Table};
use syn::Result;

use crate::board::masks;
use crate::call::{Call, Macro};
use guard::Allowance;
use refusal::{Goal, Refusal};
use run::Search;
use unsolved::{no_solution, several_solutions};

pub fn count(call: &Call, puzzle: &Puzzle) -> Result<u128> {
    if call.options.unique.is_some() {
        return Ok(only(call, puzzle)?.len as u128);
    }
    let search = Search::new(call)?;
    let board = search.screened(masks(puzzle));
    let allowance = granted(call, Allowance::for_all(&board, &call.options))?;
    search
        .count(&board, allowance.budget)
        .map_err(|over| call.size_error(allowance.spent(call, over)))
}

pub fn table(call: &Call, puzzle: &Puzzle) -> Result<Arc<Table>> {
    if call.options.unique.is_some() {
        return only(call, puzzle);
    }
    let search = Search::new(call)?;
    let board = search.screened(masks(puzzle));
    find(call, &search, &board, granted(call, Allowance::for_table(&board, &call.options))?)
}

pub fn packed(call: &Call, size: usize) -> Result<Arc<PackedParts>> {
    granted(call, Allowance::for_table(&Board::empty(size), &call.options))?;
    Ok(Search::new(call)?.packed(size))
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
fn at_most_one(call: &Call, puzzle: &Puzzle) -> Result<Arc<Table>> {
    let search = Search::new(call)?;
    let (board, goal) = if call.options.any.is_some() || call.options.solvable.is_some() {
        (masks(puzzle), Goal::Any)
    } else {
        (search.screened(masks(puzzle)), Goal::First(1))
    };
    find(call, &search, &board, Allowance::for_a_few(&board, &call.options, goal))
}

/// A table of the one solution that the puzzle must have.
fn only(call: &Call, puzzle: &Puzzle) -> Result<Arc<Table>> {
    let board = masks(puzzle);
    let allowance = Allowance::for_a_few(&board, &call.options, Goal::Uniqueness);
    let table = find(call, &Search::new(call)?, &board, allowance)?;
    match table.len {
        0 => Err(call.error(no_solution(puzzle))),
        1 => Ok(table),
        _ => Err(call.error(several_solutions(puzzle, &table))),
    }
}

/// What `solve!` or `solutions!` finds for each of the sizes, within one budget of work for all.
/// The largest comes first, so that a refusal comes before any work is done.
pub fn each_size(call: &Call, sizes: &RangeInclusive<usize>) -> Result<Vec<(usize, Arc<Table>)>> {
    let search = if call.name == Macro::Solve {
        at_most_one
    } else {
        table_size::check_range(sizes, &call.options)
            .map_err(|refusal| call.size_error(refusal))?;
        table
    };
    let (mut tables, mut work) = (Vec::new(), 0);
    for size in sizes.clone().rev() {
        let table = search(call, &Puzzle::new(size))?;
        if let Some(budget) = guard::budget_for_a_few(&Board::empty(size), &call.options) {
            work += table.work;
            if work > budget {
                return Err(call.size_error(Refusal::LongRange { budget }));
            }
        }
        tables.push((size, table));
    }
    Ok(tables)
}

fn granted(call: &Call, allowance: std::result::Result<Allowance, Refusal>) -> Result<Allowance> {
    allowance.map_err(|refusal| call.size_error(refusal))
}

fn find(call: &Call, search: &Search, board: &Board, allowance: Allowance) -> Result<Arc<Table>> {
    match search.table(board, allowance.goal_with_stop(), allowance.budget) {
        Ok(table) if allowance.is_outgrown_by(&table) => {
            Err(call.error(table_size::overgrown(board, &call.options)))
        }
        Ok(table) => Ok(table),
        Err(over) => match allowance.raised(board, &call.options) {
            Some(raised) => find(call, search, board, raised),
            None => Err(call.size_error(allowance.spent(call, over))),
        },
    }
}
