//! Bytes to lines, statements and words. It knows no form of board.

mod lines;
mod statements;
mod words;

pub use lines::{Lines, decoded};
pub use statements::{MAX_DEPTH, Statements};
pub use words::{
    brackets, enclosed, has_any, integer, is_digit, starts_with_word, unquoted, words,
};
