//! Refuses work that would stall a build or an editor.
//!
//! No rule here looks at the clock or the CPU, so a call that builds on one machine builds on all.
//! The tests below pin the boundaries that the manual states.

use std::ops::RangeInclusive;

use nqueens_core::published;
use nqueens_search::{Board, Estimate, PackedParts, Table};

use super::refusal::{Refusal, Remedy, Unit};
use crate::call::{Call, Format, Options, Target};

const MAX_EMPTY_SIZE: usize = 18;

/// A little more than the search of `count!(18)`.
const MAX_NODES: f64 = 7e9;

/// An estimate may be this many times too high or too low. So a puzzle is refused unseen only
/// beyond this many times a limit, and its real work and bytes are stopped there too.
const MARGIN: f64 = 2.0;

/// The real work allowed for a search that the estimate lets through.
const WHOLE_BUDGET: u64 = (MARGIN * MAX_NODES) as u64;

/// The work allowed for the first few solutions of a search that is too large as a whole. The sizes
/// of a range share it.
const WALK_BUDGET: u64 = 1_000_000_000;

/// The work allowed for all the levels of a pack together.
const PACK_BUDGET: u64 = 2_000_000_000;

/// Up to this size nothing can trip a guard, so nothing is estimated.
const ALWAYS_SMALL: usize = 12;

const MIB: f64 = (1 << 20) as f64;

/// The largest table without `allow_large`, and with it. Not far past twice the second, rustc runs
/// out of memory or of source positions.
const MAX_BYTES: [f64; 2] = [64.0 * MIB, 1024.0 * MIB];

/// The same for `format = rows`, in rows. Each costs rustc about 300 bytes and 7 µs.
const MAX_ROWS: [f64; 2] = [250_000.0, 2_000_000.0];

/// How many times smaller a packed table is.
const PACKING: f64 = 10.0;

/// The largest value on a 16-bit target. Past twice this, rustc crashes.
pub const MAX_NARROW_BYTES: usize = i16::MAX as usize;

/// Checks a search of the whole board, and gives the budget that it must keep to.
pub fn whole_search(board: &Board, options: &Options) -> Result<Option<u64>, Refusal> {
    let size = board.size();
    if size <= ALWAYS_SMALL || options.allow_slow.is_some() {
        return Ok(None);
    }
    if !board.is_empty() {
        return match Estimate::of(board).nodes() {
            nodes if nodes <= MARGIN * MAX_NODES => Ok(Some(WHOLE_BUDGET)),
            nodes => Err(Refusal::LargePuzzle { nodes, limit: MAX_NODES }),
        };
    }
    if size > MAX_EMPTY_SIZE {
        let is_published = published::count(size).is_some() && options.fundamental.is_none();
        return Err(Refusal::LargeBoard { size, limit: MAX_EMPTY_SIZE, is_published });
    }
    Ok(None)
}

/// The budget for the first few solutions. If it runs out, `whole_search` may still allow more.
pub fn walk_budget(board: &Board, options: &Options) -> Option<u64> {
    let is_small = board.is_empty() && board.size() <= MAX_EMPTY_SIZE;
    (!is_small && options.allow_slow.is_none()).then_some(WALK_BUDGET)
}

pub fn pack_budget(options: &Options) -> Option<u64> {
    options.allow_slow.is_none().then_some(PACK_BUDGET)
}

/// Checks the size of a table before it is searched for, and gives the most solutions that it may
/// turn out to have, if that is in doubt.
pub fn table(board: &Board, options: &Options) -> Result<Option<u64>, Refusal> {
    let size = board.size();
    let wanted = options.limit().map_or(f64::INFINITY, |limit| limit as f64);
    if size <= ALWAYS_SMALL || check_len(board, options, wanted, 1.0).is_ok() {
        return Ok(None);
    }
    if board.is_empty() {
        return check_len(board, options, expected_len(size, options), 1.0).map(|()| None);
    }
    check_len(board, options, Estimate::of(board).solutions().min(wanted), MARGIN)?;
    let Measure { per_solution, limit, .. } = Measure::of(board, options);
    Ok(Some((MARGIN * limit / per_solution) as u64))
}

/// Checks the tables of a named size together, as the compiler gets them all. Only the one that it
/// picks is drawn, so rows count as their bytes.
pub fn tables(sizes: &RangeInclusive<usize>, options: &Options) -> Result<(), Refusal> {
    table(&Board::empty(*sizes.end()), options)?;
    let mut amount = 0.0;
    for size in sizes.clone() {
        amount += expected_len(size, options) * size as f64;
    }
    let limit = MAX_BYTES[usize::from(options.allow_large.is_some())];
    if amount <= limit {
        return Ok(());
    }
    let mut remedies = vec![Remedy::Limit];
    remedies.extend((amount <= MAX_BYTES[1]).then_some(Remedy::AllowLarge));
    Err(Refusal::LargeRange { amount, limit, remedies })
}

