//! Reads boards as people write and save them. `docs/cli.md` has the rules.
//!
//! The text streams through four stages, so a file of any length takes little memory:
//!
//! 1. `scan` takes [`lines`] out of their [`containers`], which leaves phrases.
//! 2. `phrase` finds which of the [`forms`] each is in. Any other text is a `remark`.
//! 3. `group` joins the lines of one board.
//! 4. [`puzzle`] and [`finished`] decide what each part means, and refuse a remark that could matter.

mod base;
mod board;
mod comments;
mod containers;
mod error;
pub mod finished;
mod forms;
mod group;
mod item;
mod lines;
mod marks;
mod numbers;
mod phrase;
pub mod puzzle;
mod remark;
mod scan;
mod size;
mod summary;
mod words;

pub use board::{MAX_DRAWN, MAX_LISTED, Options, Written};
pub use error::Error;
pub use marks::Marks;
