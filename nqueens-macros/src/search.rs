//! Runs the native search for a call, within the guards.

use std::sync::{Arc, Once};

use nqueens_core::{Puzzle, Solution};
use nqueens_search::{Board, Engine, Listing, OverBudget, PackedParts, Selection, Shard, Table};
use syn::Result;

use crate::board::masks;
use crate::guard;
use crate::input::Call;
use crate::memo::Memo;
use crate::refusal::Refusal;

pub fn count(call: &Call, puzzle: &Puzzle) -> Result<u128> {
    static COUNTS: Memo<(Board, bool), u128> = Memo::new();
    if call.options.unique.is_some() {
        return Ok(first(call, puzzle)?.len as u128);
    }
    let (board, fundamental) = (masks(puzzle), call.options.fundamental.is_some());
    guard::whole_search(&board, &call.options).map_err(|refusal| call.size_error(refusal))?;
    let engine = engine(call)?;
    let search = || (engine.count(&board, fundamental, Shard::WHOLE, &mut |_, _| {}), 0);
    Ok(COUNTS.answer((board, fundamental), &search))
}

pub fn table(call: &Call, puzzle: &Puzzle) -> Result<Arc<Table>> {
    if call.options.unique.is_some() {
        return first(call, puzzle);
    }
    let board = masks(puzzle);
    guard::table(&board, &call.options).map_err(|refusal| call.size_error(refusal))?;
    list(call, &board, call.options.limit())
}

pub fn packed(call: &Call, size: usize) -> Result<Arc<PackedParts>> {
    static PACKED: Memo<usize, Arc<PackedParts>> = Memo::new();
    // Every table that passes this guard is within the search's guard too.
    guard::table(&Board::empty(size), &call.options).map_err(|refusal| call.size_error(refusal))?;
    let engine = engine(call)?;
    Ok(PACKED.answer(size, &|| {
        let packed = engine.pack(size);
        let [lows, highs, samples] = &packed.parts;
        let bytes = lows.len() + highs.len() + samples.len();
        (Arc::new(packed), bytes)
    }))
}

/// A table of just the first solution, which under `unique` must be the only one.
pub fn first(call: &Call, puzzle: &Puzzle) -> Result<Arc<Table>> {
    let limit = if call.options.unique.is_some() { 2 } else { 1 };
    let table = list(call, &masks(puzzle), Some(limit))?;
    match table.len {
        0 => Err(call.error(no_solution(puzzle))),
        1 => Ok(table),
        _ => Err(call.error(several_solutions(puzzle, &table))),
    }
}

/// The first `limit` solutions, or all.
pub fn list(call: &Call, board: &Board, limit: Option<u64>) -> Result<Arc<Table>> {
    type Outcome = std::result::Result<Arc<Table>, OverBudget>;
    static TABLES: Memo<(Board, Listing), Outcome> = Memo::new();

    let budget =
        guard::budget(board, limit, &call.options).map_err(|refusal| call.size_error(refusal))?;
    let selection = match call.options.fundamental {
        Some(_) => Selection::Fundamental,
        None => Selection::All,
    };
    let (engine, listing) = (engine(call)?, Listing { selection, limit, budget });
    let search = || {
        let table = engine.table(board, listing);
        let bytes = table.as_ref().map_or(0, |table| table.bytes.len());
        (table.map(Arc::new), bytes)
    };
    // rustc takes five times as long to embed such a table as we take to find it, and a kept copy
    // would add an eighth to its peak memory.
    let is_huge =
        board.is_empty() && board.size() >= 15 && limit.is_none() && selection == Selection::All;
    let outcome = if is_huge { search().0 } else { TABLES.answer((*board, listing), &search) };
    outcome.map_err(|OverBudget { found }| {
        let (wanted, budget) = (limit.unwrap_or_default(), budget.unwrap_or_default());
        call.size_error(Refusal::OverBudget { found, wanted, budget })
    })
}

/// The engine that the environment asks for.
pub fn engine(call: &Call) -> Result<Engine> {
    static WARNED: Once = Once::new();
    if let Some(warning) = nqueens_search::PREBUILD_WARNING {
        WARNED.call_once(|| eprintln!("warning: {warning}"));
    }
    Engine::from_env().map_err(|message| call.error(message))
}

pub fn no_solution(puzzle: &Puzzle) -> String {
    let size = puzzle.size();
    if *puzzle == Puzzle::new(size) {
        return format!("n = {size} has no solution; every size but 2 and 3 has one");
    }
    format!("this puzzle has no solution; remove a queen or a blocked square\n\n{puzzle}")
}

fn several_solutions(puzzle: &Puzzle, table: &Table) -> String {
    let mut pictures = vec![format!("puzzle\n{puzzle}")];
    for (title, columns) in ["first", "second"].iter().zip(table.bytes.chunks(puzzle.size())) {
        pictures.extend(Solution::new(columns).map(|solution| format!("{title}\n{solution}")));
    }
    let width = puzzle.size().max("puzzle".len());
    let mut message = "this puzzle has more than one solution; add a queen or a blocked square, \
                       or remove `unique`\n"
        .to_owned();
    for line in 0..=puzzle.size() {
        let cells = pictures.iter().filter_map(|picture| picture.lines().nth(line));
        let cells: Vec<_> = cells.map(|cell| format!("{cell:width$}")).collect();
        message = format!("{message}\n{}", cells.join("   ").trim_end());
    }
    message
}
