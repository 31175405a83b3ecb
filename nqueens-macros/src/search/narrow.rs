//! Refuses an answer that a 16-bit target cannot hold.

use nqueens_search::{Board, PackedParts, Table};

use super::refusal::Refusal;
use super::table_size::remedies;
use crate::call::{Call, Format, Target};

/// The largest value on a 16-bit target. Past twice this, rustc crashes.
pub const MAX_NARROW_BYTES: usize = i16::MAX as usize;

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
