//! What a search or a hint looks along.

/// A row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// From 0 at the top.
    Row(usize),
    /// From 0 at the left.
    Column(usize),
}
