//! Boards that are drawn, with a line for each row. It uses `text`.

mod block;
mod layout;
mod legend;
mod row;

pub use block::{Block, Drawn};
pub use layout::Grid;
pub use row::{Row, is_rule};
