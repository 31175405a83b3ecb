//! The ways to write a board. Each form finds itself in a text, and makes a board of that.

pub mod fen;
pub mod grid;
pub mod list;
pub mod pairs;
pub mod squares;
