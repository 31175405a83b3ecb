//! Reads boards from text, for the `nqueens` command. This crate is internal.
//!
//! It follows the `grammar`, which `docs/boards.md` explains, and refuses what fits no rule. The
//! text streams through these stages, each of which uses only those before it:
//!
//! 1. `text` turns bytes into statements, which are lines without their comments.
//! 2. `grid` joins the lines of a drawn board, and `forms` reads any other statement.
//! 3. `parts` runs both over a text.
//! 4. `puzzle` makes one board of the parts, and `finished` any number.
//!
//! If the user says what the [`Form`] is, `stated` takes the place of the last three.

mod board;
mod error;
mod finished;
mod forms;
mod grammar;
mod grid;
mod marks;
mod parts;
mod puzzle;
mod stated;
mod summary;
mod text;

pub use board::{Form, MAX_DRAWN, MAX_LISTED, Options, Written};
pub use error::{Error, Position};
pub use finished::read as read_finished;
pub use marks::Marks;
pub use puzzle::read as read_puzzle;
pub use summary::Summary;
