//! Refuses work that would stall a build or an editor.
//!
//! No rule here looks at the clock or the CPU, so a call that builds on one machine builds on all.
//! What a guard accepts must stay accepted: the tests below pin each boundary.

use nqueens_core::published;
use nqueens_search::{Board, Estimate, PackedParts, Table};

use crate::input::{Call, Format, Options, Target};
use crate::refusal::{Refusal, Remedy, Unit};

const MAX_EMPTY_SIZE: usize = 18;

/// A little more than the search of `count!(18)`.
const MAX_NODES: f64 = 7e9;

/// The work allowed for the first few solutions of a search that is too large as a whole.
const WALK_BUDGET: u64 = 300_000_000;

/// Up to this size nothing can trip a guard, so nothing is estimated.
const ALWAYS_SMALL: usize = 12;

const MIB: f64 = (1 << 20) as f64;

/// The largest table without `allow_large`, and with it. Past the second, rustc runs out of memory
/// or of source positions.
const MAX_BYTES: [f64; 2] = [64.0 * MIB, 1024.0 * MIB];

/// The same for `format = rows`, in rows. Each costs rustc about 300 bytes and 7 µs.
const MAX_ROWS: [f64; 2] = [250_000.0, 2_000_000.0];

/// How many times smaller a packed table is.
const PACKING: f64 = 10.0;

/// The largest value on a 16-bit target. Past twice this, rustc crashes.
const MAX_NARROW_BYTES: usize = i16::MAX as usize;

/// Checks a search of the whole board.
pub fn whole_search(board: &Board, options: &Options) -> Result<(), Refusal> {
    let size = board.size();
    if size <= ALWAYS_SMALL || options.allow_slow.is_some() {
        return Ok(());
    }
    if !board.is_empty() {
        let nodes = Estimate::of(board).nodes();
        if nodes > MAX_NODES {
            return Err(Refusal::LargePuzzle { nodes, limit: MAX_NODES });
        }
    } else if size > MAX_EMPTY_SIZE {
        let is_published = published::count(size).is_some() && options.fundamental.is_none();
        return Err(Refusal::LargeBoard { size, limit: MAX_EMPTY_SIZE, is_published });
    }
    Ok(())
}

/// Checks a search for at most `limit` solutions, and gives the budget that it must keep to.
pub fn budget(
    board: &Board,
    limit: Option<u64>,
    options: &Options,
) -> Result<Option<u64>, Refusal> {
    match whole_search(board, options) {
        Ok(()) => Ok(None),
        Err(_) if limit.is_some() => Ok(Some(WALK_BUDGET)),
        Err(refusal) => Err(refusal),
    }
}

/// Checks the size of a table before it is searched for.
pub fn table(board: &Board, options: &Options) -> Result<(), Refusal> {
    let size = board.size();
    if size <= ALWAYS_SMALL {
        return Ok(());
    }
    let all = match published::count(size) {
        Some(count) if board.is_empty() => count as f64,
        _ => Estimate::of(board).solutions(),
    };
    let selected = if options.fundamental.is_some() { all / 8.0 } else { all };
    let len = options.limit().map_or(selected, |limit| selected.min(limit as f64));

    let columns = len * size as f64;
    let (amount, [usual, most], unit) = match options.format() {
        Format::Columns => (columns, MAX_BYTES, Unit::Bytes),
        Format::Packed => (columns / PACKING, MAX_BYTES, Unit::Bytes),
        Format::Rows => (columns, MAX_ROWS, Unit::Rows),
    };
    let limit = if options.allow_large.is_some() { most } else { usual };
    if amount <= limit {
        return Ok(());
    }
    let mut remedies = remedies(board, options, columns, MAX_BYTES[0]);
    let packed = columns / PACKING;
    if could_pack(board, options) && MAX_BYTES[0] < packed && packed <= MAX_BYTES[1] {
        remedies.push(Remedy::PackedAndLarge);
    }
    if amount <= most {
        remedies.push(Remedy::AllowLarge);
    }
    Err(Refusal::LargeTable { amount, limit, unit, remedies })
}

/// Checks that the target can hold a table that has been found.
pub fn table_fits(call: &Call, board: &Board, table: &Table) -> Result<(), Refusal> {
    // On a 16-bit target, a `&str` takes four bytes.
    let row_bytes = if call.options.format() == Format::Rows { 4 } else { 1 };
    fits(call, board, table.len, row_bytes * table.bytes.len())
}

