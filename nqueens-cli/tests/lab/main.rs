//! The lab's commands, run as a user runs them, on the compiler that Cargo would use.

mod evaluator;
mod limits;
mod package;
mod profile;
mod support;
mod trace;
#[cfg(unix)]
mod unix;
