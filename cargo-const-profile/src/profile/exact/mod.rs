//! What is learnt by running a recorded compile again, with rustc's [`log`] switched on.
//!
//! The log has a line for each statement that the interpreter runs. The [`tally`] gives each to its
//! const and its function, and the [`ledger`] to its line of source, which it finds in the [`mir`].

mod count;
mod culprit;
mod evaluation;
mod ledger;
mod library;
mod log;
mod mir;
mod replay;
mod sample;
mod surveyed;
mod tally;

pub use self::count::count;
pub use self::culprit::explain_memory;
pub use self::sample::sample;
pub use self::surveyed::Surveyed;