/// About how many solutions a call takes of the empty board. No answer comes from this.
fn expected_len(size: usize, options: &Options) -> f64 {
    let all = published::count(size)
        .map_or_else(|| Estimate::of(&Board::empty(size)).solutions(), |all| all as f64);
    let selected = if options.fundamental.is_some() { all / 8.0 } else { all };
    options.limit().map_or(selected, |limit| selected.min(limit as f64))
}

/// The refusal for a table that has turned out to have more solutions than `table` allowed.
pub fn overgrown_table(board: &Board, options: &Options) -> Refusal {
    let Measure { limit, unit, .. } = Measure::of(board, options);
    let mut remedies = vec![Remedy::Limit];
    remedies.extend(options.allow_large.is_none().then_some(Remedy::AllowLarge));
    Refusal::OvergrownTable { amount: MARGIN * limit, unit, remedies }
}

/// How a call's table is measured.
struct Measure {
    per_solution: f64,
    limit: f64,
    /// The limit with `allow_large`.
    most: f64,
    unit: Unit,
}

impl Measure {
    fn of(board: &Board, options: &Options) -> Self {
        let size = board.size() as f64;
        let (per_solution, [usual, most], unit) = match options.format() {
            Format::Columns => (size, MAX_BYTES, Unit::Bytes),
            Format::Packed => (size / PACKING, MAX_BYTES, Unit::Bytes),
            Format::Rows => (size, MAX_ROWS, Unit::Rows),
        };
        let limit = if options.allow_large.is_some() { most } else { usual };
        Self { per_solution, limit, most, unit }
    }
}

fn check_len(board: &Board, options: &Options, len: f64, margin: f64) -> Result<(), Refusal> {
    let Measure { per_solution, limit, most, unit } = Measure::of(board, options);
    let (amount, columns) = (len * per_solution, len * board.size() as f64);
    if amount <= margin * limit {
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

/// The same for a pack of levels.
pub fn pack_fits(call: &Call, bytes: usize) -> Result<(), Refusal> {
    if call.target == Target::Wide || bytes <= MAX_NARROW_BYTES {
        return Ok(());
    }
    Err(Refusal::NarrowPack { bytes, limit: MAX_NARROW_BYTES })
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
    use crate::board;
    use crate::call::Subject;
    use crate::parse;

    fn read(arguments: &str) -> (Board, Options) {
        let tokens = format!("solutions nqueens {arguments}").parse().unwrap();
        let call = parse::call(Target::Wide, tokens).unwrap();
        let Subject::Size(size) = call.subject else { panic!("{arguments} has no size") };
        (board::masks(&board::from_size(&call, size).unwrap()), call.options)
    }

    fn assert_boundaries(
        guard: fn(&Board, &Options) -> Result<Option<u64>, Refusal>,
        pairs: &[[&str; 2]],
    ) {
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
    fn the_tables_of_a_range_are_added_up() {
        for (arguments, last, is_accepted) in [
            ("8", 15, true),
            ("8, allow_large", 16, true),
            ("8, fundamental", 16, true),
            ("8, format = rows, limit = 12500", 20, true),
            ("8, limit = 500000", 20, true),
            ("8, limit = 500000", 21, false),
            ("8, limit = 3300000", 20, false),
        ] {
            let verdict = tables(&(0..=last), &read(arguments).1);
            let is_refused = matches!(verdict, Err(Refusal::LargeRange { .. }));
            assert_eq!((verdict.is_ok(), is_refused), (is_accepted, !is_accepted), "{arguments}");
        }
    }

    #[test]
    fn no_override_lets_a_packed_table_past_17() {
        for n in 18..=32 {
            let (board, options) = read(&format!("{n}, format = packed, allow_large, allow_slow"));
            assert!(table(&board, &options).is_err(), "n = {n}");
        }
    }

    #[test]
    fn only_a_puzzle_that_might_be_large_is_held_to_real_limits() {
        let limits = |arguments| {
            let (board, options) = read(arguments);
            [whole_search, table].map(|guard| guard(&board, &options).unwrap())
        };
        assert_eq!(limits("15"), [None, None]);
        assert_eq!(limits(r#"12, queens = "a1""#), [None, None]);
        assert_eq!(limits(r#"16, queens = "a1""#), [Some(14_000_000_000), Some(8 << 20)]);
        assert_eq!(limits(r#"16, queens = "a1", limit = 9, allow_slow"#), [None, None]);
    }
}
