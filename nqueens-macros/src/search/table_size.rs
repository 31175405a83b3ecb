//! The limits on the size of a table, and the ways to get under them.

use std::ops::RangeInclusive;

use nqueens_core::published;
use nqueens_search::{Board, Estimate};

use super::refusal::{Refusal, Remedy, Unit};
use crate::call::{Format, Options};

/// An estimate may be this many times too high or too low. So a puzzle is refused unseen only
/// beyond this many times a limit, and its real work and bytes are stopped there too.
pub const MARGIN: f64 = 2.0;

/// Up to this size nothing can trip a guard, so nothing is estimated.
pub const ALWAYS_SMALL: usize = 12;

const MIB: f64 = (1 << 20) as f64;

/// The largest table without `allow_large`, and with it. Not far past twice the second, rustc runs
/// out of memory or of source positions.
const MAX_BYTES: [f64; 2] = [64.0 * MIB, 1024.0 * MIB];

/// The same for `format = rows`, in rows. Each costs rustc about 300 bytes and 7 µs.
const MAX_ROWS: [f64; 2] = [250_000.0, 2_000_000.0];

/// How many times smaller a packed table is.
const PACKING: f64 = 10.0;

/// Checks the size of a table before it is searched for, and gives the most solutions that it may
/// prove to have, if that is in doubt.
pub fn check(board: &Board, options: &Options) -> Result<Option<u64>, Refusal> {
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
pub fn check_range(sizes: &RangeInclusive<usize>, options: &Options) -> Result<(), Refusal> {
    check(&Board::empty(*sizes.end()), options)?;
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

/// The refusal for a table that has proved to have more solutions than `check` allowed.
pub fn overgrown(board: &Board, options: &Options) -> Refusal {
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

/// The ways to bring a table that takes `columns` bytes in the plain format within `max_bytes`.
pub fn remedies(board: &Board, options: &Options, columns: f64, max_bytes: f64) -> Vec<Remedy> {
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
