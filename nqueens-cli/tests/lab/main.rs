//! `nqueens limits` with our strategies, and `profile`. `cargo-const-profile` has the
//! tests of the lab itself, and the helpers.

mod limits;
#[path = "../../../cargo-const-profile/tests/commands/rustc.rs"]
mod rustc;
#[path = "../../../cargo-const-profile/tests/commands/support.rs"]
#[expect(dead_code, reason = "the lab's own tests use the rest")]
mod support;

const TOOL: &str = env!("CARGO_BIN_EXE_nqueens");
