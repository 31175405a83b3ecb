//! The productions for a statement that is no part of a drawing. It uses `text` and `grid`.

mod boards;
mod fields;
mod label;
mod members;
mod prose;
mod square;
mod statement;

pub use boards::{Board, unpacked};
pub use fields::Role;
pub use label::{Label, without_tag};
pub use prose::{has_word, longest_run};
pub use square::Square;
pub use statement::{Kind, Parser, Part};
