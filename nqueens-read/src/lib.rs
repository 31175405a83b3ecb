//! Reads boards as people write and save them, for the `nqueens` command. This crate is internal,
//! and its guesses are frozen: it gets corrections, and a new form of input needs a flag.
//!
//! The text streams through four stages, so a file of any length takes little memory:
//!
//! 1. `scan` takes `lines` out of their `containers`, which leaves phrases.
//! 2. `phrase` finds which of the `forms` each is in. Any other text is a `remark`.
//! 3. `group` joins the lines of one board.
//! 4. `puzzle` and `finished` decide what each part means, and refuse a remark that could matter.
//!
//! If the user says what the [`Form`] is, `stated` takes the place of all four.

mod base;
mod board;
mod comments;
mod containers;
mod encoding;
mod error;
mod finished;
mod forms;
mod group;
mod item;
mod key;
mod lines;
mod marks;
mod numbering;
mod numbers;
mod phrase;
mod puzzle;
mod remark;
mod scan;
mod size;
mod stated;
mod summary;
mod words;

pub use board::{Form, MAX_DRAWN, MAX_LISTED, Options, Written};
pub use error::{Error, Position};
pub use finished::read as read_finished;
pub use marks::Marks;
pub use puzzle::read as read_puzzle;
pub use summary::Summary;
