//! A grid of marks: its [`row`]s, the [`layout`] of what is around them, and its [`legend`].

mod layout;
mod legend;
mod margins;
pub mod row;
pub mod sparse;

pub use self::layout::{ends_in_spare_row, is_complete, is_only_rules, is_square, too_tall};
pub use self::legend::is_once_in_every_line;
use self::row::Row;
use crate::board::{Expect, Options, Written};
use crate::error::Result;

/// Gives `None` if the rows were only rules.
pub fn board(rows: Vec<Row>, expect: Expect, options: Options) -> Result<Option<Written>> {
    let Some(grid) = layout::square(rows, expect, options.size)? else { return Ok(None) };
    legend::board(&grid, expect, options.marks).map(Some)
}
