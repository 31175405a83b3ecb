//! What holds the forms. A container knows nothing of boards.

pub mod brackets;
pub mod json;
pub mod sheet;

use super::error::{Position, Result};

/// What a container finds, in the order of the text.
#[derive(Clone, Copy, Debug)]
pub enum Piece<'a> {
    /// The text in an innermost pair of brackets, and whether those may be a list of one thing.
    Inside {
        text: &'a str,
        may_be_list: bool,
    },
    /// Text that has brackets before or after it, or a key of an object.
    Beside(&'a str),
    /// Members of an object that hold no brackets, each as `key: value`.
    Members(&'a [String]),
    /// `[]`, which may be an item of a list.
    EmptyList {
        is_item: bool,
    },
    /// The end of a list of lists.
    EndOfLists,
    EndOfObject,
}

pub type Visit<'v> = &'v mut dyn FnMut(Position, Piece) -> Result<()>;
