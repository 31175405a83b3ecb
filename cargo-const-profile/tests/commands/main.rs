//! The command, run as a user runs it, on the compiler that Cargo would use.

mod evaluator;
mod gates;
mod limits;
mod lines;
mod package;
mod profile;
mod reports;
mod rustc;
mod support;
#[cfg(unix)]
mod unix;

const TOOL: &str = env!("CARGO_BIN_EXE_cargo-const-profile");
