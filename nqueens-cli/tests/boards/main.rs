//! The commands for boards, run as a user runs them.

mod commands;
mod flags;
mod levels;
mod limits;
#[cfg(unix)]
mod manual;
mod reading;
mod stored;
#[path = "../../../cargo-const-profile/tests/commands/support.rs"]
#[allow(dead_code, reason = "the lab's tests use the rest")]
mod support;
mod trace;

const TOOL: &str = env!("CARGO_BIN_EXE_nqueens");