/// The same for a packed table, whose first part is its largest.
pub fn packed_fits(call: &Call, size: usize, packed: &PackedParts) -> Result<(), Refusal> {
    fits(call, &Board::empty(size), packed.len, packed.parts[0].len())
}

fn fits(call: &Call, board: &Board, len: usize, bytes: usize) -> Result<(), Refusal> {
    let (size, limit) = (board.size(), MAX_NARROW_BYTES);
    if call.target == Target::Wide || bytes <= limit {
        return Ok(());
    }
    let remedies = remedies(board, &call.options, (len * size) as f64, limit as f64);
    Err(Refusal::NarrowTarget { size, bytes, limit, remedies })
}

/// The ways to bring a table that takes `columns` bytes in the plain format within `max_bytes`.
fn remedies(board: &Board, options: &Options, columns: f64, max_bytes: f64) -> Vec<Remedy> {
    let mut remedies = match options.format() {
        Format::Packed => vec![Remedy::LimitPlainTable],
        Format::Rows if columns <= max_bytes => vec![Remedy::Limit, Remedy::Columns],
        _ => vec![Remedy::Limit],
    };
    if could_pack(board, options) && columns / PACKING <= max_bytes {
        remedies.push(Remedy::Packed);
    }
    remedies
}

fn could_pack(board: &Board, options: &Options) -> bool {
    let is_whole = board.is_empty() && options.limit.is_none() && options.fundamental.is_none();
    is_whole && options.format() != Format::Packed && options.slice.is_none()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{Macro, Subject};
    use crate::{board, parse};

    fn read(arguments: &str) -> (Board, Options) {
        let tokens = format!("nqueens {arguments}").parse().unwrap();
        let call = parse::call(Macro::Solutions, Target::Wide, tokens).unwrap();
        let Subject::Size(size) = call.subject else { panic!("{arguments} has no size") };
        (board::masks(&board::from_size(&call, size).unwrap()), call.options)
    }

    fn assert_boundaries(guard: fn(&Board, &Options) -> Result<(), Refusal>, pairs: &[[&str; 2]]) {
        for pair in pairs {
            let accepted = pair.map(read).map(|(board, options)| guard(&board, &options).is_ok());
            assert_eq!(accepted, [true, false], "{pair:?}");
        }
    }

    #[test]
    fn the_search_guard_keeps_its_boundaries() {
        assert_boundaries(
            whole_search,
            &[
                ["18", "19"],
                ["32, allow_slow", "32, allow_large"],
                [r#"16, blocked = "a1""#, r#"18, blocked = "a1""#],
                [r#"18, queens = "a1""#, r#"19, queens = "a1""#],
                [r#"21, queens = "a1 c2 e3""#, r#"22, queens = "a1 c2 e3""#],
            ],
        );
    }

    #[test]
    fn the_table_guard_keeps_its_boundaries() {
        assert_boundaries(
            table,
            &[
                ["15", "16"],
                ["16, allow_large", "17, allow_large"],
                ["16, fundamental", "17, fundamental"],
                ["16, format = packed", "17, format = packed"],
                ["17, format = packed, allow_large", "18, format = packed, allow_large"],
                ["12, format = rows", "13, format = rows"],
                ["13, format = rows, allow_large", "14, format = rows, allow_large"],
                ["16, limit = 4194304", "16, limit = 4194305"],
                ["20, limit = 12500, format = rows", "20, limit = 12501, format = rows"],
                ["32, limit = 5", "32"],
                [r#"16, queens = "a1""#, r#"16, blocked = "a1""#],
            ],
        );
    }

    #[test]
    fn no_override_lets_a_packed_table_past_17() {
        for n in 18..=32 {
            let (board, options) = read(&format!("{n}, format = packed, allow_large, allow_slow"));
            assert!(table(&board, &options).is_err(), "n = {n}");
        }
    }

    #[test]
    fn only_a_walk_through_a_large_search_has_a_budget() {
        let budget_of = |arguments, limit| {
            let (board, options) = read(arguments);
            budget(&board, limit, &options).ok()
        };
        assert_eq!(budget_of("18", Some(1)), Some(None));
        assert_eq!(budget_of("19", Some(1)), Some(Some(300_000_000)));
        assert_eq!(budget_of("19, allow_slow", Some(1)), Some(None));
        assert_eq!(budget_of("19", None), None);
    }
}
