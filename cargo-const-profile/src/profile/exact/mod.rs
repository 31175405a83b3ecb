//! What is learnt by running a recorded compile again, with rustc's [`log`] switched on.
//!
//! The log has a line for each statement that the interpreter runs. The [`tally`] gives each step to
//! its const and its function.

mod count;
mod culprit;
mod evaluation;
mod log;
mod replay;
mod tally;

pub use self::count::count;
pub use self::culprit::explain_memory;
